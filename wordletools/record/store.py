"""The record of games: one file, only ever appended to."""

import fcntl
import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from hashlib import sha256

from wordletools.cli.inputs import Input
from wordletools.cli.streams import note, write_all
from wordletools.errors import BadInput
from wordletools.formats.text import read_lines
from wordletools.record.entry import SIGNATURE, format_entry, parse_entries, puzzle_text
from wordletools.record.history import Game, standing
from wordletools.terms import Word
from wordletools.wording import counted

PATIENCE = 10  # tries at the lock, a twentieth of a second apart, before the wait is announced


def path() -> str:
    """Where the record lives."""
    folder = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(folder):  # the XDG specification has a relative one ignored
        if folder and os.path.exists(stray := os.path.join(folder, "wordletools", "games")):
            note(
                f"XDG_DATA_HOME is relative, so the games in {stray} are not read; make it absolute"
            )
        home = os.path.expanduser("~")
        if home == "~" or os.environ.get("HOME") == "":
            raise BadInput("no place for the record: set HOME or XDG_DATA_HOME")
        folder = os.path.join(home, ".local", "share")
    return os.path.join(folder, "wordletools", "games")


def series(answers: Iterable[Word]) -> str:
    """The name of the daily puzzles that come from these answers, in the list's own spelling."""
    return sha256("".join(f"{word}\n" for word in sorted(answers)).encode()).hexdigest()[:12]


def read(
    file: str | None, holding: str = "", fits: Callable[[Game], bool] = bool
) -> Iterator[Game | str]:
    """The games in the record, or in a file, which also gives its other lines as text.

    Passing over the lines without `holding` keeps a turn quick. One note covers all that are damaged.
    """
    name, damaged = path() if file is None else file, []
    if file is None:
        try:
            os.stat(name)
        except FileNotFoundError:
            return
    for number, line in read_lines(Input(name), b"" if file is None else SIGNATURE.encode()):
        if holding in line:
            games = [game if game and fits(game) else None for game in parse_entries(line)]
            is_foreign = file is None and line.strip() and not line.startswith((SIGNATURE, "#"))
            if is_foreign or None in games:
                damaged.append(number)
            yield from filter(None, games) if games or file is None else [line]
    if damaged:
        more = f" and {counted(len(damaged) - 1, 'other line')}" if len(damaged) > 1 else ""
        note(
            f"{Input(name).name}: skipping line {damaged[0]}{more}: torn, or not a game that this release can read"
        )


def finished_games(boards: int | None = None) -> Iterator[Game]:
    """Each finished game once, in the order of finishing; if asked, only those of so many boards."""
    seen = set()
    for game in read(None):
        if isinstance(game, Game) and game.is_finished and game.puzzle not in seen:
            seen.add(game.puzzle)
            yield from [game] if boards in (None, game.boards) else []


def last_game(boards: int | None = None) -> Game | None:
    """The game finished last."""
    return next(iter(deque(finished_games(boards), 1)), None)


def daily_game(day: date, name: str, boards: int, length: int) -> Game | None:
    """Where a day's puzzle stands, if it was begun."""
    saves = read(
        None,
        puzzle_text(day, True, name),
        lambda game: all(len(row[0]) == length for row in game.rows),
    )
    return standing(
        [
            game
            for game in saves
            if isinstance(game, Game) and game.puzzle == (day, True, name, boards)
        ]
    )


@contextmanager
def locked() -> Iterator[int]:
    """The record, open for appending, with other writers kept waiting."""
    name, mask = path(), os.umask(0o077)  # makedirs gives its mode to the last folder only
    try:
        os.makedirs(os.path.dirname(name), exist_ok=True)
        os.umask(mask)
        with open(name, "a+b", buffering=0) as file:
            with suppress(
                OSError
            ):  # some network disks have no locks; an append is still one write
                _lock(file.fileno(), name)
            yield file.fileno()
    except OSError as error:
        raise BadInput(f"cannot write the record {name}: {error.strerror}") from None


def _lock(descriptor: int, name: str) -> None:
    for _ in range(PATIENCE):
        with suppress(BlockingIOError):
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        time.sleep(0.05)
    note(f"waiting for another program to unlock {name}")
    return fcntl.flock(descriptor, fcntl.LOCK_EX)


def append(descriptor: int, game: Game) -> None:
    """Add a line to the locked record, apart from any torn line before it."""
    size = os.fstat(descriptor).st_size
    gap = "\n" if size and os.pread(descriptor, 1, size - 1) != b"\n" else ""
    write_all(descriptor, f"{gap}{format_entry(game)}\n".encode())
    with suppress(OSError):  # not every disk can
        os.fsync(descriptor)
        if hasattr(fcntl, "F_FULLFSYNC"):  # on macOS, fsync stops at the drive's cache
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
