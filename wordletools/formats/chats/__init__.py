"""Chat exports. This module finds the chats in a file, a folder or a zip, and opens them.

whatsapp, slack, telegram, discord
        one reader for each app: `recognises` is its test, and `messages` its work
plain   what a message is, and the reader of text that was copied from any app
shares  finds the results in messages, and settles which of them count
"""

import io
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import IO, Any, cast

from wordletools.errors import BadInput
from wordletools.formats.chats import discord, plain, slack, telegram, whatsapp
from wordletools.formats.chats.plain import Message
from wordletools.formats.text import BLOCK, HEAD, MIB, ZIP_SIGNATURES, Source, blocks_of
from wordletools.wording import counted, first_few

KNOWN = (
    "WhatsApp's text or zip, the JSON of Slack, Telegram or DiscordChatExporter, "
    "or lines of 'NAME: text'"
)
JSON_READERS = (slack, discord, telegram)
HEAD_OF_TEXT = 100_000  # characters, enough to show which reader a text needs
LARGEST = 512 * MIB  # a file of JSON, the chats in a zip, and a zip that has to be copied
DEEPEST_ZIP = 3
ENCRYPTED = 0b1  # among the flags of a zip's member
FILES_IN_NOTE = 3

# These stay strings until they are used, since compiling them would slow every start.
JSON_START = r"""(?x) \s* (?: \{ | \[ \s* (?: [\]\[{"] | $ ) )"""  # a stamp in brackets is none
BEYOND_ASCII = r"[^\x00-\x7f]+"
MAY_BE_A_CHAT = r"(?i)\.(?:txt|json|zip)$"
SLACK_DAY = r"\d{4}-\d\d-\d\d\.json"
# The names that WhatsApp (on iOS, and on Android in any language), Telegram and Slack give.
APPS_OWN_NAME = rf"_chat\.txt|.*WhatsApp.*\.txt|result\.json|(?:org_)?users\.json|{SLACK_DAY}"
NEVER_A_CHAT = r"""(?x)
    (?: ^ | / ) (?:
        __MACOSX/ | \. [^./]                # hidden
      | \d{8}- | DOC-\d{8}-WA               # attachments in WhatsApp,
      | __uploads/ | [^/]+ \.json_Files/    # in Slack and in Discord
    )
"""


class NotAnExport(BadInput):
    """A file of an app that has no reader here, or no chat at all."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is not a chat export that can be read; give {KNOWN}")


def read_messages(source: Source) -> Iterator[Message]:
    """The messages in a file, a folder or a zip. One note names the files that were no chats."""
    export = _Export()
    is_path = isinstance(source.file, str)
    try:
        if is_path and os.path.isdir(source.file):
            yield from export.read_folder(str(source.file))
        else:
            with open(source.file, "rb", closefd=is_path) as file:
                os.set_blocking(file.fileno(), True)
                yield from export.read_file(file, source.name)
    except OSError as error:
        raise BadInput(f"{error.filename or source.name}: {error.strerror}") from None

    if export.skipped:
        names = first_few(export.skipped, FILES_IN_NOTE)
        files = counted(len(export.skipped), "file")
        source.note(f"skipping {files} with no chat that can be read: {names}")


# Folders and zips


class _Export:
    """One walk through an export, which may hold those of several apps, zipped or not."""

    def __init__(self) -> None:
        self.skipped: list[str] = []
        self._unpacked = 0  # bytes
        self._depth = 0  # of zips

    def read_file(
        self, file: io.BufferedReader, name: str, may_be_plain: bool = True
    ) -> Iterator[Message]:
        """The messages in an open file, which may be a zip."""
        if file.peek(HEAD).startswith(ZIP_SIGNATURES):
            return self._read_zip(file, name)
        return _read_chat(file, name, may_be_plain)

    def read_folder(self, folder: str) -> Iterator[Message]:
        """The messages in a folder and in those below it."""
        paths = [
            os.path.relpath(os.path.join(parent, name), folder)
            for parent, _, names in os.walk(folder, onerror=_throw)
            for name in names
            if os.path.isfile(os.path.join(parent, name))
        ]
        return self._read_all(paths, lambda path: open(os.path.join(folder, path), "rb"), folder)

    def _read_zip(self, file: io.BufferedReader, name: str) -> Iterator[Message]:
        import zipfile  # it would slow every start
        import zlib

        def open_member(path: str) -> io.BufferedReader:
            entry = entries[path]
            if entry.flag_bits & ENCRYPTED:
                raise _cannot_unpack(name, "the zip is encrypted")
            # zipfile unpacks the other methods with no bound on memory, and no app uses them.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _cannot_unpack(name, "the zip is compressed by an unusual method")
            if self._unpacked + entry.file_size > LARGEST:  # zipfile stops at the stated size
                raise _cannot_unpack(name, f"the chat in the zip unpacks to more than {_limit()}")
            self._unpacked += entry.file_size
            return io.BufferedReader(cast(zipfile.ZipExtFile, archive.open(entry)))

        if self._depth == DEEPEST_ZIP:
            raise _cannot_unpack(name, f"the zip is inside {DEEPEST_ZIP} others")
        # The list of contents is at a zip's end, which is out of reach in a pipe or another zip.
        is_in_reach = file.seekable() and not self._depth
        self._depth += 1
        try:
            with (
                file if is_in_reach else _copy(file, name) as whole,
                zipfile.ZipFile(whole) as archive,
            ):
                # Some programs on Windows write paths with backslashes.
                entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
                yield from self._read_all(list(entries), open_member, name)
        except BadInput:
            raise
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
            advice = "download or export it again"
            raise BadInput(f"{name}: the zip is torn or damaged; {advice}") from None
        finally:
            self._depth -= 1

    def _read_all(
        self, paths: list[str], open_path: Callable[[str], io.BufferedReader], name: str
    ) -> Iterator[Message]:
        """The messages of several files. One that is no chat is skipped, if another is one."""
        paths = sorted(filter(_may_be_a_chat, paths), key=_reading_order)
        homes = {os.path.dirname(path) for path in paths if _has_apps_own_name(path)}
        has_messages = False
        has_others = False
        for path in paths:
            # What lies with an app's chat may be an attachment, and must prove that it is a chat.
            is_stray = not _has_apps_own_name(path) and any(_is_in(path, home) for home in homes)
            try:
                with open_path(path) as file:
                    for message in self.read_file(file, os.path.join(name, path), not is_stray):
                        has_messages = True
                        yield message
            except BadInput as error:
                if not is_stray and not isinstance(error, NotAnExport):
                    raise
                has_others = True
                self.skipped.append(os.path.join(name, path))
        if not paths or (has_others and not has_messages):
            raise NotAnExport(name)


def _may_be_a_chat(path: str) -> bool:
    return bool(re.search(MAY_BE_A_CHAT, path)) and not re.search(NEVER_A_CHAT, path)


def _has_apps_own_name(path: str) -> bool:
    return bool(re.fullmatch(APPS_OWN_NAME, os.path.basename(path)))


def _is_in(path: str, folder: str) -> bool:
    return not folder or path.startswith(f"{folder}/")


def _reading_order(path: str) -> tuple[int, str, str]:
    """Slack's channels day by day, and then the rest: its list of users has the last word."""
    name = os.path.basename(path)
    if re.fullmatch(SLACK_DAY, name):
        return 0, name, path
    return 1, "", path


