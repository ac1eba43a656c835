"""The one table of strategies: what each needs and allows."""

from collections.abc import Callable, Collection
from math import fsum, log2
from operator import mul

Sizes = Collection[int]  # of the groups into which a guess splits the candidates


class Measure:
    """A score, and whether more of it is better. Of all splits into k groups, the even one must be best."""

    def __init__(self, score: Callable[[Sizes], float], highest_wins: bool = False) -> None:
        self.score = score
        self.sign = -1 if highest_wins else 1

    def loss(self, sizes: Sizes) -> float:
        """The score turned so that less is better, and rounded so that equal scores tie."""
        return round(self.sign * self.score(sizes), 9)


class Strategy:
    """With a `measure` it judges one reply, with `looks_ahead` whole games, and with neither it counts letters."""

    def __init__(
        self,
        measure: Measure | None = None,
        looks_ahead: bool = False,
        proves: bool = False,
        takes_odds: bool = False,
        takes_boards: bool = False,
    ) -> None:
        self.measure, self.looks_ahead, self.proves = measure, looks_ahead, proves
        self.takes_odds, self.takes_boards = takes_odds, takes_boards
        self.compares = bool(
            measure or looks_ahead
        )  # every guess with every answer, so lists are limited


def entropy(sizes: Sizes) -> float:
    """Bits of information in the reply."""
    total = sum(sizes)
    return log2(total) - fsum(map(mul, sizes, map(log2, sizes))) / total


def expected(sizes: Sizes) -> float:
    """Candidates left, on average."""
    return sum(map(mul, sizes, sizes)) / sum(sizes)


STRATEGIES = {
    "frequency": Strategy(),
    "entropy": Strategy(Measure(entropy, highest_wins=True), takes_odds=True),
    "expected": Strategy(Measure(expected)),
    "minimax": Strategy(Measure(max)),
    "groups": Strategy(Measure(len, highest_wins=True)),
    "search": (SEARCH := Strategy(looks_ahead=True, takes_odds=True, takes_boards=True)),
    "optimal": Strategy(looks_ahead=True, proves=True),
}
METHODS = [
    name for name, strategy in STRATEGIES.items() if not strategy.looks_ahead
]  # those of wordle-rank
