"""The strategy `search` on several boards.

A game takes a turn for each board, and one for each *miss*: a guess that wins no board. So a
certain answer is played at once, for it costs nothing and tells something. Otherwise words are
shortlisted by the groups that they make, and judged by the misses to come: by the formula of a
`Board` or, when few words are left, by playing out every case in the `Endgame`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, islice, product
from math import log2, prod, sqrt
from operator import mul
from typing import NamedTuple

from wordletools.engine import counters
from wordletools.engine.counters import Planes
from wordletools.engine.facts import Facts, Index, Mask, bit_list, mask_of
from wordletools.engine.position import Position, weights_of
from wordletools.engine.table import Table
from wordletools.engine.traps import families_of
from wordletools.solver.chooser import Chooser
from wordletools.solver.hasty import information
from wordletools.solver.lookahead import SHORTLIST, best_then_lowest
from wordletools.terms import TIE_DIGITS, Scored, Word

# The shortlist. Each word on it costs a split of every board, so the widths set the wait.
SMALL_BOARD = 8  # each word of so small a board is on it, for it may well win
COUNTED_WIDTH = 12  # probes, and as many candidates, where all groups are counted
ESTIMATED_WIDTH = 150  # and where some are only estimated, which puts the best further down
MANY_BOARDS = 8  # boards. With more, only so many of the smallest are asked for probes
MANY_WIDTH = 20  # probes, and as many candidates, for many boards

# The promise of a probe
MOST_COUNTED = 40  # in a larger set, groups are estimated from how evenly each fact splits it
OVERLAP = 0.6  # facts repeat one another, so that estimate is scaled down
STEPS = 16  # whole steps to a bit of information

# The endgame. Its work is the product of these three, for each turn that is left.
MAX_CASES = 100  # ways to combine the answers, up to which guesses are played out
FINALISTS = 6  # guesses for which that is done, and as many that may win
LATER_WIDTH = 4  # words of each board, in the later turns of a case
AMPLE = 3  # misses to spare; more count as this many, so that states recur
LOSS_COST = 20  # of a miss with none to spare: more than a game has, so winning comes first
# Later probes are not tried. One is taken to cost a miss, or this line in the bits of doubt.
PROBE_START = 0.2
PROBE_SLOPE = 0.25

MAX_PAIRED = 12  # words of one family that are paired as twins, for the pairs grow as the square
MAX_BOARDS_KEPT = 3000
MAX_STATES_KEPT = 100_000

Words = tuple[Word, ...]  # one board's candidates, likeliest first
State = tuple[Words, ...]  # the open boards, sorted
Misses = dict[Word, float]  # guesses with the misses to come, the best one first


class Costs(NamedTuple):
    """The misses to come, for each of these that a guess leaves."""

    bit: float  # of doubt, on any board
    collision: float  # a board whose likeliest word is not its answer
    twin: float  # a pair that differs in one letter, and that the other answers will not part
    stall: float  # no board at all is certain


# By the most open boards that they are for. Up to eight, they were fitted by least squares to
# random games of `classic`. Beyond that, they are the round figures that played such games best.
COSTS = {
    2: Costs(bit=0.11, collision=0.5, twin=0.35, stall=-0.26),
    5: Costs(bit=0.077, collision=0.05, twin=0.6, stall=0.06),
    8: Costs(bit=0.025, collision=0.03, twin=1.0, stall=0.3),
    16: Costs(bit=0.004, collision=0, twin=1.0, stall=1.0),
    32: Costs(bit=0.001, collision=0, twin=1.0, stall=0.7),
}


def costs_for(boards: int) -> Costs:
    """The costs of a game with so many boards open."""
    return next(costs for most, costs in COSTS.items() if boards <= most)


class Outlook(NamedTuple):
    """What a guess leaves of one board."""

    misses: float  # that the board adds
    stall: float  # the chance that it then offers no certain answer


class Board:
    """The candidates of one board, and what guesses do to them. They recur from game to game."""

    def __init__(self, words: Words, chooser: Chooser) -> None:
        self.words = words
        self._chooser = chooser
        self._facts = [chooser.alphabet[word] for word in words]
        self._weights = weights_of(words, chooser.odds)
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
        probes = self._chooser.probes
        if len(self.words) > MOST_COUNTED:
            return information(probes, self.words, OVERLAP * STEPS)
        table = Table(self.words, probes)
        extras = table.extra_groups(bit_list(table.all_candidates))
        levels = dict(counters.levels(extras, table.all_guesses))
        masks = [guesses >> table.offset for guesses in levels.values()]
        return counters.add(masks, [round(STEPS * log2(extra + 1)) for extra in levels])

    @cached_property
    def _twins(self) -> list[tuple[Facts, float, float]]:
        """For each pair: the facts that part it, its cost, and the share of answers blind to it."""
        alphabet = self._chooser.alphabet
        answers = _answers_index(self._chooser)
        twins = []
        for family in families_of(self.words):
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
        asked = self._chooser.alphabet[guess]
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
            for group in self._chooser.alphabet.split(self.words, guess).values():
                chance = sum(map(self.chances.__getitem__, group))
                left = () if group == [guess] else tuple(group)
                outcomes.append((left, chance))
            self._outcomes[guess] = outcomes
        return self._outcomes[guess]


class Endgame:
    """Plays out every case, which is every way in which the open boards could reply."""

    def __init__(self, board_of: Callable[[Words], Board]) -> None:
        self._board_of = board_of
        self._misses_from = lru_cache(MAX_STATES_KEPT)(self._least_misses)

    def misses_after(self, state: State, guess: Word, spare: int) -> float:
        """The misses to come on average, if this guess is next and so many are to spare."""
        misses = 0.0
        all_chances = 0.0
        for case in product(*(self._board_of(words).outcomes(guess) for words in state)):
            left = tuple(sorted([words for words, _ in case if words]))
            wins = len(state) - len(left)
            if wins > 1:
                continue  # no two boards have the same answer
            if wins:
                cost = self._misses_from(left, spare)
            else:
                cost = self._misses_from(left, max(-1, spare - 1)) + (1 if spare else LOSS_COST)
            chance = prod([chance for _, chance in case])
            misses += chance * cost
            all_chances += chance
        if not all_chances:
            return 0
        return misses / all_chances

    def _least_misses(self, state: State, spare: int) -> float:
        """The misses to come on average, after the best of a few guesses."""
        certain = [words[0] for words in state if len(words) == 1]
        if len(certain) == len(state):
            return 0
        if certain:
            return self.misses_after(state, certain[0], spare)
        likeliest = [guess for words in state for guess in words[:LATER_WIDTH]]
        by_guessing = min(self.misses_after(state, guess, spare) for guess in likeliest)
        if not spare:
            return by_guessing
        doubt = log2(prod(map(len, state)))
        by_probing = max(1, PROBE_START + PROBE_SLOPE * doubt)
        return min(by_guessing, by_probing)


class SeveralBoards:
    """Chooses the guesses of one chooser. What it remembers saves time and changes no guess."""

    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser
        self._board = lru_cache(MAX_BOARDS_KEPT)(lambda words: Board(words, chooser))
        self._endgame = Endgame(self._board)

    def rank(self, positions: Sequence[Position], count: int) -> Scored:
        """The best guesses for the open boards, each with an estimate of the turns left to play."""
        boards = [self._board(tuple(position.candidates)) for position in positions]
        if self._chooser.is_start(positions[0]):
            settled = self._chooser.openers
        else:
            settled = [board.words[0] for board in boards if len(board.words) == 1]
        misses = {word: _estimate(boards, word) for word in settled[:count]}
        if len(misses) < count:
            spare_turns = min(AMPLE, positions[0].turns - len(boards))
            for word, cost in self._judged(boards, spare_turns, count).items():
                misses.setdefault(word, cost)
        turns = {word: len(boards) + max(0, cost) for word, cost in misses.items()}
        return best_then_lowest(turns, count)

    def _judged(self, boards: list[Board], spare_turns: int, count: int) -> Misses:
        """The best of the shortlist, when no answer is certain or runners-up are wanted."""
        shortlist = self._shortlist(boards, count)
        estimates = {word: round(_estimate(boards, word), TIE_DIGITS) for word in shortlist}
        guesses = sorted(estimates, key=estimates.__getitem__)
        if prod(len(board.words) for board in boards) <= MAX_CASES:
            return self._played_out(boards, guesses, spare_turns, count)
        return {word: estimates[word] for word in guesses[:count]}

    def _played_out(
        self, boards: list[Board], guesses: list[Word], spare_turns: int, count: int
    ) -> Misses:
        """The best guesses by the endgame, of those that the formula put first."""
        state = tuple(sorted(board.words for board in boards))
        may_win = [word for word in guesses if any(word in board.chances for board in boards)]
        rivals = list(dict.fromkeys(guesses[:FINALISTS] + may_win[:FINALISTS]))

        def merit(word: Word) -> tuple[float, int]:
            cost = self._endgame.misses_after(state, word, spare_turns)
            return round(cost, TIE_DIGITS), self._chooser.obscurity(word)

        words = [min(rivals, key=merit)]
        if count > 1:
            words += rivals + guesses[:count]
        # These are for showing, so they put no price on losing.
        return {word: self._endgame.misses_after(state, word, AMPLE) for word in words}

    def _shortlist(self, boards: list[Board], count: int) -> list[Word]:
        """The guesses that are worth judging, the best known first."""
        if len(boards) > MANY_BOARDS:
            found = self._for_many(boards, max(MANY_WIDTH, count))
        else:
            found = self._for_few(boards)
        return sorted(dict.fromkeys(found), key=self._chooser.obscurity)

    def _for_few(self, boards: list[Board]) -> list[Word]:
        """The likeliest words of each board, and the most promising candidates and probes."""
        found: list[Word] = []
        for board in boards:
            found += board.words if len(board.words) <= SMALL_BOARD else board.words[:1]
        is_estimated = any(len(board.words) > MOST_COUNTED for board in boards)
        width = ESTIMATED_WIDTH if is_estimated else COUNTED_WIDTH
        candidates = {word for board in boards for word in board.words}
        members = mask_of([self._numbers[word] for word in candidates if word in self._numbers])
        promise = counters.total(board.promise for board in boards)
        for among in members, self._chooser.probes.everything:
            found += self._most_promising(promise, among, width)
        return found

    def _for_many(self, boards: list[Board], width: int) -> list[Word]:
        """The words that are likeliest to win some board, and probes for the smallest boards.

        Among many boards, one answer mostly reveals the next. What matters is to find the first.
        """
        chances: defaultdict[Word, float] = defaultdict(float)
        for board in boards:
            for word, chance in board.chances.items():
                chances[word] += chance
        found = sorted(chances, key=chances.__getitem__, reverse=True)[:width]
        smallest = sorted(boards, key=lambda board: len(board.words))[:MANY_BOARDS]
        if len(smallest[0].words) > 2:  # no probe beats an even chance to win
            promise = counters.total(board.promise for board in smallest)
            found += self._most_promising(promise, self._chooser.probes.everything, width)
        return found

    def _most_promising(self, promise: Planes, among: Mask, count: int) -> list[Word]:
        numbers = counters.ranked(promise, among, least=1)
        return [self._chooser.probes.words[number] for number in islice(numbers, count)]

    @cached_property
    def _numbers(self) -> dict[Word, int]:
        return {word: number for number, word in enumerate(self._chooser.probes.words)}


def _estimate(boards: list[Board], guess: Word) -> float:
    """The misses from here on, this guess included."""
    outlooks = [board.outlook(guess, len(boards)) for board in boards]
    misses = sum([outlook.misses for outlook in outlooks])
    none_is_certain = prod([outlook.stall for outlook in outlooks])
    return 1 + misses + costs_for(len(boards)).stall * none_is_certain


def advise_boards(chooser: Chooser, positions: Sequence[Position], count: int) -> Scored:
    """The best guesses for the open boards, each with an estimate of the turns left to play."""
    if count > 1:
        chooser.notes.add(SHORTLIST)
    return _several_boards(chooser).rank(positions, count)


_several_boards = lru_cache(maxsize=1)(SeveralBoards)


@lru_cache(maxsize=1)
def _answers_index(chooser: Chooser) -> Index:
    return Index(chooser.rules.answers, chooser.alphabet)
