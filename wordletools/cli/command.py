"""A command as a process: how it is found and started, and how it ends."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Callable, Mapping, Sequence

from wordletools import __version__
from wordletools.cli import streams
from wordletools.cli.parser import Arguments, Parser, is_set
from wordletools.errors import BadInput, DeadEnd, NoAnswer
from wordletools.game.rows import format_row
from wordletools.wording import quoted

LAUNCHER_LINE = b"#!/usr/bin/env python3\n"


def as_flags(values: Mapping[str, object]) -> list[str]:
    """Options for another command, less those that are not set.

    >>> as_flags({"hard": True, "length": 5, "guesses": None})
    ['--hard', '--length=5']
    """
    given = {name: value for name, value in values.items() if is_set(value)}
    return [f"--{name}" if value is True else f"--{name}={value}" for name, value in given.items()]


def as_argument(text: str) -> bytes:
    """Text for another command's arguments: UTF-8, where the locale has no way to spell it."""
    try:
        return os.fsencode(text)
    except UnicodeError:
        return text.encode("utf-8", "replace")


def execute(
    parser: Parser, run: Callable[[Arguments], int], argv: Sequence[str] | None = None
) -> int:
    """Run a command, and turn each way of failing into its message and exit status."""
    streams.program = parser.prog
    atexit.register(gc.freeze)  # a last search for garbage would only slow the exit
    if argv is None:
        argv = sys.argv[1:]
    try:
        streams.reserve()
        return _respond(parser, run, argv)
    except NoAnswer as error:
        _say_no(error)
        return 1
    except BrokenPipeError:
        die("SIGPIPE")
    except KeyboardInterrupt:
        die("SIGINT")
    except BadInput as error:
        streams.note(str(error), error.remedy)
    except OSError as error:
        streams.note(_complaint(error))
    except (MemoryError, RecursionError):
        streams.note("out of memory")
    return 2


def _respond(parser: Parser, run: Callable[[Arguments], int], argv: Sequence[str]) -> int:
    args = parser.read(argv)
    if args.help:
        streams.write(parser.help())
        return 0
    if args.version:
        streams.write(f"{parser.prog} (wordletools) {__version__}\n")
        return 0
    parser.check(args)
    return run(args)


def _say_no(error: NoAnswer) -> None:
    if isinstance(error, DeadEnd) and error.fixes:
        streams.note(f"{error}. Corrections, likeliest first:")
        streams.write_stderr("".join(f"{format_row(row)}\n" for row in error.fixes))
    else:
        streams.note(str(error), error.remedy)


def _complaint(error: OSError) -> str:
    if error.filename:
        return f"{error.filename}: {error.strerror}"
    return error.strerror or str(error)


def locate(name: str) -> list[str]:
    """How to start wordle-NAME: the one beside this program, else one on PATH."""
    program = f"wordle-{name}"
    own_folder = os.path.dirname(os.path.realpath(sys.argv[0]))
    own = os.path.join(own_folder, program)
    if os.path.isfile(own) and os.access(own, os.X_OK):
        with open(own, "rb") as file:
            is_launcher = file.read(len(LAUNCHER_LINE)) == LAUNCHER_LINE
        if is_launcher:  # our own interpreter needs no PATH, and skips any slow shim in front of it
            return [sys.executable, own]
        return [own]
    import shutil  # slow to load, and seldom needed

    found = shutil.which(program)
    if found and os.sep not in name:
        return [found]
    raise BadInput(f"no command {quoted(program)}; wordle --help lists them")


def die(name: str) -> None:
    """End as a signal would have ended us, so that the shell sees why."""
    import signal

    number = signal.Signals[name]
    signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)


def exit_on_signals() -> None:
    """Let a hang-up or SIGTERM unwind the program, so that it tidies up."""
    import signal

    def leave(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    for ending in signal.SIGHUP, signal.SIGTERM, signal.SIGQUIT:
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, leave)
