"""What rows say about the answer. The filter, the modes and the solver all start here.

A word is a set of *facts*: each letter AT its place, and at least so many COPIES of each letter.
The facts of "see" are s at 0, e at 1, e at 2, one s, one e and two e's.

A row tells, for every fact of the guess, whether the answer shares it, and nothing more.
Each of these is a *clue*.
"""

from collections.abc import Iterable, Sequence

from wordletools.formats.word import all_without_finals, without_finals
from wordletools.terms import CORRECT, WRONG, Row, Word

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
    shown = shown_letters(row)
    clues = []
    for fact in facts(guess):
        kind, letter, number = fact
        if kind == AT:
            holds = pattern[number] == CORRECT
        else:
            holds = shown.count(letter) >= number
        clues.append((fact, holds))
    return clues


def shown_letters(row: Row) -> list[str]:
    """The letters of a row that are green or yellow."""
    guess, pattern = row
    tiles = zip(without_finals(guess), pattern, strict=True)
    return [letter for letter, mark in tiles if mark != WRONG]


def all_clues(rows: Iterable[Row]) -> list[Clue]:
    """What the rows show together, each clue once."""
    return sorted({clue for row in set(rows) for clue in row_clues(row)})


def plainness(clue: Clue) -> int:
    """The clue's place in PLAINEST_FIRST."""
    (kind, _, _), holds = clue
    return PLAINEST_FIRST.index((kind, holds))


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
    for clue in sorted(clues, key=plainness):  # the plainest rule most words out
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
