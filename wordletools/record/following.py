"""Following a puzzle that is open elsewhere, so that each row and hint is saved as it comes."""

from contextlib import suppress

from wordletools.errors import BadInput, Unanswered
from wordletools.game.transcript import Transcript
from wordletools.record.checks import check_day
from wordletools.record.entry import Entry
from wordletools.record.puzzles import identify
from wordletools.record.record import Record
from wordletools.record.store import Listener
from wordletools.terms import Row


class Follower:
    """Keeps the record in step with one day's game. A failure to save stops no game.

    `start` is the game to begin with: the day's unfinished one, unless other rows are given.
    """

    def __init__(self, given: Transcript, note: Listener) -> None:
        self.start = given
        self._puzzle, _, _ = identify(given)
        check_day(self._puzzle)
        self._record = Record(note)
        self._note = note
        self._draft: Entry | None = None
        saved = None
        with suppress(BadInput):  # the first attempt to save will say why
            saved = self._record.game(self._puzzle)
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
            self._draft = self._record.revise(self._puzzle, game, self._draft)
        except Unanswered as error:
            self._note(f"this is not saved: {error}", error.remedy)
            return None
        return self._draft
