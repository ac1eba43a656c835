"""Which game is which.

A *series* is a run of daily puzzles: those of the New York Times, or those that we pick from one
list of answers. Each series has its own streak.
"""

from collections import namedtuple
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from hashlib import sha256

from wordletools.errors import BadInput
from wordletools.formats.days import PUZZLE_ZERO, puzzle_of_day
from wordletools.game import lists
from wordletools.terms import USUAL_LENGTH, Word

NYT = "nyt"  # the series of the New York Times
SERIES_DIGITS = 12


# Not typing.NamedTuple: importing typing would slow every turn of a daily game.
class Puzzle(namedtuple("Puzzle", "day is_daily name boards", defaults=[1])):
    """What makes two entries or results the same game."""

    __slots__ = ()
    day: date  # of a daily puzzle; for any other game, the day on which it was recorded
    is_daily: bool
    name: str  # a daily puzzle's series, or any other game's own random id
    boards: int


def series_of(answers: Iterable[Word]) -> str:
    """The series of the daily puzzles that come from these answers, in the list's own spelling."""
    listing = "".join(f"{word}\n" for word in sorted(answers))
    return sha256(listing.encode()).hexdigest()[:SERIES_DIGITS]


@cache
def bundled_series(name: str = "classic", length: int = USUAL_LENGTH) -> str:
    """The series of a bundled list. By default, that of the usual daily game."""
    return series_of(lists.load(name, length))


def bundled_list(series: str) -> tuple[str, int] | None:
    """The name and the length of the bundled list that makes this series, if one does."""
    for name in lists.BUNDLED:
        for length in lists.BUNDLED_LENGTHS:
            if bundled_series(name, length) == series:
                return name, length
    return None


def latest_day() -> date:
    """The last day whose puzzle someone can have played: it is tomorrow already in the east."""
    return date.today() + timedelta(1)


def nyt_puzzle(day: date, length: int = USUAL_LENGTH, boards: int = 1) -> Puzzle:
    """The New York Times's puzzle of a day, for a game of this shape."""
    if length != USUAL_LENGTH or boards > 1:
        shape = f"one board, and words of {USUAL_LENGTH} letters"
        raise BadInput(f"the New York Times's puzzle takes {shape}")
    if not PUZZLE_ZERO <= day <= latest_day():
        raise BadInput(f"the New York Times has no puzzle of {day}")
    return Puzzle(day, True, NYT)


def shared_puzzle(day: date, is_own: bool) -> Puzzle:
    """The puzzle of a shared result: that of our usual daily game, or the New York Times's."""
    series = bundled_series() if is_own else NYT
    return Puzzle(day, True, series)


def puzzle_name(puzzle: Puzzle) -> str:
    """A puzzle as its players know it."""
    if not puzzle.is_daily:
        return f"the game of {puzzle.day}"
    if puzzle.name == NYT:
        return f"Wordle {puzzle_of_day(puzzle.day):,} of {puzzle.day}"
    return f"the puzzle of {puzzle.day}"
