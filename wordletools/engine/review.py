"""Judging a game turn by turn. wordle-review(1) defines the scores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordletools.engine.solver import Position, Solver
from wordletools.rules import Pattern, Row, Word, is_win, score

TOP = 99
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


def review(solver: Solver, rows: Sequence[Row], source: int) -> Iterator[Verdict]:
    """A verdict per row. Words are counted in the list `source`, where some word must fit all the rows."""
    for turn, (guess, pattern) in enumerate(rows):
        before, seen, next_seen = (
            solver.position(rows[:turn], source),
            solver.position(rows[:turn]),
            solver.position(rows[: turn + 1]),
        )
        assert before and seen and next_seen
        best = solver.guesses_at(seen)[0]
        # A player who looked past the solver's list, and was right to, is judged on the wider one.
        judged = solver.position(rows[:turn], next_seen.source) or seen
        sizes = Counter(score(guess, word) for word in before.candidates)
        skill = _skill(solver, judged, guess, best)
        yield Verdict(guess, pattern, len(before.candidates), sizes[pattern], best, skill, _luck(sizes, pattern))


def _skill(solver: Solver, position: Position, guess: Word, best: Word) -> int:
    if guess == best:
        return TOP
    played, ideal = (solver.expected_guesses(position, word, AMPLE_TURNS) for word in (guess, best))
    return round(TOP * min(1.0, max(0.0, 1 - (played - ideal))))


def _luck(sizes: Counter[Pattern], pattern: Pattern) -> int:
    """The share of candidates whose reply would have left more words, with ties counting half."""
    left = {reply: 0 if is_win(reply) else size for reply, size in sizes.items()}
    worse = sum(size for reply, size in sizes.items() if left[reply] > left[pattern])
    equal = sum(size for reply, size in sizes.items() if left[reply] == left[pattern])
    return min(TOP, (100 * worse + 50 * equal) // sizes.total())
