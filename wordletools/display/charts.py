"""Tables and histograms."""

from collections.abc import Mapping, Sequence

from wordletools.display.style import Style, columns, padded
from wordletools.rules import CORRECT

LONGEST_BAR = 36


def table_row(cells: Sequence[str], widths: Sequence[int]) -> str:
    """The first cell to the left and the others to the right, each in its width."""
    first, *rest = zip(cells, widths, strict=True)
    return "  ".join([padded(*first), *(" " * (width - columns(cell)) + cell for cell, width in rest)])


def histogram(counts: Mapping[str, int], style: Style) -> list[str]:
    """A labelled bar per count. Any count above zero shows."""
    most = max([1, *counts.values()])
    labels = max(map(len, counts), default=0)
    room = max(1, min(LONGEST_BAR, style.width - labels - len(str(most)) - 4))
    axis, block = ("│", "▇") if style.can_show("│▇") else ("|", "#")
    lines = []
    for label, count in counts.items():
        bar = style.ink(block * -(-count * room // most), CORRECT) if count else ""
        lines.append(f"{label:>{labels}} {axis}{bar} {count}")
    return lines
