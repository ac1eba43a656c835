"""The words of the progress line."""

from collections.abc import Sequence
from typing import NamedTuple


class Stage(NamedTuple):
    """How far one level of the work has come, and where and when it was first seen."""

    name: str
    done: int
    total: int
    best: str
    first: int
    begun: float


def progress_line(stages: Sequence[Stage], now: float) -> str:
    """'3/10 openers, 40 s left, best so far salet 3.4212', for stages from the outermost in."""
    parts = [f"{stage.done:,}/{stage.total:,} {stage.name}" for stage in stages]
    # The stage that still has the longest to run sets the estimate.
    waits = [
        (now - stage.begun) * (stage.total - stage.done) / (stage.done - stage.first)
        for stage in stages
        if stage.done > stage.first
    ]
    if waits:
        parts.append(f"{duration(max(waits))} left")
    parts += [f"best so far {stage.best}" for stage in stages if stage.best][:1]
    return ", ".join(parts)


def duration(seconds: float) -> str:
    """A rough length of time."""
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"
