"""Filtering a long stream of words by some clues, as wordle-filter does."""

import re
from collections.abc import Sequence

from wordletools.formats.word import without_finals
from wordletools.game.clues import AT, COPIES, Clue
from wordletools.terms import Word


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
