"""Past games, and what they add up to."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordletools.game.boards import is_solved
from wordletools.terms import Row

NYT = "nyt"  # the series of the New York Times's puzzles
LOSS = 7  # what a loss counts on a leaderboard


class Game(NamedTuple):
    """A game as the record has it."""

    day: date
    is_daily: bool
    name: str  # a daily puzzle's series, or any other game's own id
    hard: bool
    turns: int
    rows: tuple[Row, ...]
    boards: int = 1

    @property
    def is_won(self) -> bool:
        return is_solved(self.rows)

    @property
    def is_finished(self) -> bool:
        return len(self.rows) >= self.turns or self.is_won

    @property
    def puzzle(self) -> "Puzzle":
        return Puzzle(self.day, self.is_daily, self.name, self.boards)

    @property
    def result(self) -> "Result":
        return Result(self.puzzle, len(self.rows) if self.is_won else None)


class Puzzle(NamedTuple):
    """What makes two results the same game."""

    day: date
    is_daily: bool
    name: str
    boards: int = 1


class Result(NamedTuple):
    """How a game ended."""

    puzzle: Puzzle
    guesses: int | None  # None for a loss


class Tally(NamedTuple):
    """The statistics."""

    played: int
    won: int
    streak: int
    best_streak: int
    latest: date | None  # of the daily puzzles
    distribution: dict[int, int]  # wins by their number of guesses

    @property
    def guesses(self) -> int:
        """Over all the wins."""
        return sum(length * count for length, count in self.distribution.items())

    @property
    def mean(self) -> float | None:
        return self.guesses / self.won if self.won else None

    @property
    def mean_with_losses(self) -> float:
        return (self.guesses + LOSS * (self.played - self.won)) / self.played


def standing(saves: Iterable[Game]) -> Game | None:
    """Where one puzzle stands: its first finish, else the save that got furthest."""
    furthest = None
    for save in saves:
        if save.is_finished:
            return save
        if furthest is None or len(save.rows) >= len(furthest.rows):
            furthest = save
    return furthest


def tally(results: dict[Puzzle, int | None]) -> Tally:
    """Sum up one result per puzzle."""
    wins = Counter(guesses for guesses in results.values() if guesses)
    dailies = sorted(puzzle for puzzle in results if puzzle.is_daily)
    runs: dict[tuple[str, int], int] = {}  # the streak that ends on each day of each series
    for puzzle in dailies:
        day = puzzle.day.toordinal()
        runs[puzzle.name, day] = runs.get((puzzle.name, day - 1), 0) + 1 if results[puzzle] else 0
    latest = dailies[-1].day if dailies else None
    streak = max(
        (run for (_, day), run in runs.items() if latest and day == latest.toordinal()), default=0
    )
    return Tally(
        len(results),
        wins.total(),
        streak,
        max(runs.values(), default=0),
        latest,
        dict(sorted(wins.items())),
    )
