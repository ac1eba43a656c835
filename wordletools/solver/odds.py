"""The odds that go into the solver, and the ranking that comes out."""

from collections.abc import Mapping, Sequence
from math import gcd

from wordletools.solver.bits.index import Weights
from wordletools.terms import Word

PRECISION = 1 << 24  # the weight of the likeliest candidate, where odds are not small whole numbers

Odds = Mapping[Word, float]  # a word that is missing counts 1


class Ranking(list[tuple[Word, float]]):
    """Guesses with their scores, best first."""

    is_shortlist = False  # better guesses may be missing


def weights_of(candidates: Sequence[Word], odds: Odds) -> Weights:
    """Small whole numbers in proportion to the odds of some candidates, which come likeliest first."""
    if not odds or odds.get(candidates[0], 1) == odds.get(candidates[-1], 1):
        return ()
    found = [odds.get(word, 1) for word in candidates]
    is_whole = found[0] <= PRECISION and all(each % 1 == 0 for each in found)
    weights = [max(1, round(each if is_whole else each / found[0] * PRECISION)) for each in found]
    common = gcd(*weights)
    return [weight // common for weight in weights]
