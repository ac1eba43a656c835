"""Tables and histograms."""

from collections.abc import Mapping, Sequence

from wordletools.cli.display.style import Style, columns, padded
from wordletools.terms import CORRECT, WRONG

LONGEST_BAR = 36
LOSSES = "X"  # the label of their bar


def table_row(cells: Sequence[str], widths: Sequence[int]) -> str:
    """The first cell to the left and the others to the right, each in its width."""
    first, *rest = zip(cells, widths, strict=True)
    return "  ".join(
        [padded(*first), *(" " * (width - columns(cell)) + cell for cell, width in rest)]
    )


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows in columns that are just wide enough."""
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]
    return [table_row(row, widths) for row in rows]


def histogram(counts: Mapping[str, int], style: Style) -> list[str]:
    """A labelled bar per count."""
    most = max([1, *counts.values()])
    labels = max(map(len, counts), default=0)
    room = max(1, min(LONGEST_BAR, style.width - labels - len(str(most)) - 4))
    axis = "│" if style.can_show("│▇") else "|"
    return [
        f"{label:>{labels}} {axis}{bar(count, most, room, style, WRONG if label == LOSSES else CORRECT)} {count}"
        for label, count in counts.items()
    ]


def bar(count: int, most: int, room: int, style: Style, mark: str = CORRECT) -> str:
    """A bar that fills the room at `most`. Any count above zero shows."""
    block = "▇" if style.can_show("│▇") else "#"
    return style.ink(block * -(-count * room // most), mark) if count else ""
