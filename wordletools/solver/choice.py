"""Guesses with their scores, as a Solver gives them."""

from typing import NamedTuple


class Choice(NamedTuple):
    """A guess and its score. What the score means depends on the method or the strategy."""

    word: str
    score: float


class Advice(NamedTuple):
    """The best guesses, as the commands need them."""

    words: list[str]  # best first. Empty if the strategy must always win, and cannot
    scores: list[float]  # may be empty, unless they were asked for
    is_shortlist: bool  # better guesses may be missing


class Ranking(NamedTuple):
    """The best guesses, as a strategy gives them."""

    choices: list[tuple[str, float]]  # guesses with their scores, best first
    is_shortlist: bool = False
