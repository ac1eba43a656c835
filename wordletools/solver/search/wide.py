"""The search for a whole list, which takes the bounds of its large groups from `supersets`."""

from wordletools.solver.bits.table import Table
from wordletools.solver.search import floors
from wordletools.solver.search.branch import Outcome, Search
from wordletools.solver.search.budget import Budget
from wordletools.solver.search.supersets import Supersets
from wordletools.solver.search.totals import Key
from wordletools.solver.workers import Workers
from wordletools.terms import Word


class WideSearch(Search):
    def __init__(self, table: Table, workers: Workers) -> None:
        super().__init__(table, Budget())
        self._supersets = Supersets(table, workers, counts_own=True)

    def after(self, key: Key, guess: Word, bound: int, most_kept: int, limit: int) -> Outcome:
        group, turns, _ = key
        if group == self.table.all_candidates and turns > 3:
            raised = bound + self._supersets.shortfall(guess, enough=limit - bound)
            if raised >= limit:
                return raised, None
        return super().after(key, guess, bound, most_kept, limit)

    def _floor(self, key: Key) -> int:
        group, turns, required = key
        if group.bit_count() <= floors.SMALL or turns < 3:
            return super()._floor(key)
        weight, _ = self.table.weigh(group)
        return 3 * weight - self._supersets.gain(group, required)  # the 3n - k of the glossary
