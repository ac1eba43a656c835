"""One board, in each theme and size."""

from collections.abc import Callable, Sequence

from wordletools.cli.display.style import UNMARKED, Style, bracketed, capital
from wordletools.cli.display.width import columns, padded
from wordletools.terms import CORRECT, MISPLACED, WRONG

FRAME = "┌┬┐ ├┼┤ └┴┘ ─ │"
PLAIN_FRAME = "+++ +++ +++ - |"
MARK_NAMES = {CORRECT: "correct", MISPLACED: "misplaced", WRONG: "wrong"}
BLANK = " "  # the letter of an empty tile
MARGINS = 2  # a space or a bracket on each side of a letter

Tiles = Sequence[tuple[str, str]]  # a row's letters, each with its mark
# A way to draw. It takes some rows, the number of the first of them, and a style.
Drawing = Callable[[Sequence[Tiles], int, Style], list[str]]


def ruled(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """The themes `grid` and `boxes`."""
    top, middle, bottom, across, down = style.either(FRAME, PLAIN_FRAME).split()
    width = _letter_width(rows) + MARGINS
    edges = [across * width] * len(rows[0])

    def rule(joints: str) -> str:
        left, between, right = list(joints)
        return left + between.join(edges) + right

    lines = [rule(top)]
    for row in rows:
        tiles = [_tile(letter, mark, width, style) for letter, mark in row]
        lines.append(down + down.join(tiles) + down)
        lines.append(rule(middle))
    lines[-1] = rule(bottom)
    return lines


def numbered(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """The theme `tiles`."""
    width = _letter_width(rows) + MARGINS
    last = first + len(rows) - 1
    lines = []
    for number, row in enumerate(_blanks_as("_", rows), first):
        label = str(number).rjust(len(str(last)))
        tiles = [_tile(letter, mark, width, style) for letter, mark in row]
        lines.append(" ".join([label, *tiles]).rstrip())
    return lines


def spoken(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """The theme `text`: a sentence for each row played, for screen readers."""
    lines = []
    for number, row in enumerate(rows, first):
        if any(mark == UNMARKED for _, mark in row):
            continue
        word = "".join(letter for letter, _ in row)
        verdicts = ", ".join(f"{letter} {MARK_NAMES[mark]}" for letter, mark in row)
        lines.append(f"Guess {number}, {word}: {verdicts}.")
    return lines


def compact(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """A line to a row, where a theme's own drawing does not fit."""
    return _unruled(rows, style, gap=" ")


def tiny(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """A column to a letter. It needs colour, for there is no room for brackets."""
    return _unruled(rows, style, gap="")


def _unruled(rows: Sequence[Tiles], style: Style, gap: str) -> list[str]:
    width = _letter_width(rows) + MARGINS * len(gap)
    lines = []
    for row in _blanks_as(style.either("·", "."), rows):
        tiles = [_tile(letter, mark, width, style, gap) for letter, mark in row]
        lines.append("".join(tiles))
    return lines


def _tile(letter: str, mark: str, width: int, style: Style, gap: str = " ") -> str:
    """A letter in its colour with a gap on each side, or without colour in its brackets."""
    face = capital(letter)
    if style.theme == "boxes" and mark != UNMARKED:
        face = letter
    if not style.color:
        return padded(bracketed(face, mark), width)
    if style.theme == "boxes":
        return padded(gap + style.ink(face, mark) + gap, width)
    tile = padded(gap + face + gap, width)
    if not letter.isalpha():
        return tile
    return style.fill(tile, mark)


def _blanks_as(sign: str, rows: Sequence[Tiles]) -> list[Tiles]:
    """Where there is no frame, an empty tile needs a sign to be seen."""
    return [[(letter.replace(BLANK, sign), mark) for letter, mark in row] for row in rows]


def _letter_width(rows: Sequence[Tiles]) -> int:
    letters = {letter for row in rows for letter, _ in row}
    return max(map(columns, letters))


THEMES: dict[str, Drawing] = {"grid": ruled, "boxes": ruled, "tiles": numbered, "text": spoken}