@contextmanager
def _copy(file: io.BufferedReader, name: str) -> Iterator[IO[bytes]]:
    """A temporary copy of a zip."""
    import tempfile

    with tempfile.TemporaryFile() as copy:
        for block in iter(partial(file.read, MIB), b""):
            copy.write(block)
            if copy.tell() > LARGEST:
                fault = f"the zip is larger than {_limit()} for a pipe"
                raise BadInput(f"{name}: {fault}; name the file instead")
        yield copy


def _throw(error: OSError) -> None:
    raise error


def _cannot_unpack(name: str, cause: str) -> BadInput:
    return BadInput(f"{name}: {cause}; unzip it, and name the folder")


def _limit() -> str:
    return f"the limit of {LARGEST // MIB} MiB"


# One chat


def _read_chat(file: io.BufferedReader, name: str, may_be_plain: bool) -> Iterator[Message]:
    """The messages in a file of text or JSON, by the reader that recognises it."""
    is_json, blocks = _look_ahead(blocks_of(file, Source(name), longest_json=LARGEST))
    if is_json:
        return _read_json(_load(blocks, name), name)

    lines = chain.from_iterable(filter(str.strip, block.split("\n")) for block in blocks)
    head = _first_lines(lines)
    if not head:
        return iter([])
    if whatsapp.recognises(head):
        return whatsapp.messages(chain(head, lines))
    if may_be_plain and plain.recognises(head):
        return plain.messages(chain(head, lines))
    raise NotAnExport(name)


def _look_ahead(blocks: Iterator[str]) -> tuple[bool, Iterator[str]]:
    """Whether a text is JSON, and its blocks from the first that is not blank."""
    for block in blocks:
        if not block.isspace():
            # The block may be a whole export. Unlike a list, an iterator lets go of it once read.
            return bool(re.match(JSON_START, block)), chain(iter([block]), blocks)
    return False, blocks


def _first_lines(lines: Iterator[str]) -> list[str]:
    taken = []
    size = 0
    for line in lines:
        taken.append(line)
        size += len(line)
        if size > HEAD_OF_TEXT:
            break
    return taken


def _load(blocks: Iterable[str], name: str) -> Any:
    import json

    text = _in_ascii(blocks, name).decode()
    # Until 2025 Telegram's desktop app wrote a control code as \x01, where JSON has \u0001.
    if r"\x" in text:
        text = text.replace(r"\\", r"\u005c").replace(r"\x", r"\u00")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if str(error).startswith("Extra data"):  # a value on each line, as other apps write
            raise NotAnExport(name) from None
        raise BadInput(f"{name}: broken JSON: {error}") from None


def _in_ascii(blocks: Iterable[str], name: str) -> bytearray:
    """JSON with all but ASCII escaped. One emoji would make it take 4 bytes a character."""
    import json

    escaped = bytearray()
    size = 0
    for block in blocks:
        size += len(block)
        if size > LARGEST:
            raise BadInput(f"{name}: the JSON is larger than {_limit()}; export a shorter period")
        for start in range(0, len(block), BLOCK):  # an export may be all one line
            piece = block[start : start + BLOCK]
            if not piece.isascii():
                piece = re.sub(BEYOND_ASCII, lambda run: json.dumps(run[0]).strip('"'), piece)
            escaped += piece.encode()
    return escaped


def _read_json(export: Any, name: str) -> Iterator[Message]:
    try:
        for reader in JSON_READERS:
            if reader.recognises(export):
                yield from reader.messages(export)
                return
    except (KeyError, TypeError, AttributeError):
        pass  # it only began like an export that we know
    if os.path.basename(name) not in slack.SIDE_FILES:
        raise NotAnExport(name)
