"""A game's boards, side by side, in the largest size that fits.

Boards that do not fit across the width wrap, and those that stand side by side make a *band*.
"""

from collections.abc import Callable, Sequence

from wordletools.draw.style import UNMARKED, Style, bracketed
from wordletools.draw.widths import columns, divided_up, padded, side_by_side, widest
from wordletools.formats.word import capital
from wordletools.game.transcript import Transcript
from wordletools.terms import CORRECT, MISPLACED, USUAL_LENGTH, USUAL_TURNS, WRONG, Row, is_solved

GUTTER = 2  # columns between two boards
CURSOR = "_"
FRAME = "┌┬┐ ├┼┤ └┴┘ ─ │"
PLAIN_FRAME = "+++ +++ +++ - |"
MARK_NAMES = {CORRECT: "correct", MISPLACED: "misplaced", WRONG: "wrong"}
BLANK = " "  # the letter of an empty tile
MARGINS = 2  # a space or a bracket on each side of a letter

Tiles = Sequence[tuple[str, str]]  # a row's letters, each with its mark
# A way to draw. It takes some rows, the number of the first of them, and a style.
Drawing = Callable[[Sequence[Tiles], int, Style], list[str]]
Grid = list[Tiles]  # a board's rows: those played, the one being typed, and the empty ones


def draw_boards(
    game: Transcript, style: Style, height: int = 0, typed: str | None = None
) -> list[str]:
    """Every turn of every board. Within a height, the latest rows and the one being typed."""
    boards = game.by_board
    turns = max(game.turns, *map(len, boards))
    is_alone = len(boards) == 1
    grids = []
    for board in boards:
        grid = [_tiles(row) for row in board]
        if is_alone or not is_solved(board):
            grid += _rows_to_come(turns - len(board), game.length or USUAL_LENGTH, typed)
        grids.append(grid)

    if is_alone and not height:
        return THEMES[style.theme](grids[0], 1, style)
    if style.theme == "text":
        return _one_after_another(grids, style)

    size = _best_size(grids, turns, style, height)
    drawings = []
    for number, (board, grid) in enumerate(zip(boards, grids, strict=True), 1):
        lines = _latest_rows(grid, len(board), size, style)
        if not is_alone:
            lines.insert(0, _heading(number, board, size.width, style))
        drawings.append(lines)
    return _in_bands(drawings, size)


def _tiles(row: Row) -> Tiles:
    guess, pattern = row
    return list(zip(guess, pattern, strict=True))


def _rows_to_come(turns_left: int, length: int, typed: str | None) -> Grid:
    texts = []
    if typed is not None:
        texts.append((typed + CURSOR)[:length])
    texts += [""] * (turns_left - len(texts))
    return [[(letter, UNMARKED) for letter in text.ljust(length, BLANK)] for text in texts]


def _one_after_another(grids: list[Grid], style: Style) -> list[str]:
    lines = []
    for number, grid in enumerate(grids, 1):
        lines.append(f"Board {number}:")
        lines += THEMES[style.theme](grid, 1, style)
    return lines


class _Size:
    """A way to draw, with how many boards it puts across and how many rows of each fit."""

    def __init__(
        self, draw: Drawing, grids: list[Grid], turns: int, style: Style, height: int
    ) -> None:
        self.draw = draw
        # Measure it by drawing one row, and then two.
        sample = max((row for grid in grids for row in grid), key=_letter_columns)
        one_row = draw([sample], turns, style)
        two_rows = draw([sample, sample], 1, style)
        lines_per_row = len(two_rows) - len(one_row)
        other_lines = len(one_row) - lines_per_row
        if len(grids) > 1:
            other_lines += 1  # the heading

        self.width = widest(one_row)
        if draw is numbered:
            self.width += 1  # its lines are stripped of the space that ends their last tile

        most_across = max(1, (style.width + GUTTER) // (self.width + GUTTER))
        self.bands = divided_up(len(grids), most_across)
        self.across = divided_up(len(grids), self.bands)  # six boards as 3 and 3, not 4 and 2

        self.rows = turns
        if height:
            lines_per_band = height // self.bands
            self.rows = min(turns, (lines_per_band - other_lines) // lines_per_row)


def _letter_columns(row: Tiles) -> int:
    return columns("".join(letter for letter, _ in row))


def _best_size(grids: list[Grid], turns: int, style: Style, height: int) -> _Size:
    """The largest size that shows enough rows, else the one that shows the most."""
    own = THEMES[style.theme]
    ways = [own, compact]
    if style.color:
        ways.append(tiny)
    sizes = [_Size(draw, grids, turns, style, height) for draw in ways]
    narrow_enough = [size for size in sizes if size.width <= style.width]
    if not narrow_enough:
        return sizes[-1]

    enough_rows = turns
    if len(grids) == 1:
        enough_rows = min(turns, USUAL_TURNS)
    for size in narrow_enough:
        is_sprawling = size.draw is own and size.bands > 1
        if size.rows >= enough_rows and not is_sprawling:
            return size
    return max(narrow_enough, key=lambda size: size.rows)


def _latest_rows(grid: Grid, played: int, size: _Size, style: Style) -> list[str]:
    """As many rows as fit. Early ones scroll away to keep the next one in view."""
    shown = max(1, size.rows)
    last_needed = min(played + 1, len(grid))
    skipped = max(0, last_needed - shown)
    return size.draw(grid[skipped : skipped + shown], skipped + 1, style)


def _heading(number: int, board: Sequence[Row], width: int, style: Style) -> str:
    label = f"{number} "
    with_result = f"{number}: won in {len(board)} "
    if is_solved(board) and len(with_result) <= width:
        label = with_result
    return label.ljust(width, style.either("─", "-"))[:width]


def _in_bands(drawings: list[list[str]], size: _Size) -> list[str]:
    lines = []
    for start in range(0, len(drawings), size.across):
        band = drawings[start : start + size.across]
        lines += side_by_side(band, size.width, GUTTER)
    return lines


# One board, in each theme and size.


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
