"""Bounds for a set of candidates, borrowed from overlapping sets that were counted before.

If no guess makes more than 20 groups of a set, and a new group holds 26 of its members, then at
least 6 of those collide, whatever the guess.
"""

from itertools import compress

from wordletools.solver.bits.masks import Mask, flags

MAX_SETS = 1500
BIAS = 127  # a lane is a byte and holds BIAS + overlap - groups, so no set may be larger than this
NO_COLLISION = bytes(range(BIAS + 1))  # the values of a lane that show none


class Overlaps:
    """Each remembered set has a lane of one byte in an integer for each candidate.

    The lane holds 1 if the set has that candidate. So adding up the integers of a group's members
    gives its overlap with every set at once.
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
        return max(set(telling)) - BIAS

    def _forget(self) -> None:
        self._lanes_of: list[int] = []  # by the candidate
        self._offsets = 0
        self._sets = 0
