"""Opening an export, and choosing its reader."""

import io
import os
from collections.abc import Iterable, Iterator
from itertools import chain

from wordletools.errors import BadInput
from wordletools.formats.chats import discord, documents, plain, slack, telegram, whatsapp
from wordletools.formats.chats.message import Message, NotAnExport, People
from wordletools.formats.results import PASTED
from wordletools.formats.text import HEAD, ZIP_SIGNATURES, Source, blocks_of

JSON_READERS = (slack, discord, telegram)
HEAD_OF_TEXT = 100_000  # characters


class Part(Source):
    """A file in a folder or a zip. Its notes go to the whole."""

    def __init__(self, name: str, whole: Source) -> None:
        super().__init__(name)
        self.whole = whole

    def note(self, message: str, remedy: str = "") -> None:
        self.whole.note(message, remedy)


def read_export(source: Source, people: People) -> Iterator[Message]:
    """The messages in a file, a folder or a zip."""
    is_path = isinstance(source.file, str)
    try:
        if is_path and os.path.isdir(source.file):
            yield from _read_folder(source, people)
            return
        with open(source.file, "rb", closefd=is_path) as file:
            os.set_blocking(file.fileno(), True)
            if file.peek(HEAD).startswith(ZIP_SIGNATURES):
                yield from _read_zip(file, source, people)
            else:
                yield from _read_file(file, source, people)
    except OSError as error:
        raise BadInput(f"{error.filename or source.name}: {error.strerror}") from None


def _read_folder(source: Source, people: People) -> Iterator[Message]:
    from wordletools.formats.chats import archives  # zipfile would slow every start

    yield from _read_parts(archives.folder_members(str(source.file)), source, people)


def _read_zip(file: io.BufferedReader, source: Source, people: People) -> Iterator[Message]:
    from wordletools.formats.chats import archives

    with archives.zip_members(file, source.name) as members:
        yield from _read_parts(members, source, people)


def _read_parts(
    members: Iterable[tuple[io.BufferedReader, str]], whole: Source, people: People
) -> Iterator[Message]:
    """The messages of several files. One that is no chat is skipped, if another is one."""
    files = 0
    skipped = []
    has_messages = False
    for file, name in members:
        files += 1
        try:
            for message in _read_file(file, Part(name, whole), people):
                has_messages = True
                yield message
        except NotAnExport:
            skipped.append(name)
    if not files or (skipped and not has_messages):
        raise NotAnExport(whole.name)
    for name in skipped:
        whole.note(f"skipping {name}, which is not a chat export")


def _read_file(file: io.BufferedReader, source: Source, people: People) -> Iterator[Message]:
    blocks = blocks_of(file, source, longest_json=documents.LONGEST_JSON)
    try:
        is_json, blocks = _look_ahead(blocks)
    except MemoryError:  # only JSON may have so long a line
        raise documents.too_large(source.name) from None
    if is_json:
        return _read_json(documents.load(blocks, source.name), source.name, people)
    return _read_text(blocks, source.name)


def _look_ahead(blocks: Iterator[str]) -> tuple[bool, Iterator[str]]:
    """Whether a text is JSON, and its blocks from the first that is not blank."""
    for block in blocks:
        if not block.isspace():
            # The block may be a whole export. Unlike a list, an iterator lets go of it once read.
            return documents.is_json(block), chain(iter([block]), blocks)
    return False, blocks


def _read_json(export: object, name: str, people: People) -> Iterator[Message]:
    try:
        for reader in JSON_READERS:
            if reader.recognises(export):
                yield from reader.messages(export, people)
                return
    except (KeyError, TypeError, AttributeError):
        pass  # it only began like an export that we know
    if os.path.basename(name) not in slack.SIDE_FILES:
        raise NotAnExport(name)


def _read_text(blocks: Iterator[str], name: str) -> Iterator[Message]:
    lines = chain.from_iterable(filter(str.strip, block.split("\n")) for block in blocks)
    head = _first_lines(lines)
    if not head:
        return
    lines = chain(head, lines)
    if whatsapp.recognises(head):
        yield from _with_a_sender(whatsapp.messages(head, lines), name)
    elif plain.recognises(head):
        yield from plain.messages(lines)
    else:
        raise NotAnExport(name)


def _first_lines(lines: Iterator[str]) -> list[str]:
    """Enough of a text to show which reader it needs."""
    taken = []
    size = 0
    for line in lines:
        taken.append(line)
        size += len(line)
        if size > HEAD_OF_TEXT:
            break
    return taken


def _with_a_sender(messages: Iterator[Message], name: str) -> Iterator[Message]:
    """The messages. If they hold a result and none has a sender, only the stamps are WhatsApp's."""
    has_result = False
    for message in messages:
        yield message
        if message.sender:
            yield from messages
            return
        if PASTED.search(message.text):
            has_result = True
    if has_result:
        raise NotAnExport(name)
