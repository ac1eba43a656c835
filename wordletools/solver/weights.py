"""Odds as whole numbers, which the search can add up exactly."""

from collections.abc import Mapping, Sequence
from math import gcd, lcm

from wordletools.solver.bits.table import Weights
from wordletools.terms import Word

Odds = Mapping[Word, float]  # a word that is missing counts 1

# The most that the likeliest candidate may weigh. Finer odds are rounded to fit. Every bit of a
# weight costs time, so only a proof keeps so many.
QUICK = 1 << 24
EXACT = 10**18


def weights_of(candidates: Sequence[Word], odds: Odds, heaviest: int = QUICK) -> Weights:
    """Whole numbers in proportion to the odds of some candidates, which come likeliest first."""
    if odds.get(candidates[0], 1) == odds.get(candidates[-1], 1):
        return ()
    amounts = [odds.get(word, 1) for word in candidates]
    if heaviest == EXACT:
        amounts = list(_without_decimals(amounts))
    if amounts[0] <= heaviest and all(amount % 1 == 0 for amount in amounts):
        weights = list(map(int, amounts))
    else:
        weights = [max(1, round(amount / amounts[0] * heaviest)) for amount in amounts]
    common = gcd(*weights)
    return [weight // common for weight in weights]


def _without_decimals(amounts: list[float]) -> list[int]:
    """The amounts as they were written, scaled alike: 0.5 and 0.02 give 25 and 1."""
    if all(amount % 1 == 0 for amount in amounts):
        return list(map(int, amounts))
    from fractions import Fraction

    # Fifteen digits are what a float keeps of a decimal, even after it was added or multiplied.
    fractions = [Fraction(f"{amount:.15g}") for amount in amounts]
    scale = lcm(*(fraction.denominator for fraction in fractions))
    return [int(fraction * scale) for fraction in fractions]
