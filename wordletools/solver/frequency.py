"""Ranking by letter frequency: quick, and needs no comparing of guesses with answers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import getitem

from wordletools.terms import Word

Weights = tuple[float, float, float]  # positional, overall, distinct
DEFAULT_WEIGHTS: Weights = (1, 0.5, 0.1)  # wordle-rank(1) says how these were chosen


def letter_counts(words: Sequence[Word]) -> tuple[Counter[str], list[Counter[str]]]:
    """How many words hold each letter, and how many have it at each place."""
    text, length = "".join(words), len(words[0])
    return Counter(chain.from_iterable(map(set, words))), [
        Counter(text[at::length]) for at in range(length)
    ]


def by_frequency(
    candidates: Sequence[Word], probes: Iterable[Word] = (), weights: Weights = DEFAULT_WEIGHTS
) -> list[tuple[Word, float]]:
    """Words with their scores, best first. Ties go to candidates, then to the alphabet."""
    holding, places = letter_counts(candidates)
    positional, overall, distinct = weights

    def score(word: Word) -> float:
        letters = set(word)
        shares = positional * sum(map(getitem, places, word)) + overall * sum(
            map(holding.__getitem__, letters)
        )
        return round(shares / len(candidates) + distinct * len(letters), 9)  # equal scores must tie

    words = sorted(candidates) + sorted(set(probes).difference(candidates))
    return sorted(((word, score(word)) for word in words), key=lambda pair: -pair[1])
