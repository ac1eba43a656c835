"""Who scored what, gathered from records, the lines of wordle-chat and any other text."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordletools.formats.results import parse_listed, parse_results
from wordletools.formats.source import Source
from wordletools.formats.text import read_lines
from wordletools.record.entry import SIGNATURE, Entry, parse_entries
from wordletools.record.pasted import note_too_early, puzzle_of, sender_of
from wordletools.record.puzzles import Puzzle, latest_day
from wordletools.record.standing import contenders
from wordletools.record.store import note_damage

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
    """Gathers one score for each player and puzzle: the first that it reads.

    Unless it is `by_player`, every score goes to NOBODY. Read everything, then `close` it.
    """

    def __init__(self, selection: Selection, by_player: bool) -> None:
        self.players: defaultdict[str, Scores] = defaultdict(dict)
        self.disputed: set[Puzzle] = set()  # where a second score differed from the first
        self.disputed_in_record: set[Puzzle] = set()  # where both were lines of a record
        self._selection = selection
        self._by_player = by_player
        self._last_day = latest_day()
        self._puzzles: dict[Puzzle, Puzzle] = {}  # so that all players share one copy of each
        # A later line, even in another file, may correct an entry. So entries wait until the
        # end, and so do the results that must count after them.
        self._entries: dict[Puzzle, list[Entry]] = {}
        self._waiting: list[tuple[Puzzle, int | None]] = []

    def add_entries(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if (entry.is_finished or entry.replaces) and self._selection.takes(entry.puzzle):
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

    def read(self, source: Source) -> None:
        """Add all that a file holds, and tell it of what is amiss."""
        found = _Findings()
        for number, line in read_lines(source, SIGNATURE.encode()):
            entries = parse_entries(line) if SIGNATURE in line else []
            if entries:
                found.has_game = True
                if None in entries:
                    found.damaged.append(number)
                self.add_entries(filter(None, entries))
            elif line.strip():
                self._read_text(line, found)
        found.tell(source)

    def _read_text(self, line: str, found: "_Findings") -> None:
        found.has_text = True
        player, text = parse_listed(line)
        for pasted in parse_results(text):
            if pasted.is_own and not player:
                continue  # outside a chat, our own share line stands for a game in the record
            found.has_game = True
            if not player and sender_of(text):
                found.has_senders = True
            if pasted.day > self._last_day:
                found.too_early.append(pasted.text)
            else:
                self.add_result(player, puzzle_of(pasted), pasted.guesses)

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


class _Findings:
    """What one file turned out to hold."""

    def __init__(self) -> None:
        self.has_text = False
        self.has_game = False
        self.has_senders = False
        self.damaged: list[int] = []
        self.too_early: list[str] = []

    def tell(self, source: Source) -> None:
        note_damage(source, self.damaged)
        if self.too_early:
            note_too_early(source, self.too_early[0], len(self.too_early))
        if self.has_senders:
            source.note(
                f"{source.name} looks like a chat, whose senders are not told apart", "chat"
            )
        if self.has_text and not self.has_game:
            lack = "no game, and no result such as 'Wordle 1,005 4/6'"
            source.note(f"{source.name} holds {lack}", "chat")
