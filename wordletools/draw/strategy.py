"""A strategy: its figures, as wordle-sim and wordle-judge give them, and its tree of positions."""

from collections.abc import Iterator, Sequence

from wordletools.draw.charts import histogram, reply_tiles, table_row
from wordletools.draw.style import Style
from wordletools.draw.widths import columns
from wordletools.formats.word import OPENING_SIGN
from wordletools.solver.node import Node
from wordletools.solver.tree import Tree
from wordletools.terms import Row

HEADINGS = ("opener", "games", "total", "mean", "worst", "losses", "weighted")
FIGURE_WIDTHS = [7, 7, 7, 7, 7, 8]
TWIGS = "├─└│"
PLAIN_TWIGS = "|-`|"

Visit = tuple[Sequence[Row], Node]  # the rows that lead to a position, and the position


def summary(opener: str, tree: Tree) -> list[str]:
    """The cells under HEADINGS. Expectations get two decimals, and what is not known is empty."""
    decimals = 0 if isinstance(tree.total, int) else 2
    cells = [opener, str(len(tree.games)), f"{tree.total:.{decimals}f}", f"{tree.mean:.4f}"]
    if not tree.lengths:
        return [*cells, "", ""]
    return [*cells, str(tree.worst), f"{tree.losses:.{decimals}f}"]


def opener_lines(cells: list[str], openers: Sequence[str], length: int) -> list[str]:
    """The headings and the figures of one opener, in columns that suit all the openers."""
    in_full = [columns(opener) + length * opener.endswith(OPENING_SIGN) for opener in openers]
    opener_width = max(columns(HEADINGS[0]), columns(cells[0]), *in_full)
    widths = [opener_width, *FIGURE_WIDTHS][: len(cells)]
    return [table_row(HEADINGS[: len(cells)], widths), table_row(cells, widths)]


def length_chart(tree: Tree, shortest: int, style: Style) -> list[str]:
    """A bar for each length of game, from the shortest that the rules allow."""
    games = tree.lengths
    lengths = range(shortest, tree.worst + 1)
    return histogram({str(length): round(games.get(length, 0)) for length in lengths}, style)


def draw_tree(positions: Sequence[Visit], style: Style) -> list[str]:
    """Each position under its parent: the reply that leads there, the guess, and its games."""
    fork, dash, corner, trunk = list(style.either(TWIGS, PLAIN_TWIGS))
    # Drawn from the bottom up, for a twig's shape depends on whether a later one hangs beside it.
    lines = []
    continuing: set[int] = set()  # the depths at which a later twig does
    for rows, node in reversed(positions):
        depth = len(rows)
        line = ""
        for level in range(1, depth):
            line += f"{trunk}  " if level in continuing else "   "
        if rows:
            joint = fork if depth in continuing else corner
            line += f"{joint}{dash} {reply_tiles(rows[-1], style)} "
        line += node.guess
        if node.games > 1:
            line += f" ({node.games})"
        lines.append(line)
        continuing = {level for level in continuing if level < depth} | {depth}
    lines.reverse()
    return lines


def graphviz(positions: Sequence[Visit]) -> Iterator[str]:
    """A node for each position. Words and patterns are only letters, so quotes keep them text."""
    yield "digraph strategy {"
    yield "  rankdir=LR;"
    yield '  node [shape=box, fontname="monospace"];'
    yield '  edge [fontname="monospace"];'
    latest_at: dict[int, int] = {}  # by depth, the number of the latest node
    for number, (rows, node) in enumerate(positions):
        depth = len(rows)
        latest_at[depth] = number
        yield f'  n{number} [label="{node.guess}\\n{node.games}"];'
        if rows:
            _, pattern = rows[-1]
            yield f'  n{latest_at[depth - 1]} -> n{number} [label="{pattern}"];'
    yield "}"
