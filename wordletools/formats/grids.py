"""The rows of squares that people share, in whatever text surrounds them."""

import re
from collections.abc import Iterable

from wordletools.errors import BadInput
from wordletools.formats.results import NO_DAY, Pasted, games_by_pace, results_in, unescaped
from wordletools.formats.text import Source, read_blocks
from wordletools.formats.titles import WORDLE
from wordletools.formats.word import EMOJI_STYLE, MARK_OF
from wordletools.terms import Pattern
from wordletools.wording import counted

ENGLISH_NAME = "English"  # the one language that a title does not name
LONGEST_JSON = 1 << 29  # a chat export may be one line

SQUARES = {  # by their colours in the names that Slack and Discord spell between colons
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
    "red": "🟥",
    "purple": "🟪",
    "brown": "🟫",
}
SQUARE_NAME = re.compile(f":(?:large_)?({'|'.join(SQUARES)})(?:_large)?_square:")
ROW = re.compile(f"[{''.join(SQUARES.values())}]+")
ROW_OF_WORDLE = re.compile("[🟩🟨⬛⬜]+|[🟧🟦⬛⬜]+")  # in the usual colours, or in high contrast
LETTER = re.compile(r"[^\W\d_]")
OUR_RULES = r" ?(?:\d+ letters|custom|\d+ boards|adversary)"  # as our own shares name them

NO_TITLE = Pasted("", WORDLE)
Grid = tuple[Pasted, list[str]]  # a result, and the rows under it


def read_grids(source: Source, length: int, language: str = ENGLISH_NAME) -> set[Pattern]:
    """The rows of this length in any text, but for those under the title of another game."""
    grids = _grids(read_blocks(source, longest_json=LONGEST_JSON))
    games = games_by_pace([title for title, _ in grids])
    patterns: set[Pattern] = set()
    puzzles = set()
    left_out = 0
    for (title, runs), game in zip(grids, games, strict=True):
        rows = [row for row in runs if len(row) == length and ROW_OF_WORDLE.fullmatch(row)]
        if game != WORDLE or not _is_in_language(title, language):
            left_out += len(rows)
        elif rows:
            patterns.update(row.translate(str.maketrans(MARK_OF)) for row in rows)
            puzzles.add((title.day, title.is_own))

    if left_out:
        source.note(f"{source.name}: leaving out {counted(left_out, 'row')} of other games")
    if not patterns:
        raise BadInput(f"{source.name} holds no row of {counted(length, 'square')}")
    puzzles.discard((NO_DAY, False))
    if len(puzzles) > 1:
        source.note(
            f"{source.name} holds the grids of {len(puzzles):,} puzzles, which have different "
            "answers; keep those of one day"
        )
    return patterns


def _is_in_language(title: Pasted, language: str) -> bool:
    """Other countries' games have titles that we cannot know, such as `Wordle (ES) #805`."""
    edition = re.sub(OUR_RULES, "", title.edition)
    if edition and not title.is_own:
        return language != ENGLISH_NAME
    return (edition or ENGLISH_NAME) == language or title.day == NO_DAY


def _grids(blocks: Iterable[str]) -> list[Grid]:
    grids: list[Grid] = [(NO_TITLE, [])]
    for block in blocks:
        text = unescaped(block).replace(EMOJI_STYLE, "")
        text = SQUARE_NAME.sub(lambda name: SQUARES[name[1]], text)
        position = 0
        for _, title, start, end in results_in(text):
            _add_rows(text[position:start], grids)
            grids.append((title, []))
            position = end
        _add_rows(text[position:], grids)
    return grids


def _add_rows(text: str, grids: list[Grid]) -> None:
    """The last grid goes on until a line with words and no squares. Later rows have no title."""
    for line in text.split("\n"):
        _, rows = grids[-1]
        if ROW.search(line):
            rows += ROW.findall(line)
        elif rows and LETTER.search(line):
            grids.append((NO_TITLE, []))
