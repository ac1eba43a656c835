"""Bounds that look one guess ahead. A group's *floor* is the lowest bound of any guess at it.

Finding a floor takes a count of every guess's groups, which is most of the work of a search. So
`Overlaps` and `Sieve` put each count to use again, on other groups that share members with it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from heapq import merge
from itertools import compress
from operator import itemgetter

from wordletools.engine import counters
from wordletools.engine.budget import FLOOR_WORK, Budget
from wordletools.engine.counters import Planes
from wordletools.engine.facts import Facts, Mask, bit_list, flags
from wordletools.engine.position import LATE, Key, least_excess, least_total, third_guesses
from wordletools.engine.table import Table
from wordletools.engine.traps import Traps
from wordletools.terms import Word

SMALL = 13  # up to this size, some guess nearly always tells a whole group apart
SMALL_IF_REQUIRED = 7  # and up to this one, where the mode leaves fewer guesses
FAMILY = 5  # up to this size, trying the guesses is as quick as `peeled`
MAX_COUNTS = 200  # are remembered (3 MB), for a group's search soon follows its floor

MAX_SETS = 1500  # that Overlaps remembers; each one more makes every look-up slower
BIAS = 127  # a lane is a byte and holds BIAS + overlap - groups, so no set may be larger than this
NO_COLLISION = bytes(range(BIAS + 1))  # the values of a lane that show none

Level = tuple[int, Mask]  # a bound, and the guesses that have it


class Floors:
    """The bounds of the groups of one table, and the order in which to try their guesses."""

    def __init__(self, table: Table, budget: Budget) -> None:
        self.table = table
        self.budget = budget
        self.traps = Traps(table)
        # What counting the larger groups has shown, by what was required there.
        self.overlaps: defaultdict[Facts, Overlaps] = defaultdict(Overlaps)
        self.most_groups: dict[tuple[Mask, Facts], int] = {}
        self._counts: dict[Mask, Planes] = {}

    def forget(self) -> None:
        """Free the memory that earlier counts take."""
        self.overlaps.clear()
        self.most_groups.clear()

    def floor(self, key: Key) -> tuple[int, bool]:
        """A bound on a group's total, and whether it is the total itself."""
        group, turns, required = key
        table = self.table
        self.budget.spent += FLOOR_WORK
        members = bit_list(group)
        size = len(members)
        weight, heaviest = table.weigh(group)
        least = least_total(weight, heaviest, turns)
        is_small = turns < 2 or size <= (SMALL_IF_REQUIRED if required else SMALL)
        if is_small:
            facts = [table.facts[member] for member in members]
            excess, is_reached = least_excess(facts, table.weights_of(members))
            if not excess:
                return least, turns > 1
            if is_reached and turns > 2:
                return least + excess, True
        if 2 < turns < size and self.traps.inside(group, turns, required):
            return least + LATE, False
        if is_small and turns != 2:  # with two turns it is worth counting, for that is exact
            return least + excess, False
        if table.weights:
            _, levels = self.options(key)
            bound, _ = next(levels)
            return bound, False
        return least + self._counted_excess(key, members), False

    def _counted_excess(self, key: Key, members: list[int]) -> int:
        """What the first level of `options` adds to least_total, under equal odds."""
        group, turns, required = key
        extra, best = counters.highest(self._count(group, members), self.table.legal(required))
        most_groups = extra + 1
        if len(members) > SMALL:
            self.overlaps[required].add(members, most_groups)
            self.most_groups[group, required] = most_groups
        excess = third_guesses(len(members) - most_groups, turns)
        if best & group:  # a member may win at once, which saves a guess
            return excess
        return excess + 1

    def options(self, key: Key) -> tuple[int, Iterator[Level]]:
        """The most weight that a guess keeps from colliding, and the guesses, lowest bound first.

        The second guess finds at best the heaviest member of each part. The rest need a third.
        """
        group, turns, required = key
        weight, heaviest = self.table.weigh(group)
        planes = self._count(group)
        legal = self.table.legal(required)
        if turns == 1:
            legal = group  # on the last turn only a member can still win

        def levels(among: Mask, own_weight: int) -> Iterator[Level]:
            least = least_total(weight, own_weight, turns)
            # A guess that makes one group wastes a turn, and can only narrow what the mode allows.
            for extra, guesses in counters.levels(planes, among, least=1):
                yield least + third_guesses(weight - heaviest - extra, turns), guesses

        ordered: Iterator[Level]
        if self.table.weights:
            by_class = [
                levels(group & members, own_weight)
                for own_weight, members in self.table.classes.items()
                if group & members
            ]
            ordered = merge(levels(legal ^ group, 0), *by_class, key=itemgetter(0))
        else:
            ordered = _members_first(levels(legal, 1), group)
        most_extra, _ = counters.highest(planes, legal)
        return heaviest + most_extra, ordered

    def peeled(self, key: Key, most_kept: int) -> tuple[int, bool]:
        """A bound on the total of a family such as _atch, and whether it is the total itself.

        Each guess peels only a few words from a family. If none tells more than two of nine from
        the rest, three guesses may leave three, so four turns lose. Other groups get a bound of 0.
        """
        group, turns, required = key
        table = self.table
        size = group.bit_count()
        _, heaviest = table.weigh(group)
        groups = most_kept // heaviest
        could_peel_all = groups > 2 and (turns - 1) * (groups - 1) >= size - 1
        if size <= FAMILY or could_peel_all:
            return 0, False
        told_from_typical = counters.add(table.telling_from(table.typical(group), group))
        most_peeled, _ = counters.highest(told_from_typical, table.legal(required))
        if most_peeled <= 1:
            return self._one_by_one(group, turns), True
        left_for_last_turn = size - (turns - 1) * most_peeled  # if every reply is the typical one
        if left_for_last_turn > 1:
            return LATE, False
        return 0, False

    def _one_by_one(self, group: Mask, turns: int) -> int:
        """The total of guessing the members in turn, likeliest first."""
        weights = self.table.weights_of(bit_list(group)) or [1] * group.bit_count()
        guesses = sum(turn * weight for turn, weight in enumerate(weights, 1))
        return guesses + LATE * sum(weights[turns:])

    def _count(self, group: Mask, members: list[int] | None = None) -> Planes:
        planes = self._counts.get(group)
        if planes is None:
            if len(self._counts) == MAX_COUNTS:
                self._counts.clear()
            members = members or bit_list(group)
            self.budget.pay_for_count(len(members))
            planes = self.table.extra_groups(members, is_weighed=True)
            self._counts[group] = planes
        return planes


