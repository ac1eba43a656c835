"""Groups such as _atch that are known to cost a game, and the guesses that walk into them.

A strategy that wins in time for a group also wins for any part of it, and under fewer hard-mode
demands. So a group is lost if it holds a trap and at least the same facts are required.
"""

from collections import defaultdict, deque

from wordletools.solver.bits.index import Facts, Mask, listed
from wordletools.solver.bits.table import Table

MAX_TRAPS = 1000  # for each number of turns; the oldest are forgotten


class Traps:
    """The traps found in one table, by the turns that were too few."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._found: defaultdict[int, deque[tuple[Mask, Facts, Mask]]] = defaultdict(
            lambda: deque(maxlen=MAX_TRAPS)
        )

    def add(self, group: Mask, turns: int, required: Facts) -> Mask:
        """Remember a trap, and return the guesses that escape it: they split it, or demand less."""
        table = self._table
        escapes = table.splitters(listed(group)) | table.all_guesses ^ table.legal(required)
        self._found[turns].append((group, required, escapes))
        return escapes

    def is_lost(self, group: Mask, turns: int, required: Facts) -> bool:
        """Whether the group holds a known trap."""
        return any(
            trap & group == trap and needs & required == needs
            for trap, needs, _ in self._found[turns]
        )

    def escaping(self, guesses: Mask, group: Mask, turns: int) -> Mask:
        """Those of the guesses that leave no known trap of this group with so few turns."""
        for trap, _, escapes in self._found[turns]:
            if trap & group == trap:
                guesses &= escapes
        return guesses
