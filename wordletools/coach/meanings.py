"""What an English word means.

Two shipped files have a line of WORD, tab, MEANING for each word, in order. One is model-labelled,
and share/words/rebuild_meanings.py derives the other from WordNet. A line may end by pointing to
another word's meaning: that of roses is 'the plural of "rose", =rose'.
"""

import mmap
import re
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
    wanted = word.encode("ascii", "replace")
    return "".join(_search(_mapped(name), wanted) for name in FILES)


def _search(table: mmap.mmap, wanted: bytes) -> str:
    """The rest of a word's line. Halving the file finds it without reading the others."""
    low, high = 0, len(table)  # each is at the start of a line, or at the end of the file
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.find(b"\n", start)
        found, _, text = table[start:end].partition(b"\t")
        if found == wanted:
            return text.decode()
        if found < wanted:
            low = end + 1
        else:
            high = start
    return ""


@cache
def _mapped(name: str) -> mmap.mmap:
    with open(shipped_path(ENGLISH, name), "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
