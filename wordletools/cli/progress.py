"""The workers that commands give the engine: -j processes, and a progress line at a terminal."""

import os
import time
from collections.abc import Callable, Generator, Iterable
from math import log1p
from typing import NamedTuple

from wordletools.cli import streams
from wordletools.solver.workers import STAGES, Result, Task, Workers

PATIENCE = 0.5  # seconds before the line first shows
REFRESH = 0.1
EASING = 20  # about how much longer the first guess of a proof takes than the last


class Stage(NamedTuple):
    """How far one level of the work has come, and where and when it was first seen."""

    done: int
    total: int
    best: str
    first: int
    begun: float


def _wait(name: str, stage: Stage, now: float) -> float:
    """The seconds left. Guesses come best first, and the worse one is, the sooner it is ruled out."""
    counts = stage.first, stage.done, stage.total
    first, done, total = (
        log1p(EASING * count / stage.total) if name == "guesses" else count for count in counts
    )
    return (now - stage.begun) * (total - done) / (done - first)


def progress_line(stages: dict[str, Stage], now: float) -> str:
    """'3/10 openers, 40 s left, best so far salet 3.4212', for stages from the outermost in."""
    parts = [f"{stage.done:,}/{stage.total:,} {name}" for name, stage in stages.items()]
    # The stage that still has the longest to run sets the estimate.
    if wait := max(
        (_wait(name, stage, now) for name, stage in stages.items() if stage.done > stage.first),
        default=0,
    ):
        parts.append(f"{wait:.0f} s left" if wait < 90 else f"{wait / 60:.0f} min left")
    return ", ".join(
        parts + [f"best so far {stage.best}" for stage in stages.values() if stage.best][:1]
    )


class LiveWorkers(Workers):
    """Use it in a `with`, so that the line is wiped however the work ends."""

    def __init__(self, jobs: int = 1) -> None:
        self.jobs = jobs
        self._owner = os.getpid()
        self._is_watched = os.isatty(streams.STDERR)
        self.is_active = jobs > 1 or self._is_watched
        self._stages: dict[str, Stage] = {}
        self._due = time.monotonic() + PATIENCE
        self._shown = 0

    def __enter__(self) -> "LiveWorkers":
        self._stages.clear()
        self._due = time.monotonic() + PATIENCE
        return self

    def __exit__(self, *_: object) -> None:
        self.wipe()

    def spread(
        self, work: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        if self.jobs == 1 or os.getpid() != self._owner:  # a worker hires no workers
            yield from map(work, tasks)
        else:
            from wordletools.cli.processes import in_parallel

            yield from in_parallel(work, tasks, self.jobs)

    def report(self, stage: str, done: int, total: int, best: str = "") -> None:
        if not self._is_watched or os.getpid() != self._owner:
            return
        now, last = time.monotonic(), self._stages.get(stage)
        first, begun = (last.first, last.begun) if last and last.done <= done else (done, now)
        outer = STAGES[: STAGES.index(stage)]
        self._stages = {name: state for name, state in self._stages.items() if name in outer}
        self._stages[stage] = Stage(done, total, best, first, begun)
        if now >= self._due:
            self._due = now + REFRESH
            line = progress_line(self._stages, now)[: streams.terminal_size().columns - 1]
            self._shown = max(
                self._shown, len(line)
            )  # first, in case Ctrl-C comes during the write
            streams.write_stderr("\r" + line.ljust(self._shown))

    def wipe(self) -> None:
        """Clear the line, before anything else is written."""
        if self._shown:
            streams.write_stderr("\r" + " " * self._shown + "\r")
            self._shown = 0
