"""What rows say about the answer. The filter, the modes and the solver all start here.

A word is a set of *facts*: each letter AT its place, and at least so many COPIES of each letter.
The facts of "see" are s at 0, e at 1, e at 2, one s, one e and two e's.

A row tells, for every fact of the guess, whether the answer shares it, and nothing more.
Each of these is a *clue*.
"""

import re
from collections.abc import Iterable, Sequence

from wordletools.formats.word import all_without_finals, without_finals
from wordletools.terms import CORRECT, HARD, STRICT, WRONG, Row, Word

AT = "at"
COPIES = "copies"

Fact = tuple[str, str, int]  # (AT, letter, place from 0) or (COPIES, letter, least count)
Clue = tuple[Fact, bool]  # a fact, and whether the answer has it

# Of several clues that a word breaks, the one to tell the player. A missing green is plainest.
PLAINEST_FIRST = [(AT, True), (COPIES, True), (COPIES, False), (AT, False)]


def facts(word: Word) -> list[Fact]:
    """Everything that a guess can find out about this word."""
    letters = without_finals(word)
    places = []
    copies = []
    for place, letter in enumerate(letters):
        places.append((AT, letter, place))
        copies.append((COPIES, letter, letters[: place + 1].count(letter)))
    return places + copies


def row_clues(row: Row) -> list[Clue]:
    """What a row shows."""
    guess, pattern = row
    shown = _shown_letters(row)
    clues = []
    for fact in facts(guess):
        kind, letter, number = fact
        if kind == AT:
            holds = pattern[number] == CORRECT
        else:
            holds = shown.count(letter) >= number
        clues.append((fact, holds))
    return clues


def _shown_letters(row: Row) -> list[str]:
    """The letters of a row that are green or yellow."""
    guess, pattern = row
    tiles = zip(without_finals(guess), pattern, strict=True)
    return [letter for letter, mark in tiles if mark != WRONG]


def binds(holds: bool, mode: str) -> bool:
    """Whether later guesses must agree with a clue. This is the rule of every mode.

    Hard mode binds a guess to the facts that the answer has. Strict mode binds it to every clue,
    just as the answer itself is bound.
    """
    return mode == STRICT or (mode == HARD and holds)


def all_clues(rows: Iterable[Row], mode: str = STRICT) -> list[Clue]:
    """What the rows show together, each clue once; or only the clues that bind in a mode."""
    clues = {clue for row in set(rows) for clue in row_clues(row)}
    return sorted((fact, holds) for fact, holds in clues if binds(holds, mode))


def objection(
    word: Word, rows: Iterable[Row], mode: str = STRICT, subject: str = "the word"
) -> tuple[Row, str] | None:
    """The first row that rules the word out, with its demand in words. None if the word fits."""
    has = facts(word)
    for row in rows:
        binding = [(fact, holds) for fact, holds in row_clues(row) if binds(holds, mode)]
        broken = [(fact, holds) for fact, holds in binding if (fact in has) != holds]
        if broken:
            plainest = min(broken, key=_plainness)
            return row, _demand(plainest, row, subject)
    return None


def _plainness(clue: Clue) -> int:
    (kind, _, _), holds = clue
    return PLAINEST_FIRST.index((kind, holds))


def _demand(clue: Clue, row: Row, subject: str) -> str:
    (kind, letter, number), holds = clue
    if kind == AT:
        verb = "must" if holds else "cannot"
        return f"letter {number + 1} {verb} be '{letter}'"
    copies = _shown_letters(row).count(letter)
    if holds and copies == 1:
        return f"{subject} must contain '{letter}'"
    if holds:
        return f"{subject} must contain '{letter}' {copies} times"
    if copies == 0:
        return f"{subject} has no '{letter}'"
    if copies == 1:
        return f"{subject} has '{letter}' only once"
    return f"{subject} has '{letter}' only {copies} times"


def words_that_fit(words: Sequence[Word], rows: Sequence[Row]) -> list[Word]:
    """The words that would have given these rows, in their order.

    >>> words_that_fit(["round", "hound"], [("crane", "wmwcw")])
    ['round']
    """
    return words_that_agree(words, all_clues(rows))


def words_that_agree(words: Sequence[Word], clues: Sequence[Clue]) -> list[Word]:
    """The words that agree with every clue, in their order."""
    plain = all_without_finals(words)
    left = plain
    for clue in sorted(clues, key=_plainness):  # the plainest rule most words out
        left = _agreeing(left, clue)
    if plain is words:
        return list(left)
    fits = set(left)
    return [word for word, letters in zip(words, plain, strict=True) if letters in fits]


def _agreeing(words: Sequence[Word], clue: Clue) -> list[Word]:
    (kind, letter, number), holds = clue
    if kind == AT:
        return [word for word in words if (word[number] == letter) is holds]
    if number == 1:  # this is far quicker than counting
        return [word for word in words if (letter in word) is holds]
    return [word for word in words if (word.count(letter) >= number) is holds]


class Matcher:
    """Finds the words that agree with some clues, by one regular expression over a whole list.

    It takes longer to make than `words_that_fit` takes to run, but then reads a stream far faster.
    After `crane wmwcw` it asks for five letters with none of c, a and e, no r in the second
    place and n in the fourth. It then looks back over those five for an r.
    """

    def __init__(self, clues: Sequence[Clue], length: int) -> None:
        places = "".join(_letters_at(place, clues) for place in range(length))
        counts = "".join(map(_count_check, clues))
        # Counting is slow, so it is done last, on the few words whose places fit.
        self._expression = re.compile(f"\n({places})(?=\n)(?<={counts}.{{{length}}})")

    def fitting(self, lines: str) -> list[Word]:
        """The words that fit, in their order, of a text that has a newline after each word."""
        plain = without_finals(lines)
        found = self._expression.findall("\n" + plain)
        if plain == lines:
            return found
        fits = set(found)
        return [word for word in lines.split() if without_finals(word) in fits]


def _letters_at(place: int, clues: Sequence[Clue]) -> str:
    """An expression for the letters that may stand in one place."""
    greens = set()
    banned = set()
    for (kind, letter, number), holds in clues:
        is_here = kind == AT and number == place
        is_absent = kind == COPIES and number == 1 and not holds
        if is_here and holds:
            greens.add(letter)
        elif is_here or is_absent:
            banned.add(letter)
    if len(greens) > 1 or greens & banned:
        return "(?!)."  # the rows contradict each other, so nothing matches
    if greens:
        return greens.pop()
    return f"[^\n{''.join(sorted(banned))}]"


def _count_check(clue: Clue) -> str:
    """An expression that looks ahead for so many copies of a letter, if the clue needs one."""
    (kind, letter, number), holds = clue
    if kind == AT:
        return ""
    copies = f"(?:[^{letter}\n]*{letter}){{{number}}}"
    if holds:
        return f"(?={copies})"
    if number > 1:
        return f"(?!{copies})"
    return ""  # an absent letter is banned from every place already


def breaches(guess: Word, earlier: Sequence[Row], mode: str) -> list[str]:
    """A remark on the first clue that the guess breaks, or none."""
    broken = objection(guess, earlier, mode)
    if broken is None:
        return []
    (played, _), demand = broken
    return [f"{guess} breaks {mode} mode: after {played}, {demand}"]
