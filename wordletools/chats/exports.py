"""Chat exports: which of their files are chats, and which reader each of those needs."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice
from typing import Any

from wordletools.chats.apps import discord, plain, slack, telegram, whatsapp
from wordletools.chats.message import Message
from wordletools.chats.packed import LARGEST, LIMIT, Files, Unzipper, files_in_folder
from wordletools.errors import BadInput
from wordletools.formats.text import BLOCK, HEAD, ZIP_SIGNATURES, Source, blocks_of
from wordletools.wording import counted, first_few

KNOWN = (
    "WhatsApp's text or zip, the JSON of Slack, Telegram or DiscordChatExporter, "
    "or lines of 'NAME: text'"
)
HEAD_OF_TEXT = 2000  # lines, enough to show which reader a text needs
FILES_IN_NOTE = 3

# These stay strings until they are used, since compiling them would slow every start.
JSON_START = r"""(?x) \s* (?: \{ | \[ \s* (?: [\]\[{"] | $ ) )"""  # a stamp in brackets is none
BEYOND_ASCII = r"[^\x00-\x7f]+"
SLACK_DAY = r"\d{4}-\d\d-\d\d\.json"
# The names that WhatsApp (on iOS, and on Android in any language), Telegram and Slack give.
APPS_OWN_NAME = rf"""(?x) (?P<folder> (?: .*/ )? )
    (?: _chat\.txt | [^/]*WhatsApp[^/]*\.txt | result\.json | (?:org_)?users\.json | {SLACK_DAY} )
"""
HIDDEN_OR_MEDIA = r"""(?ix) (?: ^ | / ) (?: __MACOSX/ | \. [^./] )
  | \. (?: jpe?g | png | gif | webp | heic | tgs | mp[34] | mov | webm | m4a | opus | ogg | vcf ) $
"""
# What is not opened: the attachments of WhatsApp, Slack and Discord, and other kinds of file.
NO_CHAT = r"""(?ix)
    (?: ^ | / ) (?: 00\d{6}- | DOC-\d{8}-WA | __uploads/ | [^/]+ \.json_Files/ )
  | \. (?! (?: txt | json | zip ) $ ) \w+ $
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
            yield from export.read_all(files_in_folder(source.name), source.name)
        else:
            with open(source.file, "rb", closefd=is_path) as file:
                os.set_blocking(file.fileno(), True)
                yield from export.read_file(file, source.name, may_be_plain=True)
    except OSError as error:
        raise BadInput(f"{error.filename or source.name}: {error.strerror}") from None

    if export.skipped:
        names = first_few(export.skipped, FILES_IN_NOTE)
        files = counted(len(export.skipped), "file")
        source.note(f"skipping {files} with no chat that can be read: {names}")


class _Export(Unzipper):
    """One walk through an export, which may hold those of several apps, zipped or not."""

    def __init__(self) -> None:
        super().__init__()
        self.skipped: list[str] = []

    def read_file(
        self, file: io.BufferedReader, name: str, may_be_plain: bool
    ) -> Iterator[Message]:
        """The messages in an open file, which may be a zip."""
        if file.peek(HEAD).startswith(ZIP_SIGNATURES):
            with self.files_in(file, name) as files:
                yield from self.read_all(files, name)
        else:
            yield from _read_chat(file, name, may_be_plain)

    def read_all(self, files: Files, name: str) -> Iterator[Message]:
        """The messages of several files. One that is no chat is skipped, if another is one."""
        paths = [path for path in files if not re.search(HIDDEN_OR_MEDIA, path)]
        matches = (re.fullmatch(APPS_OWN_NAME, path) for path in paths)
        folders = {match[0]: match["folder"] for match in matches if match}
        homes = tuple(set(folders.values()))
        skipped = []
        has_messages = False
        for path in sorted(paths, key=_reading_order):
            whole_path = os.path.join(name, path)
            # What lies with an app's chat may be an attachment, and must prove that it is a chat.
            is_stray = path not in folders and path.startswith(homes)
            try:
                if re.search(NO_CHAT, path):
                    raise NotAnExport(whole_path)
                with files[path]() as file:
                    for message in self.read_file(file, whole_path, not is_stray):
                        has_messages = True
                        yield message
            except BadInput as error:
                if not is_stray and not isinstance(error, NotAnExport):
                    raise
                skipped.append(whole_path)
        if not paths or (skipped and not has_messages):
            raise NotAnExport(name)
        self.skipped += skipped


def _reading_order(path: str) -> tuple[str, str]:
    """Slack's channels day by day, and then the rest: its list of users has the last word."""
    name = os.path.basename(path)
    return name if re.fullmatch(SLACK_DAY, name) else "the rest", path


def _read_chat(file: io.BufferedReader, name: str, may_be_plain: bool) -> Iterable[Message]:
    """The messages in a file of text or JSON, by the reader that recognises it."""
    blocks = dropwhile(str.isspace, blocks_of(file, Source(name), longest_json=LARGEST))
    first = next(blocks, "")
    is_json = re.match(JSON_START, first) is not None
    text = chain(iter([first]), blocks)
    del first  # it may be a whole export, and an iterator lets go of it once read
    if is_json:
        return _read_json(_load(text, name), name)

    lines = chain.from_iterable(filter(str.strip, block.split("\n")) for block in text)
    head = list(islice(lines, HEAD_OF_TEXT))
    if not head or whatsapp.recognises(head):
        return whatsapp.messages(chain(head, lines))
    if may_be_plain and plain.recognises(head):
        return plain.messages(chain(head, lines))
    raise NotAnExport(name)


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
            raise BadInput(f"{name}: the JSON is larger than {LIMIT}; export a shorter period")
        for start in range(0, len(block), BLOCK):  # an export may be all one line
            piece = block[start : start + BLOCK]
            escaped += re.sub(BEYOND_ASCII, lambda run: json.dumps(run[0])[1:-1], piece).encode()
    return escaped


def _read_json(export: Any, name: str) -> Iterator[Message]:
    try:
        for reader in slack, discord, telegram:
            if reader.recognises(export):
                yield from reader.messages(export)
                return
    except (KeyError, TypeError, AttributeError):
        pass  # it only began like an export that we know
    if os.path.basename(name) not in slack.SIDE_FILES:
        raise NotAnExport(name)
