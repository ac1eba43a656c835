"""A line of the record. wordle-log(1) describes it, and every later release must still read it.

A line takes the lowest version that can say it, so that older releases read all that they can.
"""

from __future__ import annotations

import re
from collections import namedtuple
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from wordletools.game.scoring import impossibility
from wordletools.record.puzzles import Puzzle
from wordletools.terms import (
    MAX_BOARDS,
    MAX_TURNS,
    STRICT,
    Row,
    board_count,
    by_board,
    is_solved,
    winning_turn,
)

SIGNATURE = "wordle-log/"
WON = "won"
LOST = "lost"
OPEN = "open"
REMOVED = "removed"

# The state comes last, so that a torn line never passes for a whole one. The marks come after the
# rows for the same reason: torn inside the guess "opens", a line must not replace anything.
LINE = re.compile(
    rf"""
    (?P<version> [123] )
    [ ] (?P<day> \d{{4}}-\d\d-\d\d )
    [ ] (?P<kind> daily|game ) : (?P<name> [0-9a-z]+ )
    [ ] (?P<mode> normal|hard|strict )
    [ ] turns= (?P<turns> \d{{1,6}} )
    (?: [ ] boards= (?P<boards> \d\d? ) )?
    (?P<rows> (?: [ ] \w{{2,15}} = [cmw/]{{1,512}} ){{,{MAX_TURNS}}} )
    (?: [ ] score: (?P<score> \d{{1,4}}|X ) )?
    (?: [ ] replaces: (?P<marks> [0-9a-f,]+ ) )?
    [ ] (?P<state> won|lost|open|removed )
    (?: \s | \0 | $ )
    """,
    re.VERBOSE,
)


class Entry(namedtuple("Entry", "puzzle mode turns rows state guesses replaces", defaults=[()])):
    """A game as the record has it, or the removal of one."""

    __slots__ = ()
    puzzle: Puzzle
    mode: str
    turns: int
    rows: tuple[Row, ...]  # none where only the result is known
    state: str  # WON, LOST, OPEN or REMOVED
    guesses: int | None  # how many it took, if it was won
    replaces: tuple[str, ...]  # the marks of the entries that it corrects: see standing.py

    @property
    def is_finished(self) -> bool:
        return self.state in (WON, LOST)

    @property
    def is_only_result(self) -> bool:
        return self.is_finished and not self.rows

    @property
    def is_mere_save(self) -> bool:
        """Whether it is a game in progress that corrects nothing. It never affects a result."""
        return self.state == OPEN and not self.replaces

    @property
    def score(self) -> str:
        """The result as people share it: 4/6, or X/6 for a loss."""
        return f"{self.guesses or 'X'}/{self.turns}"

    @property
    def plain(self) -> Entry:
        """The same game, as if it corrected nothing."""
        if not self.replaces:
            return self
        return self._replace(replaces=())

    @property
    def version(self) -> int:
        if self.replaces or self.is_only_result or self.mode == STRICT:
            return 3
        if self.puzzle.boards > 1:
            return 2
        return 1


def entry_of_rows(puzzle: Puzzle, mode: str, turns: int, rows: Sequence[Row]) -> Entry:
    """A game, finished or not, whose rows stop at the win if there is one."""
    if is_solved(rows):
        return Entry(puzzle, mode, turns, tuple(rows), WON, len(rows))
    state = LOST if len(rows) >= turns else OPEN
    return Entry(puzzle, mode, turns, tuple(rows), state, None)


def entry_of_result(puzzle: Puzzle, mode: str, turns: int, guesses: int | None) -> Entry:
    """A game of which only the result is known. None is a loss."""
    state = WON if guesses else LOST
    return Entry(puzzle, mode, turns, (), state, guesses)


def removal_of(entry: Entry) -> Entry:
    """An entry that holds no game. It is yet to be told what it replaces."""
    return Entry(entry.puzzle, entry.mode, entry.turns, (), REMOVED, None)


def format_entry(entry: Entry) -> str:
    """The line for an entry."""
    puzzle = entry.puzzle
    fields = [f"{SIGNATURE}{entry.version}", format_puzzle(puzzle), entry.mode]
    fields.append(f"turns={entry.turns}")
    if puzzle.boards > 1:
        fields.append(f"boards={puzzle.boards}")
    fields += map("=".join, entry.rows)
    if entry.is_only_result:
        fields.append(f"score:{entry.guesses or 'X'}")
    if entry.replaces:
        fields.append("replaces:" + ",".join(entry.replaces))
    fields.append(entry.state)
    return " ".join(fields)


def format_puzzle(puzzle: Puzzle) -> str:
    """How a line names its puzzle, apart from the boards."""
    kind = "daily" if puzzle.is_daily else "game"
    return f"{puzzle.day} {kind}:{puzzle.name}"


def parse_entries(line: str) -> list[Entry | None]:
    """The entries on a line, and None for each damaged one. `cat` can glue a line to a torn one."""
    if line.startswith("#"):
        return []
    _, *texts = line.split(SIGNATURE)
    return [_parse(text) for text in texts]


def _parse(text: str) -> Entry | None:
    fields = LINE.match(text)
    if not fields:
        return None
    try:
        entry = _entry(fields)
    except ValueError:
        return None
    if entry.state != fields["state"] or entry.version != int(fields["version"]):
        return None
    return entry


def _entry(fields: re.Match[str]) -> Entry:
    """What the fields of a line say. Raises ValueError if no game can have gone that way."""
    day = date.fromisoformat(fields["day"])
    puzzle = Puzzle(day, fields["kind"] == "daily", fields["name"], int(fields["boards"] or 1))
    turns = int(fields["turns"])
    if not (1 <= turns <= MAX_TURNS and 1 <= puzzle.boards <= MAX_BOARDS):
        raise ValueError("beyond the limits")

    if fields["score"] and not fields["rows"]:
        entry = entry_of_result(puzzle, fields["mode"], turns, _guesses(fields["score"], turns))
    else:
        rows = _rows(fields["rows"], turns, puzzle.boards)
        entry = entry_of_rows(puzzle, fields["mode"], turns, rows)

    if not fields["marks"]:
        return entry
    if fields["state"] == REMOVED:
        entry = removal_of(entry)
    return entry._replace(replaces=tuple(fields["marks"].split(",")))


def _guesses(score: str, turns: int) -> int | None:
    if score == "X":
        return None
    if not 1 <= int(score) <= turns:
        raise ValueError("no such turn")
    return int(score)


def _rows(text: str, turns: int, boards: int) -> list[Row]:
    rows = list(map(_row, text.split()))
    lengths = {len(guess) for guess, _ in rows}
    if len(rows) > turns or len(lengths) > 1 or board_count(rows, boards) != boards:
        raise ValueError("not the rows of this game")
    for board in by_board(rows, boards):
        if not all(map(_is_possible, board)):
            raise ValueError("no answer gives this row")
    if winning_turn(rows[:-1]):
        raise ValueError("a row follows the win")
    return rows


@lru_cache(maxsize=1 << 14)
def _row(field: str) -> Row:
    """Cached, so that the many games which hold a row share one copy of it."""
    guess, _, pattern = field.partition("=")
    return guess, pattern


@lru_cache(maxsize=1 << 14)
def _is_possible(row: Row) -> bool:
    guess, pattern = row
    return guess.isalpha() and len(guess) == len(pattern) and not impossibility(guess, pattern)
