"""The adversary, who hides no word and gives each guess the reply that keeps most answers alive."""

from collections.abc import Sequence

from wordletools.game.scoring import by_reply
from wordletools.terms import CORRECT, MISPLACED, Pattern, Word


def dodge(guess: Word, answers: Sequence[Word]) -> tuple[Pattern, list[Word]]:
    """The adversary's reply, which keeps most answers alive, and those answers."""
    groups = by_reply([guess], answers)
    most = max(map(len, groups.values()))
    largest = [pattern for pattern, group in groups.items() if len(group) == most]
    pattern = min(largest, key=generosity)
    return pattern, groups[pattern]


def generosity(pattern: Pattern) -> tuple[int, int, Pattern]:
    """Ties go to fewer greens, so that it concedes only when it must, and then to fewer yellows."""
    return pattern.count(CORRECT), pattern.count(MISPLACED), pattern
