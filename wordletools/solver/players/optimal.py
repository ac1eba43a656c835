"""`optimal`: the fewest guesses on average, proven, among strategies that always win in time."""

from wordletools.solver.bits.table import Table
from wordletools.solver.choice import Ranking
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.search.branch import Search
from wordletools.solver.search.budget import Budget
from wordletools.solver.search.problem import Problem, obvious
from wordletools.solver.search.root import Root
from wordletools.solver.search.supersets import is_wide
from wordletools.solver.search.totals import LATE, Totals
from wordletools.solver.search.wide import WideSearch
from wordletools.solver.setting import Position
from wordletools.solver.weights import EXACT


class Player(BasePlayer):
    """The score is the mean number of guesses from here."""

    def rank(self, position: Position, count: int) -> Ranking:
        problem = self.setting.problem(position, EXACT)
        totals = self._totals(problem, count)
        return Ranking([(word, total / problem.weight) for word, total in totals])

    def _totals(self, problem: Problem, count: int) -> Totals:
        if problem.turns < 1:
            return []
        probes = self.setting.probes
        best = obvious(problem, probes, wins_ties=lambda _: True)
        if not best:
            table = problem.lean_table(probes)
            if table.probes is probes:
                return self._prove(table, problem, count, barred="")
            best = self._prove(table, problem, 1, barred="")
        if not best or count == 1 or len(problem.candidates) == 1:
            return best
        # Runners-up get a pass of their own, over all the probes.
        [(best_word, _)] = best
        return best + self._prove(problem.full_table(probes), problem, count - 1, best_word)

    def _prove(self, table: Table, problem: Problem, count: int, barred: str) -> Totals:
        root = Root(self._search(table, problem), problem.key, count, LATE, obscurity=lambda _: 0)
        workers = self.workers_for(table.size)
        return root.run(barred.__eq__, workers if workers.is_active else None)

    def _search(self, table: Table, problem: Problem) -> Search:
        if is_wide(table) and problem.turns > 2:
            return WideSearch(table, self.workers)
        return Search(table, Budget())
