"""Judging a game turn by turn. wordle-review(1) defines the scores."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wordletools.game.clues import objection
from wordletools.game.scoring import by_reply, reply
from wordletools.solver import vocabulary
from wordletools.solver.lookahead import WORK, Lookahead
from wordletools.solver.player import Position, Setting
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.standing import Standing
from wordletools.terms import Pattern, Row, Word, is_win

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


def review(player: BasePlayer, rows: Sequence[Row]) -> Iterator[Turn]:
    """Some word must fit all the rows. Words are counted in the first pool where one does."""
    setting = player.setting
    lookahead = player.lookahead
    counted_pool = position_after(setting, rows, first_pool=0).pool
    for played, (guess, pattern) in enumerate(rows):
        earlier = rows[:played]
        so_far = rows[: played + 1]
        best = choice(player, position_after(setting, earlier))
        judged = judged_position(setting, so_far)
        yield Turn(
            guess,
            pattern,
            before=len(position_after(setting, earlier, counted_pool).candidates),
            after=len(position_after(setting, so_far, counted_pool).candidates),
            best=best,
            skill=_skill(setting, lookahead, judged, guess, best),
            luck=_luck(setting, judged, guess, pattern),
        )


def position_after(
    setting: Setting, rows: Sequence[Row], first_pool: int | None = None
) -> Position:
    """The position after some rows of a game that some word fits."""
    found = setting.position(rows, first_pool)
    assert found, "a word fits all the rows"
    return found


def judged_position(setting: Setting, rows: Sequence[Row]) -> Position:
    """The position before the last row, in the first pool that still fits after it.

    So a player who looked past the solver's list, and was right to, is judged on the wider one.
    """
    return position_after(setting, rows[:-1], position_after(setting, rows).pool)


def choice(player: BasePlayer, position: Position) -> Word:
    """The strategy's guess. Where it has no sure win and so no guess, that of `search`."""
    best = player.best(position)
    if best:
        return best
    [(word, _)] = player.by_search(position, 1)
    return word


def _skill(
    setting: Setting, lookahead: Lookahead, position: Position, guess: Word, best: Word
) -> int:
    if guess == best:
        return TOP
    problem = setting.problem(position)._replace(turns=AMPLE_TURNS)
    work = 2 * WORK if len(position.candidates) <= SEARCHED else 0
    cost = lookahead.after(guess, problem, work).mean - lookahead.after(best, problem, work).mean
    share = min(1.0, max(0.0, 1 - cost))
    return round(TOP * share)


def _luck(setting: Setting, position: Position, guess: Word, pattern: Pattern) -> int:
    """The chance of a reply that would have left more, with ties counting half."""
    odds = {}
    left = {}
    for reply, group in by_reply([guess], position.candidates).items():
        odds[reply] = sum(setting.odds.get(word, 1) for word in group)
        left[reply] = 0 if is_win(reply) else odds[reply]
    worse = sum(odds[reply] for reply in odds if left[reply] > left[pattern])
    equal = sum(odds[reply] for reply in odds if left[reply] == left[pattern])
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


# The words that are left on a board, in the classes that a player is told of.

Left = Mapping[int, Sequence[Word]]  # the words that are left on each open board, from 1


class Remainder(NamedTuple):
    """The solver's candidates, likeliest first."""

    likely: list[Word]
    less_likely: list[Word]  # with at most half the odds of the likeliest

    @property
    def words(self) -> list[Word]:
        return self.likely + self.less_likely


def words_left(found: Standing) -> Left:
    return {board: position.candidates for board, position in found.positions.items()}


def remainder(setting: Setting, position: Position) -> Remainder:
    words = position.candidates
    best_odds = setting.odds.get(words[0], 1)

    def is_less_likely(word: Word) -> bool:
        return 2 * setting.odds.get(word, 1) <= best_odds

    first = bisect_left(words, True, key=is_less_likely)
    return Remainder(words[:first], words[first:])


def unlikely_words(setting: Setting, rows: Sequence[Row]) -> list[Word]:
    """The legal words that fit one board's rows, but that the solver does not count."""
    counted = setting.position(rows)
    widest = setting.position(rows, first_pool=len(setting.rules.pools) - 1)
    if counted is None or widest is None:
        return []
    left_out = {*counted.candidates, *vocabulary.offensive()}
    return [word for word in widest.candidates if word not in left_out]
