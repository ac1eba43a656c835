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

LISTS = {COMMON: "common", FAMILIAR: "familiar", UNCOMMON: "likely"}


@cache
def obscurities(length: int) -> dict[Word, int]:
    """Every word that is not OBSCURE, with its level: best known first, then by the alphabet."""
    levels: dict[Word, int] = {}
    for level, name in LISTS.items():
        new_words = [word for word in lists.load_shipped(name, length) if word not in levels]
        levels.update(dict.fromkeys(new_words, level))
    return levels


@cache
def offensive() -> frozenset[Word]:
    """Slurs and obscenities, of every length. They are never offered as a mere probe."""
    return frozenset(lists.load_shipped("offensive"))
