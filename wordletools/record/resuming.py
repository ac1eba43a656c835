"""Resuming one of our own games, which may be open in several terminals at once."""

from collections.abc import Sequence

from wordletools.errors import BadInput, NoAnswer
from wordletools.game.transcript import Transcript
from wordletools.record.changes import change, entry_after
from wordletools.record.checks import check_day, may_hide
from wordletools.record.entry import LOST, OPEN, Entry, entry_of_game
from wordletools.record.puzzles import Puzzle
from wordletools.record.standing import contenders, standing
from wordletools.record.store import Listener, Store


def resume(puzzle: Puzzle, game: Transcript, note: Listener) -> Transcript:
    """Save a game in play if it goes on from the recorded one, and give the game that stands.

    The record never stops a game: where it cannot be used, there is only a note.
    """
    secret = game.parsed_secret
    stands = entry_of_game(puzzle, game)
    try:
        check_day(puzzle)
        if puzzle.is_daily or stands.is_finished:
            stands = _take_up(puzzle, game, secret, note)
    except BadInput as error:
        note(f"{error}; this game is not saved", "")
    if not may_hide(stands.rows, secret):
        series = "--nyt " if puzzle.is_nyt else ""
        removal = f"wordle-log --remove {series}--date {puzzle.day}"
        fault = f"the rows of {puzzle} are of another answer"
        raise BadInput(fault, f"to start that day afresh, take them out with {removal}")
    resumed = stands.transcript
    return resumed.under(
        length=game.length,
        hints=max(resumed.settings.hints or 0, game.settings.hints or 0),
        secret=resumed.settings.secret or secret if stands.state == LOST else None,
    )


def _take_up(puzzle: Puzzle, game: Transcript, secret: str | None, note: Listener) -> Entry:
    """The game in play, which is saved, unless the record's has gone further or elsewhere."""
    store = Store(note)
    if not game.rows and not game.settings.hints:  # with nothing to save, it need not wait
        stands, _ = _further(puzzle, game, store.entries_of(puzzle, game.length))
        return stands
    with store.appending() as lines:
        earlier = store.entries_of(puzzle, game.length)
        stands, is_new = _further(puzzle, game, earlier)
        if not is_new or not may_hide(stands.rows, secret):
            return stands
        try:
            _, new_lines = change(puzzle, stands.game, earlier, replace=False)
            lines += new_lines
        except NoAnswer as refusal:  # the day has a bare result, which goes on counting
            if stands.is_finished:
                note(str(refusal), refusal.remedy)
            else:
                lines.append(stands)
    return stands


def _further(puzzle: Puzzle, game: Transcript, earlier: Sequence[Entry]) -> tuple[Entry, bool]:
    """The game that counts, and whether it is the one in play, which then needs saving."""
    old = standing(earlier)
    played = old
    if old and old.is_only_result:  # it is played all the same, to fill in its words
        played = next((entry for entry in contenders(earlier) if entry.state == OPEN), None)
    if played:
        saved = played.game
        goes_on = game.rows[: len(saved.rows)] == saved.rows and len(game.rows) <= saved.turns
        has_new_hint = (game.settings.hints or 0) > (saved.settings.hints or 0)
        if played.is_finished or not goes_on or (game.rows == saved.rows and not has_new_hint):
            return played, False
    return entry_after(puzzle, played or old, game, replace=False), True
