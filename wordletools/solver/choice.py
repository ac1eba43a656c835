"""A guess with its score."""

from typing import NamedTuple


class Choice(NamedTuple):
    """A guess and its score. What the score means depends on the method or the strategy."""

    word: str
    score: float
