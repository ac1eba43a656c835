"""Solver: one strategy, ready to play any game."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from wordletools.errors import BadInput, NoAnswer, check_number
from wordletools.formats.word import parse_opening
from wordletools.game.game import Game
from wordletools.game.lists import WordList
from wordletools.game.rules import Rules
from wordletools.game.transcript import check_one_game
from wordletools.solver.choice import Advice, Choice
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.setting import Position, Setting
from wordletools.solver.standing import standing
from wordletools.solver.strategies import check_suits, strategy_named
from wordletools.solver.workers import Progress, Workers
from wordletools.terms import MAX_COUNT, MAX_JOBS
from wordletools.wording import counted

if TYPE_CHECKING:  # each of these is imported where it is used, so that advice starts fast
    from wordletools.solver.coaching.review import Turn
    from wordletools.solver.study.tree import Tree
    from wordletools.solver.study.trial import Trial

MAX_PLAYERS = 8  # sets of rules whose tables are kept


class Solver:
    """Plays by one strategy, and keeps its tables between calls.

    by        "search", "optimal", "sure", "wins", "random", or any method of `rank`
    jobs      how many processes share long work. The results are the same for any number
    progress  is called during long work with a stage, how much of it is done, how much there is,
              and the best guess so far
    """

    def __init__(
        self, by: str = "search", *, jobs: int = 1, progress: Progress | None = None
    ) -> None:
        check_number("jobs", jobs, 1, MAX_JOBS)
        if progress is not None and not callable(progress):
            raise BadInput(f"progress is a function, not {type(progress).__name__}")
        self.strategy = strategy_named(by)
        self._workers = Workers(jobs, progress)
        self._players: dict[Rules, BasePlayer] = {}

    def best(self, game: Game) -> str:
        """The next guess. Raises NoAnswer if no word fits, or if a proof finds no sure win."""
        return self._some_advice(game, 1, with_scores=False).words[0]

    def rank(self, game: Game, count: int) -> list[Choice]:
        """Up to `count` guesses with their scores. The first is `best`."""
        check_number("count", count, 1, MAX_COUNT)
        advice = self._some_advice(game, count, with_scores=True)
        return list(map(Choice, advice.words, advice.scores))

    def play(
        self, game: Game, opener: str | None = None, *, targets: WordList | None = None
    ) -> Tree:
        """Play on from here against every answer, or against the `targets`.

        The next guess is the `opener`, if there is one. "parse+clint" is two guesses.
        """
        trial = self.trial(game, targets)
        opening = parse_opening(self.best(game) if opener is None else opener)
        [tree] = trial.trees([opening])
        if tree is None:
            raise NoAnswer(f"{opener}: {no_sure_win(game.rules)}")
        return tree

    def review(self, game: Game) -> list[Turn]:
        """Judge each row of a game on one board, for skill and for luck."""
        from wordletools.solver.coaching.review import review

        player = self.player(game)
        if game.rules.boards > 1:
            raise BadInput(f"a review takes one board, not {game.rules.boards}")
        rows = game.rows
        check_one_game(rows)
        standing(player.setting, game)  # raises NoAnswer if no word fits
        return list(review(player, rows))

    # What follows is for the commands, and is not promised.

    def advise(self, game: Game, count: int = 1, with_scores: bool = False) -> Advice:
        """As `rank`, but a stored opener is scored only if asked, for that takes a second."""
        player = self.player(game)
        if not with_scores and not game.rows and len(player.openers()) >= count:
            return Advice(player.openers()[:count], [], is_shortlist=False)
        positions = _to_play(game, list(standing(player.setting, game).positions.values()))
        choices, is_shortlist = player.rank_boards(positions, count)
        words = [word for word, _ in choices]
        scores = [float(score) for _, score in choices]
        return Advice(words, scores, is_shortlist)

    def corner(self, game: Game, count: int = 1) -> Advice:
        """As `advise`, against the adversary. A score is the number of turns that the win takes."""
        from wordletools.solver.cornering import corners

        found = corners(self.player(game), game, count)
        words = [corner.guess for corner in found]
        turns = [float(corner.turns) for corner in found]
        return Advice(words, turns, is_shortlist=not found[0].is_shortest)

    def trial(self, game: Game, targets: WordList | None = None) -> Trial:
        """As `play`, to try many openers on."""
        from wordletools.solver.study.trial import Trial

        return Trial(self.player(game), game, targets)

    def player(self, game: Game) -> BasePlayer:
        """The strategy, set up for a game's rules."""
        if not isinstance(game, Game):
            raise BadInput(f"a solver takes a Game, not {type(game).__name__}")
        rules = game.rules
        if rules not in self._players:
            check_suits(self.strategy, rules)
            if len(self._players) == MAX_PLAYERS:
                self._players.clear()
            module = import_module(f"wordletools.solver.players.{self.strategy.module}")
            self._players[rules] = module.Player(Setting(rules, self.strategy), self._workers)
        return self._players[rules]

    def _some_advice(self, game: Game, count: int, with_scores: bool) -> Advice:
        advice = self.advise(game, count, with_scores)
        if not advice.words:
            raise NoAnswer(no_sure_win(game.rules), remedy="--by search plays on regardless")
        return advice

    def __reduce__(self) -> tuple[object, ...]:
        """A copy starts with no tables, and tells no one of its progress."""
        return partial(Solver, self.strategy.name, jobs=self._workers.jobs), ()

    def __repr__(self) -> str:
        return f"Solver({self.strategy.name!r})"


def no_sure_win(rules: Rules) -> str:
    """What to say when a strategy that must always win has no guess."""
    return f"no strategy is sure to win within {counted(rules.turns, 'turn')}"


def _to_play(game: Game, positions: list[Position]) -> list[Position]:
    """A game that is won has its answer for a guess, even if that took the last turn."""
    if not game.is_won:
        return positions
    [position] = positions
    return [position._replace(played=min(position.played, game.rules.turns - 1))]
