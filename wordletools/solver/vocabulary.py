"""How well known each word is, so that advice comes in words that people know.

share/words/README.md says how the lists behind this are drawn.
"""

from functools import cache

from wordletools.game import lists
from wordletools.terms import Word

COMMON = 0  # house
FAMILIAR = 1  # hiker, lamps
UNCOMMON = 2  # betel, loris: the rest of `likely`. They may be the answer, but make poor advice
OBSCURE = 3  # tarse, plavs


@cache
def known_words(length: int) -> list[Word]:
    """The COMMON words, then the FAMILIAR ones."""
    return lists.load_shipped("common", length) + lists.load_shipped("familiar", length)


@cache
def obscurities(length: int) -> dict[Word, int]:
    """Every word that is not OBSCURE, with its level."""
    levels = dict.fromkeys(lists.load_shipped("likely", length), UNCOMMON)
    levels.update(dict.fromkeys(known_words(length), FAMILIAR))
    levels.update(dict.fromkeys(lists.load_shipped("common", length), COMMON))
    return levels


@cache
def offensive() -> frozenset[Word]:
    """Slurs and obscenities, of every length. They are never offered as a mere probe."""
    return frozenset(lists.load_shipped("offensive"))
