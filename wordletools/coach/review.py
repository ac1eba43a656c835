"""The facts of a review: how good each guess was, and how kind its reply.

wordle-review(1) defines the scores, and draw/story.py puts the facts into sentences.
"""

from collections.abc import Callable, Sequence
from math import fsum
from typing import NamedTuple

from wordletools.coach.cost import Grader, Verdict, remembered
from wordletools.engine.position import Position, weights_of
from wordletools.errors import BadInput
from wordletools.game.clues import words_that_fit
from wordletools.game.corrections import dead_end
from wordletools.game.game import Game
from wordletools.game.rules import Rules
from wordletools.game.scoring import by_reply, reply
from wordletools.game.transcript import check_one_game
from wordletools.solver.chooser import Chooser
from wordletools.solver.lookahead import advise
from wordletools.solver.referee import referee_of
from wordletools.terms import (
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
LARGEST_TRAP = 10  # words. In a larger group that loses games, it looks for the part that does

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

    sizes: dict[Pattern, int]  # the words that each reply leaves. A win leaves none
    chances: dict[Pattern, float]  # of each reply
    at_once: float  # the chance that it wins
    by_next_turn: float  # that it wins, or else the likeliest word that is then left

    @property
    def largest(self) -> int:
        return max(self.sizes.values())

    def luck(self, left: int) -> int:
        """The chance in percent of leaving more words than these, with ties counting half."""
        worse = fsum(self.chances[shown] for shown, size in self.sizes.items() if size > left)
        equal = fsum(self.chances[shown] for shown, size in self.sizes.items() if size == left)
        return min(TOP, int(round(100 * (worse + equal / 2), TIE_DIGITS)))


class Account(NamedTuple):
    """The facts behind one Turn."""

    turn: Turn
    verdict: Verdict
    played: Split
    best: Split
    left: Sequence[Word]  # likeliest first
    trap: Sequence[Word]  # if the guess took a risk, words that it may leave too little time for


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
    """Reviews games under one set of rules."""

    def __init__(self, chooser: Chooser, bot: Callable[[Game], str] | None) -> None:
        self._chooser = chooser
        self._bot = bot
        self._grader = Grader(chooser)
        self._position = remembered(self._position_after)
        self._best = remembered(self._best_after)
        self._split = remembered(self._split_after)

    def cost(self, game: Game, guess: str) -> float:
        """The cost of the next guess. One that was played already only wastes a turn."""
        check_reviewable(game)
        if game.is_won:
            raise BadInput("the game is won already")
        word = game.rules.spelling(guess)
        objection = referee_of(game.rules).objection(word, game.rows)
        if objection:
            raise BadInput(objection)
        return self._verdict(game.rows, word, self._position(game.rows)).cost

    def accounts(self, game: Game) -> list[Account]:
        """The facts of each row."""
        check_reviewable(game)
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
        left = self._position((*earlier, row)).candidates
        counts = len(position.candidates), len(left)
        best = self._best(earlier)
        played = self._split(earlier, guess)
        if is_win(pattern) and not played.at_once:  # it is judged as if it had been on the list
            position = _with_candidate(self._chooser, position, guess)
        verdict = self._verdict(earlier, guess, position)

        skill = max(0, round(TOP * (1 - verdict.cost)))
        luck = played.luck(0 if is_win(pattern) else len(left))
        turn = Turn(guess, pattern, *counts, best, skill, luck)
        trap = self._trap(earlier, guess, verdict.played.trap) if verdict.risk > 0 else ()
        return Account(turn, verdict, played, self._split(earlier, best), left, trap)

    def _verdict(self, rows: Rows, guess: Word, position: Position) -> Verdict:
        largest = self._split(rows, guess).largest
        return self._grader.verdict(position, guess, self._best(rows), largest)

    def _trap(self, rows: Rows, guess: Word, group: Sequence[Word]) -> Sequence[Word]:
        """Follows the solver into a group that loses games, until few words are left to name."""
        if len(group) <= LARGEST_TRAP:
            return group
        rows += ((guess, reply(guess, group[0])),)
        best = self._best(rows)
        position = self._position(rows)
        onward = position.turns > 2 and self._grader.searched(best, position)
        return self._trap(rows, best, onward.trap) if onward and onward.trap else group

    def _solvers_game(self, answer: Word) -> list[Word]:
        rows: Rows = ()
        while len(rows) < self._chooser.rules.turns and not is_solved(rows):
            guess = self._best(rows)
            rows += ((guess, reply(guess, answer)),)
        return [guess for guess, _ in rows]

    def _position_after(self, rows: Rows) -> Position:
        words, weights, turns, required = self._chooser.position(rows)
        return Position(tuple(words), tuple(weights), turns, required)

    def _best_after(self, rows: Rows) -> Word:
        """The strategy's guess. Where it has no sure win and so no guess, that of `search`."""
        if self._bot:
            return self._bot(Game(self._chooser.rules, rows))
        word = self._chooser.best(self._position(rows))
        if word is None:
            [(word, _)] = advise(self._chooser, self._position(rows), 1)
        return word

    def _split_after(self, rows: Rows, guess: Word) -> Split:
        odds_of = self._chooser.odds_of
        words = self._position(rows).candidates
        whole = odds_of(words)
        groups = by_reply([guess], words)
        sizes = {shown: 0 if is_win(shown) else len(group) for shown, group in groups.items()}
        chances = {shown: odds_of(group) / whole for shown, group in groups.items()}
        likeliest = [group[0] for group in groups.values()]
        at_once = chances.get(reply(guess, guess), 0)
        return Split(sizes, chances, at_once, odds_of(likeliest) / whole)


def check_reviewable(game: Game) -> None:
    """Refuse several boards, rows after a win, and rows that no word fits."""
    if game.rules.boards > 1:
        raise BadInput(f"a review takes one board, not {game.rules.boards} boards")
    check_one_game(game.rows)
    if not game.candidates:
        raise dead_end(game)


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
    words = tuple(sorted([*position.candidates, word], key=lambda each: -chooser.odds.get(each, 1)))
    return position._replace(candidates=words, weights=tuple(weights_of(words, chooser.odds)))
