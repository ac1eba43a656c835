"""The three standard streams. Writes are unbuffered, so a failure shows where it happens."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from wordletools.errors import BadInput
from wordletools.formats.text import Source, read_lines, visible
from wordletools.wording import paragraph, printable

STDIN = 0
STDOUT = 1
STDERR = 2
USUAL_SIZE = os.terminal_size((80, 24))

program = "wordle"  # the name that messages start with; set once, when a command starts


def reserve() -> None:
    """Plug closed standard streams, or the next file opened would be taken for one."""
    for stream in STDIN, STDOUT, STDERR:
        try:
            os.fstat(stream)
        except OSError:
            # Opened the wrong way round, it fails as the closed stream would have.
            wrong_way = os.O_WRONLY if stream == STDIN else os.O_RDONLY
            os.open(os.devnull, wrong_way)


def is_fed() -> bool:
    """Whether stdin is a pipe, a socket or a file, rather than a terminal or /dev/null."""
    mode = os.fstat(STDIN).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode) or stat.S_ISREG(mode)


def is_interactive() -> bool:
    """Whether a person is typing at a terminal, and reading it."""
    return os.isatty(STDIN) and os.isatty(STDOUT)


def write_all(descriptor: int, data: bytes) -> None:
    """Write every byte, however many calls it takes."""
    rest = memoryview(data)
    while rest:
        try:
            written = os.write(descriptor, rest)
            rest = rest[written:]
        except BlockingIOError:  # another program left the stream non-blocking, and it is full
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
    file = sys.stdout if stream == STDOUT else sys.stderr
    if file is None:  # it was closed when Python started
        return "utf-8"
    if os.getenv("PYTHONIOENCODING"):
        return file.encoding
    return locale_encoding() if os.isatty(stream) else "utf-8"


def locale_encoding() -> str:
    """That of the terminal. Python's own streams ignore it in UTF-8 mode, the default from 3.15."""
    import locale

    is_plain_c = locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX")  # which tells nothing
    return sys.getfilesystemencoding() if is_plain_c else locale.nl_langinfo(locale.CODESET)


def draw(lines: Iterable[str]) -> None:
    """Write lines meant for eyes."""
    write_lines(lines, drawing_encoding())


def say(*texts: str) -> None:
    """Write sentences, which a terminal gets wrapped to its width."""
    for text in filter(None, texts):
        if os.isatty(STDOUT):
            draw(paragraph(text, terminal_size().columns - 1))
        else:
            draw([printable(text)])


def ask(prompt: str) -> str | None:
    """A player's next line, or None at the end. Only a terminal gets the prompt."""
    if not is_interactive():
        return next(_piped_lines(), None)
    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives input() its editing keys
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(encoding=drawing_encoding(), errors="replace")
    try:
        return visible(input(prompt))
    except EOFError:
        write("\n")
        return None
    except KeyboardInterrupt:
        write("\n")
        raise


@cache
def _piped_lines() -> Iterator[str]:
    return (line for _, line in read_lines(Source(STDIN, "stdin")))


def write_stderr(text: str) -> None:
    """Write to stderr. A failure there has nowhere to be reported."""
    try:
        write_all(STDERR, text.encode(drawing_encoding(STDERR), "backslashreplace"))
    except OSError:
        return


def note(message: str, remedy: str = "") -> None:
    """Tell the user something on stderr, under the command's name, and what would mend it."""
    if remedy:
        message += f"; {remedy}"
    write_stderr(f"{program}: {printable(message)}\n")


def terminal_size(stream: int = STDOUT) -> os.terminal_size:
    """The size of the terminal on a stream, else on stderr; COLUMNS overrides its width."""
    size = _size_of(stream) or _size_of(STDERR) or USUAL_SIZE
    wanted = os.getenv("COLUMNS", "")
    if wanted.isdecimal() and int(wanted) > 0:
        return os.terminal_size((int(wanted), size.lines))
    return size


def _size_of(stream: int) -> os.terminal_size | None:
    if not os.isatty(stream):
        return None
    size = os.get_terminal_size(stream)
    if 0 in size:  # a serial line does not know its size
        return None
    return size


def wants_color(choice: str, stream: int = STDOUT) -> bool:
    """Settle --color auto, always or never."""
    if choice != "auto":
        return choice == "always"
    if os.getenv("NO_COLOR") or os.getenv("TERM") == "dumb":
        return False
    return os.isatty(stream)


def is_linux_console() -> bool:
    """Whether the terminal is that of Linux itself, which has few colours and few signs."""
    return os.getenv("TERM", "").startswith("linux")


def write_ranking(ranking: Iterable[tuple[str, float]], with_scores: bool) -> None:
    """A line for each word, with a tab and its score if asked."""
    if with_scores:
        write_lines(f"{word}\t{score + 0.0:.4f}" for word, score in ranking)  # + 0.0 turns -0 to 0
    else:
        write_lines(word for word, _ in ranking)
