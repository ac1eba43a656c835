"""An opponent that never chooses a word."""

from collections.abc import Sequence

from wordletools.rules import CORRECT, MISPLACED, Pattern, Word, score


def dodge(guess: Word, answers: Sequence[Word]) -> tuple[Pattern, list[Word]]:
    """The reply that keeps most answers alive, and those answers.

    Ties go to fewer greens, so it concedes only when it must, then to fewer yellows.
    """
    groups: dict[Pattern, list[Word]] = {}
    for answer in answers:
        groups.setdefault(score(guess, answer), []).append(answer)
    reply = min(groups, key=lambda p: (-len(groups[p]), p.count(CORRECT), p.count(MISPLACED), p))
    return reply, groups[reply]
