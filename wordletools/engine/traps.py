"""Groups such as _atch that are known to cost a game, and the guesses that walk into them.

A strategy that wins in time for a group also wins for any part of it, and where less is required.
So a group is lost if it holds a trap, and at least the same facts are required.
"""

from collections import defaultdict, deque
from typing import NamedTuple

from wordletools.engine.facts import Facts, Mask, bits, listed
from wordletools.engine.table import Table

MAX_TRAPS = 1000  # for each number of turns; the oldest are forgotten
LEAST_CORE = 240  # members; a smaller core can too often be won in three turns


class Trap(NamedTuple):
    """Words that cannot all be won in time, wherever these facts or more are required."""

    members: Mask
    required: Facts
    escapes: Mask  # the guesses that, one turn earlier, might keep a game out of it


class Traps:
    """The traps found in one table, by the turns that were too few."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._found: defaultdict[int, deque[Trap]] = defaultdict(lambda: deque(maxlen=MAX_TRAPS))

    def add(self, group: Mask, turns: int, required: Facts) -> Mask:
        """Remember a trap, and return the guesses that escape it."""
        trap = Trap(group, required, self._escapes(group, required))
        self._found[turns].append(trap)
        return trap.escapes

    def _escapes(self, group: Mask, required: Facts) -> Mask:
        """The guesses that split the group, or after which less is required."""
        table = self._table
        if table.alphabet.forbids_unshown:
            return table.all_guesses  # in strict mode nearly every guess forbids other letters
        requiring_less = table.all_guesses ^ table.legal(required)
        return table.splitters(listed(group)) | requiring_less

    def inside(self, group: Mask, turns: int, required: Facts) -> Mask:
        """A known trap that the group holds, or 0."""
        for members, needs, _ in self._found[turns]:
            if members & group == members and needs & required == needs:
                return members
        return 0

    def escaping(self, guesses: Mask, group: Mask, turns: int) -> tuple[Mask, Mask]:
        """Those of the guesses that leave no known trap of this group with so few turns.

        With them come the members of the traps that ruled the others out.
        """
        blamed = 0
        for members, _, escapes in self._found[turns]:
            if members & group == members:
                left = guesses & escapes
                if left != guesses:
                    guesses = left
                    blamed |= members
        return guesses, blamed


def core_of(table: Table, part: Mask, hopeful: Mask) -> Mask:
    """A piece of a large part that, if it is a trap, rules out many of the hopeful guesses.

    A trap rules out the guesses that leave it whole. The all-grey part of `soare` is a trap for
    three turns, but it has words with every other letter, so nearly every guess splits it. Its
    *core* is what is left without the words that hold some of those letters, say k, w and y. If the
    core is a trap too, it also rules out `wakes`, `yokes` and `weary`, each without a search.

    The letter that goes next is the one with most hopeful guesses for each word that is lost.
    """
    letters = list(bits(table.alphabet.one_copy_facts()))
    while True:
        spare = part.bit_count() - LEAST_CORE
        words_with = table.shares(part)
        worths = {
            letter: (table.holders[letter] & hopeful).bit_count() / words_with[letter]
            for letter in letters
            if 0 < words_with.get(letter, 0) <= spare
        }
        if not worths:
            return part
        dropped = max(worths, key=worths.__getitem__)
        part &= ~table.holders[dropped]
