"""The facts behind a review's numbers, and the game that the solver would have played."""

from collections.abc import Sequence
from typing import NamedTuple

from wordletools.game.clues import objection
from wordletools.game.scoring import by_reply, reply
from wordletools.solver.coaching.remainder import Remainder, remainder, unlikely_words
from wordletools.solver.coaching.review import Turn, choice, judged_position, position_after
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.setting import Setting
from wordletools.terms import Row, Word, is_win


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
    left: Remainder
    unlikely: list[Word]  # that fit too, if the answer turns out to be such a word


class Explanation(NamedTuple):
    accounts: list[Account]
    answer: Word  # if the rows do not settle it, the likeliest word left
    is_answer_known: bool
    solvers_game: list[Word]


def explain(player: BasePlayer, turns: Sequence[Turn], answer: Word | None = None) -> Explanation:
    """Explain a review. A player who lost may have been told the answer."""
    setting = player.setting
    rows = [(turn.guess, turn.pattern) for turn in turns]
    left = position_after(setting, rows).candidates
    is_answer_known = answer is not None or is_win(turns[-1].pattern)
    answer = answer or left[0]
    accounts = [_account(setting, turn, rows[:played], answer) for played, turn in enumerate(turns)]
    return Explanation(accounts, answer, is_answer_known, _solvers_game(player, answer))


def _account(setting: Setting, turn: Turn, earlier: list[Row], answer: Word) -> Account:
    rows = [*earlier, (turn.guess, turn.pattern)]
    candidates = position_after(setting, earlier).candidates
    left = remainder(setting, position_after(setting, rows))
    same_reply = [word for word in candidates if reply(turn.guess, word) == turn.pattern]
    return Account(
        turn,
        candidates,
        played=_split(setting, turn.guess, candidates),
        best=_split(setting, turn.best, candidates),
        misfit=objection(turn.guess, earlier, subject="the answer"),
        reply_chance=_chance(setting, same_reply, candidates),
        judged_among=len(judged_position(setting, rows).candidates),
        left=left,
        unlikely=[] if answer in left.words else unlikely_words(setting, rows),
    )


def _split(setting: Setting, guess: Word, words: list[Word]) -> Split:
    sizes = [len(group) for group in by_reply([guess], words).values()]
    itself = [guess] if guess in words else []
    return Split(guess, len(sizes), max(sizes), _chance(setting, itself, words))


def _chance(setting: Setting, some: list[Word], words: list[Word]) -> float:
    """That the answer, which is one of the words, is one of some of them."""
    part = sum(setting.odds.get(word, 1) for word in some)
    whole = sum(setting.odds.get(word, 1) for word in words)
    return part / whole


def _solvers_game(player: BasePlayer, answer: Word) -> list[Word]:
    rows: list[Row] = []
    while not rows or not is_win(rows[-1][1]):
        guess = choice(player, position_after(player.setting, rows))
        rows.append((guess, reply(guess, answer)))
    return [guess for guess, _ in rows]
