"""Telling a player that a guess which they have made was against the mode."""

from collections.abc import Sequence

from wordletools.game.clues import objection
from wordletools.terms import Row, Word


def breaches(guess: Word, earlier: Sequence[Row], mode: str) -> list[str]:
    """A remark on the first clue that the guess breaks, or none."""
    broken = objection(guess, earlier, mode)
    if broken is None:
        return []
    (played, _), demand = broken
    return [f"{guess} breaks {mode} mode: after {played}, {demand}"]
