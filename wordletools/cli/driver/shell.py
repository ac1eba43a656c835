"""Finding and running the other commands, as a shell would."""

import os
import shlex
import shutil
import signal
import sys
from collections.abc import Mapping
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired

from wordletools.cli import streams
from wordletools.cli.command import is_set
from wordletools.errors import BadInput
from wordletools.wording import printable, quoted

LAUNCHER_LINE = b"#!/usr/bin/env python3\n"
PATIENCE = 2  # seconds, after which a command may have said what it is waiting for
MASK = "*****"
DRAWERS = ("ask", "render")

Options = Mapping[str, object]  # True is a flag; None and False are left out


class Secret(str):
    """An argument that -x must not show."""


def locate(name: str) -> list[str]:
    """How to start wordle-NAME: the one beside this program, else one on PATH."""
    program = f"wordle-{name}"
    own_folder = os.path.dirname(os.path.realpath(sys.argv[0]))
    own = os.path.join(own_folder, program)
    if os.path.isfile(own) and os.access(own, os.X_OK):
        with open(own, "rb") as file:
            is_launcher = file.read(len(LAUNCHER_LINE)) == LAUNCHER_LINE
        if is_launcher:  # our own interpreter needs no PATH, and skips any slow shim in front of it
            return [sys.executable, own]
        return [own]
    found = shutil.which(program)
    if found and os.sep not in name:
        return [found]
    raise BadInput(f"no command {quoted(program)}; wordle --help lists them")


class Shell:
    """Runs commands. Their warnings, each once, and the trace of -x go to stderr.

    Before each such line `erase` is written to stdout, to clear the place where it will appear.
    """

    def __init__(self, is_tracing: bool, erase: str) -> None:
        self._is_tracing = is_tracing
        self._erase = erase
        self._warned: set[str] = set()

    def run(self, name: str, options: Options, *operands: str, stdin: str = "") -> str:
        """What wordle-NAME prints. If it fails, its complaint is raised as BadInput.

        run("check", {"hard": True, "length": 5, "guesses": None}, "crane") is
        `wordle-check --hard --length=5 crane`.
        """
        arguments = [*_flags(options), *operands]
        if self._is_tracing:
            self._trace(name, arguments)
        command = [_encoded(part) for part in locate(name) + arguments]
        status, printed, notes = self._wait_for(command, _environment(name), stdin)
        if status == -signal.SIGINT:
            raise KeyboardInterrupt
        if status not in (0, 1):
            self.warn(*notes[:-1])  # they may say why
            raise BadInput(notes[-1] if notes else f"wordle-{name} failed")
        if status == 0 and name != "hint":  # the solver's notes would give away more than a hint
            self.warn(*notes)
        encoding = streams.drawing_encoding() if name == "render" else "utf-8"
        return printed.decode(encoding, "replace").rstrip("\n")

    def warn(self, *messages: str) -> None:
        """Tell the player what they have not been told yet."""
        for message in messages:
            if message and message not in self._warned:
                self._warned.add(message)
                self._tell(f"wordle: {message}")

    def _wait_for(
        self, command: list[bytes], environment: dict[str, str], stdin: str
    ) -> tuple[int, bytes, list[str]]:
        """A command's exit status, its output and its notes."""
        with Popen(
            command,
            stdin=PIPE if stdin else DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
            close_fds=False,  # a list given as <(...) is an inherited descriptor
            env=environment,
        ) as child:
            try:
                printed, said = child.communicate(stdin.encode(), timeout=PATIENCE)
            except TimeoutExpired as slow:
                self.warn(*_notes(slow.stderr or b""))
                printed, said = child.communicate()
            finally:
                child.terminate()
        return child.returncode, printed, _notes(said)

    def _trace(self, name: str, arguments: list[str]) -> None:
        shown = [MASK if isinstance(part, Secret) else shlex.quote(part) for part in arguments]
        self._tell(" ".join([f"+ wordle-{name}", *shown]))

    def _tell(self, line: str) -> None:
        streams.write(self._erase)
        streams.write_stderr(printable(line) + "\n")


def _flags(options: Options) -> list[str]:
    flags = []
    for name, value in options.items():
        if value is True:
            flags.append(f"--{name}")
        elif is_set(value):
            flags.append(f"--{name}={value}")
    return flags


def _environment(name: str) -> dict[str, str]:
    """A command writes to our pipe, so one that draws is told what our own output can show."""
    environment = dict(os.environ, PYTHONIOENCODING="utf-8")
    if name in DRAWERS:
        environment["PYTHONIOENCODING"] = streams.drawing_encoding()
    if name == "render":
        environment["COLUMNS"] = str(streams.terminal_size().columns)
    return environment


def _notes(said: bytes) -> list[str]:
    """The lines of a command's stderr, less the name that starts each."""
    lines = said.decode(errors="replace").splitlines()
    return [line.partition(": ")[2] for line in lines]


def _encoded(argument: str) -> bytes:
    try:
        return os.fsencode(argument)
    except UnicodeError:  # commands take UTF-8 where the locale has no other way to spell a word
        return argument.encode("utf-8", "replace")
