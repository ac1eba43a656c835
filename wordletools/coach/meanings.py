"""What an English word means.

Two shipped files have a line of WORD, tab, MEANING for each word, in order. One is model-labelled,
and share/words/rebuild_meanings.py derives the other from WordNet. A line may end by pointing to
another word's meaning: that of roses is 'the plural of "rose", =rose'.
"""

import mmap
import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from wordletools.formats.word import as_typed, capitals, spelt, without_accents
from wordletools.game.languages import ENGLISH, shipped_path

FILES = ("meanings-labelled", "meanings")
POINTER = "=([a-z]+)$"


def meaning(word: str) -> str | None:
    """A meaning of at most 100 characters, or None if the word is not known.

    The words are those of the English lists. An inflection names its base.

    >>> meaning("Ramen")
    'a Japanese dish of noodles in broth'
    >>> meaning("zzzzz") is None
    True
    """
    bare = without_accents(spelt(as_typed(word).strip()))
    return re.sub(POINTER, lambda other: _look_up(other[1]), _look_up(bare)) or None


def meaning_lines(answers: Iterable[str], lang: str | None) -> list[str]:
    """What a game ends with: a line for each answer whose meaning is known, in English alone."""
    if lang not in (None, ENGLISH):
        return []
    meanings = {answer: meaning(answer) for answer in answers}
    return [f"{capitals(answer)}: {text}" for answer, text in meanings.items() if text]


def _look_up(word: str) -> str:
    """What either file says of a word, or nothing."""
    start = f"{word}\t".encode("ascii", "replace")
    return "".join(_search(_mapped(name), start) for name in FILES)


def _search(table: mmap.mmap, start: bytes) -> str:
    """The rest of the line that has this start. Halving the file finds it without reading much."""

    def line_at(place: int) -> bytes:
        return table[table.rfind(b"\n", 0, place) + 1 : table.find(b"\n", place)]

    line = line_at(bisect_left(range(len(table) - 1), start, key=line_at))
    return line.removeprefix(start).decode() if line.startswith(start) else ""


@cache
def _mapped(name: str) -> mmap.mmap:
    with open(shipped_path(ENGLISH, name), "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
