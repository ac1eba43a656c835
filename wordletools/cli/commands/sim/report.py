"""The results of wordle-sim as a terminal gets them: under headings, and with histograms."""

from wordletools.draw.charts import HEADINGS, histogram, table_row
from wordletools.draw.style import Style, columns
from wordletools.solver.study.tree import Tree

MAX_CHARTS = 3  # more openers than this are easier to compare as a plain table
FIGURE_WIDTHS = [7, 7, 7, 7, 7, 8]


class Report:
    """Gives the lines for one opener after another."""

    def __init__(self, openers: list[str], boards: int, style: Style, charts_all: bool) -> None:
        self._opener_width = max(map(columns, [HEADINGS[0], *openers]))
        self._shortest_game = boards
        self._style = style
        self._is_charted = charts_all or len(openers) <= MAX_CHARTS
        self._is_first = True

    def lines(self, cells: list[str], tree: Tree) -> list[str]:
        widths = [self._opener_width, *FIGURE_WIDTHS][: len(cells)]
        headings = table_row([*HEADINGS, "weighted"][: len(cells)], widths)
        lines = [table_row(cells, widths)]
        if self._is_first:
            lines = [headings, *lines]
        elif self._is_charted:
            lines = ["", headings, *lines]
        if self._is_charted:
            lines += ["", *histogram(self._bars(tree), self._style)]
        self._is_first = False
        return lines

    def _bars(self, tree: Tree) -> dict[str, int]:
        games = tree.lengths
        lengths = range(self._shortest_game, tree.worst + 1)
        return {str(length): round(games.get(length, 0)) for length in lengths}
