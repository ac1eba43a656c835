"""Sharing out long work, and telling how far it has come."""

import os
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

# Is told a stage, how much of it is done, how much there is, and the best guess so far.
Progress = Callable[[str, int, int, str], None]
STAGES = ("openers", "games", "guesses", "answers prepared")  # each runs inside the one before


class Workers:
    """By default it works alone and in silence."""

    def __init__(self, jobs: int = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self.is_active = jobs > 1 or progress is not None
        self._progress = progress
        self._process = os.getpid()

    @property
    def _is_worker(self) -> bool:
        """A worker has a copy of this object, but neither hires workers nor reports."""
        return os.getpid() != self._process

    def spread(
        self, work: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        """As map: results in order, with each task taken only when someone is free to start it."""
        if self.jobs == 1 or self._is_worker:
            yield from map(work, tasks)
        else:
            from wordletools.solver.processes import in_parallel

            yield from in_parallel(work, tasks, self.jobs)

    def report(self, stage: str, done: int, total: int, best: str = "") -> None:
        """Say how far one of the STAGES has come."""
        if self._progress and not self._is_worker:
            self._progress(stage, done, total, best)
