"""How well known each word is, so that advice comes in words that people know.

share/words/README.md says how the lists behind this are drawn.
"""

from functools import cache

from wordletools.game import lists
from wordletools.terms import Word

COMMON = 0  # house, lamps
FAMILIAR = 1  # hiker, bevel, and every word of `classic`
UNCOMMON = 2  # betel, loris: the rest of `likely`
OBSCURE = 3  # tarse, plavs


@cache
def obscurities(length: int) -> dict[Word, int]:
    """Every word that is not OBSCURE, with its level: the best known first, then by the alphabet."""
    levels: dict[Word, int] = {}
    for level, names in (
        (COMMON, ["common"]),
        (FAMILIAR, ["familiar", "classic"]),
        (UNCOMMON, ["likely"]),
    ):
        words = [word for name in names for word in lists.load_shipped(name, length)]
        new_words = [word for word in sorted(words) if word not in levels]
        levels.update(dict.fromkeys(new_words, level))
    return levels


@cache
def offensive() -> frozenset[Word]:
    """Slurs and obscenities, of every length. They are never offered as a mere probe."""
    return frozenset(lists.load_shipped("offensive"))
