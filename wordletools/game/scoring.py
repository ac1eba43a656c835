"""The colours that a guess gets. Every faster way to score is tested against `reply`."""

from collections.abc import Sequence

from wordletools.formats.word import as_typed, parse_answers, parse_word, without_finals
from wordletools.terms import BOARD_SIGN, CORRECT, MISPLACED, WRONG, Pattern, Word


def score(guess: str, answer: str) -> Pattern:
    """The pattern that a guess gets: c for correct, m for misplaced and w for wrong.

    An answer such as "abbey/round" is several boards.
    """
    answers = parse_answers(answer)
    word = parse_word(as_typed(guess), length=len(answers[0]))
    return reply_of_boards(word, answers)


def reply(guess: Word, answer: Word) -> Pattern:
    """Greens first, then yellows from the left while the answer has a spare copy."""
    tiles = list(zip(without_finals(guess), without_finals(answer), strict=True))
    spare = [hidden for tried, hidden in tiles if tried != hidden]
    pattern = ""
    for tried, hidden in tiles:
        if tried == hidden:
            pattern += CORRECT
        elif tried in spare:
            spare.remove(tried)
            pattern += MISPLACED
        else:
            pattern += WRONG
    return pattern


def reply_of_boards(guess: Word, answers: Sequence[Word]) -> Pattern:
    """The pattern of a row, with an answer on each board."""
    return BOARD_SIGN.join([reply(guess, answer) for answer in answers])


def impossibility(guess: Word, pattern: Pattern) -> str | None:
    """Why no string of letters could give this pattern, or None if one could."""
    tiles = zip(guess, pattern, strict=True)
    not_green = [(letter, mark) for letter, mark in tiles if mark != CORRECT]
    for letter in dict.fromkeys(guess):
        marks = "".join(mark for other, mark in not_green if other == letter)
        if WRONG + MISPLACED in marks:
            return f"yellows go from left to right, so a grey {letter} cannot precede a yellow one"
        other_places = len(not_green) - len(marks)
        if marks.count(MISPLACED) > other_places:
            return f"a yellow {letter} has no other place to go"
    return None
