"""Branch and bound for the fewest total guesses. `optimal` runs it in full, `search` on a budget.

A total counts each member's guesses times its weight, plus LATE times its weight if it is found after
the last turn. Every function that takes a `limit` returns the true total if that is below the limit,
and otherwise some bound that is not.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from heapq import merge
from operator import itemgetter, or_

from wordletools.solver.bits import counters
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.index import Facts, Mask, listed
from wordletools.solver.bits.table import Table
from wordletools.solver.search.overlaps import Overlaps
from wordletools.solver.search.probes import worth_trying
from wordletools.solver.search.traps import Traps
from wordletools.terms import Word

LATE = 1 << 52  # outweighs any number of guesses
LOST = LATE // 2  # only a total with a late game in it is above this
ENDLESS = 1 << 100
MAX_BYTES = 80 << 20  # of remembered totals
GUESS_WORK = 100  # splitting a group takes about as long as this many pairs
NEAR = 10  # so close to the limit, small parts are the cheapest way to reach it
MAX_COUNTS = 200  # that are remembered
FAMILY = 5  # no smaller group needs `peeled`
SMALL = 13  # up to this size, some guess nearly always tells a whole group apart
SMALL_HARD = 7  # and up to this one, where hard mode leaves fewer guesses
OWN_TABLE = (
    20  # from this size, a group of a very large table is quicker to search in one of its own
)
BORROWING = 14  # from this size, borrowing a bound is cheaper than counting

Key = tuple[Mask, int, Facts]  # a group, its turns left, and the facts that hard mode requires
Level = tuple[int, Mask]  # a bound, and the guesses that have it


class Budget:
    """How many guesses to try in each position. Work is counted in pairs, never in time."""

    def __init__(self, width: int = ENDLESS, work: int = ENDLESS) -> None:
        self.width = width
        self.work = work
        self.is_endless = width == ENDLESS
        self._first = work

    @property
    def spent(self) -> int:
        return self._first - self.work

    @property
    def is_overdrawn(self) -> bool:
        """Whether even finishing the lines that were begun has cost too much."""
        return self.work < -self._first // 2

    def allows(self, tried: int, best: int) -> bool:
        """Whether to try one more guess. It looks further while none is sure to win."""
        return not tried or (self.work > 0 and tried < self.width * (10 if best > LOST else 1))


def least_total(weight: int, first: int, turns: int) -> int:
    """At best a member of weight `first` is guessed at once, and all others on the next turn. Exact up to size 2."""
    if turns > 1:
        return 2 * weight - first
    return 2 * weight - first + LATE * (weight - first if turns else weight)


def third_guesses(collisions: int, turns: int) -> int:
    """What it adds to least_total when members of this weight collide, and so need a third guess."""
    return collisions * (LATE + 1) if turns == 2 else collisions


class Search:
    """Totals for the groups of one table."""

    def __init__(self, table: Table, hard: bool, budget: Budget) -> None:
        self.table = table
        self.hard = hard
        self.budget = budget
        self._bounds: dict[Key, int] = {}
        self._exact: set[Key] = set()
        self._overlaps: defaultdict[Facts, Overlaps] = defaultdict(Overlaps)
        self._counts: dict[Mask, Planes] = {}
        self.most_groups: dict[
            tuple[Mask, Facts], int
        ] = {}  # of the larger groups that were counted
        self._traps = Traps(table)
        self._most_keys = MAX_BYTES // (300 + table.size // 7)

    def options(self, group: Mask, turns: int, required: Facts) -> tuple[int, Iterator[Level]]:
        """The most weight that a guess keeps from colliding, and the useful guesses, lowest bound first.

        The second guess finds at best the heaviest member of each group; the rest need three or more.
        """
        table = self.table
        weight, heaviest = table.weigh(group)
        planes = self._count(group)
        legal = (
            group if turns == 1 else table.legal(required)
        )  # on the last turn only a member can still win

        def bound(extra: int, own: int) -> int:
            return least_total(weight, own, turns) + third_guesses(weight - heaviest - extra, turns)

        def levels(among: Mask) -> Iterator[tuple[int, Mask]]:
            # A guess that makes one group wastes a turn, and can only narrow what hard mode allows.
            return counters.levels(planes, among, least=1)

        def kind(among: Mask, own: int) -> Iterator[Level]:
            return ((bound(extra, own), guesses) for extra, guesses in levels(among))

        def alike() -> Iterator[Level]:
            for extra, guesses in levels(legal):
                least, members = bound(extra, 1), guesses & group
                yield from (
                    [(least, members), (least + 1, guesses ^ members)]
                    if members
                    else [(least + 1, guesses)]
                )

        kinds = [
            kind(group & members, own) for own, members in table.classes.items() if group & members
        ]
        ordered = merge(kind(legal ^ group, 0), *kinds, key=itemgetter(0)) if kinds else alike()
        return heaviest + counters.highest(planes, legal)[0], ordered

    def peeled(self, key: Key, most_groups: int) -> tuple[int, bool]:
        """A bound for a family such as _atch, from which each guess peels only a few words; and whether it is exact."""
        group, turns, required = key
        table, size, groups = (
            self.table,
            group.bit_count(),
            most_groups // self.table.weigh(group)[1],
        )
        if size <= FAMILY or (groups > 2 and (turns - 1) * (groups - 1) >= size - 1):
            return 0, False
        apart = counters.add(table.telling_from(table.typical(group), group))
        most = counters.highest(apart, table.legal(required))[0]
        if most > 1:  # against typical replies, too many may be left for the last turn
            return LATE if size - (turns - 1) * most > 1 else 0, False
        weights = (
            [table.weights[member] for member in listed(group)] if table.weights else [1] * size
        )
        return sum(
            weight * (turn + (LATE if turn > turns else 0))
            for turn, weight in enumerate(weights, 1)
        ), True

    def total(self, group: Mask, turns: int, required: Facts, limit: int) -> int:
        """The least total of a group of three or more."""
        if not turns:  # all are late, so only the guesses are left to count
            late = LATE * self.table.weigh(group)[0]
            return late + self.total(group, group.bit_count(), required, limit - late)
        key = group, turns, required
        if key in self._exact:
            return self._bounds[key]
        if self.budget.is_overdrawn:  # a guess at it: every other member needs a third turn
            weight, heaviest = self.table.weigh(group)
            return max(
                self._bounds.get(key, 0), least_total(weight, heaviest, turns) + weight - heaviest
            )
        if self.table.is_large and OWN_TABLE <= group.bit_count() < self.table.size:
            inner = Search(self._own_table(group, required), self.hard, self.budget)
            best = inner._best((inner.table.all_candidates, turns, required), limit)
        else:
            best = self._best(key, limit)
        self._bounds[key] = best
        if best < limit:
            self._exact.add(key)
        return best

    def _own_table(self, group: Mask, required: Facts) -> Table:
        table, members = self.table, listed(group)
        words = [table.candidates[member] for member in members]
        weights = [table.weights[member] for member in members] if table.weights else ()
        return Table(
            words, worth_trying(words, table.probes, required, self.hard), required, weights
        )

    def _best(self, key: Key, best: int) -> int:
        group, turns, _ = key
        table = self.table
        present = reduce(or_, map(table.facts.__getitem__, listed(group)))
        tried: set[Facts] = set()
        # Traps rule guesses out only while a single lost game is too many.
        safe = (
            self._traps.escaping(table.all_guesses, group, turns - 1)
            if best <= LATE
            else table.all_guesses
        )
        most_groups, levels = self.options(*key)
        least, is_exact = self.peeled(key, most_groups)
        if is_exact or least >= best:
            return least
        for bound, guesses in levels:
            if bound >= best:
                break  # the levels are in order of their bounds
            guesses &= safe
            while guesses and bound < best:
                if not self.budget.allows(len(tried), best):
                    return best
                lowest = guesses & -guesses
                guesses ^= lowest
                # Guesses that differ only in facts that no member has get the same replies.
                guess = table.word(lowest.bit_length() - 1)
                asked = table.alphabet[guess] & present
                if asked not in tried:
                    tried.add(asked)
                    total, trap = self.after(key, guess, bound, most_groups, best)
                    best = min(best, total)
                    if trap and best <= LATE:
                        safe &= self._traps.add(*trap)
                        guesses &= safe
        return best

    def after(
        self, key: Key, guess: Word, bound: int, most_groups: int, limit: int
    ) -> tuple[int, Key | None]:
        """The total of a group if this guess comes next, and any lost part that cut it short.

        The guess's bound from `options` counts each part at its least_total. Three passes, each dearer
        than the last, raise the parts towards their true totals, until the sum reaches the limit.
        """
        group, turns_before, required = key
        turns = turns_before - 1
        table, bounds = self.table, self._bounds
        if len(bounds) > self._most_keys:
            bounds.clear()
            self._exact.clear()
            self._overlaps.clear()
            self.most_groups.clear()
        self.budget.work -= GUESS_WORK
        parts: dict[Key, int] = {}
        asked = table.alphabet[guess] if self.hard else 0
        for part in table.large_groups(group, guess):
            size = part.bit_count()
            weight, heaviest = table.weigh(part) if table.weights else (size, 1)
            # In hard mode, the facts that the guess shares with the part are now required too.
            needs = required | asked & table.facts[part.bit_length() - 1]
            # Any useful guess removes a member, so more turns than members make no difference.
            child = part, turns if turns < size else size, needs
            least = least_total(weight, heaviest, turns)
            known = bounds.get(child)
            if known is None:
                # No guess makes more groups of a part than the best one does of the whole.
                collisions = weight - most_groups if turns else 0
                if size >= BORROWING and bound + collisions < limit and needs in self._overlaps:
                    collisions = max(collisions, self._overlaps[needs].collisions(part))
                known = least + third_guesses(collisions, turns) if collisions > 0 else least
            parts[child] = known
            bound += known - least
            if bound >= limit:
                return bound, child if known > LOST else None
        for child, known in reversed(parts.items()) if limit - bound <= NEAR else parts.items():
            floor = parts[child] = max(known, bounds.get(child) or self.floor(child))
            bound += floor - known
            if bound >= limit:
                return bound, child if floor > LOST else None
        for child, floor in reversed(
            parts.items()
        ):  # a small part raises the bound most for its time
            total = self.total(*child, limit - bound + floor)
            bound += total - floor
            if bound >= limit:
                return bound, child if total > LOST else None
        return bound, None

    def floor(self, key: Key) -> int:
        """A bound on a group's total that looks only one guess ahead."""
        group, turns, required = key
        table, members = self.table, listed(group)
        size = len(members)
        floor = least_total(*table.weigh(group), turns)
        is_small = size <= (SMALL_HARD if required else SMALL) or turns < 2
        collisions = table.member_collisions(members) if is_small else size
        if not collisions:
            if turns > 1:
                self._exact.add(key)
        elif collisions == 1 and turns > 2 and not table.weights:
            floor += 1  # a probe that tells all apart costs as much
            self._exact.add(key)
        elif 2 < turns < size and self._traps.is_lost(*key):
            floor += LATE
        elif (
            is_small and turns != 2
        ):  # with two turns, counting is worth it: it gives the exact total
            floor += 1  # least_total is met only if a member tells all the others apart
        elif table.weights:
            floor = next(self.options(*key)[1])[0]
        else:
            extra, best = counters.highest(self._count(group, members), table.legal(required))
            floor += third_guesses(size - 1 - extra, turns) + (
                0 if best & group else 1
            )  # as in `options`
            if size >= BORROWING:
                self._overlaps[required].add(members, extra + 1)
                self.most_groups[group, required] = extra + 1
        self._bounds[key] = floor
        return floor

    def _count(self, group: Mask, members: list[int] | None = None) -> Planes:
        if (planes := self._counts.get(group)) is None:
            if len(self._counts) == MAX_COUNTS:
                self._counts.clear()
            members = members or listed(group)
            self.budget.work -= len(members) * (len(members) + 10) // 2
            planes = self._counts[group] = self.table.extra_groups(
                members, bool(self.table.weights)
            )
        return planes
