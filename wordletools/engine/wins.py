"""The most games that can be won in time, as the least weight that is lost.

With two turns that is a count: the guess that makes the most groups wins one word of each. With
more it is a branch and bound, and every method that takes a `limit` returns the true loss if that
is below the limit, and otherwise some bound that is not.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import islice

from wordletools.engine import counters
from wordletools.engine.facts import Facts, Index, Mask, bit_list, bits
from wordletools.engine.position import ENDLESS, Key, Position
from wordletools.engine.probes import Tried
from wordletools.engine.supersets import Supersets
from wordletools.engine.sure import WON, Sure, sure_wins
from wordletools.engine.table import Table
from wordletools.engine.traps import lost_families
from wordletools.engine.workers import Workers
from wordletools.terms import Scored, Word

MAX_REMEMBERED = 200_000  # groups
MAX_LENDERS = 300  # groups to borrow a bound from; a search that finds none reads them all

Losses = list[tuple[Word, int]]  # guesses with the weight that each loses, best first


class Wins:
    """Losses for the groups of one table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.sure = Sure(table)
        self._bounds: dict[Key, int] = {}
        self._exact: set[Key] = set()  # those whose bound is their loss
        # By the turns, the latest groups to be searched, with what they required and lose at least.
        self._lenders: defaultdict[int, deque[tuple[Mask, Facts, int]]]
        self._lenders = defaultdict(lambda: deque(maxlen=MAX_LENDERS))

    def lost(self, key: Key, limit: int) -> int:
        """The least weight that is lost of a group, with two turns or more."""
        bound = self._bound(key)
        if key in self._exact or bound >= limit:
            return bound
        group, turns, required = key
        if borrowed := self._borrowed(key, limit):
            self._bounds[key] = borrowed
            return borrowed
        if turns <= 3:  # the true loss costs little more, and is worth far more to borrow from
            limit = ENDLESS
        if turns == 2:
            loss = lost_soon(self.table, key)
        elif not bound and self.sure.verdict(key) == WON:
            loss = 0
        else:
            loss = self._try_guesses(key, bound, limit)
            self._lenders[turns].appendleft((group, required, loss))
        self._bounds[key] = loss
        if loss < limit:
            self._exact.add(key)
        return loss

    def after(self, key: Key, guess: Word, limit: int) -> int:
        """The least weight that is lost if this guess comes next, with three turns or more."""
        group, turns, required = key
        table = self.table
        asked = table.alphabet[guess]
        bounds = {}
        loss = 0
        for part in table.parts_of_three_or_more(group, guess):
            part_key = part, turns - 1, table.simplified(table.required_for(part, asked, required))
            bounds[part_key] = self._bound(part_key)
            loss += bounds[part_key]
            if loss >= limit:
                return loss
        for part_key, bound in bounds.items():  # each is searched with what room the others leave
            loss += self.lost(part_key, limit - loss + bound) - bound
            if loss >= limit:
                break
        return loss

    def useful(self, key: Key) -> Iterator[Word]:
        """The guesses that split a group, most promising first."""
        group, _, required = key
        guesses = self.table.legal(required) & self.table.splitters(bit_list(group))
        return self.table.words(counters.ranked(self.sure.promise(key), guesses))

    def _try_guesses(self, key: Key, bound: int, limit: int) -> int:
        """For a group that is known to lose a game, so at least its lightest member."""
        group, _, _ = key
        table = self.table
        least = max(bound, min(table.weights_of(bit_list(group)), default=1))
        tried = Tried(table, group)
        best = limit
        for guess in self.useful(key):
            if best <= least:
                break
            if tried.admits(guess):
                best = min(best, self.after(key, guess, best))
        return best

    def _borrowed(self, key: Key, limit: int) -> int:
        """A bound that reaches the limit, from a like group that was searched before; or 0.

        If twenty words lose 9, a group with all but two of them loses at least 7. Otherwise its
        strategy, with those two given up, would lose less than 9 of the twenty.
        """
        group, turns, required = key
        for other, needs, loss in self._lenders[turns]:
            if loss >= limit and needs & required == needs:
                missing, _ = self.table.weigh(other & ~group)
                if loss - missing >= limit:
                    return loss - missing
        return 0

    def _bound(self, key: Key) -> int:
        """What is known of a group's loss without a search. At best a family loses its lightest."""
        if key in self._bounds:
            return self._bounds[key]
        if len(self._bounds) >= MAX_REMEMBERED:
            self._bounds.clear()
            self._exact.clear()
        bound = 0
        for members, lost in lost_families(self.table, key):
            weights = self.table.weights_of(members) or [1] * lost
            bound = max(bound, sum(sorted(weights)[:lost]))
        self._bounds[key] = bound
        return bound


