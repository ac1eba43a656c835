"""Running tasks in forked processes, which start with the lists and tables already in memory."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import cast

from wordletools.errors import BadInput
from wordletools.solver.workers import Result, Task

BRISK = 0.02  # seconds; quicker batches are doubled, so that messages do not outweigh work
LARGEST_BATCH = 256


def in_parallel(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Iterator[Result]:
    """As map, in up to `jobs` processes. However the caller stops, they stop too."""
    context = multiprocessing.get_context("fork")
    workers: dict[Connection, multiprocessing.process.BaseProcess] = {}

    def hire() -> Connection:
        ours, theirs = context.Pipe()
        worker = context.Process(target=_serve, args=(work, theirs, os.getpid()), daemon=True)
        # Ctrl-C is for the parent alone. The worker inherits the block, and never lifts it.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            worker.start()
            workers[ours] = worker
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        theirs.close()
        return ours

    try:
        yield from _dispatch(iter(tasks), hire, jobs)
    except (EOFError, ConnectionError):
        raise BadInput(
            "a worker process died, perhaps for want of memory; try a lower -j"
        ) from None
    finally:
        for worker in workers.values():
            worker.kill()
        for line, worker in workers.items():
            worker.join()
            line.close()


def _dispatch(tasks: Iterator[Task], hire: Callable[[], Connection], jobs: int) -> Iterator[Result]:
    idle: list[Connection] = []
    busy: dict[Connection, tuple[int, float]] = {}  # each worker's batch number and starting time
    finished: dict[int, list[Result]] = {}
    sent = given = 0
    size = 1
    while True:
        while len(busy) < jobs and (batch := list(islice(tasks, size))):
            line = idle.pop() if idle else hire()
            line.send(batch)
            busy[line] = sent, time.monotonic()
            sent += 1
        while given in finished:
            yield from finished.pop(given)
            given += 1
        if not busy:
            return
        for line in cast(list[Connection], wait(list(busy))):
            number, begun = busy.pop(line)
            finished[number] = line.recv()
            idle.append(line)
            size = (
                min(2 * size, LARGEST_BATCH)
                if time.monotonic() - begun < BRISK
                else max(1, size // 2)
            )


def _serve(work: Callable[[Task], Result], line: Connection, parent: int) -> None:
    threading.Thread(target=_follow, args=(parent,), daemon=True).start()
    try:
        while True:
            line.send([work(task) for task in line.recv()])
    except (EOFError, ConnectionError, MemoryError, RecursionError):
        os._exit(2)  # the parent, if it is still there, reports it


def _follow(parent: int) -> None:
    """End with the parent, even one that was killed outright."""
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(2)
