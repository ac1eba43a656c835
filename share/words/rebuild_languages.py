"""Derive the lists of a language from its lexicon, its frequencies and its corrections."""

import unicodedata
from pathlib import Path

from lexicons import LEXICONS, frequencies

HERE = Path(__file__).parent
LENGTH = 5

# Every word stands on one step of this ladder, and is in the lists of the steps below it too.
LADDER = ("none", "all", "known", "likely", "classic")

# The least frequency for each list, on the Zipf scale.
COMMON = 4.0
CLASSIC = 3.0
KNOWN = 2.8
LIKELY = 2.3


def entries(file: Path) -> list[tuple[str, list[str]]]:
    """The lines `NAME: WORD...` of a file, without its comments."""
    lines = [line.partition("#")[0] for line in file.read_text("utf-8").splitlines()]
    pairs = [line.split(":") for line in lines if line.strip()]
    return [(name, words.split()) for name, words in pairs]


def tiles(word: str, rule: dict[str, list[str]]) -> str:
    """A word as the tiles of its language spell it.

    >>> tiles("añadió", {"keep": ["ñ"], "write": []})
    'añadio'
    """
    for pair in rule["write"]:
        letter, written = pair.split("=")
        word = word.replace(letter, written)
    keep = "".join(rule["keep"])
    return "".join(
        letter if letter in keep else unicodedata.normalize("NFD", letter)[0] for letter in word
    )


def step_by_frequency(frequency: float, is_headword: bool) -> str:
    if is_headword and frequency >= CLASSIC:
        return "classic"
    if is_headword and frequency >= LIKELY:
        return "likely"
    return "known" if frequency >= KNOWN else "all"


def derive(code: str) -> tuple[dict[str, str], set[str]]:
    """The step that the sources give each word, and the words that are used most."""
    rule = dict(entries(HERE / code / "language"))
    keys = set("".join(rule["keys"]))
    lexicon = LEXICONS[code]()
    steps: dict[str, str] = {}
    most_used = set()
    for written in lexicon.forms:
        word = tiles(written, rule)
        if len(word) != LENGTH or not keys.issuperset(word):
            continue
        frequency = frequencies(code).get(written.casefold(), 0)
        step = step_by_frequency(frequency, written in lexicon.headwords)
        # Words that differ only in accents are one in tiles, and the best known counts.
        steps[word] = max(step, steps.get(word, "all"), key=LADDER.index)
        if frequency >= COMMON:
            most_used.add(word)
    return steps, most_used


def corrections(code: str) -> dict[str, str]:
    """The step that each corrected word is moved to."""
    steps: dict[str, str] = {}
    for step, words in entries(HERE / code / "corrections"):
        for word in words:
            if step not in LADDER or len(word) != LENGTH or word in steps:
                raise SystemExit(f"{code}/corrections: '{step}: {word}' is misspelt or repeated")
            steps[word] = step
    return steps


def language_lists(code: str) -> dict[str, set[str]]:
    """The five lists of a language, by their names."""
    steps, most_used = derive(code)
    steps |= corrections(code)
    offensive = set((HERE / code / "offensive").read_text("utf-8").split())

    def down_to(lowest: str) -> set[str]:
        return {word for word, step in steps.items() if LADDER.index(step) >= LADDER.index(lowest)}

    known = down_to("known") - offensive
    return {
        "classic": down_to("classic") - offensive,
        "likely": down_to("likely") - offensive,
        "all": down_to("all"),
        "common": known & most_used,
        "familiar": known - most_used,
    }
