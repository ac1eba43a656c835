"""The result to paste to friends. It shows no letter."""

from collections.abc import Sequence
from itertools import zip_longest

from wordletools.draw.style import PLAIN_SIGNS, Style, columns
from wordletools.terms import CORRECT, MISPLACED, NORMAL, WRONG, Row, by_board, winning_turn

AFTER_WIN = "after win"  # stands for a tile of a board that is won already
FILLER = "\u2796"  # as wide as a square in any font, so that the next board stays in line
SQUARES = {CORRECT: "🟩", MISPLACED: "🟨", WRONG: "⬛", AFTER_WIN: FILLER}
CONTRAST_SQUARES = {CORRECT: "🟧", MISPLACED: "🟦", WRONG: "⬛", AFTER_WIN: FILLER}
MOST_ACROSS = 4  # boards


def share_grid(rows: Sequence[Row], title: str, turns: int, mode: str, style: Style) -> list[str]:
    """'TITLE 4/6', a blank line, and a line of squares for each row."""
    signs = _signs(style)
    grids = []
    for board in by_board(rows):
        grids.append(["".join(signs[mark] for mark in pattern) for _, pattern in board])
    length = max((len(guess) for guess, _ in rows), default=0)
    no_row = signs[AFTER_WIN] * length
    fitting = style.width // (columns(no_row) + 1)
    across = max(1, min(MOST_ACROSS, fitting))

    lines = [f"{title} {_score(rows, turns, mode)}"]
    for start in range(0, len(grids), across):
        band = grids[start : start + across]
        lines.append("")
        lines += [" ".join(parts) for parts in zip_longest(*band, fillvalue=no_row)]
    return lines


def _score(rows: Sequence[Row], turns: int, mode: str) -> str:
    """A win after the last turn is a loss. Hard and strict mode get a star."""
    result = winning_turn(rows[:turns]) or "X"
    star = "" if mode == NORMAL else "*"
    return f"{result}/{turns}{star}"


def _signs(style: Style) -> dict[str, str]:
    squares = CONTRAST_SQUARES if style.contrast else SQUARES
    if style.can_show("".join(squares.values())):
        return squares
    return PLAIN_SIGNS | {AFTER_WIN: " "}
