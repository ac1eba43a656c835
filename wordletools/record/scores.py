"""Who scored what, in the games that are asked about."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordletools.record.entry import Entry
from wordletools.record.puzzles import Puzzle
from wordletools.record.standing import contenders

Scores = dict[Puzzle, int | None]  # one player's guesses for each puzzle; None for a loss
NOBODY = ""  # the player of whatever is not on a line of wordle-chat


class Selection(NamedTuple):
    """Which games to sum up."""

    boards: int = 1
    series: str | None = None
    since: date = date.min
    until: date = date.max
    days: int | None = None  # that end at the latest result which the other fields let through

    def takes(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle passes every field but `days`."""
        if self.series and not (puzzle.is_daily and puzzle.name == self.series):
            return False
        return puzzle.boards == self.boards and self.since <= puzzle.day <= self.until


class Scorebook:
    """Gathers one score for each player and puzzle: the first that it is given.

    Unless it is `by_player`, every score goes to NOBODY. Add everything, then `close` it.
    """

    def __init__(self, selection: Selection, by_player: bool) -> None:
        self.players: defaultdict[str, Scores] = defaultdict(dict)
        self.disputed: set[Puzzle] = set()  # where a second score differed from the first
        self.disputed_in_record: set[Puzzle] = set()  # where both were lines of a record
        self._selection = selection
        self._by_player = by_player
        self._puzzles: dict[Puzzle, Puzzle] = {}  # so that all players share one copy of each
        # A later line, even in another file, may correct an entry. So entries wait until the
        # end, and so do the results that must count after them.
        self._entries: dict[Puzzle, list[Entry]] = {}
        self._waiting: list[tuple[Puzzle, int | None]] = []

    def add_entries(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if not entry.is_mere_save and self._selection.takes(entry.puzzle):
                self._entries.setdefault(entry.puzzle, []).append(entry)

    def add_result(self, player: str, puzzle: Puzzle, guesses: int | None) -> None:
        if not self._selection.takes(puzzle):
            return
        if not self._by_player:
            player = NOBODY
        if player == NOBODY and puzzle in self._entries:
            self._waiting.append((puzzle, guesses))
        else:
            self._count(player, self._puzzles.setdefault(puzzle, puzzle), guesses)

    def close(self) -> None:
        """Count the entries that stand, and keep only the last `days`."""
        for puzzle, entries in self._entries.items():
            scores = [game.guesses for game in contenders(entries) if game.is_finished]
            if scores:
                self._count(NOBODY, puzzle, scores[0])
            if len(set(scores)) > 1:
                self.disputed_in_record.add(puzzle)
        for puzzle, guesses in self._waiting:
            self._count(NOBODY, puzzle, guesses)
        if self._selection.days:
            self._keep_last(self._selection.days)

    def _count(self, player: str, puzzle: Puzzle, guesses: int | None) -> None:
        first = self.players[player].setdefault(puzzle, guesses)
        if first != guesses:
            self.disputed.add(puzzle)

    def _keep_last(self, days: int) -> None:
        counting = [name for name in self.players if name or not self._by_player]
        latest = max((max(self.players[name]).day for name in counting), default=date.min)

        def is_recent(puzzle: Puzzle) -> bool:
            return (latest - puzzle.day).days < days

        self.disputed = set(filter(is_recent, self.disputed))
        self.disputed_in_record = set(filter(is_recent, self.disputed_in_record))
        for name, scores in list(self.players.items()):
            self.players[name] = {puzzle: scores[puzzle] for puzzle in filter(is_recent, scores)}
            if not self.players[name]:
                del self.players[name]
