"""One board, in each theme and size. A tile with no mark is one that is being typed."""

from collections.abc import Callable, Sequence

from wordletools.cli.display.style import Style, bracketed, capital, columns, padded
from wordletools.terms import CORRECT, MISPLACED, WRONG

FRAME, PLAIN_FRAME = "┌┬┐├┼┤└┴┘─│", "+++++++++-|"
MARK_NAMES = {CORRECT: "correct", MISPLACED: "misplaced", WRONG: "wrong"}
BLANK = " "

Tiles = Sequence[tuple[str, str]]  # a row's letters, each with its mark
Drawing = Callable[
    [Sequence[Tiles], int, Style], list[str]
]  # of rows, the number of the first, and a style


def ruled(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """The themes `grid` and `boxes`."""
    frame = list(FRAME if style.can_show(FRAME) else PLAIN_FRAME)
    across, down = frame[9:]
    width = 2 + _letter_width(rows)

    def rule(left: str, middle: str, right: str) -> str:
        return left + middle.join([across * width] * len(rows[0])) + right

    lines = [rule(*frame[:3])]
    for row in rows:
        lines += [
            down + down.join(_tile(*tile, width, style) for tile in row) + down,
            rule(*frame[3:6]),
        ]
    return [*lines[:-1], rule(*frame[6:9])]


def numbered(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """The theme `tiles`."""
    width, digits = 2 + _letter_width(rows), len(str(first + len(rows) - 1))
    lines = (
        " ".join(_tile(letter.strip() or "_", mark, width, style) for letter, mark in row)
        for row in rows
    )
    return [f"{number:>{digits}} {line}".rstrip() for number, line in enumerate(lines, first)]


def spoken(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """The theme `text`: a sentence per row played, for screen readers."""
    return [
        f"Guess {number}, {''.join(letter for letter, _ in row)}: "
        + ", ".join(f"{letter} {MARK_NAMES[mark]}" for letter, mark in row)
        + "."
        for number, row in enumerate(rows, first)
        if row[0][1]
    ]


def compact(rows: Sequence[Tiles], first: int, style: Style, margin: int = 2) -> list[str]:
    """A line to a row, where a theme's own drawing does not fit."""
    width, dot = margin + _letter_width(rows), "·" if style.can_show("·") else "."
    return [
        "".join(_tile(letter.strip() or dot, mark, width, style, margin) for letter, mark in row)
        for row in rows
    ]


def tiny(rows: Sequence[Tiles], first: int, style: Style) -> list[str]:
    """A column to a letter. It needs colour."""
    return compact(rows, first, style, margin=0)


def _tile(letter: str, mark: str, width: int, style: Style, margin: int = 2) -> str:
    face = letter if style.theme == "boxes" and mark else capital(letter)
    if not style.color:
        return padded(bracketed(face, mark), width)
    gap = " " if margin else ""
    if style.theme == "boxes":
        return padded(gap + style.ink(face, mark) + gap, width)
    face = padded(gap + face + gap, width)
    return style.fill(face, mark) if mark or letter.isalpha() else face


def _letter_width(rows: Sequence[Tiles]) -> int:
    return max(map(columns, {letter for row in rows for letter, _ in row}))


THEMES: dict[str, Drawing] = {"grid": ruled, "boxes": ruled, "tiles": numbered, "text": spoken}
