"""The facts of a review: what each guess cost, and how kind its reply was.

wordle-review(1) defines the scores, and draw/story.py puts the facts into sentences.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from wordletools.engine.position import Position, weights_of
from wordletools.errors import BadInput
from wordletools.game.clues import words_that_fit
from wordletools.game.game import Game
from wordletools.game.languages import ENGLISH
from wordletools.game.rules import Rules
from wordletools.game.scoring import by_reply, reply
from wordletools.game.transcript import check_one_game
from wordletools.solver.chooser import Chooser
from wordletools.solver.hasty import hasty_mean
from wordletools.solver.lookahead import (
    WORK,
    advise,
    estimated_prospect,
    searched_prospect,
)
from wordletools.terms import (
    HARD,
    NORMAL,
    STRICT,
    TIE_DIGITS,
    USUAL_LENGTH,
    USUAL_TURNS,
    Pattern,
    Row,
    Word,
    is_solved,
    is_win,
)
from wordletools.wording import quoted

TOP = 99  # of skill and of luck
SAFE = 20  # every guess that lowers the chance of winning has less skill than this

# Two guesses are compared by searching on from each, within these bounds.
SEARCHED = 500  # candidates
LARGEST_SEARCHED = 150  # words in one group
WORK_PER_GUESS = WORK // 8
COUNTABLE_TURNS = 3  # with no more left, the chance of winning is known without a search

REMEMBERED = 2000  # positions, and guesses in them

Rows = tuple[Row, ...]


class Turn(NamedTuple):
    """One turn of a review.

    before, after  the words that were left
    best           what the solver would have played
    skill          99 is as good as `best`, and 0 is a whole turn worse
    luck           the chance in percent of a reply that would have left more words
    """

    guess: str
    pattern: str
    before: int
    after: int
    best: str
    skill: int
    luck: int


class Split(NamedTuple):
    """What a guess does with the words that are left."""

    groups: int
    largest: int
    chance: float  # that it is the answer


class Verdict(NamedTuple):
    """A guess against the solver's, if the solver plays on after each."""

    cost: float  # in turns, on average
    is_exact: bool  # or else the cost is an estimate
    lost: float = 0  # the share of games; both are 0 where that is not known
    best_lost: float = 0

    @property
    def is_risky(self) -> bool:
        return self.lost > self.best_lost


class Account(NamedTuple):
    """The facts behind one Turn."""

    turn: Turn
    verdict: Verdict
    played: Split
    best: Split
    reply_chance: float  # 0 if none of the words that were left gives this reply
    left: list[Word]  # likeliest first


class Explanation(NamedTuple):
    """A game's review, with what else can be said of the game.

    answer        None if the game does not tell it
    solvers_game  against the answer, or else the likeliest word left. A lost one ends in a miss
    people        the guesses that people would take, where that can be estimated
    """

    game: Game
    accounts: list[Account]
    answer: str | None
    solvers_game: list[str]
    people: float | None

    @property
    def skill(self) -> int:
        """The mean of the turns' skill."""
        return round(fsum(each.turn.skill for each in self.accounts) / len(self.accounts))

    @property
    def luck(self) -> int:
        """The mean of the turns' luck."""
        return round(fsum(each.turn.luck for each in self.accounts) / len(self.accounts))


