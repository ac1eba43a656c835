"""Playing a program that cannot be trusted to answer, to listen, or to stop."""

import os
import select
import signal
import subprocess
import time
from contextlib import suppress
from random import SystemRandom

from wordletools.formats.rows import format_row
from wordletools.formats.word import folded
from wordletools.game.scoring import score
from wordletools.solver.referee import Referee
from wordletools.terms import Row, Word

LONGEST_GAME = 100
LONGEST_LINE = 1000
GRACE = 1  # seconds for the bot to end by itself


class Fault(Exception):
    """The bot broke a rule."""


class Bot:
    """Use it in a `with`, which ends the bot's whole process group."""

    def __init__(self, command: str, timeout: float) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", command], stdin=pipe, stdout=pipe, start_new_session=True
        )
        assert self._process.stdin and self._process.stdout
        self._to, self._from = self._process.stdin, self._process.stdout
        os.set_blocking(self._to.fileno(), False)
        self._timeout, self._heard = timeout, b""

    def __enter__(self) -> "Bot":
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
                raise Fault(f"the bot printed over {LONGEST_LINE:,} bytes with no end of line")
            if not select.select([self._from], [], [], max(0, deadline - time.monotonic()))[0]:
                raise Fault(
                    f"the bot gave no guess for {self._timeout:g} s (does it flush its output?)"
                )
            if not (more := os.read(self._from.fileno(), 4096)):
                raise Fault("the bot ended early")
            self._heard += more
        line, _, self._heard = self._heard.partition(b"\n")
        return folded(line.decode(errors="replace").strip())

    def tell(self, line: str) -> None:
        if not select.select([], [self._to], [], self._timeout)[1]:
            raise Fault(f"the bot read no row for {self._timeout:g} s")
        with suppress(BrokenPipeError):  # if that matters, its next guess will be missing
            os.write(self._to.fileno(), f"{line}\n".encode())


def play_all(bot: Bot, referee: Referee) -> list[list[Word]]:
    """A game per answer, in the list's order, though they are played in one that tells nothing."""
    games = {}
    for answer in SystemRandom().sample(referee.answers, len(referee.answers)):
        rows: list[Row] = []
        try:
            while not rows or rows[-1][0] != answer:
                if len(rows) == LONGEST_GAME:
                    raise Fault(f"the game is longer than {LONGEST_GAME} turns")
                if objection := referee.objection(guess := bot.hear(), rows):
                    raise Fault(objection)
                rows.append((guess, score(guess, answer)))
                bot.tell(format_row(rows[-1]))
        except Fault as fault:
            raise Fault(f"with the answer {answer}, at turn {len(rows) + 1}: {fault}") from None
        games[answer] = [guess for guess, _ in rows]
    return [games[answer] for answer in referee.answers]
