"""The record of games: one file, only ever appended to."""

import fcntl
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from hashlib import sha256

from wordletools.errors import BadInput, counted
from wordletools.formats.entry import SIGNATURE, format_entry, parse_entries, puzzle_text
from wordletools.formats.text import LONGEST_LINE
from wordletools.history import Game, standing
from wordletools.rules import Word
from wordletools.streams import note, write_all


def path() -> str:
    """Where the record lives."""
    folder = os.environ.get("XDG_DATA_HOME")
    if not folder:
        home = os.path.expanduser("~")
        if home == "~" or os.environ.get("HOME") == "":
            raise BadInput("no place for the record: set HOME or XDG_DATA_HOME")
        folder = os.path.join(home, ".local", "share")
    return os.path.join(folder, "wordletools", "games")


def series(answers: Iterable[Word]) -> str:
    """The name of the daily puzzles that come from these answers."""
    return sha256("".join(f"{word}\n" for word in sorted(answers)).encode()).hexdigest()[:12]


def finished_games() -> Iterator[Game]:
    """Each finished game once, in the order of finishing."""
    seen = set()
    for game in _saves(""):
        if game.is_finished and (puzzle := game.result.puzzle) not in seen:
            seen.add(puzzle)
            yield game


def daily_game(day: date, name: str) -> Game | None:
    """Where a day's puzzle stands, if it was begun."""
    saves = _saves(puzzle_text(day, True, name))
    return standing([game for game in saves if (game.day, game.is_daily, game.name) == (day, True, name)])


@contextmanager
def locked() -> Iterator[int]:
    """The record, open for appending, with other writers kept waiting."""
    name = path()
    try:
        os.makedirs(os.path.dirname(name), exist_ok=True)
        with open(name, "a+b", buffering=0) as file:
            with suppress(OSError):  # some network disks have no locks; an append is still one write
                fcntl.flock(file, fcntl.LOCK_EX)
            yield file.fileno()
    except OSError as error:
        raise BadInput(f"cannot write the record {name}: {error.strerror}") from None


def append(descriptor: int, game: Game) -> None:
    """Add a line to the locked record, apart from any torn line before it."""
    size = os.fstat(descriptor).st_size
    is_torn = size > 0 and os.pread(descriptor, 1, size - 1) != b"\n"
    write_all(descriptor, ("\n" * is_torn + format_entry(game) + "\n").encode())
    with suppress(OSError):  # not every disk can
        os.fsync(descriptor)


def note_damage(name: str, lines: list[int]) -> None:
    """One warning for all the lines that were skipped."""
    if lines:
        more = f" and {counted(len(lines) - 1, 'other line')}" * (len(lines) > 1)
        note(f"{name}: skipping line {lines[0]}{more}: torn, or not a game that this release can read")


def _saves(holding: str) -> Iterator[Game]:
    """The games on the lines that hold some text. Passing over the rest keeps a turn quick."""
    name, damaged = path(), []
    try:
        with open(name, encoding="utf-8-sig", errors="replace") as file:
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
                if holding in line and line.strip() and not line.startswith("#"):
                    games = list(parse_entries(line))
                    if not line.startswith(SIGNATURE) or None in games:
                        damaged.append(number)
                    yield from filter(None, games)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise BadInput(f"cannot read the record {name}: {error.strerror}") from None
    note_damage(name, damaged)
