"""What adding a game changes, and what it may not.

Without a wish to replace it, a day's entry only ever grows: an unfinished game gets further, and a
bare result gets its words. A finished game stays as it is.
"""

from collections.abc import Sequence

from wordletools.errors import BadInput
from wordletools.record.entry import Entry, entry_of_rows
from wordletools.record.standing import contenders, correction, standing
from wordletools.terms import NORMAL
from wordletools.wording import counted


def to_add(new: Entry, earlier: Sequence[Entry], replace: bool) -> list[Entry] | None:
    """What to append to a puzzle's earlier entries so that a new one counts. None if it may not."""
    if replace:
        _check_length(new)
        return _to_replace(new, earlier)
    old = standing(earlier)
    if old:
        new = _as_continued(new, old)
        if _adds_nothing(new, old):
            return []
        if _contradicts(new, old):
            return None
    _check_length(new)
    if standing([*earlier, new]) is new:
        return [new]
    return _to_replace(new, earlier)  # as when a game that was removed is added again


def _as_continued(new: Entry, old: Entry) -> Entry:
    """The new entry under the rules that its day was begun with."""
    if new.is_only_result:
        return new
    if old.is_only_result and new.mode != NORMAL:
        mode = new.mode  # a shared result may have lost its star, and cannot say "strict"
    else:
        mode = old.mode
    return entry_of_rows(new.puzzle, mode, old.turns, new.rows)


def _adds_nothing(new: Entry, old: Entry) -> bool:
    """Whether the old entry says all that the new one does."""
    if new.is_only_result:
        return old.is_finished and old.guesses == new.guesses
    return old.plain == new


def _contradicts(new: Entry, old: Entry) -> bool:
    """Whether the new entry would change the old one's result or words, or take rows from it."""
    if old.is_only_result:
        return (new.state, new.guesses) != (old.state, old.guesses)
    if old.is_finished:
        return True
    return not new.is_finished and len(new.rows) < len(old.rows)


def _check_length(game: Entry) -> None:
    """Refuse more rows than turns."""
    if len(game.rows) > game.turns:
        turns = counted(game.turns, "turn")
        raise BadInput(f"the transcript has {len(game.rows)} rows, but the game has {turns}")


def _to_replace(new: Entry, earlier: Sequence[Entry]) -> list[Entry]:
    """What to append so that the new entry takes the place of all the earlier ones."""
    if not earlier:
        return [new]
    finishes = [game for game in contenders(earlier) if game.is_finished]
    if finishes and all(_needs_no_replacing(game, new) for game in finishes):
        return []
    entries = [correction(new, earlier)]
    # Older releases skip a correction. Unless they have a finish already, they get a plain copy.
    if _is_finish_for_all(new) and not any(map(_is_finish_for_all, earlier)):
        entries.append(new)
    return entries


def _needs_no_replacing(old: Entry, new: Entry) -> bool:
    if old.rows:
        return _adds_nothing(new, old)  # so words are kept where a bare result agrees with them
    return old.plain == new


def _is_finish_for_all(entry: Entry) -> bool:
    return entry.is_finished and entry.version < 3
