"""The game itself: words, patterns and the one plain scoring function."""

from collections.abc import Sequence

Word = str  # lower case and NFC, one character per tile
Pattern = str  # one mark per tile
Row = tuple[Word, Pattern]

CORRECT, MISPLACED, WRONG = MARKS = ("c", "m", "w")
SHORTEST, USUAL_LENGTH, LONGEST = 2, 5, 15
USUAL_TURNS, MAX_TURNS = 6, 1000


def score(guess: Word, answer: Word) -> Pattern:
    """Greens first, then yellows from the left while the answer has a spare copy."""
    spare = [hidden for tried, hidden in zip(guess, answer, strict=True) if tried != hidden]
    pattern = ""
    for tried, hidden in zip(guess, answer, strict=True):
        if tried == hidden:
            pattern += CORRECT
        elif tried in spare:
            spare.remove(tried)
            pattern += MISPLACED
        else:
            pattern += WRONG
    return pattern


def is_win(pattern: Pattern) -> bool:
    """Whether every tile is green."""
    return not pattern.strip(CORRECT)


def is_solved(rows: Sequence[Row]) -> bool:
    """Whether the answer has been guessed."""
    return any(is_win(pattern) for _, pattern in rows)


def impossibility(guess: Word, pattern: Pattern) -> str | None:
    """Why no string of letters could give this pattern, or None if one could."""
    loose = [tile for tile in zip(guess, pattern, strict=True) if tile[1] != CORRECT]
    for letter in dict.fromkeys(guess):
        marks = "".join(mark for other, mark in loose if other == letter)
        if WRONG + MISPLACED in marks:
            return f"yellows go from left to right, so a grey {letter} cannot precede a yellow one"
        if marks.count(MISPLACED) > len(loose) - len(marks):
            return f"a yellow {letter} has no other place to go"
    return None
