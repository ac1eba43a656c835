"""Judging a game turn by turn. wordle-review(1) defines the scores."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordletools.game.scoring import score
from wordletools.solver.player import Position, Solver
from wordletools.terms import Pattern, Row, Word, is_win

TOP = 99
SEARCHED = 500  # with more candidates, the guesses to come are estimated
AMPLE_TURNS = 100  # skill is about the number of guesses, so the look-ahead has no deadline


class Verdict(NamedTuple):
    """One turn, in the order of the columns."""

    guess: Word
    pattern: Pattern
    before: int
    after: int
    best: Word
    skill: int
    luck: int


def review(solver: Solver, rows: Sequence[Row]) -> Iterator[Verdict]:
    """A verdict per row. Some word must fit them all, and words are counted in the first list where one does."""
    end = solver.position(rows, 0)
    for turn, (guess, pattern) in enumerate(rows):
        seen, next_seen = solver.position(rows[:turn]), solver.position(rows[: turn + 1])
        assert end and seen and next_seen
        before, after = (solver.position(rows[:played], end.source) for played in (turn, turn + 1))
        # A player who looked past the solver's list, and was right to, is judged on the wider one.
        judged, best = solver.position(rows[:turn], next_seen.source), solver.guess(seen)
        assert before and after and judged and best
        skill, luck = _skill(solver, judged, guess, best), _luck(solver, judged, guess, pattern)
        yield Verdict(
            guess, pattern, len(before.candidates), len(after.candidates), best, skill, luck
        )


def _skill(solver: Solver, position: Position, guess: Word, best: Word) -> int:
    if guess == best:
        return TOP
    is_rough = len(position.candidates) > SEARCHED
    played, ideal = (
        solver.expected_guesses(position, word, AMPLE_TURNS, is_rough) for word in (guess, best)
    )
    return round(TOP * min(1.0, max(0.0, 1 - (played - ideal))))


def _luck(solver: Solver, position: Position, guess: Word, pattern: Pattern) -> int:
    """The chance of a reply that would have left more, with ties counting half."""
    odds: defaultdict[Pattern, float] = defaultdict(int)
    for word in position.candidates:
        odds[score(guess, word)] += solver.setting.odds.get(word, 1)
    left = {reply: 0 if is_win(reply) else weight for reply, weight in odds.items()}
    worse = sum(weight for reply, weight in odds.items() if left[reply] > left[pattern])
    equal = sum(weight for reply, weight in odds.items() if left[reply] == left[pattern])
    return min(TOP, int((100 * worse + 50 * equal) / sum(odds.values()) + 1e-9))
