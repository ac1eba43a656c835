"""The bound of `overlaps`, for all the first guesses of a search at once.

A guess's largest group is mostly the one with the typical reply. If that group holds m members of
a set that no guess splits into more than k groups, then at least m - k of them collide next turn.
"""

from collections import defaultdict
from functools import cached_property

from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.masks import Mask
from wordletools.solver.bits.table import Table
from wordletools.terms import Word


class Sieve:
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
