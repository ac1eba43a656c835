"""`frequency`: the candidate with the commonest letters."""

from wordletools.solver.choice import Ranking
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.ranking.frequency import by_frequency
from wordletools.solver.setting import Position


class Player(BasePlayer):
    def rank(self, position: Position, count: int) -> Ranking:
        return Ranking(by_frequency(position.candidates)[:count])
