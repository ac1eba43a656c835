"""The board, in each theme."""

from collections.abc import Sequence

from wordletools.display.style import Style, bracketed, capital, columns, padded
from wordletools.rules import CORRECT, MISPLACED, WRONG, Row

FRAME, PLAIN_FRAME = "┌┬┐├┼┤└┴┘─│", "+++++++++-|"
MARK_NAMES = {CORRECT: "correct", MISPLACED: "misplaced", WRONG: "wrong"}


def boxes(rows: Sequence[Row], length: int, turns: int, style: Style) -> list[str]:
    """A ruled grid, with empty rows for the turns to come."""
    frame = list(FRAME if style.can_show(FRAME) else PLAIN_FRAME)
    across, down = frame[9:]
    width = _tile_width(rows)

    def rule(left: str, middle: str, right: str) -> str:
        return left + middle.join([across * width] * length) + right

    def cell(letter: str, mark: str) -> str:
        return padded(f" {style.ink(letter, mark)} " if style.color else bracketed(letter, mark), width)

    grid = [list(map(cell, *row)) for row in rows] + [[" " * width] * length] * (turns - len(rows))
    lines = [rule(*frame[:3])]
    for cells in grid:
        lines += [down + down.join(cells) + down, rule(*frame[3:6])]
    return [*lines[:-1], rule(*frame[6:9])]


def tiles(rows: Sequence[Row], length: int, turns: int, style: Style) -> list[str]:
    """Numbered rows of capitals on coloured tiles."""
    width = _tile_width(rows)

    def tile(letter: str, mark: str) -> str:
        face = bracketed(capital(letter), "" if style.color else mark)
        return style.fill(padded(face, width), mark)

    grid = [list(map(tile, *row)) for row in rows] + [[padded(" _", width)] * length] * (turns - len(rows))
    digits = len(str(len(grid)))
    return [f"{number:>{digits}} {' '.join(cells)}".rstrip() for number, cells in enumerate(grid, 1)]


def text(rows: Sequence[Row], length: int, turns: int, style: Style) -> list[str]:
    """A sentence per row, for screen readers."""
    return [
        f"Guess {number}, {guess}: "
        + ", ".join(f"{letter} {MARK_NAMES[mark]}" for letter, mark in zip(guess, pattern, strict=True))
        + "."
        for number, (guess, pattern) in enumerate(rows, 1)
    ]


def _tile_width(rows: Sequence[Row]) -> int:
    return 2 + max((columns(letter) for letter in {letter for guess, _ in rows for letter in guess}), default=1)


BOARDS = {"boxes": boxes, "tiles": tiles, "text": text}
