"""Hard and strict mode: which clues bind a guess, and what to say when it breaks one."""

from collections.abc import Iterable, Sequence

from wordletools.game.clues import AT, Clue, facts, plainness, row_clues, shown_letters
from wordletools.terms import HARD, STRICT, Row, Word


def binds(holds: bool, mode: str) -> bool:
    """Whether later guesses must agree with a clue. This is the rule of every mode.

    Hard mode binds a guess to the facts that the answer has. Strict mode binds it to every clue,
    just as the answer itself is bound.
    """
    return mode == STRICT or (mode == HARD and holds)


def objection(
    word: Word, rows: Iterable[Row], mode: str = STRICT, subject: str = "the word"
) -> tuple[Row, str] | None:
    """The first row that rules the word out, with its demand in words. None if the word fits."""
    has = facts(word)
    for row in rows:
        binding = [(fact, holds) for fact, holds in row_clues(row) if binds(holds, mode)]
        broken = [(fact, holds) for fact, holds in binding if (fact in has) != holds]
        if broken:
            plainest = min(broken, key=plainness)
            return row, _demand(plainest, row, subject)
    return None


def _demand(clue: Clue, row: Row, subject: str) -> str:
    (kind, letter, number), holds = clue
    if kind == AT:
        verb = "must" if holds else "cannot"
        return f"letter {number + 1} {verb} be '{letter}'"
    copies = shown_letters(row).count(letter)
    if holds and copies == 1:
        return f"{subject} must contain '{letter}'"
    if holds:
        return f"{subject} must contain '{letter}' {copies} times"
    if copies == 0:
        return f"{subject} has no '{letter}'"
    if copies == 1:
        return f"{subject} has '{letter}' only once"
    return f"{subject} has '{letter}' only {copies} times"


def breaches(guess: Word, earlier: Sequence[Row], mode: str) -> list[str]:
    """A remark on the first clue that the guess breaks, or none."""
    broken = objection(guess, earlier, mode)
    if broken is None:
        return []
    (played, _), demand = broken
    return [f"{guess} breaks {mode} mode: after {played}, {demand}"]
