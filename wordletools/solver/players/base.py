"""What every strategy can do."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.choice import Ranking
from wordletools.solver.setting import Position, Setting
from wordletools.solver.workers import Workers
from wordletools.terms import Word

if TYPE_CHECKING:  # it is imported where it is used, for a stored opener does not need it
    from wordletools.solver.lookahead import Lookahead

MAX_REMEMBERED = 5_000_000  # candidates, in all the positions whose guesses are kept: 40 MB
SHARED = 100  # from this many candidates, a proof is worth sharing out and reporting on
ENTRY_SIZE = 30  # a position takes as much memory again as so many candidates


class BasePlayer:
    """Plays one setting. What it remembers saves time, and changes no guess."""

    def __init__(self, setting: Setting, workers: Workers) -> None:
        self.setting = setting
        self.workers = workers
        self._guesses: dict[tuple[tuple[Word, ...], int, Facts], Word | None] = {}
        self._remembered = 0

    def rank(self, position: Position, count: int) -> Ranking:
        """Up to `count` guesses. A strategy that must always win may have none."""
        raise NotImplementedError

    def rank_boards(self, positions: Sequence[Position], count: int) -> Ranking:
        """As `rank`, for every board that is open. Only some strategies take more than one."""
        [position] = positions
        return self.rank(position, count)

    @cached_property
    def lookahead(self) -> "Lookahead":
        from wordletools.solver.lookahead import Lookahead

        return Lookahead(self.setting)

    def by_search(self, position: Position, count: int) -> list[tuple[Word, float]]:
        """The guesses of `search`, which always has one, for a game that must go on regardless."""
        choices, _ = self.lookahead.rank(self.setting.problem(position), count)
        return choices

    def workers_for(self, candidates: int) -> Workers:
        """The workers, if a proof is large enough to need them."""
        if candidates >= SHARED:
            return self.workers
        return Workers()

    def openers(self) -> list[Word]:
        """The first guesses that are known without ranking any."""
        return []

    def best(self, position: Position) -> Word | None:
        """The first guess of `rank`. Different openers often lead to the same position."""
        if not position.played and self.openers():
            return self.openers()[0]
        required = self.setting.required(position)
        key = tuple(position.candidates), position.played, required
        if key not in self._guesses:
            if self._remembered > MAX_REMEMBERED:
                self._guesses.clear()
                self._remembered = 0
            choices = self.rank(position, 1).choices
            self._guesses[key] = choices[0][0] if choices else None
            self._remembered += len(position.candidates) + ENTRY_SIZE
        return self._guesses[key]
