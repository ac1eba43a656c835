"""Which of a puzzle's entries counts, in a file that is only appended to and is merged with `cat`.

An entry's *mark* is a short hash of its line. A *correction* is an entry that lists the marks of
all the entries that its puzzle had when it was written, and those no longer count:

    ... crane=wmwwm hiker=ccccc won                                 its mark is 1a2b3c4d
    ... crane=wmwwm tired=wcmcw hiker=ccccc replaces:1a2b3c4d won   its mark is 5e6f7a8b
    ... replaces:1a2b3c4d,5e6f7a8b,... removed

So a correction needs no clock and no order of lines, and a line that is there twice is replaced
twice. It replaces only what its writer saw: a game that was played on another copy outlives it.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from wordletools.record.entry import OPEN, REMOVED, Entry, format_entry

MARK_DIGITS = 8  # a mark need only differ from the others of its puzzle


def standing(entries: Sequence[Entry]) -> Entry | None:
    """The entry that counts among those of one puzzle, if any does."""
    if len(entries) == 1 and entries[0].state != REMOVED:
        return entries[0]  # the usual case, which is worth a short cut in a long record
    return next(iter(contenders(entries)), None)


def contenders(entries: Sequence[Entry]) -> list[Entry]:
    """The games among one puzzle's entries that nothing replaces. The one that counts is first."""
    games = [entry for entry in entries if entry.state != REMOVED]
    replaced = _replaced_marks(entries)
    if replaced:
        games = [game for game in games if mark(game) not in replaced]

    finished = [game for game in games if game.is_finished]
    unfinished = [game for game in games if game.state == OPEN]
    # Sorting keeps the order of equals, so first put them in the order that settles a tie.
    if any(entry.version >= 3 and not entry.is_mere_save for entry in entries):
        finished.sort(key=mark)  # any will do that is the same however the lines are merged
        unfinished.sort(key=mark)
    else:
        unfinished.reverse()  # as in every release: the first finish, but the latest save
    finished.sort(key=_claim_of_finish, reverse=True)
    unfinished.sort(key=_claim_of_save, reverse=True)
    return finished + unfinished


def _claim_of_finish(game: Entry) -> tuple[int, bool]:
    """The one that corrects more counts, and then one with words over a bare result."""
    return len(game.replaces), bool(game.rows)


def _claim_of_save(game: Entry) -> tuple[int, int]:
    """The one that corrects more counts, and then the one that got further."""
    return len(game.replaces), len(game.rows)


def correction(entry: Entry, earlier: Sequence[Entry]) -> Entry:
    """The entry, made to replace all of its puzzle's earlier ones."""
    marks = _replaced_marks(earlier)
    for game in earlier:
        if game.state != REMOVED:
            marks.add(mark(game))
            marks.add(mark(game.plain))  # a listing of the record shows a correction that way
    return entry._replace(replaces=tuple(sorted(marks)))


def mark(entry: Entry) -> str:
    return sha256(format_entry(entry).encode()).hexdigest()[:MARK_DIGITS]


def _replaced_marks(entries: Iterable[Entry]) -> set[str]:
    return {replaced for entry in entries for replaced in entry.replaces}
