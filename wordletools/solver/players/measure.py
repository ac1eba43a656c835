"""`entropy`, `expected`, `minimax` and `groups`: the guess whose own reply scores best."""

from wordletools.solver.bits.index import Index
from wordletools.solver.choice import Ranking
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.ranking.by_groups import best_by_measure
from wordletools.solver.ranking.measures import MEASURES
from wordletools.solver.setting import Position


class Player(BasePlayer):
    def rank(self, position: Position, count: int) -> Ranking:
        setting = self.setting
        problem = setting.problem(position)
        probes = setting.probes
        if problem.turns == 1:  # a probe cannot win
            probes = Index([], setting.alphabet)
        measure = MEASURES[setting.strategy.name]
        return Ranking(best_by_measure(measure, problem, probes, count))