def lost_soon(table: Table, key: Key) -> int:
    """The least weight that is lost of a group with two turns or fewer."""
    group, turns, required = key
    weight, heaviest = table.weigh(group)
    if turns < 1:
        return weight
    if turns == 1:
        return weight - heaviest
    planes = table.extra_groups(bit_list(group), is_weighed=True)
    most_extra, _ = counters.highest(planes, table.legal(required))
    return weight - heaviest - most_extra


def most_wins(position: Position, probes: Index, count: int, workers: Workers) -> Scored:
    """The strategy `wins`: the guesses that win most games in time, each with that chance."""
    losses = _losses(position, probes, count, workers)
    return [(word, 1 - lost / position.weight) for word, lost in losses]


def _losses(position: Position, probes: Index, count: int, workers: Workers) -> Losses:
    weights = position.weights or [1] * len(position.candidates)
    if position.turns == 1 or len(weights) == 1:
        likeliest = zip(position.candidates[:count], weights, strict=False)
        return [(word, position.weight - weight) for word, weight in likeliest]
    table = position.full_table(probes)
    if position.turns == 2:
        return _losses_in_two(table, count)
    certain = [word for word, _ in sure_wins(position, probes, count, workers)]
    losses = [(word, 0) for word in certain]
    if len(losses) < count:
        losses += _searched(table, position, count - len(losses), certain, workers)
    return losses


def _searched(
    table: Table, position: Position, count: int, barred: list[Word], workers: Workers
) -> Losses:
    """Workers judge with a stale limit, which costs time but changes no result."""
    search = Wins(table)
    guesses = [word for word in search.useful(position.key) if word not in barred]
    workers = workers.if_worth(table.size)
    bound_of = _quick_bound(table, position, workers)
    best: Losses = []

    def limit() -> int:
        return best[-1][1] if len(best) == count else ENDLESS

    def judge(entry: tuple[Word, int]) -> tuple[Word, int]:
        guess, to_beat = entry
        if bound_of(guess, to_beat) >= to_beat:
            return guess, to_beat
        return guess, search.after(position.key, guess, to_beat)

    entries = ((guess, limit()) for guess in guesses)
    for done, (guess, lost) in enumerate(workers.spread(judge, entries), 1):
        if lost < limit():
            best = sorted([*best, (guess, lost)], key=lambda choice: choice[1])[:count]
        leader, least = best[0]
        workers.report("guesses", done, len(guesses), f"{leader} {1 - least / position.weight:.4f}")
    return best


def _quick_bound(table: Table, position: Position, workers: Workers) -> Callable[[Word, int], int]:
    """With three turns, what a guess loses is the shortfall of its parts."""
    if position.turns == 3 and table.is_wide:
        return Supersets(table, workers, counts_own=False).shortfall
    return lambda _guess, _enough: 0


def _losses_in_two(table: Table, count: int) -> Losses:
    """Each guess wins the heaviest word of each of its groups."""
    weight, heaviest = table.weigh(table.all_candidates)
    planes = table.extra_groups(bit_list(table.all_candidates), is_weighed=True)
    losses = (
        (word, weight - heaviest - extra)
        for extra, level in counters.levels(planes, table.all_guesses, least=1)
        for word in table.words(bits(level))
    )
    return list(islice(losses, count))
