"""Ranking by letter frequency: quick, and needs no comparing of guesses with answers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import getitem

from wordletools.formats.word import all_without_finals
from wordletools.solver.ranking.measures import TIE_DIGITS
from wordletools.terms import Word

# What a word gets for its letters' shares at their places, for their shares anywhere, and for
# each different letter. wordle-rank(1) says how the usual ones were chosen.
Factors = tuple[float, float, float]
USUAL_FACTORS: Factors = (1, 0.5, 0.1)


def letter_counts(words: Sequence[Word]) -> tuple[Counter[str], list[Counter[str]]]:
    """How many words hold each letter, and how many have it at each place."""
    length = len(words[0])
    plain = all_without_finals(words)
    text = "".join(plain)
    holding = Counter(chain.from_iterable(map(set, plain)))
    at_places = [Counter(text[place::length]) for place in range(length)]
    return holding, at_places


def in_order_of_ties(candidates: Sequence[Word], probes: Iterable[Word]) -> list[Word]:
    """Of words with equal scores, candidates come first, and then the alphabet decides."""
    return sorted(candidates) + sorted(set(probes).difference(candidates))


def by_frequency(
    candidates: Sequence[Word], probes: Iterable[Word] = (), factors: Factors = USUAL_FACTORS
) -> list[tuple[Word, float]]:
    """Words with their scores, best first."""
    holding, at_places = letter_counts(candidates)
    positional, overall, distinct = factors

    def score(word: str) -> float:
        letters = set(word)
        in_place = sum(map(getitem, at_places, word))
        anywhere = sum(map(holding.__getitem__, letters))
        shares = (positional * in_place + overall * anywhere) / len(candidates)
        return round(shares + distinct * len(letters), TIE_DIGITS)

    words = in_order_of_ties(candidates, probes)
    scores = map(score, all_without_finals(words))
    return sorted(zip(words, scores, strict=True), key=lambda choice: -choice[1])
