"""How a driver runs the other commands."""

import shlex
import signal
from collections.abc import Mapping, Sequence
from subprocess import PIPE, Popen, TimeoutExpired

from wordletools.cli import command, streams
from wordletools.errors import BadInput, NoAnswer
from wordletools.wording import printable

PATIENCE = 2  # seconds, after which a command may have said what it is waiting for
MASK = "*****"

Options = Mapping[str, object]  # True is a flag; None and False are left out


class Shell:
    """Runs commands. Their warnings, each once, and the trace of -x go to stderr."""

    def __init__(self, is_tracing: bool = False) -> None:
        self.erase = ""  # the code that clears the live board out of the way
        self.secrets: set[str] = set()  # the trace shows none of these, even as a guess
        self._is_tracing = is_tracing
        self._warned: set[str] = set()

    def run(
        self, name: str, flags: Options, *operands: str, stdin: object = "", is_quiet: bool = False
    ) -> str:
        """What wordle-NAME prints. Its exit status 1 is raised as NoAnswer, and 2 as BadInput."""
        return self._wait_for(self._command(name, flags, operands), str(stdin), PIPE, is_quiet)

    def show(self, name: str, flags: Options, stdin: object = "", is_quiet: bool = False) -> None:
        """Let wordle-NAME print on our own output, whose colours and width it can then see."""
        self._wait_for(self._command(name, flags, ()), str(stdin), None, is_quiet)

    def warn(self, *messages: str) -> None:
        for message in messages:
            if message and message not in self._warned:
                self._warned.add(message)
                self._tell(f"{streams.program}: {message}")

    def _command(self, name: str, flags: Options, operands: Sequence[str]) -> list[str]:
        arguments = [*command.as_flags(flags), *operands]
        if self._is_tracing:
            shown = [MASK if part in self.secrets else shlex.quote(part) for part in arguments]
            self._tell(" ".join([f"+ wordle-{name}", *shown]))
        return command.locate(name) + arguments

    def _wait_for(self, line: list[str], stdin: str, stdout: int | None, is_quiet: bool) -> str:
        argv = list(map(command.as_argument, line))
        # Descriptors stay open, because a list that is given as <(...) is one.
        with Popen(argv, stdin=PIPE, stdout=stdout, stderr=PIPE, close_fds=False) as child:
            try:
                output, errors = child.communicate(stdin.encode(), timeout=PATIENCE)
            except TimeoutExpired as slow:
                self.warn(*_notes(b"" if is_quiet else slow.stderr))
                output, errors = child.communicate()
            finally:
                child.terminate()
        printed = (output or b"").decode(errors="replace").rstrip("\n")
        if -child.returncode in (signal.SIGINT, signal.SIGPIPE):
            raise KeyboardInterrupt if -child.returncode == signal.SIGINT else BrokenPipeError
        notes = _notes(errors)
        if child.returncode == 1:
            raise NoAnswer(printed or " ".join(notes))
        if child.returncode != 0:
            self.warn(*notes[:-1])  # they may say why
            raise BadInput(notes[-1] if notes else "one of the game's commands failed")
        if not is_quiet:
            self.warn(*notes)
        return printed

    def _tell(self, line: str) -> None:
        streams.write(self.erase)
        streams.write_stderr(printable(line) + "\n")


def _notes(errors: bytes | None) -> list[str]:
    """The lines of a command's stderr, less the name that starts each."""
    lines = (errors or b"").decode(errors="replace").splitlines()
    return [line.partition(": ")[2] for line in lines]