class Reviewer:
    """Reviews games under one set of rules. Openers and positions recur, so it remembers them."""

    def __init__(self, chooser: Chooser, bot: Callable[[Game], str] | None) -> None:
        self._chooser = chooser
        self._bot = bot
        remembered = lru_cache(REMEMBERED)
        self._position = remembered(chooser.position)
        self._choice = remembered(self._choose)
        self._groups = remembered(self._group)
        self._verdict = remembered(self._weigh)

    def accounts(self, game: Game) -> list[Account]:
        """The facts of each row. Raises NoAnswer if no word fits them all."""
        if game.rules.boards > 1:
            raise BadInput(f"a review takes one board, not {game.rules.boards}")
        check_one_game(game.rows)
        self._chooser.positions(game)
        return [self._account(game.rows[:played], row) for played, row in enumerate(game.rows)]

    def explain(self, game: Game, answer: str | None) -> Explanation:
        """The accounts of a game, and how others would fare. A loser may know the answer."""
        if not game.rows:
            raise BadInput("the game has no row to explain")
        accounts = self.accounts(game)
        likeliest = accounts[-1].left[0]
        if answer is not None:
            answer = game.rules.spelling(answer)
            _check_answer(game, answer)
        elif game.is_won:
            answer = likeliest
        solvers_game = self._solvers_game(answer or likeliest)
        return Explanation(game, accounts, answer, solvers_game, _people(game.rules, answer))

    def _account(self, earlier: Rows, row: Row) -> Account:
        guess, pattern = row
        position = self._position(earlier)
        left = list(self._position((*earlier, row)).candidates)
        best = self._choice(earlier)
        groups = self._groups(earlier, guess)
        played = self._split(earlier, guess)

        verdict = self._verdict(earlier, guess, is_win(pattern) and pattern not in groups)
        could_lose = _could_lose(self._chooser.rules, position, played)
        whole = self._chooser.odds_of(position.candidates)
        chances = {shown: self._chooser.odds_of(words) / whole for shown, words in groups.items()}
        sizes = {shown: 0 if is_win(shown) else len(words) for shown, words in groups.items()}
        outcomes = [(sizes[shown], chances[shown]) for shown in groups]
        luck = _luck(0 if is_win(pattern) else len(left), outcomes)

        counts = len(position.candidates), len(left)
        turn = Turn(guess, pattern, *counts, best, _skill(verdict, could_lose), luck)
        reply_chance = chances.get(pattern, 0)
        return Account(turn, verdict, played, self._split(earlier, best), reply_chance, left)

    def _choose(self, rows: Rows) -> Word:
        """The strategy's guess. Where it has no sure win and so no guess, that of `search`."""
        if self._bot:
            return self._bot(Game(self._chooser.rules, rows))
        word = self._chooser.best(self._position(rows))
        if word is None:
            [(word, _)] = advise(self._chooser, self._position(rows), 1)
        return word

    def _solvers_game(self, answer: Word) -> list[Word]:
        rows: Rows = ()
        while len(rows) < self._chooser.rules.turns and not is_solved(rows):
            guess = self._choice(rows)
            rows += ((guess, reply(guess, answer)),)
        return [guess for guess, _ in rows]

    def _group(self, rows: Rows, guess: Word) -> dict[Pattern, list[Word]]:
        return by_reply([guess], self._position(rows).candidates)

    def _split(self, rows: Rows, guess: Word) -> Split:
        groups = self._groups(rows, guess)
        itself = groups.get(reply(guess, guess), [])
        chance = self._chance(itself, self._position(rows))
        return Split(len(groups), max(map(len, groups.values())), chance)

    def _chance(self, words: Sequence[Word], position: Position) -> float:
        """That the answer is one of these."""
        return self._chooser.odds_of(words) / self._chooser.odds_of(position.candidates)

    def _weigh(self, rows: Rows, guess: Word, is_unlisted_win: bool) -> Verdict:
        """A winning guess that was not on the list is judged as if it had been."""
        chooser = self._chooser
        best = self._choice(rows)
        if guess == best:
            return Verdict(0, is_exact=True)
        position = self._position(rows)
        if is_unlisted_win:
            position = _with_candidate(chooser, position, guess)
        if position.turns == 1:
            hits = [[word] if word in position.candidates else [] for word in (guess, best)]
            chance, best_chance = (self._chance(hit, position) for hit in hits)
            return Verdict(0, True, 1 - chance, 1 - best_chance)
        if position.turns < 1:  # the game is lost, so only the guesses are left to count
            position = position._replace(turns=len(position.candidates) + COUNTABLE_TURNS)
        largest = self._split(rows, guess).largest
        if len(position.candidates) <= SEARCHED and largest <= LARGEST_SEARCHED:
            return _searched(chooser, position, guess, best) or _rough(
                chooser, position, guess, best
            )
        return _rough(chooser, position, guess, best)


def _people(rules: Rules, answer: Word | None) -> float | None:
    is_usual_game = (rules.length, rules.turns) == (USUAL_LENGTH, USUAL_TURNS)
    if not answer or not answer.isascii() or not is_usual_game or not rules.is_english:
        return None
    from wordletools.coach.people import people_take  # the table of turns does without it

    return people_take(answer)


