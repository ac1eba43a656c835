"""Judging a game turn by turn. wordle-review(1) defines the scores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordletools.game.scoring import by_reply
from wordletools.solver.lookahead import WORK, Lookahead
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.setting import Position, Setting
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
