"""Sharing out long work, and telling how far it has come.

Tasks run in forked processes, which start with the lists and tables already in memory. The pools of
the standard library take all their tasks at once, but a search makes each task from the results so
far, so this has a pool of its own.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, TypeVar, cast

from wordletools.errors import BadInput

if TYPE_CHECKING:  # multiprocessing is imported only once work is shared
    from multiprocessing.connection import Connection

Task = TypeVar("Task")
Result = TypeVar("Result")

# Is told a stage, how much of it is done, how much there is, and the best guess so far.
Progress = Callable[[str, int, int, str], None]
STAGES = ("openers", "games", "guesses", "answers prepared")  # each runs inside the one before
WORTH_SHARING = 100  # candidates; a smaller proof is over before workers could start
BRISK = 0.02  # seconds; quicker batches are doubled, so that messages do not outweigh work
LARGEST_BATCH = 256  # tasks; slow ones may follow quick ones, and would all go to one worker
WATCH = 0.2  # seconds between a worker's looks for its parent


class Workers:
    """Some processes to share work between, and whom to tell of it. By default one, and nobody."""

    def __init__(self, jobs: int = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self.is_active = jobs > 1 or progress is not None
        self._progress = progress
        self._process = os.getpid()

    @property
    def _is_worker(self) -> bool:
        """A worker has a copy of this object, but neither hires workers nor reports."""
        return os.getpid() != self._process

    def if_worth(self, candidates: int) -> Workers:
        """These workers, if a proof over so many candidates is large enough to need them."""
        if candidates >= WORTH_SHARING:
            return self
        return Workers()

    def spread(
        self, work: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        """The result of each task, in order. A task is taken only when someone can start it."""
        if self.jobs == 1 or self._is_worker or _is_in_a_pool():
            yield from map(work, tasks)
        else:
            yield from in_parallel(work, tasks, self.jobs)

    def report(self, stage: str, done: int, total: int, best: str = "") -> None:
        """Say how far one of the STAGES has come."""
        if self._progress and not self._is_worker:
            self._progress(stage, done, total, best)


def _is_in_a_pool() -> bool:
    """A worker of a multiprocessing.Pool may start no process of its own."""
    import multiprocessing

    return multiprocessing.current_process().daemon


def in_parallel(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Iterator[Result]:
    """The result of each task, from up to `jobs` processes, which stop when the caller does."""
    import multiprocessing
    import signal

    context = multiprocessing.get_context("fork")
    workers: dict[Connection, multiprocessing.process.BaseProcess] = {}

    def hire() -> Connection:
        ours, theirs = context.Pipe()
        worker = context.Process(target=_serve, args=(work, theirs, os.getpid()), daemon=True)
        # Ctrl-C is for the parent alone. The worker inherits the block, and never lifts it.
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            worker.start()
            workers[ours] = worker
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        theirs.close()
        return ours

    try:
        yield from _dispatch(iter(tasks), hire, jobs)
    except (EOFError, ConnectionError):
        raise BadInput(
            "a worker process died, perhaps for want of memory; try fewer jobs"
        ) from None
    finally:
        for worker in workers.values():
            worker.kill()
        for line, worker in workers.items():
            worker.join()
            line.close()


def _dispatch(tasks: Iterator[Task], hire: Callable[[], Connection], jobs: int) -> Iterator[Result]:
    """Hand out batches of tasks, and give their results in the order of the tasks."""
    from multiprocessing.connection import wait

    idle: list[Connection] = []
    busy: dict[Connection, tuple[int, float]] = {}  # each worker's batch number and starting time
    finished: dict[int, list[Result] | Exception] = {}
    batches_sent = 0
    batches_given = 0
    size = 1
    while True:
        while len(busy) < jobs:
            batch = list(islice(tasks, size))
            if not batch:
                break
            line = idle.pop() if idle else hire()
            line.send(batch)
            busy[line] = batches_sent, time.monotonic()
            batches_sent += 1
        while batches_given in finished:
            results = finished.pop(batches_given)
            if isinstance(results, Exception):
                raise results
            yield from results
            batches_given += 1
        if not busy:
            return
        for line in cast("list[Connection]", wait(list(busy))):
            number, begun = busy.pop(line)
            finished[number] = line.recv()
            idle.append(line)
            size = _next_size(size, time.monotonic() - begun)


def _next_size(size: int, seconds: float) -> int:
    if seconds < BRISK:
        return min(2 * size, LARGEST_BATCH)
    return max(1, size // 2)


def _serve(work: Callable[[Task], Result], line: Connection, parent: int) -> None:
    import threading

    threading.Thread(target=_follow, args=(parent,), daemon=True).start()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            batch = line.recv()
            try:
                line.send([work(task) for task in batch])
            except Exception as error:  # such as a bot's illegal guess, for the parent to raise
                line.send(error)
    os._exit(2)


def _follow(parent: int) -> None:
    """End with the parent, even one that was killed outright."""
    while os.getppid() == parent:
        time.sleep(WATCH)
    os._exit(2)
