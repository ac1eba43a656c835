"""Bounds for a set of candidates, borrowed from overlapping sets that were counted before."""

from itertools import compress

from wordletools.solver.bits.index import Mask, flags

MAX_SETS = 1500
BIAS = 127  # a lane is a byte and holds BIAS + overlap - groups, so no set may be larger than this
USELESS = bytes(range(BIAS + 1))


class Overlaps:
    """If no guess makes more than k groups of a set, then of any m of its members at least m - k
    must share a group with another: they *collide*. Each remembered set has a lane in one integer
    per candidate, so a few additions find the overlap with all of them.
    """

    def __init__(self) -> None:
        self._inside: list[int] = []
        self._offsets = self._sets = 0

    def add(self, members: list[int], most_groups: int) -> None:
        """Remember the most groups that any guess makes of these members."""
        if len(members) > BIAS:
            return
        if self._sets == MAX_SETS:
            self._inside.clear()
            self._offsets = self._sets = 0
        lane, inside = 1 << 8 * self._sets, self._inside
        inside += [0] * (members[-1] + 1 - len(inside))
        for member in members:
            inside[member] |= lane
        self._offsets += (BIAS - most_groups) * lane
        self._sets += 1

    def collisions(self, group: Mask) -> int:
        """How many members of a group must collide, whatever the guess."""
        lanes = sum(compress(self._inside, flags(group)), self._offsets)
        useful = lanes.to_bytes(self._sets, "little").translate(None, USELESS)
        return max(set(useful)) - BIAS if useful else 0
