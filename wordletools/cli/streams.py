"""The three standard streams. Writes are unbuffered, so a failure shows where it happens."""

import os
import stat
import sys
from collections.abc import Iterable

from wordletools.errors import BadInput
from wordletools.wording import printable

STDIN, STDOUT, STDERR = 0, 1, 2

program = "wordle"  # the name that messages start with; set once, when a command starts


def reserve() -> None:
    """Plug closed standard streams, or the next file opened would be taken for one."""
    for stream in STDIN, STDOUT, STDERR:
        try:
            os.fstat(stream)
        except OSError:
            # Opened the wrong way round, it fails as the closed stream would have.
            os.open(os.devnull, os.O_WRONLY if stream == STDIN else os.O_RDONLY)


def is_fed() -> bool:
    """Whether stdin is a pipe, a socket or a file, rather than a terminal or /dev/null."""
    mode = os.fstat(STDIN).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode) or stat.S_ISREG(mode)


def write_all(descriptor: int, data: bytes) -> None:
    """Write every byte, however many calls it takes."""
    rest = memoryview(data)
    while rest:
        try:
            rest = rest[os.write(descriptor, rest) :]
        except BlockingIOError:
            import select

            select.select([], [descriptor], [])


def write(text: str, encoding: str = "utf-8") -> None:
    """Write a result."""
    try:
        write_all(STDOUT, text.encode(encoding, "replace"))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadInput(f"cannot write the output: {error.strerror}") from None


def write_lines(lines: Iterable[str], encoding: str = "utf-8") -> None:
    """Write results, one to a line."""
    write("\n".join([*lines, ""]), encoding)


def drawing_encoding(stream: int = STDOUT) -> str:
    """The encoding of text meant for eyes: PYTHONIOENCODING, else a terminal's, else UTF-8."""
    text = sys.stdout if stream == STDOUT else sys.stderr
    chosen = os.environ.get("PYTHONIOENCODING") or os.isatty(stream)
    return text.encoding if text and chosen else "utf-8"


def draw(lines: Iterable[str]) -> None:
    """Write lines meant for eyes."""
    write_lines(lines, drawing_encoding())


def write_stderr(text: str) -> None:
    """Write to stderr. A failure there has nowhere to be reported."""
    try:  # noqa: SIM105 - contextlib would slow every start
        write_all(STDERR, text.encode(drawing_encoding(STDERR), "backslashreplace"))
    except OSError:
        pass


def note(message: str) -> None:
    """Tell the user something on stderr, under the command's name."""
    write_stderr(f"{program}: {printable(message)}\n")


def terminal_size(first: int = STDOUT) -> os.terminal_size:
    """The size of the terminal on a stream, else on stderr; COLUMNS overrides its width."""
    columns, lines = 80, 24
    for stream in STDERR, first:
        if os.isatty(stream) and all(size := os.get_terminal_size(stream)):
            columns, lines = size
    wanted = os.environ.get("COLUMNS", "")
    return os.terminal_size((int(wanted) if wanted.isdecimal() and int(wanted) else columns, lines))


def wants_color(choice: str, stream: int = STDOUT) -> bool:
    """Settle --color auto, always or never."""
    if choice != "auto":
        return choice == "always"
    return os.isatty(stream) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
