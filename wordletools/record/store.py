"""The file that holds the record, and which of its lines count.

The file is only ever appended to, under its lock, and two copies are merged with `cat`. So what
counts may depend neither on a clock nor on the order of lines.

An entry's *mark* is a short hash of its line. A *correction* is an entry that lists the marks of
all the entries that its puzzle had when it was written, and those no longer count:

    ... crane=wmwwm hiker=ccccc won                                 its mark is 1a2b3c4d
    ... crane=wmwwm tired=wcmcw hiker=ccccc replaces:1a2b3c4d won   its mark is 5e6f7a8b
    ... replaces:1a2b3c4d,5e6f7a8b removed

It replaces only what its writer saw: a game that was played on another copy outlives it.
"""

import fcntl
import io
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256

from wordletools.errors import BadInput
from wordletools.formats.text import ANY_START, Source, read_blocks
from wordletools.record import older
from wordletools.record.entry import REMOVED, SIGNATURE, Entry, parse_entry
from wordletools.record.puzzles import Puzzle
from wordletools.wording import first_of

Listener = Callable[[str, str], None]  # hears a note: its message, and its remedy or ""

PLACE = os.path.join("wordletools", "games")  # within the folder for data
QUIET_TRIES = 10  # at the lock, before the wait is announced
PAUSE = 0.05  # seconds between those tries
PRIVATE = 0o700
MARK_DIGITS = 8  # a mark need only differ from the others of its puzzle


class Store:
    """The user's file of games."""

    def __init__(self, note: Listener) -> None:
        self._note = note

    @property
    def path(self) -> str:
        return os.path.join(_data_folder(), PLACE)

    def read(self, holding: str = "", length: int | None = None) -> Iterator[Entry]:
        """The entries on the lines that hold some text. One note covers all the damaged ones.

        If a length is given, an entry with words of another is damaged too.
        """
        damaged = []
        for number, line in self._lines(holding):
            entries = parse_entries(line)
            sound = [entry for entry in entries if entry and _has_length(entry, length)]
            is_foreign = line.strip() and not line.startswith((SIGNATURE, "#"))
            if is_foreign or len(sound) < len(entries):
                damaged.append(number)
            yield from sound
        if damaged:
            self._note(damage_note(self.path, damaged), "")

    def _lines(self, holding: str) -> Iterator[tuple[int, str]]:
        """Passing over whole blocks that lack the text keeps a turn quick in a long record."""
        try:
            os.stat(self.path)
        except FileNotFoundError:
            return
        except OSError as error:
            raise self._failure("open", error) from None
        first_number = 1
        for block in read_blocks(Source(self.path), ANY_START):
            if holding in block:
                lines = enumerate(block[:-1].split("\n"), first_number)
                yield from ((number, line) for number, line in lines if holding in line)
            first_number += block.count("\n")

    @contextmanager
    def appending(self) -> Iterator[list[Entry]]:
        """Keep other writers waiting, and at the end append what was put in the list."""
        new: list[Entry] = []
        step = "open"
        try:
            _make_private_folder(os.path.dirname(self.path))
            with open(self.path, "a+b") as file:
                with suppress(OSError):  # some network disks have no locks
                    self._lock(file.fileno())
                yield new
                step = "write"
                if new:
                    _append(file, new)
        except OSError as error:
            raise self._failure(step, error) from None

    def _failure(self, step: str, error: OSError) -> BadInput:
        return BadInput(f"cannot {step} the record {self.path}: {error.strerror}")

    def _lock(self, descriptor: int) -> None:
        for _ in range(QUIET_TRIES):
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            time.sleep(PAUSE)
        self._note(f"waiting for another program to unlock {self.path}", "")
        fcntl.flock(descriptor, fcntl.LOCK_EX)


def _data_folder() -> str:
    folder = os.environ.get("XDG_DATA_HOME", "")
    if os.path.isabs(folder):  # the XDG specification has a relative one ignored
        return folder
    home = os.path.expanduser("~")
    if home == "~" or os.environ.get("HOME") == "":
        raise BadInput("no place for the record: set HOME or XDG_DATA_HOME")
    return os.path.join(home, ".local", "share")


def _make_private_folder(folder: str) -> None:
    """os.makedirs alone would give its mode to the last folder only."""
    parent = os.path.dirname(folder)
    if parent and not os.path.exists(parent):
        _make_private_folder(parent)
    os.makedirs(folder, PRIVATE, exist_ok=True)


def _append(file: io.BufferedRandom, entries: Iterable[Entry]) -> None:
    """Add lines in one write, apart from any torn line before them."""
    text = "".join(f"{entry}\n" for entry in entries)
    descriptor = file.fileno()
    size = os.fstat(descriptor).st_size
    if size and os.pread(descriptor, 1, size - 1) != b"\n":
        text = "\n" + text
    file.write(text.encode())
    file.flush()
    with suppress(OSError):  # not every disk can
        os.fsync(descriptor)
        if hasattr(fcntl, "F_FULLFSYNC"):  # on macOS, fsync stops at the drive's cache
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _has_length(entry: Entry, length: int | None) -> bool:
    return length is None or entry.length in (None, length)


def parse_entries(line: str) -> list[Entry | None]:
    """The entries on a line, and None for each damaged one. `cat` can glue a line to a torn one."""
    if line.startswith("#"):
        return []
    _, *texts = line.split(SIGNATURE)
    return list(map(_entry_or_none, texts))


def _entry_or_none(text: str) -> Entry | None:
    parse = older.parse_entry if text.startswith(older.VERSIONS) else parse_entry
    try:
        return parse(text)
    except ValueError:
        return None


def damage_note(name: str, numbers: list[int]) -> str:
    """One note for all the lines of a record that were skipped."""
    lines = first_of(f"line {numbers[0]}", len(numbers), "line")
    return f"{name}: skipping {lines}: torn, or not a game that this release can read"


# Which lines count.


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
        games = [game for game in games if mark(game) not in replaced]
    if len(games) <= 1:
        return games
    games.sort(key=mark)  # this settles a tie in the same way however the lines were merged
    games.sort(key=_claim, reverse=True)
    best = games[0]
    if best.is_only_result:  # words that agree with it say more
        games.sort(key=lambda game: bool(game.rows) and has_result_of(game, best), reverse=True)
    return games


def _claim(game: Entry) -> tuple[int, ...]:
    """A finished game counts first, then the one that corrects more, then one that tells more."""
    progress = bool(game.rows) if game.is_finished else len(game.rows)
    return game.is_finished, len(game.replaces), progress, game.hints, bool(game.secret)


def has_result_of(game: Entry, other: Entry) -> bool:
    """Whether both were won in as many guesses, or both lost, or both are open."""
    return (game.state, game.guesses) == (other.state, other.guesses)


def correction(entry: Entry, earlier: Sequence[Entry]) -> Entry:
    """The entry, made to replace all of its puzzle's earlier ones."""
    marks = _replaced_marks(earlier)
    marks.update(mark(game) for game in earlier if game.state != REMOVED)
    return entry.plain._replace(replaces=tuple(sorted(marks)))


def mark(entry: Entry) -> str:
    """What a correction knows an entry by."""
    return sha256(str(entry).encode()).hexdigest()[:MARK_DIGITS]


def _replaced_marks(entries: Iterable[Entry]) -> set[str]:
    return {replaced for entry in entries for replaced in entry.replaces}
