"""The result to paste to friends. It shows no letter."""

from collections.abc import Sequence

from wordletools.display.style import Style
from wordletools.rules import MARKS, Row, is_win

SQUARES, CONTRAST_SQUARES, PLAIN_SQUARES = "🟩🟨⬛", "🟧🟦⬛", "#+."


def share_grid(rows: Sequence[Row], title: str, turns: int, hard: bool, style: Style) -> list[str]:
    """'TITLE 4/6', a blank line, and a line of squares per row. A win after the last turn is a loss."""
    won_on = next((number for number, (_, pattern) in enumerate(rows[:turns], 1) if is_win(pattern)), "X")
    squares = CONTRAST_SQUARES if style.contrast else SQUARES
    table = str.maketrans("".join(MARKS), squares if style.can_show(squares) else PLAIN_SQUARES)
    return [f"{title} {won_on}/{turns}{'*' if hard else ''}", "", *(pattern.translate(table) for _, pattern in rows)]
