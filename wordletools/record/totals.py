"""Totals: the New York Times's page of statistics, as it stood after one day's puzzle."""

import re
from collections import namedtuple
from collections.abc import Sequence
from datetime import date

from wordletools.errors import BadInput
from wordletools.formats.days import PUZZLE_NUMBER, puzzle_of_day

FIGURES = "PLAYED STREAK BEST N1 N2 N3 N4 N5 N6"


# Not typing.NamedTuple: importing typing would slow every turn of a daily game.
class Totals(namedtuple("Totals", "played streak best wins")):
    """The figures of the page. `str()` gives them in its order."""

    __slots__ = ()
    played: int
    streak: int
    best: int
    wins: tuple[int, ...]  # in one guess, in two, and so on

    def __str__(self) -> str:
        return " ".join(map(str, [self.played, self.streak, self.best, *self.wins]))


def parse_totals(texts: Sequence[str], day: date) -> Totals:
    """The totals in nine figures. If they cannot be true of the day, that is BadInput.

    >>> print(parse_totals("1,001 37 112 0 12 98 140 60 15".split(), date(2024, 3, 20)))
    1001 37 112 0 12 98 140 60 15
    """
    are_figures = all(re.fullmatch(PUZZLE_NUMBER, text) for text in texts)
    if len(texts) != len(FIGURES.split()) or not are_figures:
        raise BadInput(f"totals are nine whole numbers, with no Win %: {FIGURES}")
    played, streak, best, *wins = (int(re.sub(r"\D", "", text)) for text in texts)
    won = sum(wins)
    puzzles = puzzle_of_day(day) + 1  # the first was number 0
    in_streaks = best if streak == best else best + streak
    faults = {
        f"{played} games were played, but there had been {puzzles} by {day}": played > puzzles,
        f"{won} games were won, but only {played} played": won > played,
        f"the streak of {streak} is longer than the best, {best}": streak > best,
        f"the streaks take {in_streaks} wins, but there are {won}": in_streaks > won,
        f"{won} games were won, but the best streak is 0": won and not best,
    }
    for fault, is_so in faults.items():
        if is_so:
            raise BadInput(f"these totals cannot be true: {fault}", f"give them as {FIGURES}")
    return Totals(played, streak, best, tuple(wins))
