"""One board among several: what a guess would leave of it, and the misses that this would cost."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import chain, combinations
from math import log2, sqrt
from operator import mul
from typing import NamedTuple

from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.masks import Mask, bits
from wordletools.solver.bits.table import Table
from wordletools.solver.ranking.measures import bits_in
from wordletools.solver.setting import Setting
from wordletools.solver.weights import weights_of
from wordletools.terms import Word

COUNTED = 40  # in a larger set, groups are estimated from how evenly each fact splits it
OVERLAP = 0.6  # facts repeat one another, so that estimate is scaled down
STEPS = 16  # to a bit
MAX_PAIRED = 12  # words of one family that are paired as twins

Words = tuple[Word, ...]  # one board's candidates, likeliest first


class Costs(NamedTuple):
    """The misses to come, for each of these that a guess leaves."""

    bit: float  # of doubt, on any board
    collision: float  # a board whose likeliest word is not its answer
    twin: float  # a pair that differs in one letter, and that the other answers will not part
    stall: float  # no board at all is certain


# By the most boards that they are for. Fitted by least squares to random games of `classic`.
COSTS = {
    2: Costs(bit=0.11, collision=0.5, twin=0.35, stall=-0.26),
    5: Costs(bit=0.077, collision=0.05, twin=0.6, stall=0.06),
    32: Costs(bit=0.025, collision=0.03, twin=1.0, stall=0.3),
}


def costs_for(boards: int) -> Costs:
    return next(costs for most, costs in COSTS.items() if boards <= most)


class Outlook(NamedTuple):
    misses: float  # that the board adds
    stall: float  # the chance that it then offers no certain answer


class Board:
    """What is worth remembering of a set of candidates, which may recur from game to game."""

    def __init__(self, words: Words, setting: Setting) -> None:
        self.words = words
        self._setting = setting
        self._facts = [setting.alphabet[word] for word in words]
        self._weights = weights_of(words, setting.odds)
        weights = self._weights or [1] * len(words)
        self._weight = sum(weights)
        self.chances = {
            word: weight / self._weight for word, weight in zip(words, weights, strict=True)
        }
        self._outlooks: dict[tuple[Word, int], Outlook] = {}
        self._outcomes: dict[Word, list[tuple[Words, float]]] = {}

    @cached_property
    def promise(self) -> Planes:
        """For every probe, about the log of its number of groups, in STEPS."""
        worths = self._counted_worths() if len(self.words) <= COUNTED else self._estimated_worths()
        masks = [probes for probes, _ in worths]
        return counters.add(masks, [round(STEPS * worth) for _, worth in worths])

    def _counted_worths(self) -> list[tuple[Mask, float]]:
        table = Table(self.words, self._setting.probes)
        levels = counters.levels(table.extra_groups(list(range(table.size))), table.all_guesses)
        return [(guesses >> table.offset, log2(extra + 1)) for extra, guesses in levels]

    def _estimated_worths(self) -> list[tuple[Mask, float]]:
        size = len(self.words)
        having = Counter(chain.from_iterable(map(bits, self._facts)))
        return [
            (self._setting.probes[fact], OVERLAP * bits_in(count / size))
            for fact, count in having.items()
            if count < size
        ]

    @cached_property
    def _twins(self) -> list[tuple[Facts, float, float]]:
        """For each pair: the facts that part it, its cost, and the share of answers blind to it."""
        families: defaultdict[tuple[str, str], list[Word]] = defaultdict(list)
        for word in self.words:
            for place in range(len(word)):
                families[word[:place], word[place + 1 :]].append(word)
        alphabet = self._setting.alphabet
        answers = self._setting.pool(self._setting.first_pool)
        twins = []
        for family in families.values():
            for likelier, other in combinations(family[:MAX_PAIRED], 2):
                parting = alphabet[likelier] ^ alphabet[other]
                cost = self.chances[other] / sqrt(len(family) - 1)
                blind = answers.matching(has=0, lacks=parting).bit_count() / len(answers.words)
                twins.append((parting, cost, blind))
        return twins

    def outlook(self, guess: Word, boards: int) -> Outlook:
        """What a guess does for this board, as one of so many."""
        outlook = self._outlooks.get((guess, boards))
        if outlook is None:
            outlook = self._work_out(guess, boards)
            self._outlooks[guess, boards] = outlook
        return outlook

    def _work_out(self, guess: Word, boards: int) -> Outlook:
        asked = self._setting.alphabet[guess]
        costs = costs_for(boards)
        doubt, likeliest, alone = self._split(asked)
        twins = 0.0
        for parting, cost, blind in self._twins:
            if not asked & parting:
                twins += cost * blind ** (boards - 1)
        won = self.chances.get(guess, 0)
        misses = costs.bit * (doubt / self._weight)
        misses += costs.collision * (1 - likeliest / self._weight)
        misses += costs.twin * twins
        return Outlook(misses - won, 1 - alone / self._weight + won)

    def _split(self, asked: Facts) -> tuple[float, int, int]:
        """By weight: the bits of doubt in the groups, their likeliest words, and the lone words."""
        replies = list(map(asked.__and__, self._facts))
        if not self._weights:
            sizes = list(Counter(replies).values())
            return sum(map(mul, sizes, map(log2, sizes))), len(sizes), sizes.count(1)
        sums = dict.fromkeys(replies, 0)
        for reply, weight in zip(replies, self._weights, strict=True):
            sums[reply] += weight
        heaviest = dict(zip(replies[::-1], self._weights[::-1], strict=True))
        doubt = sum([weight * log2(weight / heaviest[reply]) for reply, weight in sums.items()])
        alone = sum([weight for reply, weight in sums.items() if weight == heaviest[reply]])
        return doubt, sum(heaviest.values()), alone

    def outcomes(self, guess: Word) -> list[tuple[Words, float]]:
        """What may be left after the guess, each with its chance. A win leaves nothing."""
        if guess not in self._outcomes:
            outcomes: list[tuple[Words, float]] = []
            for group in self._setting.alphabet.split(self.words, guess).values():
                chance = sum(map(self.chances.__getitem__, group))
                left = () if group == [guess] else tuple(group)
                outcomes.append((left, chance))
            self._outcomes[guess] = outcomes
        return self._outcomes[guess]
