"""Selection: which games are asked about, by their series and their period."""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Collection
from datetime import date

from wordletools.record.puzzles import Puzzle, latest_day


class Selection(
    namedtuple(
        "Selection", "series since until days boards", defaults=[None, None, None, None, None]
    )
):
    """Which games are asked about. None leaves a field open, but there is then one board."""

    __slots__ = ()
    series: str | None
    since: date | None
    until: date | None
    days: int | None  # that end on `until`, or else at the latest puzzle which is let through
    boards: int | None

    def takes(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle passes every field but `days`. Totals are in no period."""
        if self.series and puzzle.name != self.series:
            return False
        if puzzle.boards != (self.boards or 1):
            return False
        if self.since or self.until or self.days:
            last = min(self.until or date.max, latest_day())
            return (self.since or date.min) <= puzzle.day <= last and not puzzle.is_totals
        return True

    def settled(self, puzzles: Collection[Puzzle]) -> Selection:
        """The selection with dates in place of `days`, given the puzzles that it takes so far."""
        if not self.days:
            return self
        today = date.today()
        latest = max((puzzle.day for puzzle in puzzles), default=today)
        last = min(self.until or latest, today)
        first = date.fromordinal(max(1, last.toordinal() - self.days + 1))
        return self._replace(since=max(first, self.since or first), until=last, days=None)
