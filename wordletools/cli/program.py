"""Running someone else's program as a bot: it prints guesses, and reads rows."""

import os
import select
import signal
import subprocess
import time
from contextlib import suppress

from wordletools.errors import NoAnswer
from wordletools.game.rows import format_row
from wordletools.terms import Row

LONGEST_LINE = 1000  # bytes, so that an endless line cannot fill the memory
GRACE = 1  # seconds for the bot to end by itself


class Program:
    """A program that cannot be trusted to answer, to listen, or to stop.

    Use it in a `with`, which ends its whole process group. A broken rule is raised as NoAnswer.
    """

    def __init__(self, command: str, timeout: float) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", command], stdin=pipe, stdout=pipe, start_new_session=True
        )
        assert self._process.stdin and self._process.stdout
        self._to = self._process.stdin
        self._from = self._process.stdout
        os.set_blocking(self._to.fileno(), False)
        self._timeout = timeout
        self._heard = b""

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            self._to.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0 if failure else GRACE)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def hear(self) -> str:
        """The bot's next line."""
        deadline = time.monotonic() + self._timeout
        while b"\n" not in self._heard:
            if len(self._heard) > LONGEST_LINE:
                raise NoAnswer(f"the bot printed over {LONGEST_LINE:,} bytes with no end of line")
            readable, _, _ = select.select(
                [self._from], [], [], max(0, deadline - time.monotonic())
            )
            if not readable:
                raise NoAnswer(
                    f"the bot gave no guess for {self._timeout:g} s (does it flush its output?)"
                )
            more = os.read(self._from.fileno(), 4096)
            if not more:
                raise NoAnswer("the bot ended early")
            self._heard += more
        line, _, self._heard = self._heard.partition(b"\n")
        return line.decode(errors="replace")

    def tell(self, row: Row) -> None:
        _, writable, _ = select.select([], [self._to], [], self._timeout)
        if not writable:
            raise NoAnswer(f"the bot read no row for {self._timeout:g} s")
        with suppress(BrokenPipeError):  # if that matters, its next guess will be missing
            os.write(self._to.fileno(), f"{format_row(row)}\n".encode())
