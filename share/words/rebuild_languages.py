"""Derive the lists of a language from its lexicon, its frequencies and its corrections."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from lexicons import LEXICONS, frequencies

HERE = Path(__file__).parent
LENGTH = 5

# Every word stands on one step of this ladder, and is in the lists of the steps below it too.
LADDER = ("none", "all", "likely", "known", "classic")

# The least frequency for a step, on the Zipf scale: of a dictionary form, and of any other form.
HEADWORD_CUTS = {"classic": 3.0, "known": 2.3, "likely": 2.0}
FORM_CUTS = {"known": 2.8, "likely": 2.5}
COMMON = 4.0

SPELT = "spelt"  # the line of `corrections` that gives words their accents, and moves none


class Form(NamedTuple):
    """One way to write a word of tiles: macas is both macas and maçãs."""

    written: str
    frequency: float
    is_headword: bool

    def step(self) -> str:
        cuts = HEADWORD_CUTS if self.is_headword else FORM_CUTS
        return next((step for step, least in cuts.items() if self.frequency >= least), "all")


def parent(code: str) -> str:
    """The language whose sources a folder is derived from: de for both de and de-ae."""
    return code.partition("-")[0]


def entries(file: Path) -> list[tuple[str, list[str]]]:
    """The lines `NAME: WORD...` of a file, without its comments."""
    lines = [line.partition("#")[0] for line in file.read_text("utf-8").splitlines()]
    pairs = [line.split(":") for line in lines if line.strip()]
    return [(name, words.split()) for name, words in pairs]


def tile_rule(code: str) -> dict[str, list[str]]:
    return dict(entries(HERE / code / "language"))


def tiles(word: str, rule: dict[str, list[str]]) -> str:
    """A word as the tiles of its language spell it.

    >>> tiles("añadió", {"keep": ["ñ"], "write": []})
    'añadio'
    """
    word = re.sub("'s$", "s", word)  # the Dutch plural, as in auto's
    for pair in rule["write"]:
        letter, written = pair.split("=")
        word = word.replace(letter, written)
    keep = "".join(rule["keep"])
    return "".join(
        letter if letter in keep else unicodedata.normalize("NFD", letter)[0] for letter in word
    )


def corrections(code: str) -> dict[str, str]:
    """The step that each word is moved to by a folder's own corrections."""
    steps: dict[str, str] = {}
    for step, words in entries(HERE / code / "corrections"):
        for word in words if step != SPELT else ():
            if step not in LADDER or len(word) != LENGTH or word in steps:
                raise SystemExit(f"{code}/corrections: '{step}: {word}' is misspelt or repeated")
            steps[word] = step
    return steps


def forms_by_tiles(code: str) -> dict[str, list[Form]]:
    """Each word of five tiles in the sources, with the ways to write it."""
    rule = tile_rule(code)
    keys = set("".join(rule["keys"]))
    lexicon = LEXICONS[parent(code)]()
    forms = defaultdict(list)
    for written in sorted(lexicon.forms):
        word = tiles(written, rule)
        if len(word) == LENGTH and keys.issuperset(word):
            frequency = frequencies(parent(code)).get(written.casefold(), 0)
            forms[word].append(Form(written, frequency, written in lexicon.headwords))
    return forms


def derive(code: str, forms: dict[str, list[Form]]) -> dict[str, str]:
    """The step of each word: that of its best known form, unless it is corrected."""
    steps = {word: max(map(Form.step, forms[word]), key=LADDER.index) for word in forms}
    # The parent's corrections hold where a word is written alike: apfel, but not küche.
    keys = set("".join(tile_rule(code)["keys"]))
    inherited = corrections(parent(code))
    steps |= {word: step for word, step in inherited.items() if keys.issuperset(word)}
    return steps | corrections(code)


def best_known(forms: list[Form], step: str) -> Form:
    """The form that a player has in mind: the most used, but in `classic` a dictionary form."""
    return max(forms, key=lambda form: (step == "classic" and form.is_headword, form.frequency))


def spellings(code: str, forms: dict[str, list[Form]], steps: dict[str, str]) -> set[str]:
    """The lines `ecole: école`, for the words that are not written as their tiles."""
    spelt = {word: best_known(forms[word], steps[word]).written for word in forms}
    rule = tile_rule(code)
    for folder in parent(code), code:
        for name, words in entries(HERE / folder / "corrections"):
            if name == SPELT:
                spelt |= {tiles(word, rule): word for word in words}
    legal = [word for word in spelt if steps.get(word, "none") != "none"]
    return {f"{word}: {spelt[word]}" for word in legal if spelt[word] != word}


def language_lists(code: str) -> dict[str, set[str]]:
    """The lines of each file that is derived, by its name."""
    forms = forms_by_tiles(code)
    steps = derive(code, forms)
    offensive = set((HERE / code / "offensive").read_text("utf-8").split())
    most_used = {word for word in forms if any(form.frequency >= COMMON for form in forms[word])}

    def down_to(lowest: str) -> set[str]:
        return {word for word, step in steps.items() if LADDER.index(step) >= LADDER.index(lowest)}

    known = down_to("known") - offensive
    return {
        "classic": down_to("classic") - offensive,
        "likely": down_to("likely") - offensive,
        "all": down_to("all"),
        "common": known & most_used,
        "familiar": known - most_used,
        "spellings": spellings(code, forms, steps),
    }
