"""What rows say about the answer. The filter, hard mode and the engine all start here.

A word is a set of facts: each letter AT its place, and at least so many COPIES of each letter.
A row tells, for every fact of the guess, whether the answer shares it, and nothing more.
"""

import re
from collections.abc import Iterable, Sequence

from wordletools.rules import CORRECT, WRONG, Row, Word

AT, COPIES = "at", "copies"
Fact = tuple[str, str, int]  # (AT, letter, place from 0) or (COPIES, letter, least count)
Clue = tuple[Fact, bool]  # a fact, and whether the answer has it


def facts(word: Word) -> list[Fact]:
    """Everything that a guess can find out about this word."""
    places = [(AT, letter, place) for place, letter in enumerate(word)]
    return places + [(COPIES, letter, word.count(letter, 0, at + 1)) for _, letter, at in places]


def row_clues(row: Row, hard: bool = False) -> list[Clue]:
    """What a row shows. Hard mode binds a guess only to the facts that the answer has."""
    guess, pattern = row
    shown = [letter for letter, mark in zip(guess, pattern, strict=True) if mark != WRONG]
    clues = []
    for fact in facts(guess):
        kind, letter, number = fact
        clues.append((fact, pattern[number] == CORRECT if kind == AT else shown.count(letter) >= number))
    return [(fact, holds) for fact, holds in clues if holds or not hard]


def all_clues(rows: Iterable[Row], hard: bool = False) -> list[Clue]:
    """What the rows show together, each clue once."""
    return sorted({clue for row in set(rows) for clue in row_clues(row, hard)})


def objection(word: Word, rows: Iterable[Row], hard: bool = False) -> tuple[Row, str] | None:
    """The first row that rules the word out and what it demands of a letter, or None if the answer fits."""
    has = facts(word)
    for row in rows:
        broken = [(fact, holds) for fact, holds in row_clues(row, hard) if (fact in has) != holds]
        if broken:
            # The plainest reason: a missing green, then a count, then a place ruled out.
            clue = min(broken, key=lambda clue: (not clue[1], (clue[0][0] == AT) != clue[1]))
            return row, _demand(clue, row, "the word" if hard else "the answer")
    return None


def _demand(clue: Clue, row: Row, subject: str) -> str:
    (kind, letter, number), holds = clue
    if kind == AT:
        return f"letter {number + 1} {'must' if holds else 'cannot'} be '{letter}'"
    shown = sum(tried == letter and mark != WRONG for tried, mark in zip(*row, strict=True))
    if holds:
        return f"{subject} must contain '{letter}'" + (f" {shown} times" if shown > 1 else "")
    if shown:
        return f"{subject} has '{letter}' only " + ("once" if shown == 1 else f"{shown} times")
    return f"{subject} has no '{letter}'"


def expression(clues: Sequence[Clue], length: int) -> re.Pattern[str]:
    """Finds the words that fit, in text where each word stands between two newlines."""
    absent = {letter for (kind, letter, number), holds in clues if (kind, number, holds) == (COPIES, 1, False)}
    places = "".join(_place(place, clues, absent) for place in range(length))
    counts = "".join(
        f"(?{'=' if holds else '!'}(?:[^{letter}\n]*{letter}){{{number}}})"
        for (kind, letter, number), holds in clues
        if kind == COPIES and (holds or number > 1)
    )
    # Counting is slow, so it looks back only at the few words whose places fit.
    return re.compile(f"\n({places})(?=\n)(?<={counts}.{{{length}}})")


def _place(place: int, clues: Sequence[Clue], absent: set[str]) -> str:
    here = [(letter, holds) for (kind, letter, number), holds in clues if (kind, number) == (AT, place)]
    greens = {letter for letter, holds in here if holds}
    banned = absent | {letter for letter, holds in here if not holds}
    if len(greens) > 1 or greens & banned:
        return "(?!)."
    return greens.pop() if greens else f"[^\n{''.join(sorted(banned))}]"
