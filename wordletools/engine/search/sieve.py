"""The bound of `overlaps`, for all the first guesses of a search at once.

A guess's largest group is mostly the one with the typical reply. If that group holds m members of a
set that no guess splits into more than k groups, then at least m - k of them collide on the next turn.
"""

from collections import defaultdict

from wordletools.engine.bits import counters
from wordletools.engine.bits.index import Mask, listed
from wordletools.engine.bits.table import Table


class Sieve:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._caught: defaultdict[int, Mask] = defaultdict(int)  # by collisions, the guesses with at least so many
        self._seen: set[Mask] = set()

    def add(self, group: Mask, most_groups: int) -> bool:
        """Learn from a set that was counted. False if it is nothing new."""
        if group in self._seen or group.bit_count() <= most_groups:
            return False
        self._seen.add(group)
        everything = self._table.all_guesses
        planes = counters.add([everything ^ everything & self._table.atypical(member) for member in listed(group)])
        caught, levels = 0, dict(counters.levels(planes, everything, most_groups + 1))
        for kept in range(max(levels, default=0), most_groups, -1):
            caught |= levels.get(kept, 0)
            self._caught[kept - most_groups] |= caught
        return True

    def passing(self, guesses: Mask, collisions: int) -> Mask:
        """Those of the guesses that are not known to have so many collisions."""
        return guesses ^ guesses & self._caught.get(collisions, 0)