def _check_answer(game: Game, answer: Word) -> None:
    if answer not in game.rules.guesses:
        raise BadInput(f"the answer {quoted(answer)} is not in the lists in play")
    if not words_that_fit([answer], game.rows):
        raise BadInput(f"the answer {quoted(answer)} does not fit the rows")


def _with_candidate(chooser: Chooser, position: Position, word: Word) -> Position:
    words = sorted([*position.candidates, word], key=lambda each: -chooser.odds.get(each, 1))
    return position._replace(candidates=words, weights=weights_of(words, chooser.odds))


# The scores.


def _skill(verdict: Verdict, could_lose: bool) -> int:
    """Winning comes first, so the scores under SAFE are kept for risks wherever one is possible.

    >>> _skill(Verdict(0.2, True), False), _skill(Verdict(0, True, lost=1 / 3), True)
    (79, 13)
    """
    if verdict.is_risky:
        kept = (1 - verdict.lost) / (1 - verdict.best_lost)
        return round((SAFE - 1) * kept)
    if verdict.lost < verdict.best_lost:
        return TOP
    least = SAFE if could_lose else 0
    return max(least, min(TOP, round(TOP * (1 - verdict.cost))))


def _could_lose(rules: Rules, position: Position, played: Split) -> bool:
    """Whether some guess might lower the chance of winning, given that the one played did not."""
    if not 0 < position.turns <= len(position.candidates):
        return False  # there is time to try every word, or the game is lost already
    # Unless the mode can trap a player, no guess does worse than one that tells nothing.
    return played.groups > 1 or played.chance > 0 or rules.mode != NORMAL


def _luck(left: int, outcomes: Sequence[tuple[int, float]]) -> int:
    """The chance of leaving more words, with ties counting half. An outcome is words and chance.

    >>> _luck(0, [(0, 0.25), (1, 0.25), (1, 0.25), (1, 0.25)])
    87
    """
    worse = fsum(chance for words, chance in outcomes if words > left)
    equal = fsum(chance for words, chance in outcomes if words == left)
    return min(TOP, int(round(100 * (worse + equal / 2), TIE_DIGITS)))


def _searched(chooser: Chooser, position: Position, guess: Word, best: Word) -> Verdict | None:
    """The exact verdict, unless that takes too much work."""
    ours = searched_prospect(chooser, guess, position, WORK_PER_GUESS)
    theirs = ours and searched_prospect(chooser, best, position, WORK_PER_GUESS)
    if not ours or not theirs:
        return None
    return Verdict(round(ours.mean - theirs.mean, TIE_DIGITS), True, ours.lost, theirs.lost)


# Where a search would keep the player waiting, the hasty player of hasty.py plays on instead.

# For the English lists of five letters, the hasty player's mean after an opener that costs nothing.
# tests/fit_openers fits these to openers that `search` has played out.
PARS = {
    ("usual", NORMAL): 3.507,
    ("classic", NORMAL): 3.45,
    ("usual", HARD): 3.567,
    ("classic", HARD): 3.513,
    ("usual", STRICT): 3.562,
    ("classic", STRICT): 3.511,
}


def _rough(chooser: Chooser, position: Position, guess: Word, best: Word) -> Verdict:
    """A verdict whose cost is an estimate."""
    par = _par(chooser, position, best) or hasty_mean(chooser, position, best)
    cost = hasty_mean(chooser, position, guess) - par
    if position.turns > COUNTABLE_TURNS:
        return Verdict(cost, False)
    lost, best_lost = (estimated_prospect(chooser, word, position).lost for word in (guess, best))
    return Verdict(cost, False, lost, best_lost)


def _par(chooser: Chooser, position: Position, best: Word) -> float | None:
    """The fitted stand-in for the best opener's mean, if this is a position that has one."""
    rules = chooser.rules
    answers = rules.given.get("answers", "usual")
    is_fitted = rules.lang == ENGLISH and rules.length == USUAL_LENGTH and not rules.has_own_odds
    is_opening = chooser.is_start(position) and chooser.openers[:1] == [best]
    if is_fitted and is_opening and chooser.keeps_to_known_words and isinstance(answers, str):
        return PARS.get((answers, rules.mode))
    return None
