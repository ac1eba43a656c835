"""The end of a review, in sentences: how the game went, and how the solver's would have."""

from math import fsum

from wordletools.cli.commands.review.sentences import SOUND, fortune
from wordletools.formats.word import capitals
from wordletools.solver.coaching.explanation import Explanation
from wordletools.solver.coaching.review import TOP, Turn
from wordletools.terms import is_win
from wordletools.wording import counted


def summary(found: Explanation, allowed: int) -> str:
    """The result, the mean skill and luck, and the guess to learn from."""
    turns = [account.turn for account in found.accounts]
    skill = round(fsum(turn.skill for turn in turns) / len(turns))
    luck = round(fsum(turn.luck for turn in turns) / len(turns))
    replies = "reply was" if len(turns) == 1 else "replies were"
    result = f"{_result(turns, allowed)}, with skill {skill} of {TOP}."
    return f"{result} The {replies} {fortune(luck)} (luck {luck}). {_lesson(turns)}"


def solvers_game(found: Explanation) -> str:
    answer = capitals(found.answer)
    words = ", ".join(map(capitals, found.solvers_game))
    game = f"would have taken {_guesses(len(found.solvers_game))}: {words}."
    if found.is_answer_known:
        return f"The solver {game}"
    return f"If the answer is {answer}, the solver {game}"


def _result(turns: list[Turn], allowed: int) -> str:
    guesses = _guesses(len(turns))
    is_won = is_win(turns[-1].pattern)
    if is_won and len(turns) <= allowed:
        return f"Solved in {guesses}"
    if is_won:
        return f"Solved in {guesses}, {len(turns) - allowed} more than the game allows"
    if len(turns) < allowed:
        return f"Still open after {guesses}"
    return f"Not solved in {guesses}"


def _lesson(turns: list[Turn]) -> str:
    weakest = min(turns, key=lambda turn: turn.skill)
    best = capitals(weakest.best)
    if weakest.skill >= SOUND:
        return "Every guess was sound."
    if is_win(weakest.pattern):
        gamble = f"{capitals(weakest.guess)} was a gamble that paid off"
        return f"{gamble}; on average {best} is quicker."
    return f"The costliest guess was {capitals(weakest.guess)}, where {best} was the better bet."


def _guesses(count: int) -> str:
    return counted(count, "guess", "guesses")
