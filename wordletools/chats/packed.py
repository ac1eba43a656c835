"""The files in a folder or a zip, each with a way to open it."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import cast

from wordletools.errors import BadInput
from wordletools.formats.text import MIB

LARGEST = 512 * MIB  # a file of JSON, the chats in a zip, and a zip that has to be copied
LIMIT = f"the limit of {LARGEST // MIB} MiB"
DEEPEST_ZIP = 3
ENCRYPTED = 0b1  # among the flags of a zip's member

Files = dict[str, Callable[[], io.BufferedReader]]  # by their paths inside the folder or the zip


def files_in_folder(folder: str) -> Files:
    """Those in the folders below it too."""
    paths = (
        os.path.join(parent, name)
        for parent, _, names in os.walk(folder, onerror=_throw)
        for name in names
    )
    return {
        os.path.relpath(path, folder): partial(_open, path)
        for path in filter(os.path.isfile, paths)
    }


def _open(path: str) -> io.BufferedReader:
    return open(path, "rb")


def _throw(error: OSError) -> None:
    raise error


class Unzipper:
    """Opens a zip and the zips inside it, under one limit for all that they unpack to."""

    def __init__(self) -> None:
        self._unpacked = 0  # bytes
        self._depth = 0

    @contextmanager
    def files_in(self, file: io.BufferedReader, name: str) -> Iterator[Files]:
        """The files in an open zip. Damage that shows while they are read is bad input too."""
        import zipfile  # it would slow every start
        import zlib

        def open_member(member: zipfile.ZipInfo) -> io.BufferedReader:
            if member.flag_bits & ENCRYPTED:
                raise _refusal(name, "is encrypted")
            # zipfile unpacks the other methods with no bound on memory, and no app uses them.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _refusal(name, "is compressed by an unusual method")
            if self._unpacked + member.file_size > LARGEST:  # zipfile stops at the stated size
                raise _refusal(name, f"has chats that unpack to more than {LIMIT}")
            self._unpacked += member.file_size
            return io.BufferedReader(cast(zipfile.ZipExtFile, archive.open(member)))

        if self._depth == DEEPEST_ZIP:
            raise _refusal(name, f"is inside {DEEPEST_ZIP} others")
        # The list of contents is at a zip's end, which is out of reach in a pipe or another zip.
        is_in_reach = file.seekable() and not self._depth
        self._depth += 1
        try:
            with zipfile.ZipFile(file if is_in_reach else _in_memory(file, name)) as archive:
                yield {
                    # Some programs on Windows write paths with backslashes.
                    member.filename.replace("\\", "/"): partial(open_member, member)
                    for member in archive.infolist()
                    if not member.is_dir()
                }
        except BadInput:
            raise
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
            advice = "download or export it again"
            raise BadInput(f"{name}: the zip is torn or damaged; {advice}") from None
        finally:
            self._depth -= 1


def _refusal(name: str, cause: str) -> BadInput:
    return BadInput(f"{name}: the zip {cause}; unzip it, and name the folder")


def _in_memory(file: io.BufferedReader, name: str) -> io.BytesIO:
    copy = io.BytesIO()
    while copy.write(file.read(MIB)):
        if copy.tell() > LARGEST:
            raise BadInput(f"{name}: the zip is larger than {LIMIT} for a pipe; name the file")
    return copy
