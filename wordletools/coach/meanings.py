"""What an English word means.

Two shipped files have a line of WORD, tab, MEANING for each word, in order. One is model-labelled,
and share/words/rebuild_meanings.py derives the other from WordNet. In place of a meaning, a line
may point to another word's, as in "roses =rose".
"""

import mmap
from collections.abc import Iterable
from functools import cache

from wordletools.formats.word import as_typed, capitals, spelt, without_accents
from wordletools.game.languages import ENGLISH, shipped_path

FILES = ("meanings-labelled", "meanings")
POINTER = "="


def meaning(word: str) -> str | None:
    """A meaning of at most 100 characters, or None if the word is not known.

    The words are those of the English lists. An inflection has the meaning of its base.

    >>> meaning("Ramen")
    'a Japanese dish of noodles in broth'
    >>> meaning("zzzzz") is None
    True
    """
    bare = without_accents(spelt(as_typed(word).strip()))
    text = _look_up(bare)
    if text and text.startswith(POINTER):
        return _look_up(text.removeprefix(POINTER))
    return text


def meaning_lines(answers: Iterable[str], lang: str | None) -> list[str]:
    """What a game ends with: a line for each answer whose meaning is known, in English alone."""
    if lang not in (None, ENGLISH):
        return []
    meanings = {answer: meaning(answer) for answer in answers}
    return [f"{capitals(answer)}: {text}" for answer, text in meanings.items() if text]


def _look_up(word: str) -> str | None:
    """What either file says of a word."""
    wanted = word.encode("ascii", "replace")
    for name in FILES:
        text = _search(_mapped(name), wanted)
        if text:
            return text
    return None


def _search(table: mmap.mmap, wanted: bytes) -> str | None:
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
    return None


@cache
def _mapped(name: str) -> mmap.mmap:
    with open(shipped_path(ENGLISH, name), "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
