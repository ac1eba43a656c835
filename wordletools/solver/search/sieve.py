"""The bound of `overlaps`, for all the first guesses of a search at once.

A guess's largest group is mostly the one with the typical reply. If that group holds m members of a
set that no guess splits into more than k groups, then at least m - k of them collide on the next turn.
"""

from collections import defaultdict
from functools import cached_property

from wordletools.solver.bits import counters
from wordletools.solver.bits.index import Facts, Mask
from wordletools.solver.bits.table import Table
from wordletools.terms import Word


class Sieve:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._caught: defaultdict[int, Mask] = defaultdict(
            int
        )  # by collisions, the guesses with at least so many
        self._seen: set[Mask] = set()

    @cached_property
    def _typical(self) -> Facts:
        return self._table.typical(self._table.all_candidates)

    def typical_group(self, guess: Word) -> Mask:
        return self._table.replying_like(self._typical, guess)

    def add(self, group: Mask, most_groups: int) -> bool:
        """Learn from a set that was counted. False if it is nothing new."""
        if group in self._seen or group.bit_count() <= most_groups:
            return False
        self._seen.add(group)
        everything = self._table.all_guesses
        planes = counters.add(
            [everything ^ mask for mask in self._table.telling_from(self._typical, group)]
        )
        caught, levels = 0, dict(counters.levels(planes, everything, most_groups + 1))
        for kept in range(max(levels, default=0), most_groups, -1):
            caught |= levels.get(kept, 0)
            self._caught[kept - most_groups] |= caught
        return True

    def passing(self, guesses: Mask, collisions: int) -> Mask:
        """Those of the guesses that are not known to have so many collisions."""
        return guesses ^ guesses & self._caught.get(collisions, 0)
