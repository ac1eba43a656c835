"""The result to paste to friends. It shows no letter."""

from collections.abc import Sequence
from itertools import zip_longest

from wordletools.cli.display.style import PLAIN_SIGNS, Style, columns
from wordletools.game.boards import by_board, winning_turn
from wordletools.terms import MARKS, Row

SQUARES, CONTRAST_SQUARES = "🟩🟨⬛", "🟧🟦⬛"
AFTER_WIN = "\u2796"  # as wide as a square in any font, so that the next board stays in line
ACROSS = 4


def share_grid(rows: Sequence[Row], title: str, turns: int, hard: bool, style: Style) -> list[str]:
    """'TITLE 4/6', a blank line, and a line of squares per row. A win after the last turn is a loss."""
    squares = (CONTRAST_SQUARES if style.contrast else SQUARES) + AFTER_WIN
    *squares_shown, filler = list(squares if style.can_show(squares) else PLAIN_SIGNS + " ")
    table = str.maketrans("".join(MARKS), "".join(squares_shown))
    grids = [[pattern.translate(table) for _, pattern in board] for board in by_board(rows)]
    blank = filler * len(rows[0][0]) if rows else filler
    across = max(1, min(ACROSS, style.width // (columns(blank) + 1)))
    lines = [f"{title} {winning_turn(rows[:turns]) or 'X'}/{turns}{'*' if hard else ''}"]
    for start in range(0, len(grids), across):
        lines += ["", *map(" ".join, zip_longest(*grids[start : start + across], fillvalue=blank))]
    return lines
