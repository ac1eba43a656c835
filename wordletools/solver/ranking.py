"""Ranking words by the next guess alone: by their letters, or by a measure of their groups."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import isfinite
from operator import getitem

from wordletools.errors import BadInput, check_number
from wordletools.formats.word import all_without_finals
from wordletools.game import lists
from wordletools.game.lists import WordList
from wordletools.game.scoring import opening_in_tiles
from wordletools.terms import MAX_COUNT, TIE_DIGITS, Choice, Word

FREQUENCY = "frequency"
METHODS = (FREQUENCY, "entropy", "expected", "minimax", "groups")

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


def rank(  # noqa: PLR0913 - one argument for each option of wordle-rank
    words: WordList,
    *,
    by: str = FREQUENCY,
    guesses: WordList | None = None,
    count: int | None = None,
    after: str | None = None,
    weights: Factors = USUAL_FACTORS,
    length: int | None = None,
    lang: str | None = None,
) -> list[Choice]:
    """The words as guesses at one of themselves, best first. Any `guesses` are ranked with them.

    by       "frequency", "entropy", "expected", "minimax" or "groups"
    count    how many to give, if not all
    after    guesses such as "parse+clint" that each word is scored together with
    weights  of the three parts of the frequency score

    >>> rank(["batch", "catch", "latch"], by="groups", guesses=["climb"], count=1)
    [Choice(word='climb', score=3.0)]
    """
    if by not in METHODS:
        raise BadInput(f"the method is one of {', '.join(METHODS)}, not {by!r}")
    if count is not None:
        check_number("count", count, 1, MAX_COUNT)
    is_numbers = isinstance(weights, Sequence) and all(isinstance(w, int | float) for w in weights)
    if not is_numbers or len(weights) != len(USUAL_FACTORS) or not all(map(isfinite, weights)):
        raise BadInput(f"the weights are three numbers, such as {USUAL_FACTORS}")
    played = [] if after is None else opening_in_tiles(after, lang)
    if played and by == FREQUENCY:
        raise BadInput(f"{by} scores a word by itself, not after others", "try --by groups")
    candidates = lists.candidates(words, len(played[0]) if played else length, lang)
    probes = []
    if guesses is not None:
        probes = lists.words(guesses, length=len(candidates[0]), lang=lang)
        probes = lists.distinct(candidates + probes)[len(candidates) :]

    if by == FREQUENCY:
        scored = by_frequency(candidates, probes, weights)
    else:
        from wordletools.solver.measures import MEASURES, by_measure  # it loads the engine

        lists.check_comparable(len(candidates), lists.name_of(words))
        lists.check_comparable(len(probes), lists.name_of(guesses or ()))
        in_order = in_order_of_ties(candidates, probes)
        scored = by_measure(MEASURES[by], candidates, in_order, played, count)
    return [Choice(word, float(score)) for word, score in scored[:count]]
