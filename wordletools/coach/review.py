"""Judging a game turn by turn. wordle-review(1) defines the scores."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from wordletools.engine.position import Position
from wordletools.errors import NoAnswer
from wordletools.game.clues import objection
from wordletools.game.game import Game
from wordletools.game.scoring import by_reply, reply
from wordletools.solver.lookahead import WORK, advise, prospect_of
from wordletools.solver.player import Player
from wordletools.terms import Pattern, Row, Word, is_win

Best = Callable[[Game], str]

TOP = 99
SEARCHED = 500  # with more candidates, the guesses to come are estimated
AMPLE_TURNS = 100  # skill is about the number of guesses, so the look-ahead has no deadline
ROUNDING = 1e-9  # so that a chance of exactly 50 is not rounded down to 49


class Turn(NamedTuple):
    """One turn of a review.

    before, after  the words that were left
    best           what the solver would have played
    skill          99 is as good as `best`, and 0 is a whole turn worse
    luck           the chance in percent of a reply that would have left more
    """

    guess: str
    pattern: str
    before: int
    after: int
    best: str
    skill: int
    luck: int


def review(player: Player, game: Game, best: Best) -> list[Turn]:
    """Judge each row."""
    player.positions(game)  # raises NoAnswer if no word fits
    turns = []
    for played, (guess, pattern) in enumerate(game.rows):
        before = player.position(game.rows[:played])
        after = player.position(game.rows[: played + 1])
        word = choice(player, best, game.rows[:played])
        counts = len(before.candidates), len(after.candidates)
        skill = _skill(player, before, guess, word)
        luck = _luck(player, before, guess, pattern)
        turns.append(Turn(guess, pattern, *counts, word, skill, luck))
    return turns


def choice(player: Player, best: Best, rows: Sequence[Row]) -> Word:
    """The strategy's guess. Where it has no sure win and so no guess, that of `search`."""
    try:
        return best(Game(player.rules, rows))
    except NoAnswer:
        [(word, _)] = advise(player, player.position(rows), 1)
        return word


def _skill(player: Player, position: Position, guess: Word, best: Word) -> int:
    if guess == best:
        return TOP
    problem = position._replace(turns=AMPLE_TURNS)
    work = 2 * WORK if len(position.candidates) <= SEARCHED else 0
    cost = (
        prospect_of(player, guess, problem, work).mean
        - prospect_of(player, best, problem, work).mean
    )
    share = min(1.0, max(0.0, 1 - cost))
    return round(TOP * share)


def _luck(player: Player, position: Position, guess: Word, pattern: Pattern) -> int:
    """The chance of a reply that would have left more, with ties counting half."""
    odds = {}
    left = {}
    for shown, group in by_reply([guess], position.candidates).items():
        odds[shown] = sum(player.odds.get(word, 1) for word in group)
        left[shown] = 0 if is_win(shown) else odds[shown]
    worse = sum(odds[reply] for reply in odds if left[reply] > left.get(pattern, 0))
    equal = sum(odds[reply] for reply in odds if left[reply] == left.get(pattern, 0))
    percent = 100 * (worse + equal / 2) / sum(odds.values())
    return min(TOP, int(percent + ROUNDING))


# The facts behind a review's numbers, and the game that the solver would have played.


class Split(NamedTuple):
    """What a guess does with some words."""

    word: Word
    groups: int
    largest: int
    chance: float  # that it is the answer


class Account(NamedTuple):
    """One turn, as the solver saw it. It may count more words than the Turn does."""

    turn: Turn
    candidates: list[Word]  # before the guess
    played: Split
    best: Split
    misfit: tuple[Row, str] | None  # an earlier row that ruled the guess out, and its demand
    reply_chance: float  # 0 if no candidate gives this reply
    judged_among: int  # the words that skill and luck were reckoned over
    left: "Remainder"
    unlikely: list[Word]  # that fit too, if the answer turns out to be such a word


class Explanation(NamedTuple):
    accounts: list[Account]
    answer: Word  # if the rows do not settle it, the likeliest word left
    is_answer_known: bool
    solvers_game: list[Word]


def explain(player: Player, game: Game, best: Best, answer: Word | None = None) -> Explanation:
    """Explain a review. A player who lost may have been told the answer."""
    turns = review(player, game, best)
    rows = [(turn.guess, turn.pattern) for turn in turns]
    left = player.position(rows).candidates
    is_answer_known = answer is not None or is_win(turns[-1].pattern)
    answer = answer or left[0]
    accounts = [_account(player, turn, rows[:played], answer) for played, turn in enumerate(turns)]
    return Explanation(accounts, answer, is_answer_known, _solvers_game(player, best, answer))


def _account(player: Player, turn: Turn, earlier: list[Row], answer: Word) -> Account:
    rows = [*earlier, (turn.guess, turn.pattern)]
    candidates = list(player.position(earlier).candidates)
    left = remainder(player, player.position(rows))
    same_reply = [word for word in candidates if reply(turn.guess, word) == turn.pattern]
    return Account(
        turn,
        candidates,
        played=_split(player, turn.guess, candidates),
        best=_split(player, turn.best, candidates),
        misfit=objection(turn.guess, earlier, subject="the answer"),
        reply_chance=_chance(player, same_reply, candidates),
        judged_among=len(candidates),
        left=left,
        unlikely=[],
    )


def _split(player: Player, guess: Word, words: list[Word]) -> Split:
    sizes = [len(group) for group in by_reply([guess], words).values()]
    itself = [guess] if guess in words else []
    return Split(guess, len(sizes), max(sizes), _chance(player, itself, words))


def _chance(player: Player, some: list[Word], words: list[Word]) -> float:
    """That the answer, which is one of the words, is one of some of them."""
    part = sum(player.odds.get(word, 1) for word in some)
    whole = sum(player.odds.get(word, 1) for word in words)
    return part / whole


def _solvers_game(player: Player, best: Best, answer: Word) -> list[Word]:
    rows: list[Row] = []
    while not rows or not is_win(rows[-1][1]):
        guess = choice(player, best, rows)
        rows.append((guess, reply(guess, answer)))
    return [guess for guess, _ in rows]


# The words that are left on a board, in the classes that a player is told of.

Left = Mapping[int, Sequence[Word]]  # the words that are left on each open board, from 1


class Remainder(NamedTuple):
    """The solver's candidates, likeliest first."""

    likely: list[Word]
    less_likely: list[Word]  # with at most half the odds of the likeliest

    @property
    def words(self) -> list[Word]:
        return self.likely + self.less_likely


def remainder(player: Player, position: Position) -> Remainder:
    words = list(position.candidates)
    best_odds = player.odds.get(words[0], 1)

    def is_less_likely(word: Word) -> bool:
        return 2 * player.odds.get(word, 1) <= best_odds

    first = bisect_left(words, True, key=is_less_likely)
    return Remainder(words[:first], words[first:])
