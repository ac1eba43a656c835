"""When no word fits the rows, the single tiles that were most likely mistyped."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordletools.game.scoring import impossibility
from wordletools.solver.player import Solver
from wordletools.terms import MARKS, Row

MAX_SHOWN = 5
MAX_ROWS = 30  # each change is tried against all the rows, and no real game is longer


class Correction(NamedTuple):
    """A row with one tile changed."""

    turn: int  # from 1
    tile: int  # from 1
    row: Row


def corrections(solver: Solver, rows: Sequence[Row]) -> list[Correction]:
    """The changes after which a word fits, likeliest first.

    A guess that is no word is the first suspect. Then everyday answers beat rare ones, and many beat few.
    """
    found = []
    for at, old in enumerate(rows if len(rows) <= MAX_ROWS else []):
        for tile, new in _changes(old, solver):
            if not impossibility(*new) and (
                position := solver.position([*rows[:at], new, *rows[at + 1 :]], 0)
            ):
                odds = new[0] == old[0], position.source, -len(position.candidates), -at
                found.append((odds, Correction(at + 1, tile + 1, new)))
    return [correction for _, correction in sorted(found)[:MAX_SHOWN]]


def _changes(row: Row, solver: Solver) -> Iterator[tuple[int, Row]]:
    guess, pattern = row
    legal = "" if guess in solver.setting.guesses else "\n".join(solver.setting.guesses)
    for tile, old in enumerate(pattern):
        for mark in MARKS:
            if mark != old:
                yield tile, (guess, pattern[:tile] + mark + pattern[tile + 1 :])
        for word in re.findall(f"(?m)^{guess[:tile]}.{guess[tile + 1 :]}$", legal):
            yield tile, (word, pattern)
