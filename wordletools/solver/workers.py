"""How the engine shares out long work and reports on it, without doing any I/O itself."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

STAGES = ("openers", "games", "guesses", "answers prepared")  # each runs inside the one before


class Workers:
    """Works alone and in silence. The commands pass one that has processes and a progress line."""

    is_active = False  # whether sharing or reporting would come to anything

    def spread(
        self, work: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        """As map: results in order, with each task taken only when someone is free to start it."""
        yield from map(work, tasks)

    def report(self, stage: str, done: int, total: int, best: str = "") -> None:
        """Say how far a stage has come."""
