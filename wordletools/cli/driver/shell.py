"""Finding and running the other commands, as a shell would."""

import os
import shlex
import shutil
import signal
import sys
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired

from wordletools.cli import streams
from wordletools.errors import BadInput
from wordletools.wording import printable, quoted


class Secret(str):
    """An argument that -x must not show."""


def locate(name: str) -> list[str]:
    """How to start wordle-NAME: the one beside this program, else one on PATH."""
    own = os.path.join(os.path.dirname(os.path.realpath(sys.argv[0])), f"wordle-{name}")
    if os.path.isfile(own) and os.access(own, os.X_OK):
        with open(own, "rb") as file:
            # Our own interpreter needs no PATH, and skips any slow shim in front of it.
            return [sys.executable, own] if file.readline(100).endswith(b"env python3\n") else [own]
    if os.sep not in name and (found := shutil.which(f"wordle-{name}")):
        return [found]
    raise BadInput(f"no command {quoted(f'wordle-{name}')}; wordle --help lists them")


class Shell:
    """Runs commands. Their warnings, each once, and the trace of -x go to stderr, after `erase` on stdout."""

    def __init__(self, is_tracing: bool, erase: str) -> None:
        self._is_tracing, self._erase, self._told = is_tracing, erase, {""}

    def __call__(self, name: str, *words: str, stdin: str = "", **options: object) -> str:
        """What wordle-NAME prints, given each option that is set. Raises its complaint if it fails."""
        flags = [
            f"--{key}" if value is True else f"--{key}={value}"
            for key, value in options.items()
            if _is_set(value)
        ]
        if self._is_tracing:
            shown = (
                "*****" if isinstance(part, Secret) else shlex.quote(part)
                for part in [*flags, *words]
            )
            self._tell(printable(" ".join([f"+ wordle-{name}", *shown])))
        encoding = streams.drawing_encoding() if name in ("ask", "render") else "utf-8"
        width = {"COLUMNS": str(streams.terminal_size().columns)} if name == "render" else {}
        environment = {**os.environ, "PYTHONIOENCODING": encoding, **width}
        command = list(map(_encoded, [*locate(name), *flags, *words]))
        # A list given as <(...) is an inherited descriptor, so none is closed.
        source = PIPE if stdin else DEVNULL
        with Popen(
            command, stdin=source, stdout=PIPE, stderr=PIPE, close_fds=False, env=environment
        ) as child:
            try:
                printed, said = self._finish(child, stdin.encode())
            finally:
                child.terminate()
        if child.returncode == -signal.SIGINT:
            raise KeyboardInterrupt
        if child.returncode not in (0, 1):
            raise BadInput(_notes(said)[-1] if said else f"wordle-{name} failed")
        self.warn(*_notes(said) if child.returncode == 0 and name != "solve" else [])
        return printed.decode("utf-8" if name == "ask" else encoding, "replace").rstrip("\n")

    def _finish(self, child: "Popen[bytes]", stdin: bytes) -> tuple[bytes, bytes]:
        try:
            return child.communicate(stdin, timeout=2)
        except TimeoutExpired as slow:  # it may have said what it is waiting for
            self.warn(*_notes(slow.stderr or b""))
            return child.communicate()

    def warn(self, *messages: str) -> None:
        for message in messages:
            if message not in self._told:
                self._told.add(message)
                self._tell(f"wordle: {printable(message)}")

    def _tell(self, line: str) -> None:
        streams.write(self._erase)
        streams.write_stderr(f"{line}\n")


def _is_set(value: object) -> bool:
    return value is not None and value is not False


def _notes(said: bytes) -> list[str]:
    return [line.partition(": ")[2] for line in said.decode(errors="replace").splitlines()]


def _encoded(argument: str) -> bytes:
    try:
        return os.fsencode(argument)
    except UnicodeError:  # commands take UTF-8 where the locale has no other way to spell a word
        return argument.encode("utf-8", "replace")
