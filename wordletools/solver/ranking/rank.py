"""The ranking of a list, for Python."""

from wordletools.game.lists import WordList
from wordletools.solver.choice import Choice
from wordletools.solver.ranking.methods import FREQUENCY, ranked


def rank(words: WordList, *, by: str = FREQUENCY, guesses: WordList | None = None) -> list[Choice]:
    """The words as guesses at one of themselves, best first. Any `guesses` are ranked with them.

    `by` is "frequency", "entropy", "expected", "minimax" or "groups".
    """
    return [Choice(word, float(score)) for word, score in ranked(words, by, guesses)]
