"""One board among several: what a guess would leave of its candidates, and the misses that this would cost."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import chain, combinations
from math import log2, sqrt
from operator import mul
from typing import NamedTuple

from wordletools.solver.bits import counters
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.index import Facts, bits, split
from wordletools.solver.bits.table import Table
from wordletools.solver.odds import weights_of
from wordletools.solver.player import Solver
from wordletools.terms import Word

COUNTED = 40  # in a larger set, groups are estimated from how evenly each fact splits it
OVERLAP = 0.6  # facts repeat one another, so that estimate is scaled down
SCALE = 16  # steps to a bit
FAMILY = 12  # words of one family that are paired as twins

Words = tuple[Word, ...]  # one board's candidates, likeliest first


class Costs(NamedTuple):
    """The misses to come, for each of these that a guess leaves."""

    bit: float  # of doubt, on any board
    collision: float  # a board whose likeliest word is not its answer
    twin: (
        float  # a pair that differs in one letter, and that the other boards' answers will not part
    )
    stall: float  # no board at all is certain


# By the most boards that they are for. Fitted by least squares to the misses in random games of `classic`.
COSTS = {
    2: Costs(0.11, 0.5, 0.35, -0.26),
    5: Costs(0.077, 0.05, 0.6, 0.06),
    32: Costs(0.025, 0.03, 1.0, 0.3),
}


def costs_for(boards: int) -> Costs:
    return next(costs for most, costs in COSTS.items() if boards <= most)


class Board:
    """What is worth remembering of a set of candidates, which may recur from game to game."""

    def __init__(self, words: Words, solver: Solver) -> None:
        self.words, self._solver = words, solver
        self._facts = [solver.alphabet[word] for word in words]
        self._weights = weights_of(words, solver.setting.odds)
        self._weight = sum(self._weights) or len(words)
        weights = self._weights or [1] * len(words)
        self.chances = {
            word: weight / self._weight for word, weight in zip(words, weights, strict=True)
        }
        self._outlooks: dict[tuple[Word, int], tuple[float, float]] = {}
        self._outcomes: dict[Word, list[tuple[Words, float]]] = {}

    @cached_property
    def promise(self) -> Planes:
        """For every probe, about the log of its number of groups, times SCALE."""
        probes, size = self._solver.probes, len(self.words)
        if size <= COUNTED:
            table = Table(self.words, probes)
            levels = counters.levels(table.extra_groups(list(range(size))), table.all_guesses)
            scored = [(guesses >> table.offset, log2(extra + 1)) for extra, guesses in levels]
        else:
            shares = Counter(chain.from_iterable(map(bits, self._facts)))
            scored = [
                (probes[fact], OVERLAP * _bits_in(count / size))
                for fact, count in shares.items()
                if count < size
            ]
        return counters.add(
            [mask for mask, _ in scored], [round(SCALE * value) for _, value in scored]
        )

    @cached_property
    def _twins(self) -> list[tuple[Facts, float, float]]:
        """For each pair: the facts that part it, what it costs, and the share of answers that have none of them."""
        families: defaultdict[tuple[str, str], list[Word]] = defaultdict(list)
        for word in self.words:
            for place in range(len(word)):
                families[word[:place], word[place + 1 :]].append(word)
        alphabet, answers = (
            self._solver.alphabet,
            self._solver.source(self._solver.setting.first_source),
        )
        twins = []
        for family in families.values():
            for one, other in combinations(family[:FAMILY], 2):
                facts = alphabet[one] ^ alphabet[other]
                blind = answers.matching(0, facts).bit_count() / len(answers.words)
                twins.append((facts, self.chances[other] / sqrt(len(family) - 1), blind))
        return twins

    def outlook(self, guess: Word, boards: int) -> tuple[float, float]:
        """The misses that this board adds with the guess, and the chance that it then offers no certain answer."""
        if (outlook := self._outlooks.get((guess, boards))) is None:
            asked, costs, won = (
                self._solver.alphabet[guess],
                costs_for(boards),
                self.chances.get(guess, 0),
            )
            doubt, found, certain = (total / self._weight for total in self._split(asked))
            twins = sum(
                [
                    cost * blind ** (boards - 1)
                    for facts, cost, blind in self._twins
                    if not asked & facts
                ]
            )
            misses = costs.bit * doubt + costs.collision * (1 - found) + costs.twin * twins - won
            outlook = self._outlooks[guess, boards] = misses, 1 - certain + won
        return outlook

    def _split(self, asked: Facts) -> tuple[float, int, int]:
        """By weight: the bits of doubt in the groups, their likeliest words, and the words that are left alone."""
        replies = list(map(asked.__and__, self._facts))
        if not self._weights:
            sizes = list(Counter(replies).values())
            return sum(map(mul, sizes, map(log2, sizes))), len(sizes), sizes.count(1)
        sums = dict.fromkeys(replies, 0)
        for reply, weight in zip(replies, self._weights, strict=True):
            sums[reply] += weight
        heaviest = dict(zip(replies[::-1], self._weights[::-1], strict=True))
        doubt = sum([weight * log2(weight / heaviest[reply]) for reply, weight in sums.items()])
        return (
            doubt,
            sum(heaviest.values()),
            sum([weight for reply, weight in sums.items() if weight == heaviest[reply]]),
        )

    def outcomes(self, guess: Word) -> list[tuple[Words, float]]:
        """What may be left after the guess, each with its chance. A win leaves nothing."""
        if guess not in self._outcomes:
            self._outcomes[guess] = [
                (
                    () if group == [guess] else tuple(group),
                    sum(map(self.chances.__getitem__, group)),
                )
                for group in split(self.words, guess, self._solver.alphabet).values()
            ]
        return self._outcomes[guess]


def _bits_in(chance: float) -> float:
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)
