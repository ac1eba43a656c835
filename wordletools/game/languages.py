"""The languages. Each is a folder of data in share/words, whose README says what it holds."""

import os
from functools import cache

from wordletools.errors import BadInput
from wordletools.formats.word import spelt, without_accents
from wordletools.terms import USUAL_LENGTH, Word

ENGLISH = "en"  # the default
FACTS_FILE = "language"
EVERY_ACCENT = "*"

# How little known a word is, so that advice can come in words that people know.
COMMON = 0  # house
FAMILIAR = 1  # hiker, lamps
UNCOMMON = 2  # betel, loris: they may be the answer, but make poor advice
OBSCURE = 3  # tarse, plavs


class Language:
    """A language's name, its keyboard and its rule for accents."""

    def __init__(self, code: str) -> None:
        facts = shipped_table(code, FACTS_FILE)
        self.code = code
        self.name = facts["name"]
        self.keys = facts["keys"]  # rows of letters, with spaces between them
        self._kept = facts["keep"]
        self._rewritten = dict(pair.split("=") for pair in facts["write"].split())

    def in_tiles(self, text: str) -> str:
        """Text as the game has it: in French école is ecole, and in German gruß is gruss."""
        if text.isascii() or self._kept == EVERY_ACCENT:
            return text
        text = spelt(text)
        for letter in filter(str.isalpha, set(text)):
            tiles = self._rewritten.get(letter) or without_accents(letter, self._kept)
            text = text.replace(letter, tiles)
        return text

    def written(self, word: Word) -> str:
        """A word as the dictionary spells it. Of two with the same tiles, it is the better known.

        >>> language("pt").written("macas")
        'maçãs'
        """
        return shipped_table(self.code, "spellings").get(word, word)


def language(code: str | None) -> Language:
    """The language of a code such as "es". None is English."""
    if code not in (None, ENGLISH, *codes()):
        raise BadInput(f"the language is one of {', '.join(codes())}, not {code!r}")
    return _read_language(code or ENGLISH)


_read_language = cache(Language)


@cache
def codes() -> list[str]:
    """The code of every language that has a folder."""
    folders = os.listdir(_shipped_folder())
    return sorted(code for code in folders if os.path.isfile(shipped_path(code, FACTS_FILE)))


@cache
def known_words(code: str, length: int) -> list[Word]:
    """The COMMON words, then the FAMILIAR ones."""
    return (shipped_text(code, "common", length) + shipped_text(code, "familiar", length)).split()


@cache
def obscurities(code: str, length: int) -> dict[Word, int]:
    """Every word that is not OBSCURE, with its level."""
    levels = dict.fromkeys(shipped_text(code, "likely", length).split(), UNCOMMON)
    levels.update(dict.fromkeys(known_words(code, length), FAMILIAR))
    levels.update(dict.fromkeys(shipped_text(code, "common", length).split(), COMMON))
    return levels


@cache
def offensive(code: str) -> frozenset[Word]:
    """Slurs and obscenities, of every length. They are never offered as a mere probe."""
    lines = shipped_text(code, "offensive").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


def shipped_text(code: str, name: str, length: int | None = None) -> str:
    """The text of a language's file for words of a length, or nothing if it has no such file."""
    if length not in (None, USUAL_LENGTH):
        name = f"{name}-{length}"
    try:
        with open(shipped_path(code, name), encoding="utf-8") as file:
            return file.read()
    except FileNotFoundError:
        return ""


def shipped_table(code: str, name: str, length: int | None = None) -> dict[str, str]:
    """The lines of `key: value` in a language's file."""
    table = {}
    for line in shipped_text(code, name, length).splitlines():
        if not line.startswith("#"):
            key, _, value = line.partition(":")
            table[key] = value.strip()
    return table


def shipped_path(code: str, name: str) -> str:
    """Where a language's file is."""
    return os.path.join(_shipped_folder(), code, name)


@cache
def _shipped_folder() -> str:
    """A wheel carries the lists inside the package, and a clone has them beside it."""
    package = os.path.dirname(os.path.dirname(__file__))
    inside = os.path.join(package, "words")
    if os.path.isdir(inside):
        return inside
    return os.path.join(package, os.pardir, "share", "words")
