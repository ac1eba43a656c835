"""Which answers could have given the rows of squares that others shared, whatever they guessed?

For each answer this scores every legal guess at once. It follows game/scoring.py step by step,
but each "this tile is green" is a mask of the guesses for which that is so.
"""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from wordletools.engine.facts import Alphabet, Index, Mask
from wordletools.errors import BadInput
from wordletools.formats.results import LONGEST_LEAD, marks_other_game
from wordletools.formats.text import Source, read_blocks
from wordletools.formats.word import EMOJI_STYLE, MARK_OF, without_finals
from wordletools.terms import CORRECT, MISPLACED, WRONG, Pattern, Word, is_win
from wordletools.wording import counted


class Grids:
    """Some shared rows, and the guesses that may lie behind them."""

    def __init__(self, patterns: Collection[Pattern], guesses: Sequence[Word]) -> None:
        # Rows with many greens are the rarest, so they rule most words out soonest.
        self._patterns = sorted(patterns, key=lambda pattern: pattern.count(WRONG))
        self._guesses = Index(guesses, Alphabet(len(guesses[0])))

    def could_come_from(self, answer: Word) -> bool:
        """Whether each row is the reply to some guess. The answer itself may always be guessed."""
        tiles = self._tiles(without_finals(answer))
        for pattern in self._patterns:
            guesses = self._guesses.everything
            for by_mark, mark in zip(tiles, pattern, strict=True):
                guesses &= by_mark[mark]
            if not guesses and not is_win(pattern):
                return False
        return True

    def _tiles(self, answer: str) -> list[dict[str, Mask]]:
        """For each place and each mark, the guesses that get that mark there."""
        everything = self._guesses.everything
        greens = [self._with_letter(letter, place) for place, letter in enumerate(answer)]
        # Each letter of the answer is a spare copy, for the guesses that have no green on it.
        spare = [everything ^ green for green in greens]
        places_of = defaultdict(list)
        for place, letter in enumerate(answer):
            places_of[letter].append(place)
        tiles = []
        for place, green in enumerate(greens):
            yellow = 0
            for letter, copies in places_of.items():
                wanting = self._with_letter(letter, place) & ~green
                for copy in copies:
                    taking = wanting & spare[copy]
                    spare[copy] ^= taking
                    wanting ^= taking
                    yellow |= taking
            tiles.append({CORRECT: green, MISPLACED: yellow, WRONG: everything ^ green ^ yellow})
        return tiles

    def _with_letter(self, letter: str, place: int) -> Mask:
        return self._guesses[self._guesses.alphabet.base(letter) + place]


# Finding the rows of squares, in whatever text surrounds them.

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


# The title over a grid is the digits of its puzzle's number or date, or else one of these.
NO_TITLE = ""
OTHER_GAME = "other game"


def read_grids(source: Source, length: int) -> set[Pattern]:
    """The rows of this length in any text, but for those under the title of another game."""
    patterns: set[Pattern] = set()
    puzzles: set[str] = set()
    left_out = 0
    blocks = map(_drawn, read_blocks(source, longest_json=LONGEST_JSON))
    for title, row in _titled_rows(blocks):
        if len(row) != length or not any(palette.issuperset(row) for palette in PALETTES):
            continue
        if title == OTHER_GAME:
            left_out += 1
            continue
        patterns.add("".join(MARK_OF[square] for square in row))
        if title != NO_TITLE:
            puzzles.add(title)

    if left_out:
        source.note(f"{source.name}: leaving out {counted(left_out, 'row')} of other games")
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


def _titled_rows(blocks: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each run of squares. A title covers the next grid, and a grid ends at the next letter."""
    title = NO_TITLE
    is_in_grid = False
    for block in blocks:
        position = 0
        for match in TITLE_OR_ROW.finditer(block):
            if is_in_grid and LETTER.search(block, position, match.start()):
                title = NO_TITLE
            is_in_grid = bool(match["row"])
            if is_in_grid:
                yield title, match["row"]
            else:
                title = _title(match)
            position = match.end()
        if is_in_grid and LETTER.search(block, position):
            title = NO_TITLE


def _title(match: re.Match[str]) -> str:
    lead = match.string[max(0, match.start() - LONGEST_LEAD) : match.start()].rpartition("\n")[2]
    if match["game"] != "Wordle" or marks_other_game(lead, match["puzzle"]):
        return OTHER_GAME
    return "".join(filter(str.isdecimal, match["puzzle"]))
