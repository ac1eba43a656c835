"""The rows of coloured squares that people share, in whatever text surrounds them."""

import json
import re
from collections.abc import Iterable, Iterator

from wordletools.errors import BadInput
from wordletools.formats.rows import EMOJI_STYLE, MARK_OF
from wordletools.formats.source import Source
from wordletools.formats.text import read_blocks
from wordletools.terms import Pattern
from wordletools.wording import counted, quoted

LONGEST_JSON = 1 << 29  # a chat export may be one line

SQUARE_NAMES = {  # as Slack and Discord spell them, between colons
    "🟩": ("large_green_square", "green_square"),
    "🟨": ("large_yellow_square", "yellow_square"),
    "🟧": ("large_orange_square", "orange_square"),
    "🟦": ("large_blue_square", "blue_square"),
    "⬛": ("black_large_square",),
    "⬜": ("white_large_square",),
    "🟥": ("large_red_square", "red_square"),
    "🟪": ("large_purple_square", "purple_square"),
    "🟫": ("large_brown_square", "brown_square"),
}
SQUARES = "".join(SQUARE_NAMES)
PALETTES = (set("🟩🟨⬛⬜"), set("🟧🟦⬛⬜"))  # the usual one, and high contrast

JSON_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")
LETTER = re.compile(r"[^\W\d_]")
TITLE_OR_ROW = re.compile(
    rf"""(?P<row> [{SQUARES}]+ )
    | \b (?P<game> [A-Z][A-Za-z]{{0,20}}dle )  # Wordle, or one of its kin: Quordle, Worldle
      [ *_#]{{1,4}} (?P<puzzle> \d{{4}}-\d\d-\d\d | \d{{1,3}}[^\w\n]\d{{3}} | \d+ )""",
    re.VERBOSE,
)
OUR_GAME = "Wordle"


def read_grids(source: Source, length: int) -> set[Pattern]:
    """The rows of this length in any text, but for those under the title of another game."""
    patterns: set[Pattern] = set()
    puzzles: set[str] = set()
    other_games: set[str] = set()
    blocks = map(_drawn, read_blocks(source, longest_json=LONGEST_JSON))
    for game, puzzle, row in _titled_rows(blocks):
        if len(row) != length or not any(palette.issuperset(row) for palette in PALETTES):
            continue
        if game != OUR_GAME:
            other_games.add(game)
            continue
        patterns.add("".join(MARK_OF[square] for square in row))
        if puzzle:
            puzzles.add(puzzle)

    if other_games:
        source.note(f"{source.name}: leaving out other games, such as {quoted(min(other_games))}")
    if not patterns:
        raise BadInput(f"{source.name} holds no row of {counted(length, 'square')}")
    if len(puzzles) > 1:
        source.note(
            f"{source.name} holds the grids of {len(puzzles):,} puzzles, which have different "
            "answers; keep those of one day"
        )
    return patterns


def _drawn(text: str) -> str:
    """The text with each square as one character, however an export spelt it."""
    text = JSON_ESCAPES.sub(_unescaped, text)
    for square, names in SQUARE_NAMES.items():
        for name in names:
            text = text.replace(f":{name}:", square)
    return text.replace(EMOJI_STYLE, "")


def _unescaped(escapes: re.Match[str]) -> str:
    return str(json.loads(f'"{escapes[0]}"'))


def _titled_rows(blocks: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """Each run of squares, after the game and the puzzle that its title names.

    A title covers the next grid, and a grid ends at the next letter. A grid with no title is ours.
    """
    game = OUR_GAME
    puzzle = ""
    is_in_grid = False
    for block in blocks:
        position = 0
        for match in TITLE_OR_ROW.finditer(block):
            if is_in_grid and LETTER.search(block, position, match.start()):
                game = OUR_GAME
                puzzle = ""
            is_in_grid = bool(match["row"])
            if is_in_grid:
                yield game, puzzle, match["row"]
            else:
                game = match["game"]
                puzzle = "".join(filter(str.isdecimal, match["puzzle"]))
            position = match.end()
        if is_in_grid and LETTER.search(block, position):
            game = OUR_GAME
            puzzle = ""
