"""Statistics: what one player's scores add up to.

A puzzle of today or later is *open*: whoever has not played it still can, so it is not missed and
ends no streak.
"""

from collections import Counter
from datetime import date
from typing import NamedTuple

from wordletools.record.entry import Entry
from wordletools.record.puzzles import NYT, Puzzle, latest_day

Scores = dict[Puzzle, int | None]  # one player's guesses for each puzzle; None for a loss


class Streak(NamedTuple):
    """The runs of one series: its puzzles that were won on consecutive dates."""

    series: str
    current: int  # the run that ends at the latest puzzle; 0 if that was lost
    best: int
    latest: date

    def after(self, day: date, is_won: bool, today: date) -> "Streak":
        """The runs with a later puzzle. Whoever plays tomorrow's early has not skipped today's."""
        run = 0 if self.has_lapsed(min(day, today)) else self.current
        current = run + 1 if is_won else 0
        return Streak(self.series, current, max(self.best, current), day)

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


def tally(scores: Scores, summed: Entry | None = None) -> Tally:
    """Sum up one player's scores, on top of any totals. A day past tomorrow is in no streak."""
    played = 0
    wins: Counter[int] = Counter()
    streaks: dict[str, Streak] = {}
    if summed and summed.totals:
        played, current, best, counts = summed.totals
        day = summed.puzzle.day
        wins = +Counter(dict(enumerate(counts, 1)))  # the plus drops the zeros
        streaks[NYT] = Streak(NYT, current, best, day)
        scores = {each: scores[each] for each in scores if not each.is_nyt or each.day > day}
    wins.update(filter(None, scores.values()))
    today = date.today()
    last_day = latest_day()
    for puzzle in sorted(scores):
        if puzzle.is_daily and puzzle.day <= last_day:
            before = streaks.get(puzzle.name) or Streak(puzzle.name, 0, 0, date.min)
            streaks[puzzle.name] = before.after(puzzle.day, bool(scores[puzzle]), today)
    by_name = sorted(streaks.values())
    ranked = sorted(by_name, key=lambda streak: (streak.latest, streak.current), reverse=True)
    return Tally(played + len(scores), dict(sorted(wins.items())), ranked)
