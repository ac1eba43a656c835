"""Reading UTF-8 text, a run of whole lines at a time, in constant memory."""

import codecs
import io
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from wordletools.errors import BadInput

MIB = 1024 * 1024
BLOCK = 64 * 1024
LINES_IN_BATCH = 8192
LONGEST_LINE = 16 * MIB

HEAD = 512  # bytes, enough to show any signature
ZIP_SIGNATURES = (b"PK\3\4", b"PK\5\6")
JSON_STARTS = (b"{", b"[{")
ANY_START = b""  # the signature that every file has

# Byte order marks, soft hyphens, zero-width and direction marks, and the end-of-file sign of DOS.
INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\x1a"

# These stay strings until they are used, since compiling them would slow every start.
IN_QUOTES = "['\"\u2018\u201a“„«](.*)['\"\u2018\u2019“”»]"  # one alone may be an apostrophe
COMMENT = r"""(?m)(?:^|[^\S\n]|[,;])["']?#.*"""
FIELD_SEPARATORS = str.maketrans(dict.fromkeys(",;:\"'\u2018\u2019\u201c\u201d", " "))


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

    def on_line(self, number: int, error: BadInput) -> BadInput:
        """The error, with its place in this file."""
        return BadInput(f"{self.name}: line {number}: {error}", error.remedy)


def read_blocks(
    source: Source, signature: bytes | None = None, longest_json: int = LONGEST_LINE
) -> Iterator[str]:
    """A file, in runs of whole lines that end in LF. Each line comes as soon as it is written.

    A file that is not UTF-8 is refused, unless it starts with `signature`. Then it is one of ours
    that has been damaged, and each bad byte becomes U+FFFD. With ANY_START, no file is refused.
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
    """The runs of whole lines in an open file, such as `io.BufferedReader(member)` of a zip.

    `source` only names it. read_blocks explains the other arguments.
    """
    head = file.peek(HEAD)
    if not head:
        return  # to read on would make a terminal wait for a second Ctrl-D
    head = head.removeprefix(codecs.BOM_UTF8)
    is_ours = signature is not None and head.startswith(signature)
    if head.startswith(ZIP_SIGNATURES) and not is_ours:
        advice = "unzip it, or save a spreadsheet as CSV"
        raise BadInput(f"{source.name}: a zip file, not text; {advice}")
    longest = longest_json if head.startswith(JSON_STARTS) else LONGEST_LINE

    unfinished = ""  # the start of a line whose end has not come yet
    for text in _decoded(file, source.name, is_ours):
        rest_of_line = text.find("\n") if "\n" in text else len(text)
        if len(unfinished) + rest_of_line > longest:
            if not is_ours:
                limit = f"the limit of {longest // MIB} MiB"
                raise BadInput(f"{source.name}: a line is longer than {limit}")
            text = text[rest_of_line:]  # the start of the line is enough to show it is damaged
        lines, line_end, rest = text.rpartition("\n")
        if line_end:
            unfinished += lines + line_end
            yield visible(unfinished)
            unfinished = ""
        unfinished += rest
    if unfinished:
        unfinished += "\n"
        yield visible(unfinished)


def _decoded(file: io.BufferedReader, name: str, may_be_damaged: bool) -> Iterator[str]:
    """The text as it arrives, with LF for each CR and CRLF."""
    utf_8 = codecs.getincrementaldecoder("utf-8")("replace" if may_be_damaged else "strict")
    decoder = io.IncrementalNewlineDecoder(utf_8, translate=True)
    advice = "save it as UTF-8, or convert it with iconv -f ENCODING -t UTF-8"
    is_last = False
    while not is_last:
        data = file.read1(BLOCK)  # unlike read, this never waits for more than a pipe holds
        is_last = not data
        if b"\0" in data and not may_be_damaged:
            raise BadInput(f"{name}: binary data or UTF-16 (it holds NUL bytes); {advice}")
        try:
            yield decoder.decode(data, final=is_last)
        except UnicodeDecodeError:
            raise BadInput(f"{name}: not UTF-8 text; {advice}") from None


def peek(blocks: Iterator[str]) -> tuple[str, Iterator[str]]:
    """Enough of a file's start to tell its shape, and all of its blocks again."""
    start = ""
    for block in blocks:
        start += block
        if len(start) >= BLOCK:
            break
    return start, chain([start], blocks)


def read_lines(source: Source) -> Iterator[tuple[int, str]]:
    """The lines of a file, numbered from 1."""
    return numbered_lines(read_blocks(source))


def numbered_lines(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines of a file's blocks, numbered from 1."""
    lines = (line for block in blocks for line in block.split("\n")[:-1])
    return enumerate(lines, 1)


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """The lines of a string, numbered from 1."""
    lines = io.StringIO(visible(text), newline=None)  # CR and CRLF end a line too
    return enumerate((line.removesuffix("\n") for line in lines), 1)


def batches(lines: Iterator[str]) -> Iterator[str]:
    """Lines or words as blocks, so that millions never exist as objects at once."""
    while True:
        batch = list(islice(lines, LINES_IN_BATCH))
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


def unquoted(cell: str) -> str:
    """A cell without the spaces, the pair of quotes and the punctuation around it."""
    if cell.isalnum():
        return cell
    cell = cell.strip().rstrip(",;:")
    match = re.fullmatch(IN_QUOTES, cell)
    return match[1].strip() if match else cell


def fields(line: str) -> list[str]:
    """The fields of a line that holds a row, guesses or a pair."""
    return uncommented(line).translate(FIELD_SEPARATORS).split()
