"""Finding and running the other commands, as a shell would."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from wordletools import streams
from wordletools.errors import BadInput, printable, quoted


class Secret(str):
    """An argument that -x must not show."""


class Outcome(NamedTuple):
    """How a command ended: 0 for yes or 1 for no, and what it printed."""

    status: int
    text: str

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()


def locate(name: str) -> list[str]:
    """How to start wordle-NAME: the one beside this program, else one on PATH."""
    command = f"wordle-{name}"
    own = os.path.join(os.path.dirname(os.path.realpath(sys.argv[0])), command)
    if os.path.isfile(own) and os.access(own, os.X_OK):
        with open(own, "rb") as file:
            # Our own interpreter needs no PATH, and skips any slow shim in front of it.
            return [sys.executable, own] if file.readline(100).endswith(b"env python3\n") else [own]
    if os.sep not in name and (found := shutil.which(command)):
        return [found]
    raise BadInput(f"no command {quoted(command)}; wordle --help lists them")


def become(name: str, arguments: list[str]) -> NoReturn:
    """Replace this process with wordle-NAME."""
    command = locate(name)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that would be inherited
    os.execv(command[0], command + arguments)


class Shell:
    """Runs commands. Their warnings, and the trace of -x, go to `tell`."""

    def __init__(self, is_tracing: bool, tell: Callable[[str], None]) -> None:
        self._is_tracing = is_tracing
        self._tell = tell
        self._told: set[str] = set()

    def __call__(self, name: str, *arguments: str, stdin: str | None = None, width: int = 0) -> Outcome:
        """Run wordle-NAME, and raise its complaint if it fails. A `width` marks a drawing."""
        if self._is_tracing:
            shown = ("*****" if isinstance(part, Secret) else shlex.quote(part) for part in arguments)
            self._tell(printable(" ".join([f"+ wordle-{name}", *shown])))
        encoding = streams.drawing_encoding() if width else "utf-8"
        done = subprocess.run(
            [*locate(name), *map(_encoded, arguments)],
            stdin=subprocess.DEVNULL if stdin is None else None,
            input=None if stdin is None else stdin.encode(),
            capture_output=True,
            close_fds=False,  # a list given as <(...) is an inherited descriptor
            env={**os.environ, "PYTHONIOENCODING": encoding, "COLUMNS": str(width or "")},
            check=False,
        )
        if done.returncode == -signal.SIGINT:
            raise KeyboardInterrupt
        said = done.stderr.decode(encoding, "replace").splitlines()
        if done.returncode not in (0, 1):
            raise BadInput(said[-1].removeprefix(f"wordle-{name}: ") if said else f"wordle-{name} failed")
        for line in said if done.returncode == 0 else []:
            self.warn(line.removeprefix(f"wordle-{name}: "))
        return Outcome(done.returncode, done.stdout.decode(encoding, "replace"))

    def warn(self, message: str) -> None:
        """Pass a warning on, once."""
        if message not in self._told:
            self._told.add(message)
            self._tell(f"wordle: {printable(message)}")


def _encoded(argument: str) -> bytes:
    """Commands take UTF-8 where the locale has no other way to spell a word."""
    try:
        return os.fsencode(argument)
    except UnicodeError:
        return argument.encode("utf-8", "replace")
