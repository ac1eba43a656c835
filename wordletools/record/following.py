"""Following a puzzle that is open elsewhere, so that each row and hint is saved as it comes."""

from contextlib import suppress

from wordletools.errors import BadInput, Unanswered
from wordletools.game.transcript import Transcript
from wordletools.record.changes import change
from wordletools.record.checks import check_day
from wordletools.record.entry import Entry
from wordletools.record.puzzles import identify
from wordletools.record.standing import standing
from wordletools.record.store import Listener, Store
from wordletools.terms import Row


class Follower:
    """Keeps the record in step with one day's game. A failure to save stops no game.

    `start` is the game to begin with: the day's unfinished one, unless other rows are given.
    """

    def __init__(self, given: Transcript, note: Listener) -> None:
        self.start = given
        self._puzzle, _, _ = identify(given)
        check_day(self._puzzle)
        self._store = Store(note)
        self._note = note
        self._draft: Entry | None = None  # what this player has saved, and so may take back
        saved = None
        with suppress(BadInput):  # the first attempt to save will say why
            saved = standing(self._store.entries_of(self._puzzle))
        self._is_day_over = bool(saved and saved.is_finished)
        if saved and not saved.is_finished and saved.rows[: len(given.rows)] == given.rows:
            self._draft = saved
            self.start = saved.transcript

    def save(self, rows: tuple[Row, ...], new_hints: int) -> Entry | None:
        """Save the game as it is now, and give its entry. None if it is not saved."""
        hints = (self.start.settings.hints or 0) + new_hints
        game = Transcript(rows[: self.start.turns], self.start.settings).under(hints=hints)
        if not game.is_over and (self._is_day_over or not (rows or hints or self._draft)):
            return None
        try:
            with self._store.appending() as lines:
                earlier = self._store.entries_of(self._puzzle)
                old = standing(earlier)
                is_draft = old and self._draft and old.plain == self._draft.plain
                is_taken_back = bool(old and is_draft and rows[: len(old.rows)] != old.rows)
                self._draft, new_lines = change(self._puzzle, game, earlier, is_taken_back)
                lines += new_lines
        except Unanswered as error:
            self._note(f"this is not saved: {error}", error.remedy)
            return None
        return self._draft
