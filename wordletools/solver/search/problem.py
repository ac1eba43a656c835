"""Setting a search up for one position.

Nothing is kept from one position to the next, so a guess never depends on earlier searches.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.index import Index
from wordletools.solver.bits.table import Table, Weights
from wordletools.solver.search.members import QUICK_GROUP, best_member
from wordletools.solver.search.probes import worth_trying
from wordletools.solver.search.totals import Key, Totals, least_total
from wordletools.terms import Word


class Problem(NamedTuple):
    """All that a search needs to know of a position."""

    candidates: Sequence[Word]  # likeliest first
    weights: Weights
    turns: int  # that are left
    required: Facts

    @property
    def weight(self) -> int:
        return sum(self.weights) or len(self.candidates)

    @property
    def key(self) -> Key:
        """The key of all the candidates, in any table of this problem."""
        everyone = (1 << len(self.candidates)) - 1
        return everyone, self.turns, self.required

    def full_table(self, guesses: Index) -> Table:
        return Table(self.candidates, guesses, self.required, self.weights)

    def lean_table(self, guesses: Index) -> Table:
        """A table that holds a best guess, but perhaps not the runners-up."""
        return self.full_table(worth_trying(self.candidates, guesses, self.required))


def obvious(problem: Problem, guesses: Index, wins_ties: Callable[[Word], bool]) -> Totals:
    """A member with at most one collision, whose total no probe can beat; or nothing."""
    candidates, weights, turns, _ = problem
    size = len(candidates)
    if size > QUICK_GROUP or turns < min(size, 2):
        return []
    member = best_member([guesses.alphabet[word] for word in candidates], weights)
    word = candidates[member.number]
    own_weight = weights[member.number] if weights else 1
    total = least_total(problem.weight, own_weight, turns) + member.collided_weight
    if not member.collisions:
        return [(word, total)]
    if member.collisions > 1 or turns < 3:
        return []
    # A probe that tells all apart would cost the member's own weight, in place of the collision.
    if member.collided_weight < own_weight:
        return [(word, total)]
    if member.collided_weight == own_weight and wins_ties(word):
        return [(word, total)]
    return []
