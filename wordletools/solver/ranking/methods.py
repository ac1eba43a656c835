"""Ranking a list of words by a method that looks only at the next reply.

It imports no search, and the bits only when a method needs them, so wordle-rank starts fast.
"""

from collections.abc import Sequence

from wordletools.errors import BadInput
from wordletools.game import lists
from wordletools.game.lists import WordList
from wordletools.solver.ranking.frequency import USUAL_FACTORS, Factors, by_frequency
from wordletools.solver.ranking.measures import MEASURES
from wordletools.terms import Word

FREQUENCY = "frequency"
METHODS = (FREQUENCY, *MEASURES)


def ranked(
    words: WordList,
    method: str,
    guesses: WordList | None = None,
    *,
    length: int | None = None,
    factors: Factors = USUAL_FACTORS,
    after: Sequence[Word] = (),
) -> list[tuple[Word, float]]:
    """The words and the guesses with their scores, best first."""
    if method not in METHODS:
        raise BadInput(f"the method is one of {', '.join(METHODS)}, not {method!r}")
    candidates = lists.candidates(words, length)
    probes = []
    if guesses is not None:
        probes = lists.words(guesses, length=len(candidates[0]))
        probes = lists.distinct(candidates + probes)[len(candidates) :]
    if method == FREQUENCY:
        return by_frequency(candidates, probes, factors)
    from wordletools.solver.ranking.by_groups import by_measure

    lists.check_comparable(len(candidates), lists.name_of(words))
    if guesses is not None:
        lists.check_comparable(len(probes), lists.name_of(guesses))
    return by_measure(MEASURES[method], candidates, probes, after)