def _members_first(levels: Iterator[Level], group: Mask) -> Iterator[Level]:
    """Splits levels whose bounds are those of members. A probe costs one guess more."""
    for bound, guesses in levels:
        members = guesses & group
        if members:
            yield bound, members
        yield bound + 1, guesses ^ members


class Overlaps:
    """Bounds for a group, borrowed from overlapping sets that were counted before.

    If no guess makes more than 20 groups of a set, and a new group holds 26 of its members, then at
    least 6 of those collide, whatever the guess.

    Each candidate has an integer, with a *lane* of one byte for each remembered set. The lane holds
    1 if the set has that candidate. So adding up the integers of a group's members gives its
    overlap with every set at once.

    >>> overlaps = Overlaps()
    >>> overlaps.add([0, 1, 2, 3, 4], most_groups=2)
    >>> overlaps.collisions(0b101111)
    2
    """

    def __init__(self) -> None:
        self._forget()

    def add(self, members: list[int], most_groups: int) -> None:
        """Remember the most groups that any guess makes of these members."""
        if len(members) > BIAS:
            return
        if self._sets == MAX_SETS:
            self._forget()
        lane = 1 << (8 * self._sets)
        lanes_of = self._lanes_of
        lanes_of += [0] * (members[-1] + 1 - len(lanes_of))
        for member in members:
            lanes_of[member] |= lane
        self._offsets += (BIAS - most_groups) * lane
        self._sets += 1

    def collisions(self, group: Mask) -> int:
        """How many members of a group must collide, whatever the guess."""
        lanes = sum(compress(self._lanes_of, flags(group)), self._offsets)
        telling = lanes.to_bytes(self._sets, "little").translate(None, NO_COLLISION)
        if not telling:
            return 0
        return max(telling) - BIAS

    def _forget(self) -> None:
        self._lanes_of: list[int] = []  # by the candidate
        self._offsets = 0
        self._sets = 0


class Sieve:
    """Bounds for all the first guesses of a search at once, from sets that were counted before.

    A guess's largest group is mostly the one with the typical reply. If that group holds m members
    of a set that no guess splits into more than k groups, at least m - k of them collide next turn.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seen: set[Mask] = set()
        # By a number of collisions, the guesses that are known to lead to at least so many.
        self._caught: defaultdict[int, Mask] = defaultdict(int)

    @cached_property
    def _typical(self) -> Facts:
        return self._table.typical(self._table.all_candidates)

    def typical_group(self, guess: Word) -> Mask:
        """The candidates that give a guess the typical reply."""
        return self._table.replying_like(self._typical, guess)

    def add(self, group: Mask, most_groups: int) -> bool:
        """Learn from a set that was counted. False if it is nothing new."""
        if group in self._seen or group.bit_count() <= most_groups:
            return False
        self._seen.add(group)
        all_guesses = self._table.all_guesses
        parting = self._table.telling_from(self._typical, group)
        # For each guess, how many of the set it leaves in its typical group.
        left_together = counters.add([all_guesses ^ guesses for guesses in parting])
        by_count = dict(counters.levels(left_together, all_guesses, least=most_groups + 1))
        caught = 0
        for count in range(max(by_count, default=0), most_groups, -1):
            caught |= by_count.get(count, 0)
            self._caught[count - most_groups] |= caught
        return True

    def passing(self, guesses: Mask, collisions: int) -> Mask:
        """Those of the guesses that are not known to lead to so many collisions."""
        caught = guesses & self._caught.get(collisions, 0)
        return guesses ^ caught
