"""Record: finding, adding and removing the user's games."""

import os
from collections.abc import Iterable, Sequence
from datetime import date

from wordletools.errors import BadInput
from wordletools.game.transcript import check_one_game
from wordletools.record import policy
from wordletools.record.entry import Entry, entry_of_rows, format_puzzle, removal_of
from wordletools.record.puzzles import Puzzle, nyt_puzzle, puzzle_name
from wordletools.record.standing import correction, standing
from wordletools.record.store import Listener, Store
from wordletools.terms import NORMAL, USUAL_LENGTH, USUAL_TURNS, Row, board_count
from wordletools.wording import counted

ID_BYTES = 8

MAX_TOLD = 10  # refusals that get a note each


class Record:
    """The games that count, once corrections and removals are taken into account.

    A note goes to `listener(message, remedy)` as it arises or, with no listener, to `notes`.
    """

    def __init__(self, listener: Listener | None = None) -> None:
        self._store = Store(listener)
        self.notes = self._store.notes

    def finished_games(self, boards: int | None = None) -> list[Entry]:
        """Each finished game once, in the order of recording; if asked, only of so many boards."""
        entries = [entry for entry in self._store.read() if not entry.is_mere_save]
        if boards:
            entries = [entry for entry in entries if entry.puzzle.boards == boards]
        counting = set(map(standing, by_puzzle(entries).values()))
        distinct = dict.fromkeys(entries)
        return [entry for entry in distinct if entry.is_finished and entry in counting]

    def last_game(self, boards: int | None = None, *, with_rows: bool = False) -> Entry | None:
        """The finished game that was recorded last; if asked, the last whose words are known."""
        games = self.finished_games(boards)
        if with_rows:
            games = [game for game in games if game.rows]
        return games[-1] if games else None

    def game(self, puzzle: Puzzle, length: int | None = None) -> Entry | None:
        """Where a puzzle stands, if it was begun. An entry of another length is damage."""
        return standing(self._entries(puzzle, length))

    def games_of_day(self, day: date) -> list[Entry]:
        """Where a day's puzzle stands in each series in which it was begun."""
        entries = self._store.read(f" {day} daily:")
        games = map(standing, by_puzzle(entries).values())
        return [game for game in games if game and game.puzzle.day == day and game.puzzle.is_daily]

    def add_nyt(
        self, day: date, rows: Sequence[Row], mode: str = NORMAL, turns: int = USUAL_TURNS
    ) -> Entry | None:
        """As `add`, for the rows of the New York Times's puzzle of a day."""
        puzzle = nyt_puzzle(day, _length_of(rows) or USUAL_LENGTH, board_count(rows))
        check_one_game(rows)
        return self.add(entry_of_rows(puzzle, mode, turns, list(rows)))

    def add(self, game: Entry, *, replace: bool = False) -> Entry | None:
        """Record a game, and give it as it now stands. A refusal is noted, and gives None."""
        if not game.puzzle.is_daily and not game.is_finished:
            rows = counted(len(game.rows), "row")
            raise BadInput(
                f"the game is unfinished after {rows}", "only one with --date or --nyt can be"
            )
        with self._store.appending() as lines:
            earlier = []
            if game.puzzle.is_daily:
                earlier = self._entries(game.puzzle, _length_of(game.rows))
            new_lines = policy.to_add(game, earlier, replace)
            lines += new_lines or []
        if new_lines is None:
            self._note_refused([(game, earlier)])
            return None
        return standing([*earlier, *new_lines])

    def add_results(self, results: Iterable[Entry], *, replace: bool = False) -> list[Entry]:
        """As `add`, for many at once. Gives those that changed the record."""
        added = []
        refused = []
        with self._store.appending() as lines:
            entries = by_puzzle(self._store.read())
            for result in results:
                earlier = entries.setdefault(result.puzzle, [])
                new_lines = policy.to_add(result, earlier, replace)
                if new_lines is None:
                    refused.append((result, earlier))
                elif new_lines:
                    added.append(result)
                    earlier += new_lines
                    lines += new_lines
        if refused:
            self._note_refused(refused)
        return added

    def remove(self, puzzle: Puzzle) -> Entry | None:
        """Take a puzzle's game out, and give it; None if there is none."""
        with self._store.appending() as lines:
            earlier = self._entries(puzzle)
            game = standing(earlier)
            if game:
                lines.append(correction(removal_of(game), earlier))
        return game

    def _entries(self, puzzle: Puzzle, length: int | None = None) -> list[Entry]:
        nearby = self._store.read(format_puzzle(puzzle), length)
        return [entry for entry in nearby if entry.puzzle == puzzle]

    def _note_refused(self, refusals: list[tuple[Entry, list[Entry]]]) -> None:
        """Each is a game that was not taken, with the lines that its puzzle has already."""
        told = [_why_refused(game, earlier) for game, earlier in refusals[:MAX_TOLD]]
        if len(refusals) > MAX_TOLD:
            told.append(f"likewise for {counted(len(refusals) - MAX_TOLD, 'other puzzle')}")
        for message in told[:-1]:
            self._store.note(message, "")
        self._store.note(
            told[-1], "to correct the record, repeat wordle-log --add for that day with --replace"
        )


def _why_refused(game: Entry, earlier: list[Entry]) -> str:
    kept = standing(earlier)
    assert kept, "only a game that stands can refuse another"
    name = puzzle_name(kept.puzzle)
    if not kept.is_finished:
        return f"{name} has {counted(len(kept.rows), 'row')} already, and that stands"
    message = f"{name} was finished already, as {kept.score}, and that stands"
    if game.is_finished and game.score != kept.score:
        message += f" against this {game.score}"
    return message


def undated_puzzle(boards: int) -> Puzzle:
    """A new identity, for a game that is no day's puzzle."""
    return Puzzle(date.today(), False, os.urandom(ID_BYTES).hex(), boards)


def by_puzzle(entries: Iterable[Entry]) -> dict[Puzzle, list[Entry]]:
    groups: dict[Puzzle, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.puzzle, []).append(entry)
    return groups


def _length_of(rows: Sequence[Row]) -> int | None:
    if not rows:
        return None
    guess, _ = rows[0]
    return len(guess)
