"""The line that shows at a terminal how far long work has come."""

import os
import time
from math import log1p
from typing import NamedTuple

from wordletools.cli import streams
from wordletools.engine.workers import STAGES, Progress

PATIENCE = 0.5  # seconds before the line first shows
REFRESH = 0.1
EASING = 20  # about how much longer the first guess of a proof takes than the last
LONGEST_IN_SECONDS = 90


class Stage(NamedTuple):
    """How far one level of the work has come, and where and when it was first seen."""

    done: int
    total: int
    best: str
    first: int
    begun: float


def seconds_left(name: str, stage: Stage, now: float) -> float:
    """Guesses come best first, and the worse one is, the sooner it is ruled out."""

    def effort(count: int) -> float:
        if name == "guesses":
            return log1p(EASING * count / stage.total)
        return count

    if stage.done <= stage.first:
        return 0
    spent = effort(stage.done) - effort(stage.first)
    to_come = effort(stage.total) - effort(stage.done)
    return (now - stage.begun) * to_come / spent


def describe(stages: dict[str, Stage], now: float) -> str:
    """'3/10 openers, 40 s left, best so far salet 3.4212', for stages from the outermost in."""
    parts = [f"{stage.done:,}/{stage.total:,} {name}" for name, stage in stages.items()]
    wait = max(seconds_left(name, stage, now) for name, stage in stages.items())
    if wait >= LONGEST_IN_SECONDS:
        parts.append(f"{wait / 60:.0f} min left")
    elif wait:
        parts.append(f"{wait:.0f} s left")
    leaders = [stage.best for stage in stages.values() if stage.best]
    if leaders:
        parts.append(f"best so far {leaders[0]}")
    return ", ".join(parts)


class ProgressLine:
    """Use it in a `with`, so that the line is wiped however the work ends."""

    def __init__(self) -> None:
        # For a Solver, which works a little faster if it has no one to tell.
        self.listener: Progress | None = self._report if os.isatty(streams.STDERR) else None
        self._stages: dict[str, Stage] = {}
        self._due = time.monotonic() + PATIENCE
        self._width_shown = 0

    def __enter__(self) -> "ProgressLine":
        self._stages.clear()
        self._due = time.monotonic() + PATIENCE
        return self

    def __exit__(self, *_: object) -> None:
        self.wipe()

    def wipe(self) -> None:
        """Clear the line, before anything else is written."""
        if self._width_shown:
            streams.write_stderr("\r" + " " * self._width_shown + "\r")
            self._width_shown = 0

    def _report(self, name: str, done: int, total: int, best: str) -> None:
        now = time.monotonic()
        stage = Stage(done, total, best, first=done, begun=now)
        last = self._stages.get(name)
        if last and last.done <= done:  # the same stretch of work goes on
            stage = stage._replace(first=last.first, begun=last.begun)
        outer = STAGES[: STAGES.index(name)]
        self._stages = {other: state for other, state in self._stages.items() if other in outer}
        self._stages[name] = stage
        if now >= self._due:
            self._due = now + REFRESH
            self._show(describe(self._stages, now))

    def _show(self, text: str) -> None:
        line = text[: streams.terminal_size().columns - 1]
        # First, in case Ctrl-C comes during the write.
        self._width_shown = max(self._width_shown, len(line))
        streams.write_stderr("\r" + line.ljust(self._width_shown))
