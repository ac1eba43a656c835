"""When no word fits the rows, the single tiles that were most likely mistyped."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordletools.game.scoring import impossibility
from wordletools.solver.setting import Setting
from wordletools.terms import MARKS, Row

MAX_SHOWN = 5
MAX_ROWS = 30  # each change is tried against all the rows, and no real game is longer


class Correction(NamedTuple):
    """A row with one tile changed."""

    turn: int  # from 1
    tile: int  # from 1
    row: Row


def corrections(setting: Setting, rows: Sequence[Row]) -> list[Correction]:
    """The changes after which a word fits, likeliest first.

    A guess that is no word is the first suspect. Then everyday answers beat rare ones, many beat
    few, and a later row beats an earlier one.
    """
    if len(rows) > MAX_ROWS:
        return []
    found = []
    for turn, old in enumerate(rows):
        for tile, new in _changes(old, setting):
            if impossibility(*new):
                continue
            position = setting.position([*rows[:turn], new, *rows[turn + 1 :]], first_pool=0)
            if position:
                is_same_guess = new[0] == old[0]
                doubt = is_same_guess, position.pool, -len(position.candidates), -turn
                found.append((doubt, Correction(turn + 1, tile + 1, new)))
    return [correction for _, correction in sorted(found)[:MAX_SHOWN]]


def _changes(row: Row, setting: Setting) -> Iterator[tuple[int, Row]]:
    """The row with another mark on one tile, or, if its guess is no word, another letter."""
    guess, pattern = row
    legal_lines = "" if guess in setting.legal else "\n".join(setting.rules.guesses)
    for tile, old_mark in enumerate(pattern):
        for mark in MARKS:
            if mark != old_mark:
                yield tile, (guess, pattern[:tile] + mark + pattern[tile + 1 :])
        any_letter_here = f"(?m)^{guess[:tile]}.{guess[tile + 1 :]}$"
        for word in re.findall(any_letter_here, legal_lines):
            yield tile, (word, pattern)
