"""Solver: one strategy, ready to play any game. The commands and the library both come in here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf, nan
from typing import TYPE_CHECKING

from wordletools.engine.workers import Progress, Workers
from wordletools.errors import BadInput, NoAnswer, check_number
from wordletools.game.game import Game
from wordletools.game.lists import WordList
from wordletools.game.rules import Rules
from wordletools.solver.chooser import Chooser
from wordletools.solver.strategies import STRATEGIES, strategy_for
from wordletools.terms import MAX_COUNT, MAX_JOBS, Choice

if TYPE_CHECKING:  # each of these is imported where it is used, so that advice starts fast
    from wordletools.coach.review import Explanation, Reviewer, Turn
    from wordletools.solver.simulate import Simulation
    from wordletools.solver.tree import Tree

MAX_CHOOSERS = 8  # sets of rules whose tables are kept
LONGEST_ROWS = 200  # characters, in a message


class Solver:
    """Plays by one strategy, and keeps its tables between calls.

    by        "search", "optimal", "sure", "wins", "random", "people", any method of `rank`, or a
              bot of your own: a function from a Game to a guess
    jobs      how many processes share long work. The results are the same for any number
    progress  is called during long work with a stage, how much of it is done, how much there is,
              and the best guess so far

    >>> Solver().best(Game().after("crane", "wmwww"))
    'shout'
    """

    def __init__(
        self,
        by: str | Callable[[Game], str] = "search",
        *,
        jobs: int = 1,
        progress: Progress | None = None,
    ) -> None:
        check_number("jobs", jobs, 1, MAX_JOBS)
        if progress is not None and not callable(progress):
            raise BadInput(f"progress is a function, not {type(progress).__name__}")
        if not callable(by) and by not in list(STRATEGIES):
            raise BadInput(
                f"the strategy is a function or one of {', '.join(STRATEGIES)}, not {by!r}"
            )
        self.by = by
        self.notes: tuple[str, ...] = ()  # on the latest ranking, such as that it is a shortlist
        self._workers = Workers(jobs, progress)
        self._choosers: dict[Rules, Chooser] = {}
        self._reviewers: dict[Chooser, Reviewer] = {}

    def best(self, game: Game) -> str:
        """The next guess. Raises NoAnswer if no word fits, or if a proof finds no sure win."""
        return self.rank(game, 1, scored=False)[0].word

    def rank(self, game: Game, count: int = 10, *, scored: bool = True) -> list[Choice]:
        """Up to `count` guesses with their scores. The first is `best`.

        Scoring a stored opener takes a second. If `scored` is false, it gets NaN, as a bot's does.
        """
        check_number("count", count, 1, MAX_COUNT)
        chooser = self._chooser(game)
        self.notes = ()
        if callable(self.by):
            return [Choice(self._ask_bot(game), nan)]
        if not scored and not game.rows and len(chooser.openers) >= count:
            return [Choice(word, nan) for word in chooser.openers[:count]]

        positions = chooser.positions(game)
        if game.is_won:  # the guess is the answer, even if that took the last turn
            positions = [positions[0]._replace(turns=max(1, positions[0].turns))]
        chooser.notes.clear()
        ranking = chooser.rank(positions, count)
        self.notes = tuple(sorted(chooser.notes))
        if not ranking:
            raise chooser.no_sure_win()
        return [Choice(word, float(score)) for word, score in ranking]

    def hint(self, game: Game, level: int = 1) -> str:
        """A hint: at level 1 how many words are left, at 2 letters to try, and at 3 a guess."""
        from wordletools.coach.hints import hint

        self._chooser(game).positions(game)  # raises NoAnswer if no word fits
        return hint(game, level, self.best)

    def review(self, game: Game) -> list[Turn]:
        """Judge each row of a game on one board, for skill and for luck."""
        return [account.turn for account in self._reviewer(game).accounts(game)]

    def cost(self, game: Game, guess: str) -> float:
        """The turns that a legal guess loses against `best`, on average. Skill rests on this."""
        return self._reviewer(game).cost(game, guess)

    def explain(self, game: Game, answer: str | None = None) -> Explanation:
        """The review with the facts behind it, the solver's own game, and what people would take.

        After a lost game, give its `answer` if that is known.
        """
        return self._reviewer(game).explain(game, answer)

    def play(
        self, game: Game, opener: str | None = None, *, targets: WordList | None = None
    ) -> Tree:
        """Play on from here against every answer, or against the `targets`.

        The next guess is the `opener`, if there is one. "parse+clint" is two guesses, and "parse+"
        is parse with the best second word.
        """
        if self.by == "people" and opener is None:
            return self._simulation(game, targets).by_people()
        first = self.best(game) if opener is None else opener
        [tree] = self.compare(game, [first], targets=targets)
        if tree is None:
            raise self._chooser(game).no_sure_win(first)
        return tree

    def compare(
        self,
        game: Game,
        openers: Iterable[str],
        *,
        targets: WordList | None = None,
        under: float | None = None,
    ) -> Iterator[Tree | None]:
        """The Tree of `play` for each opener in turn.

        It is None where a proof finds no sure win, or where the mean is not `under` a cutoff.
        """
        from wordletools.solver.openers import Comparison

        if isinstance(openers, str):
            raise BadInput(f"the openers are a list, such as [{openers!r}]")
        if under is not None and not (isinstance(under, int | float) and under > 0):
            raise BadInput(f"under is a mean above 0, such as 3.5, not {under!r}")
        return Comparison(self._simulation(game, targets), under or inf).trees(list(openers))

    def _reviewer(self, game: Game) -> Reviewer:
        from wordletools.coach.review import Reviewer

        chooser = self._chooser(game)
        if chooser not in self._reviewers:
            self._reviewers[chooser] = Reviewer(chooser, self._bot)
        return self._reviewers[chooser]

    def _simulation(self, game: Game, targets: WordList | None) -> Simulation:
        from wordletools.solver.simulate import Simulation

        return Simulation(self._chooser(game), game, targets, self._bot)

    @property
    def _bot(self) -> Callable[[Game], str] | None:
        return self._ask_bot if callable(self.by) else None

    def _ask_bot(self, game: Game) -> str:
        from textwrap import shorten

        from wordletools.solver.referee import referee_of

        assert callable(self.by)
        guess = self.by(game)
        try:
            return referee_of(game.rules).accepted(guess, game.rows)
        except NoAnswer as fault:
            after = shorten(str(game), LONGEST_ROWS) or "no row"
            raise BadInput(f"after {after}, the bot is at fault: {fault}") from None

    def _chooser(self, game: Game) -> Chooser:
        """The strategy, set up for a game's rules. A bot borrows the tables of `search`."""
        if not isinstance(game, Game):
            raise BadInput(f"a solver takes a Game, not {type(game).__name__}")
        rules = game.rules
        if rules not in self._choosers:
            if len(self._choosers) == MAX_CHOOSERS:
                self._choosers.clear()
                self._reviewers.clear()
            strategy = strategy_for("search" if callable(self.by) else self.by, rules)
            self._choosers[rules] = Chooser(rules, strategy, self._workers)
        return self._choosers[rules]

    def __reduce__(self) -> tuple[object, ...]:
        """A copy starts with no tables, and tells no one of its progress."""
        return partial(Solver, self.by, jobs=self._workers.jobs), ()

    def __repr__(self) -> str:
        return f"Solver({self.by!r})"
