"""`search`: the fewest guesses on average that a budget can find, with winning in time first."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from wordletools.solver.choice import Ranking
from wordletools.solver.openers import stored_openers
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.setting import Position
from wordletools.terms import Word

if TYPE_CHECKING:  # it is imported where it is used, for one board does not need it
    from wordletools.solver.several.guess import SeveralBoards


class Player(BasePlayer):
    """The score is the mean number of guesses from here."""

    @cached_property
    def _several(self) -> "SeveralBoards":
        from wordletools.solver.several.guess import SeveralBoards

        return SeveralBoards(self.setting)

    def openers(self) -> list[Word]:
        return stored_openers(self.setting.rules)

    def rank(self, position: Position, count: int) -> Ranking:
        problem = self.setting.problem(position)
        stored = [] if position.played else self.openers()[:count]
        if not stored:
            return self.lookahead.rank(problem, count)
        first, *others = [(word, self.lookahead.after(word, problem).mean) for word in stored]
        if len(stored) < count:
            found = self.lookahead.rank(problem, count).choices
            others += [(word, mean) for word, mean in found if word not in stored]
        others.sort(key=lambda choice: choice[1])
        return Ranking([first, *others][:count], is_shortlist=len(stored) < count)

    def rank_boards(self, positions: Sequence[Position], count: int) -> Ranking:
        if len(positions) == 1:
            return self.rank(positions[0], count)
        return Ranking(self._several.rank(positions, count), is_shortlist=True)
