"""The words that are left on a board, in the classes that a player is told of."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordletools.solver import vocabulary
from wordletools.solver.setting import Position, Setting
from wordletools.solver.standing import Standing
from wordletools.terms import Row, Word

Left = Mapping[int, Sequence[Word]]  # the words that are left on each open board, from 1


class Remainder(NamedTuple):
    """The solver's candidates, likeliest first."""

    likely: list[Word]
    less_likely: list[Word]  # with at most half the odds of the likeliest

    @property
    def words(self) -> list[Word]:
        return self.likely + self.less_likely


def words_left(found: Standing) -> Left:
    return {board: position.candidates for board, position in found.positions.items()}


def remainder(setting: Setting, position: Position) -> Remainder:
    words = position.candidates
    best_odds = setting.odds.get(words[0], 1)

    def is_less_likely(word: Word) -> bool:
        return 2 * setting.odds.get(word, 1) <= best_odds

    first = bisect_left(words, True, key=is_less_likely)
    return Remainder(words[:first], words[first:])


def unlikely_words(setting: Setting, rows: Sequence[Row]) -> list[Word]:
    """The legal words that fit one board's rows, but that the solver does not count."""
    counted = setting.position(rows)
    widest = setting.position(rows, first_pool=len(setting.rules.pools) - 1)
    if counted is None or widest is None:
        return []
    left_out = {*counted.candidates, *vocabulary.offensive()}
    return [word for word in widest.candidates if word not in left_out]
