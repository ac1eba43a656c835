"""Finding the chat among the files of a folder or a zip. A zip is read in place."""

import io
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, cast

from wordletools.errors import BadInput
from wordletools.formats.text import MIB

LARGEST_ZIP = 512 * MIB  # the chat unpacked, and all of a zip that comes through a pipe
ENCRYPTED = 0b1  # among the flags of a member
# zipfile unpacks the other methods with no bound on memory, and no chat app uses them.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)

DEPTHS = ("*", "*/*", "*/*/*")  # the deepest is TOP/CHANNEL/DAY.json
HIDDEN = re.compile(r"(?:^|/)(?:__MACOSX/|\.[^./])")
SLACK_DAY = re.compile(r"\d{4}-\d\d-\d\d\.json")
SLACK_USERS = ("users.json", "org_users.json")
# The names that apps give to a chat, the surest first. Other files beside it are attachments.
CHAT_NAMES = (
    re.compile(r"_chat\.txt"),  # WhatsApp on iOS
    re.compile(r"(?=.*WhatsApp).*\.txt"),  # on Android, in any language
    re.compile(r"result\.json"),  # Telegram
)
TEXT_SUFFIXES = (".txt", ".json")

Member = tuple[io.BufferedReader, str]  # an open file, and its name for messages


def chat_files(paths: list[str]) -> list[str]:
    """Those of an export's files that hold its chat, in the order in which to read them."""
    names = {path: PurePosixPath(path).name for path in sorted(paths) if not HIDDEN.search(path)}
    days = [path for path, name in names.items() if SLACK_DAY.fullmatch(name)]
    if days:
        users = [path for path, name in names.items() if name in SLACK_USERS]
        return sorted(days, key=names.__getitem__) + users
    for chat_name in CHAT_NAMES:
        chats = [path for path, name in names.items() if chat_name.fullmatch(name)]
        if chats:
            return chats
    # The chat has been renamed, or DiscordChatExporter named it after its channel.
    top = min((path.count("/") for path in names), default=0)
    return [path for path in names if path.count("/") == top and _is_text(path)]


def _is_text(path: str) -> bool:
    return path.lower().endswith(TEXT_SUFFIXES)


def folder_members(folder: str) -> Iterator[Member]:
    """The files in a folder that hold its chat, each open in its turn."""
    root = Path(folder)
    found = (path for depth in DEPTHS for path in root.glob(depth))
    paths = [path.relative_to(root).as_posix() for path in found if os.path.isfile(path)]
    for path in chat_files(paths):
        with open(root / path, "rb") as file:
            yield file, str(root / path)


@contextmanager
def zip_members(file: io.BufferedReader, name: str) -> Iterator[Iterator[Member]]:
    """As folder_members, for a zip. Damage is refused whenever the reading meets it."""
    with _seekable(file, name) as whole:
        try:
            with zipfile.ZipFile(whole) as archive:
                yield _members(archive, name)
        except BadInput:
            raise
        except DAMAGE:
            advice = "download or export it again"
            raise BadInput(f"{name}: the zip is torn or damaged; {advice}") from None


@contextmanager
def _seekable(file: io.BufferedReader, name: str) -> Iterator[IO[bytes]]:
    """The file, or a copy of a pipe: a zip's list of contents is at its end."""
    if file.seekable():
        yield file
        return
    with tempfile.TemporaryFile() as copy:
        for block in iter(partial(file.read, MIB), b""):
            copy.write(block)
            if copy.tell() > LARGEST_ZIP:
                limit = f"the limit of {LARGEST_ZIP // MIB} MiB for a pipe"
                raise BadInput(f"{name}: the zip is larger than {limit}; name the file instead")
        yield copy


def _members(archive: zipfile.ZipFile, name: str) -> Iterator[Member]:
    # Some programs on Windows write paths with backslashes.
    files = {
        entry.filename.replace("\\", "/"): entry
        for entry in archive.infolist()
        if not entry.filename.endswith("/")
    }
    chosen = [files[path] for path in chat_files(list(files))]
    _check(chosen, name)
    for entry in chosen:
        with archive.open(entry) as member:
            yield io.BufferedReader(cast(zipfile.ZipExtFile, member)), f"{name}/{entry.filename}"


def _check(entries: list[zipfile.ZipInfo], name: str) -> None:
    """Refuse before reading anything. zipfile never unpacks more than an entry's stated size."""
    if any(entry.flag_bits & ENCRYPTED for entry in entries):
        cause = "the zip is encrypted"
    elif any(entry.compress_type not in METHODS for entry in entries):
        cause = "the zip is compressed by an unusual method"
    elif sum(entry.file_size for entry in entries) > LARGEST_ZIP:
        cause = f"the chat in the zip unpacks to more than the limit of {LARGEST_ZIP // MIB} MiB"
    else:
        return
    raise BadInput(f"{name}: {cause}; unzip it, and name the folder")
