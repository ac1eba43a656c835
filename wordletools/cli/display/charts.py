"""Tables and histograms."""

from collections.abc import Mapping, Sequence

from wordletools.cli.display.style import Style
from wordletools.cli.display.width import columns, divided_up, padded
from wordletools.terms import CORRECT, WRONG

LONGEST_BAR = 36
LOSSES = "X"  # the label of their bar
BESIDE_BAR = 4  # columns: the axis, a space on each side of the bar's line, and one to spare
AXIS_AND_BLOCK = "│▇"
PLAIN_AXIS_AND_BLOCK = "|#"


def table_row(cells: Sequence[str], widths: Sequence[int]) -> str:
    """The first cell to the left and the others to the right, each in its width."""
    parts = [padded(cells[0], widths[0])]
    for cell, width in zip(cells[1:], widths[1:], strict=True):
        parts.append(" " * (width - columns(cell)) + cell)
    return "  ".join(parts)


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows in columns that are just wide enough."""
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]
    return [table_row(row, widths) for row in rows]


def histogram(counts: Mapping[str, int], style: Style) -> list[str]:
    """A labelled bar for each count."""
    most = max([1, *counts.values()])
    label_width = max(map(len, counts), default=0)
    free = style.width - label_width - len(str(most)) - BESIDE_BAR
    room = max(1, min(LONGEST_BAR, free))
    axis, _ = _axis_and_block(style)
    lines = []
    for label, count in counts.items():
        mark = WRONG if label == LOSSES else CORRECT
        drawn = bar(count, most, room, style, mark)
        lines.append(f"{label.rjust(label_width)} {axis}{drawn} {count}")
    return lines


def bar(count: int, most: int, room: int, style: Style, mark: str = CORRECT) -> str:
    """A bar that fills the room at `most`. Any count above zero shows."""
    if count == 0:
        return ""
    _, block = _axis_and_block(style)
    return style.ink(block * divided_up(count * room, most), mark)


def _axis_and_block(style: Style) -> list[str]:
    return list(style.either(AXIS_AND_BLOCK, PLAIN_AXIS_AND_BLOCK))
