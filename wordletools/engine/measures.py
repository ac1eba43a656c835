"""Ways to judge a guess by the sizes of the groups into which it splits the candidates."""

from collections.abc import Callable, Collection
from math import fsum, log2

Sizes = Collection[int]


class Measure:
    """A score, and whether more of it is better. Of all splits into k groups, the even one must be best."""

    def __init__(self, score: Callable[[Sizes], float], highest_wins: bool = False) -> None:
        self.score = score
        self.sign = -1 if highest_wins else 1

    def loss(self, sizes: Sizes) -> float:
        """The score turned so that less is better, and rounded so that equal scores tie."""
        return round(self.sign * self.score(sizes), 9)


def entropy(sizes: Sizes) -> float:
    """Bits of information in the reply."""
    total = sum(sizes)
    return log2(total) - fsum([size * log2(size) for size in sizes if size > 1]) / total


def expected(sizes: Sizes) -> float:
    """Candidates left, on average."""
    return sum([size * size for size in sizes]) / sum(sizes)


MEASURES = {
    "entropy": Measure(entropy, highest_wins=True),
    "expected": Measure(expected),
    "minimax": Measure(max),
}
