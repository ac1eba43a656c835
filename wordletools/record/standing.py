"""Which of a puzzle's lines counts.

Two copies of a record are merged with `cat`. So what counts may depend neither on a clock nor on
the order of lines.

An entry's *mark* is a short hash of its line. A *correction* is an entry that lists the marks of
all the entries that its puzzle had when it was written, and those no longer count:

    ... crane=wmwwm hiker=ccccc won                                 its mark is 1a2b3c4d
    ... crane=wmwwm tired=wcmcw hiker=ccccc replaces:1a2b3c4d won   its mark is 5e6f7a8b
    ... replaces:1a2b3c4d,5e6f7a8b removed

It replaces only what its writer saw: a game that was played on another copy outlives it.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from wordletools.record.entry import REMOVED, Entry
from wordletools.record.puzzles import Puzzle

MARK_DIGITS = 8  # a mark need only differ from the others of its puzzle


def by_puzzle(entries: Iterable[Entry]) -> dict[Puzzle, list[Entry]]:
    """The entries of each puzzle."""
    groups: dict[Puzzle, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.puzzle, []).append(entry)
    return groups


def standing(entries: Sequence[Entry]) -> Entry | None:
    """The entry that counts among those of one puzzle, if any does."""
    return next(iter(contenders(entries)), None)


def contenders(entries: Sequence[Entry]) -> list[Entry]:
    """The games among one puzzle's entries that nothing replaces. The one that counts is first."""
    games = [entry for entry in entries if entry.state != REMOVED]
    replaced = _replaced_marks(entries)
    if replaced:
        games = [game for game in games if mark_of(game) not in replaced]
    if len(games) <= 1:
        return games
    games.sort(key=mark_of)  # this settles a tie in the same way however the lines were merged
    games.sort(key=_claim, reverse=True)
    best = games[0]
    if best.is_only_result:  # words that agree with it say more
        games.sort(key=lambda game: bool(game.rows) and has_result_of(game, best), reverse=True)
    return games


def _claim(entry: Entry) -> tuple[int, ...]:
    """A finished game counts first, then the one that corrects more, then one that tells more."""
    progress = bool(entry.rows) if entry.is_finished else len(entry.rows)
    said = entry.game.settings
    return entry.is_finished, len(entry.replaces), progress, said.hints or 0, bool(said.secret)


def latest_totals(entries: Iterable[Entry]) -> Entry | None:
    """The totals that count among any entries: those that stand for the latest day."""
    days = by_puzzle(entry for entry in entries if entry.puzzle.is_totals)
    return max(
        filter(None, map(standing, days.values())), key=lambda each: each.puzzle, default=None
    )


def has_result_of(game: Entry, other: Entry) -> bool:
    """Whether both were won in as many guesses, or both lost, or both are open."""
    return (game.state, game.guesses) == (other.state, other.guesses)


def correction(entry: Entry, earlier: Sequence[Entry]) -> Entry:
    """The entry, made to replace all of its puzzle's earlier ones."""
    marks = _replaced_marks(earlier)
    marks.update(mark_of(game) for game in earlier if game.state != REMOVED)
    return entry.plain._replace(replaces=tuple(sorted(marks)))


def mark_of(entry: Entry) -> str:
    """What a correction knows an entry by."""
    return sha256(str(entry).encode()).hexdigest()[:MARK_DIGITS]


def _replaced_marks(entries: Iterable[Entry]) -> set[str]:
    return {replaced for entry in entries for replaced in entry.replaces}
