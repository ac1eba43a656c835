"""What a guess costs against the solver's, if the solver plays on after each.

A guess that takes 0.1 more guesses on average, and loses one more game in 100, costs 0.13.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from wordletools.engine.position import Position
from wordletools.game.languages import ENGLISH
from wordletools.solver.chooser import Chooser
from wordletools.solver.hasty import hasty_mean
from wordletools.solver.lookahead import WORK, Prospect, estimated_prospect, searched_prospect
from wordletools.terms import HARD, NORMAL, STRICT, TIE_DIGITS, USUAL_LENGTH, Word

LOSS_PENALTY = 3  # guesses

# A search follows each guess within these bounds. Beyond them it would keep the player waiting.
MOST_SEARCHED = 500  # candidates
LARGEST_SEARCHED = 150  # words in one group
WORK_PER_GUESS = WORK // 8
COUNTABLE_TURNS = 3  # with no more left, the chance of winning is known without a search

# Of the odds. Leaving out the words of a real past halves the work on an opener, and errs no more.
FRESH_SHARE = 0.75

# For the English lists of five letters, the hasty player's mean after an opener that costs nothing.
# tests/fit_openers fits these to openers that `search` has played out.
PARS: dict[tuple[object, str], float] = {
    ("usual", NORMAL): 3.507,
    ("classic", NORMAL): 3.449,
    ("usual", HARD): 3.552,
    ("classic", HARD): 3.514,
    ("usual", STRICT): 3.552,
    ("classic", STRICT): 3.51,
}

remembered = lru_cache(2000)  # openers and the positions after them recur from game to game


class Verdict(NamedTuple):
    """What a guess leads to, and what the solver's does."""

    played: Prospect
    best: Prospect
    is_exact: bool = True  # or else the means are estimates

    @property
    def delay(self) -> float:
        """How many more guesses it takes on average."""
        return round(self.played.mean - self.best.mean, TIE_DIGITS)

    @property
    def risk(self) -> float:
        """How much likelier it is to lose."""
        return self.played.lost - self.best.lost

    @property
    def cost(self) -> float:
        return max(0.0, self.delay + LOSS_PENALTY * self.risk)


class Grader:
    """Compares guesses under one set of rules. It remembers positions, so they must be hashable."""

    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser
        self.searched = remembered(partial(searched_prospect, chooser, work=WORK_PER_GUESS))
        self._estimated = remembered(self._estimate)

    def verdict(self, position: Position, guess: Word, best: Word, largest: int) -> Verdict:
        """The verdict on a guess whose largest group has so many words."""
        if guess == best:
            return Verdict(Prospect(0, 0), Prospect(0, 0))
        if position.turns == 1:
            return Verdict(self._last_try(guess, position), self._last_try(best, position))
        if position.turns < 1:  # the game is lost, so only the guesses are left to count
            position = position._replace(turns=len(position.candidates) + COUNTABLE_TURNS)
        if len(position.candidates) <= MOST_SEARCHED and largest <= LARGEST_SEARCHED:
            ours = self.searched(guess, position)
            theirs = ours and self.searched(best, position)
            if ours and theirs:
                return Verdict(ours, theirs)
        theirs = self._par(best, position) or self._estimated(best, position)
        return Verdict(self._estimated(guess, position), theirs, is_exact=False)

    def _last_try(self, guess: Word, position: Position) -> Prospect:
        """On the last turn, only the chance of winning counts."""
        misses = [word for word in position.candidates if word != guess]
        odds_of = self._chooser.odds_of
        return Prospect(odds_of(misses) / odds_of(position.candidates), 1)

    def _estimate(self, guess: Word, position: Position) -> Prospect:
        """The hasty player plays on. An opener is tried on the fresh words, if they weigh most."""
        chooser = self._chooser
        if position.turns <= COUNTABLE_TURNS:
            return estimated_prospect(chooser, guess, position)
        fresh = [word for word in position.candidates if word not in chooser.rules.past]
        share = chooser.odds_of(fresh) / chooser.odds_of(position.candidates)
        if chooser.is_start(position) and share > FRESH_SHARE:
            position = position._replace(candidates=fresh)
        return Prospect(0, hasty_mean(chooser, position, guess))

    def _par(self, best: Word, position: Position) -> Prospect | None:
        """The fitted stand-in for the best opener, if this is a position that has one."""
        chooser = self._chooser
        rules = chooser.rules
        par = PARS.get((rules.given.get("answers", "usual"), rules.mode))
        is_fitted = rules.lang == ENGLISH and rules.length == USUAL_LENGTH
        is_opening = chooser.is_start(position) and chooser.openers[:1] == [best]
        if par and is_fitted and is_opening and chooser.keeps_to_known_words and not rules.past:
            return Prospect(0, par)
        return None
