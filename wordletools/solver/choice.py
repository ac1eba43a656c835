"""A guess with its score, and the ranking of a list."""

from typing import NamedTuple

from wordletools.game.lists import WordList
from wordletools.solver.methods import FREQUENCY, ranked


class Choice(NamedTuple):
    """A guess and its score. What the score means depends on the method or the strategy."""

    word: str
    score: float


def rank(words: WordList, *, by: str = FREQUENCY, guesses: WordList | None = None) -> list[Choice]:
    """The words as guesses at one of themselves, best first. Any `guesses` are ranked with them.

    `by` is "frequency", "entropy", "expected", "minimax" or "groups".
    """
    return [Choice(word, float(score)) for word, score in ranked(words, by, guesses)]
