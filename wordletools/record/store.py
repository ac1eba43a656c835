"""The file that holds the record. It is only ever appended to, under its lock."""

import fcntl
import io
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from wordletools.errors import BadInput
from wordletools.formats.text import ANY_START, Source, read_blocks
from wordletools.record.entry import SIGNATURE, Entry, format_puzzle
from wordletools.record.lines import damage_note, parse_entries
from wordletools.record.puzzles import Puzzle

Listener = Callable[[str, str], None]  # hears a note: its message, and its remedy or ""

PLACE = os.path.join("wordletools", "games")  # within the folder for data
QUIET_TRIES = 10  # at the lock, before the wait is announced
PAUSE = 0.05  # seconds between those tries
PRIVATE = 0o700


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

    def entries_of(self, puzzle: Puzzle, length: int | None = None) -> list[Entry]:
        """All the entries of one puzzle."""
        nearby = self.read(format_puzzle(puzzle), length)
        return [entry for entry in nearby if entry.puzzle == puzzle]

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
    return length is None or entry.game.length in (None, length)
