"""Ways to score a guess by the sizes of the groups that it makes."""

from collections.abc import Callable, Collection
from math import fsum, log2
from operator import mul

Sizes = Collection[int]
TIE_DIGITS = 9  # scores are rounded to these, so that equal ones tie however they were added up


class Measure:
    """A score, and whether more is better. Of splits into k groups, the even one must be best."""

    def __init__(self, score: Callable[[Sizes], float], highest_wins: bool = False) -> None:
        self.score = score
        self.sign = -1 if highest_wins else 1

    def loss(self, sizes: Sizes) -> float:
        """The score, turned so that less is better."""
        return round(self.sign * self.score(sizes), TIE_DIGITS)


def entropy(sizes: Sizes) -> float:
    """Bits of information in the reply."""
    total = sum(sizes)
    return log2(total) - fsum(map(mul, sizes, map(log2, sizes))) / total


def expected(sizes: Sizes) -> float:
    """Candidates left, on average."""
    return sum(map(mul, sizes, sizes)) / sum(sizes)


def bits_in(chance: float) -> float:
    """The information in a yes or a no, where yes has this chance."""
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)


MEASURES = {
    "entropy": Measure(entropy, highest_wins=True),
    "expected": Measure(expected),
    "minimax": Measure(max),
    "groups": Measure(len, highest_wins=True),
}
