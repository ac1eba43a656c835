"""Statistics: what one player's scores add up to.

A puzzle of today or later is *open*: whoever has not played it still can, so it is not missed and
ends no streak.
"""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from wordletools.record.puzzles import Puzzle, latest_day

Scores = dict[Puzzle, int | None]  # one player's guesses for each puzzle; None for a loss


class Streak(NamedTuple):
    """The runs of one series: its puzzles that were won on consecutive dates."""

    series: str
    current: int  # the run that ends at the latest puzzle; 0 if that was lost
    best: int
    latest: date

    def has_lapsed(self, today: date) -> bool:
        """Whether a day has been skipped since. Today's puzzle can still be played."""
        return self.current > 0 and (today - self.latest).days > 1


class Tally(NamedTuple):
    """What one player's scores add up to."""

    played: int
    distribution: dict[int, int]  # wins by their number of guesses
    streaks: list[Streak]  # one for each series; first the longest of those played last

    @property
    def won(self) -> int:
        return sum(self.distribution.values())

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def guesses(self) -> int:
        """Over all the wins."""
        return sum(length * count for length, count in self.distribution.items())

    @property
    def mean(self) -> float | None:
        """Of the wins."""
        if not self.won:
            return None
        return self.guesses / self.won

    @property
    def streak(self) -> int:
        """The run that ends at the latest puzzle of any series."""
        if not self.streaks:
            return 0
        return self.streaks[0].current

    @property
    def best_streak(self) -> int:
        return max((streak.best for streak in self.streaks), default=0)


def tally(scores: Scores) -> Tally:
    """Sum up one player's scores. A day later than tomorrow is in no streak."""
    last_day = latest_day()
    wins = Counter(guesses for guesses in scores.values() if guesses)
    outcomes: defaultdict[str, dict[date, bool]] = defaultdict(dict)
    for puzzle, guesses in scores.items():
        if puzzle.is_daily and puzzle.day <= last_day:
            outcomes[puzzle.name][puzzle.day] = guesses is not None
    streaks = [_streak(series, outcomes[series]) for series in sorted(outcomes)]
    streaks.sort(key=lambda streak: (streak.latest, streak.current), reverse=True)
    return Tally(len(scores), dict(sorted(wins.items())), streaks)


def _streak(series: str, was_won: dict[date, bool]) -> Streak:
    run = 0
    best = 0
    previous = date.min
    yesterday = date.today() - timedelta(1)
    for day in sorted(was_won):
        if not was_won[day]:
            run = 0
        elif (day - previous).days == 1 or previous == yesterday:  # today is still open
            run += 1
        else:
            run = 1
        best = max(best, run)
        previous = day
    return Streak(series, run, best, latest=previous)
