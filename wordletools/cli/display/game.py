"""A game's boards, side by side, in the largest size that fits."""

from collections.abc import Sequence
from itertools import zip_longest

from wordletools.cli.display.board import BLANK, THEMES, Drawing, Tiles, compact, tiny
from wordletools.cli.display.style import Style, columns, padded
from wordletools.game.boards import is_solved
from wordletools.terms import USUAL_TURNS, Row

GUTTER = 2
CURSOR = "_"


def draw_boards(
    boards: Sequence[Sequence[Row]],
    length: int,
    turns: int,
    style: Style,
    height: int = 0,
    typed: str | None = None,
) -> list[str]:
    """Every turn of every board; or within a height, each board's latest rows and the one being typed."""
    played = max(map(len, boards))
    turns = max(turns, played)
    grids = [_tiles(board, length, turns, typed, len(boards) > 1) for board in boards]
    own = THEMES[style.theme]
    if len(boards) == 1 and not height:
        return own(grids[0], 1, style)
    if style.theme == "text":
        return [
            line
            for number, grid in enumerate(grids, 1)
            for line in [f"Board {number}:", *own(grid, 1, style)]
        ]
    sizes = [
        _Size(draw, grids, turns, style, height)
        for draw in (own, compact, tiny)
        if style.color or draw != tiny
    ]
    enough = turns if len(boards) > 1 else min(turns, USUAL_TURNS)
    # The theme's own size is for boards that stand in one band.
    ample = [
        size
        for size in sizes
        if size.rows >= enough and (size.draw != own or size.across >= len(boards))
    ]
    size = ample[0] if ample else max(sizes, key=lambda size: size.rows)
    drawn = []
    for number, (board, grid) in enumerate(zip(boards, grids, strict=True), 1):
        rows = max(1, size.rows)
        start = max(0, min(len(board) + 1, len(grid)) - rows)
        lines = size.draw(grid[start : start + rows], start + 1, style)
        drawn.append(
            [_heading(number, board, size.width, style), *lines] if len(boards) > 1 else lines
        )
    bands = (drawn[start : start + size.across] for start in range(0, len(drawn), size.across))
    gutter = " " * GUTTER
    return [
        gutter.join(padded(part, size.width) for part in parts).rstrip()
        for band in bands
        for parts in zip_longest(*band, fillvalue="")
    ]


class _Size:
    """A way to draw, and how many boards across and rows of each it has room for."""

    def __init__(
        self, draw: Drawing, grids: list[list[Tiles]], turns: int, style: Style, height: int
    ) -> None:
        widest = max(
            (row for grid in grids for row in grid),
            key=lambda row: columns("".join(tile[0] for tile in row)),
        )
        one, two = draw([widest], turns, style), draw([widest] * 2, 1, style)
        self.draw, self.width = draw, max(map(columns, one)) + (1 if draw is THEMES["tiles"] else 0)
        self.across = max(1, (style.width + GUTTER) // (self.width + GUTTER))
        bands, per_row = -(-len(grids) // self.across), len(two) - len(one)
        self.across = -(-len(grids) // bands)
        frame = len(one) - per_row + (1 if len(grids) > 1 else 0)
        self.rows = min(turns, (height // bands - frame) // per_row) if height else turns
        if self.width > style.width and (draw is not compact or style.color):
            self.rows = -self.width


def _tiles(
    board: Sequence[Row], length: int, turns: int, typed: str | None, stops: bool
) -> list[Tiles]:
    rows: list[Tiles] = [list(zip(*row, strict=True)) for row in board]
    if stops and is_solved(board):
        return rows
    if typed is not None:
        rows.append([(letter, "") for letter in (typed + CURSOR).ljust(length, BLANK)[:length]])
    return rows + [[(BLANK, "")] * length] * (turns - len(rows))


def _heading(number: int, board: Sequence[Row], width: int, style: Style) -> str:
    done = f"{number}: won in {len(board)}" if is_solved(board) else ""
    rule = "─" if style.can_show("─") else "-"
    return (f"{done} " if 0 < len(done) < width else f"{number} ").ljust(width, rule)[:width]
