"""The guesses that have been tried at a group, so that none is tried which would play the same."""

from functools import reduce
from operator import or_

from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.masks import Mask, listed
from wordletools.solver.bits.table import Table
from wordletools.terms import Word

ALL_FACTS = -1


class Tried:
    """Guesses that differ only in facts that no member has get the same replies."""

    def __init__(self, table: Table, group: Mask) -> None:
        self.count = 0
        self._alphabet = table.alphabet
        self._asked: set[Facts] = set()
        self._telling = reduce(or_, map(table.facts.__getitem__, listed(group)))
        if table.alphabet.forbids_unshown:  # then even a letter that no member has gets forbidden
            self._telling = ALL_FACTS

    def admits(self, guess: Word) -> bool:
        """Whether the guess is unlike all before it. If so, it counts as tried from now on."""
        asked = self._alphabet[guess] & self._telling
        if asked in self._asked:
            return False
        self._asked.add(asked)
        self.count += 1
        return True
