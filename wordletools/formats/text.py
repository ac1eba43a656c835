"""Reading text as people save it, in constant memory."""

import codecs
import io
import os
import re
import time
from collections.abc import Iterator
from itertools import islice

from wordletools.errors import BadInput

MIB = 1024 * 1024
BLOCK = 64 * 1024
LINES_IN_BATCH = 8192
LONGEST_LINE = 16 * MIB
TRICKLE = 1000  # characters a second; slower input is passed on line by line

HEAD = 512  # bytes, enough to show any signature
ZIP_SIGNATURES = (b"PK\3\4", b"PK\5\6")
JSON_STARTS = (b"{", b"[{")

# Byte order marks, soft hyphens, zero-width and direction marks, and the end-of-file sign of DOS.
INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\x1a"

# These stay strings until they are used, since compiling them would slow every start.
STRAY_BYTE = "[\udc80-\udcff]"  # one that is not UTF-8, as "surrogateescape" keeps it
LINE_WITH_STRAY_BYTE = f"(?m)^.*?{STRAY_BYTE}.*"
COMMENT = r"""(?m)(?:^|[^\S\n]|[,;])["']?#.*"""


class Source:
    """A file to read. Readers never print: what they notice goes to `note`.

    The commands have a subclass that can also stand for stdin, and that shows each note at once.
    """

    def __init__(self, file: str | int, name: str = "") -> None:
        self.file = file  # a path, or a descriptor that is open already
        self.name = name or str(file) or "''"  # for messages
        self.notes: list[str] = []

    def note(self, message: str, remedy: str = "") -> None:
        """Hear of something doubtful that did not stop the reading. errors.py explains remedies."""
        self.notes.append(message)


def read_blocks(
    source: Source, signature: bytes | None = None, longest_json: int = LONGEST_LINE
) -> Iterator[str]:
    """A file, in runs of whole lines that end in LF.

    A file that starts with `signature` is known to be ours: what is not text in it is only damage.
    JSON is often one line, so a caller may allow it a longer one.
    """
    is_path = isinstance(source.file, str)
    try:
        with open(source.file, "rb", closefd=is_path) as file:
            os.set_blocking(file.fileno(), True)
            yield from blocks_of(file, source, signature, longest_json)
    except OSError as error:
        raise BadInput(f"{source.name}: {error.strerror}") from None


def blocks_of(
    file: io.BufferedReader,
    source: Source,
    signature: bytes | None = None,
    longest_json: int = LONGEST_LINE,
) -> Iterator[str]:
    """As read_blocks, for a file that is open already. `source` only names it and hears notes.

    A member of a zip can be given as `io.BufferedReader(member)`.
    """
    head = file.peek(HEAD)
    if head.startswith(ZIP_SIGNATURES):
        advice = "unzip it, or save a spreadsheet as CSV"
        raise BadInput(f"{source.name}: a zip file, not text; {advice}")
    is_ours = signature is not None and head.startswith(signature)
    longest = longest_json if head.startswith(JSON_STARTS) else LONGEST_LINE

    is_noted = False
    for block, last_line in _runs(_decoded(file, head, is_ours), longest):
        if not is_ours:
            _check_text(block, last_line, longest, source.name)
        if not block.isascii() and re.search(STRAY_BYTE, block):
            if not is_noted:
                advice = "For any other encoding, use iconv"
                source.note(f"{source.name} is not UTF-8; reading it as Windows-1252. {advice}")
                is_noted = True
            block = re.sub(LINE_WITH_STRAY_BYTE, _as_windows_1252, block)
        if not block.endswith("\n"):
            block += "\n"
        yield visible(block)


def _decoded(file: io.BufferedReader, head: bytes, is_ours: bool) -> io.TextIOWrapper:
    """The file as text: UTF-8, unless a byte order mark says otherwise."""
    # UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return io.TextIOWrapper(file, "utf-32", "replace")
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return io.TextIOWrapper(file, "utf-16", "replace")
    if is_ours:
        return io.TextIOWrapper(file, "utf-8", "replace")
    return io.TextIOWrapper(file, "utf-8", "surrogateescape")


def _runs(text: io.TextIOWrapper, longest: int) -> Iterator[tuple[str, str]]:
    """Runs of whole lines, each with the part that was read to finish its last line.

    Reading a block waits until it is full. So a person or a slow program, who may be waiting for
    our reply, is read a line at a time.
    """
    started = time.monotonic()
    taken = 0
    while True:
        seconds = time.monotonic() - started
        is_bulk = text.seekable() or taken > TRICKLE * (1 + seconds)
        bulk = text.read(BLOCK) if is_bulk else ""
        last_line = text.readline(longest + 1)
        block = bulk + last_line
        if not block:
            return
        taken += len(block)
        yield block, last_line


def _check_text(block: str, last_line: str, longest: int, name: str) -> None:
    if "\0" in block:
        raise BadInput(f"{name}: binary data, not text (it holds NUL bytes); save it as UTF-8")
    if len(last_line.rstrip("\n")) > longest:
        raise BadInput(f"{name}: a line is longer than the limit of {longest // MIB} MiB")


def _as_windows_1252(line: re.Match[str]) -> str:
    original = line[0].encode("utf-8", "surrogateescape")
    return original.decode("cp1252", "replace")


def read_lines(source: Source, signature: bytes | None = None) -> Iterator[tuple[int, str]]:
    """The lines of a file, numbered from 1."""
    blocks = read_blocks(source, signature)
    lines = (line for block in blocks for line in block.removesuffix("\n").split("\n"))
    return enumerate(lines, 1)


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """As read_lines, for a string."""
    lines = io.StringIO(visible(text), newline=None)  # CR and CRLF end a line too
    return enumerate((line.removesuffix("\n") for line in lines), 1)


def batches(lines: Iterator[str], size: int = LINES_IN_BATCH) -> Iterator[str]:
    """Lines or words as blocks, so that millions never exist as objects at once."""
    while True:
        batch = list(islice(lines, size))
        if not batch:
            return
        yield "\n".join(batch) + "\n"


def visible(text: str) -> str:
    """The text without the unseen marks that editors and web pages leave in it."""
    for mark in INVISIBLE:
        if mark in text:
            text = text.replace(mark, "")
    return text


def uncommented(text: str) -> str:
    """The text with each line cut at a # that starts a field."""
    if "#" not in text:
        return text
    return re.sub(COMMENT, "", text)
