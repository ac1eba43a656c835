"""How rows are written: the spellings of a pattern, and the fields of a line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from wordletools.errors import BadInput
from wordletools.formats.source import Source
from wordletools.formats.text import read_lines, uncommented
from wordletools.terms import BOARD_SIGN, CORRECT, MISPLACED, WRONG, Pattern, Row, Word
from wordletools.wording import counted, quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import TypeVar

    Item = TypeVar("Item")

SPELLINGS = {CORRECT: "cg2🟩🟧", MISPLACED: "my1🟨🟦", WRONG: "wbx._-0⬛⬜"}
MARK_OF = {sign: mark for mark, signs in SPELLINGS.items() for sign in signs}
EMOJI_STYLE = "\ufe0f"  # unseen; phones put it after a square
SEPARATORS = str.maketrans(dict.fromkeys(",;:\"'\u2018\u2019\u201c\u201d", " "))


def is_pattern(text: str) -> bool:
    """Whether the text is made of the signs of patterns alone."""
    return all(sign in MARK_OF or sign in (EMOJI_STYLE, BOARD_SIGN) for sign in text.lower())


def parse_pattern(text: str, guess: Word) -> Pattern:
    """The pattern of one board in any spelling, as c, m and w. It has a tile for each letter."""
    signs = text.lower().replace(EMOJI_STYLE, "")
    for sign in signs:
        if sign not in MARK_OF:
            advice = "use c (correct), m (misplaced) and w (wrong)"
            raise BadInput(f"pattern {quoted(text)} holds {quoted(sign)}; {advice}")
    if len(signs) != len(guess):
        tiles = counted(len(signs), "tile")
        raise BadInput(f"pattern {quoted(text)} has {tiles}, but {guess} has {len(guess)}")
    return "".join(MARK_OF[sign] for sign in signs)


def fields(line: str) -> list[str]:
    """The fields of a line that holds a row, guesses or a pair."""
    return uncommented(line).translate(SEPARATORS).split()


def parse_lines(source: Source, parse: Callable[[list[str]], Iterable[Item]]) -> Iterator[Item]:
    """What `parse` makes of the fields of each line that has any. A fault names its line."""
    for number, line in read_lines(source):
        parts = fields(line)
        if not parts:
            continue
        try:
            yield from parse(parts)
        except BadInput as error:
            raise BadInput(f"{source.name}: line {number}: {error}", error.remedy) from None


def format_row(row: Row) -> str:
    """A row as commands write it."""
    return " ".join(row)


def format_ranking(ranking: Iterable[tuple[Word, float]], with_scores: bool) -> list[str]:
    """A line for each word, with a tab and its score if asked."""
    if not with_scores:
        return [word for word, _ in ranking]
    return [f"{word}\t{score + 0.0:.4f}" for word, score in ranking]  # + 0.0 turns -0 into 0
