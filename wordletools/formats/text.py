"""Reading text as people save it: any usual encoding and line ending, in constant memory."""

import codecs
import os
import re
from collections.abc import Iterator
from itertools import chain

from wordletools.errors import BadInput
from wordletools.streams import STDIN, note

BLOCK = 64 * 1024
LONGEST_LINE = 16 * 1024 * 1024
WIDE_MARKS = {  # UTF-32 first: its little-endian mark starts like that of UTF-16
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Byte order marks, soft hyphens, zero-width and direction marks, and the end-of-file sign of DOS.
INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\x1a"


def label(path: str) -> str:
    """A file's name in messages."""
    return "stdin" if path == "-" else path or "''"


def read_blocks(path: str, signature: bytes | None = None) -> Iterator[str]:
    """A file, or stdin for '-', in runs of whole lines that end in LF, as soon as they arrive.

    A file that starts with `signature` is known to be text, so NULs in it are only damage.
    """
    name, noted = label(path), False
    for block in _whole_lines(_text_only(_narrowed(_chunks(path)), name, signature), name):
        try:
            text = block.decode()
        except UnicodeDecodeError:
            if not noted:
                note(f"{name} is not UTF-8; reading it as Windows-1252")
            noted = True
            text = "".join(map(_either_encoding, block.splitlines(keepends=True)))
        yield visible(text)


def read_lines(path: str, signature: bytes | None = None) -> Iterator[tuple[int, str]]:
    """The lines of a file, numbered from 1."""
    blocks = read_blocks(path, signature)
    return enumerate(chain.from_iterable(block[:-1].split("\n") for block in blocks), 1)


def visible(text: str) -> str:
    """The text without the unseen marks that editors and web pages leave in it."""
    for mark in INVISIBLE:
        if mark in text:
            text = text.replace(mark, "")
    return text


def uncommented(line: str) -> str:
    """The line up to a # that starts a field."""
    return re.split(r"""(?:^|[\s,;])["']?#""", line, maxsplit=1)[0] if "#" in line else line


def unescaped(text: str) -> str:
    """The text with JSON's escapes for letters and slashes undone."""
    if "\\" not in text:
        return text
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text).replace("\\/", "/")


def _chunks(path: str) -> Iterator[bytes]:
    try:
        with open(STDIN if path == "-" else path, "rb", buffering=0, closefd=path != "-") as file:
            while (chunk := file.read(BLOCK)) != b"":
                if chunk is None:  # another program left the stream non-blocking
                    os.set_blocking(file.fileno(), True)
                else:
                    yield chunk
    except OSError as error:
        raise BadInput(f"{label(path)}: {error.strerror}") from None


def _narrowed(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The chunks, turned into UTF-8 if they start with the mark of a wider encoding."""
    head = b""
    for chunk in chunks:
        head += chunk
        if not any(mark.startswith(head) for mark in WIDE_MARKS):
            break
    chunks = chain([head], chunks)
    for mark, encoding in WIDE_MARKS.items():
        if head.startswith(mark):
            return (text.encode() for text in codecs.iterdecode(chunks, encoding, "replace"))
    return chunks


def _text_only(chunks: Iterator[bytes], name: str, signature: bytes | None) -> Iterator[bytes]:
    for number, chunk in enumerate(chunks):
        if number == 0 and signature and chunk.startswith(signature):
            yield from chain([chunk], chunks)
        elif b"\0" in chunk:
            raise BadInput(f"{name}: binary data, not text (it holds NUL bytes); save it as UTF-8")
        else:
            yield chunk


def _whole_lines(chunks: Iterator[bytes], name: str) -> Iterator[bytes]:
    begun = bytearray()
    after_return = False
    for raw in chunks:
        # A CR ends its line at once, so the LF of a CRLF may come with the next chunk.
        chunk = raw.removeprefix(b"\n") if after_return else raw
        after_return = raw.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        end = chunk.rfind(b"\n") + 1
        if len(begun) + (chunk.find(b"\n") if end else len(chunk)) > LONGEST_LINE:
            raise BadInput(f"{name}: a line is longer than the limit of {LONGEST_LINE >> 20} MiB")
        if end:
            yield bytes(begun) + chunk[:end]
            begun.clear()
        begun += chunk[end:]
    if begun:
        yield bytes(begun) + b"\n"


def _either_encoding(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
