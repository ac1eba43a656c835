"""Reading text as people save it, in constant memory."""

import codecs
import io
import os
import re
import time
from collections.abc import Iterator

from wordletools.errors import BadInput
from wordletools.formats.source import Source

BLOCK = 64 * 1024
LONGEST_LINE = 16 * 1024 * 1024
TRICKLE = 1000  # characters a second; slower input is passed on line by line
ENCODINGS = {  # by their marks. UTF-32 first: its little-endian mark starts like that of UTF-16
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8": (b"",),
}
# Byte order marks, soft hyphens, zero-width and direction marks, and the end-of-file sign of DOS.
INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\x1a"


def read_blocks(
    source: Source, signature: bytes | None = None, longest_json: int = LONGEST_LINE
) -> Iterator[str]:
    """A file, in runs of whole lines that end in LF.

    A file that starts with `signature` is known to be ours, so what is not text in it is only damage.
    """
    name = source.name
    try:
        with open(source.file, "rb", closefd=isinstance(source.file, str)) as file:
            os.set_blocking(file.fileno(), True)
            head = file.peek()
            if head.startswith((b"PK\3\4", b"PK\5\6")):
                raise BadInput(
                    f"{name}: a zip file, not text; unzip it, or save a spreadsheet as CSV"
                )
            encoding = next(
                encoding for encoding, marks in ENCODINGS.items() if head.startswith(marks)
            )
            is_ours = signature is not None and head.startswith(signature)
            text = io.TextIOWrapper(
                file, encoding, "replace" if is_ours or encoding != "utf-8" else "surrogateescape"
            )
            longest = longest_json if head.startswith((b"{", b"[{")) else LONGEST_LINE
            yield from _blocks(text, source, is_ours, longest)
    except OSError as error:
        raise BadInput(f"{name}: {error.strerror}") from None


def _blocks(text: io.TextIOWrapper, source: Source, is_ours: bool, longest: int) -> Iterator[str]:
    name = source.name
    begun, taken, is_noted = time.monotonic(), 0, False
    while True:
        is_bulk = text.seekable() or taken > TRICKLE * (1 + time.monotonic() - begun)
        bulk, last = text.read(BLOCK if is_bulk else 0), text.readline(longest + 1)
        if not (block := bulk + last):
            return
        taken += len(block)
        if "\0" in block and not is_ours:
            raise BadInput(f"{name}: binary data, not text (it holds NUL bytes); save it as UTF-8")
        if len(last.rstrip("\n")) > longest and not is_ours:
            raise BadInput(f"{name}: a line is longer than the limit of {longest >> 20} MiB")
        if not block.isascii() and re.search("[\udc80-\udcff]", block):
            if not is_noted:
                source.note(
                    f"{name} is not UTF-8; reading it as Windows-1252. For any other encoding, use iconv"
                )
            block, is_noted = re.sub("(?m)^.*?[\udc80-\udcff].*", _western, block), True
        yield visible(block if block.endswith("\n") else block + "\n")


def _western(line: re.Match[str]) -> str:
    return line[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")


def read_lines(source: Source, signature: bytes | None = None) -> Iterator[tuple[int, str]]:
    """The lines of a file, numbered from 1."""
    return enumerate(
        (line for block in read_blocks(source, signature) for line in block[:-1].split("\n")), 1
    )


def visible(text: str) -> str:
    """The text without the unseen marks that editors and web pages leave in it."""
    for mark in INVISIBLE:
        if mark in text:
            text = text.replace(mark, "")
    return text


def uncommented(text: str) -> str:
    """The text with each line cut at a # that starts a field."""
    return re.sub(r"""(?m)(?:^|[^\S\n]|[,;])["']?#.*""", "", text) if "#" in text else text
