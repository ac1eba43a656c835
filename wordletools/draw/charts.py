"""Tables and histograms, and with them the drawings of groups, trees and simulations."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from wordletools.draw.style import Style, columns, divided_up, padded
from wordletools.formats.word import OPENING_SIGN, capital
from wordletools.terms import CORRECT, WRONG, Pattern, Row, Word
from wordletools.wording import counted

TYPE_CHECKING = False  # importing typing or the solver would slow the end of every game
if TYPE_CHECKING:
    from wordletools.solver.referee import Node
    from wordletools.solver.tree import Tree

    Path = tuple[Sequence[Row], Node]  # the rows that lead to a node, and the node

LONGEST_BAR = 36
LOSSES = "X"  # the label of their bar
BESIDE_BAR = 4  # columns: the axis, a space on each side of the bar's line, and one to spare
AXIS_AND_BLOCK = "│▇"
PLAIN_AXIS_AND_BLOCK = "|#"


def table_row(cells: Sequence[str], widths: Sequence[int], left: Sequence[int] = (0,)) -> str:
    """Each cell in its width: to the left if its place is one of these, else to the right."""
    parts = []
    for place, (cell, width) in enumerate(zip(cells, widths, strict=True)):
        gap = " " * (width - columns(cell))
        parts.append(cell + gap if place in left else gap + cell)
    return "  ".join(parts)


def table(rows: Sequence[Sequence[str]], left: Sequence[int] = (0,)) -> list[str]:
    """Rows in columns that are just wide enough."""
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]
    return [table_row(row, widths, left) for row in rows]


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


# A score over time, as upright bars.

TREND_HEIGHT = 4  # lines
TREND_WIDTH = 60
WIDEST_STEP = 5  # columns for one game
EIGHTHS = " ▁▂▃▄▅▆▇█"
PLAIN_EIGHTHS = " ....::::"


def trend(name: str, scores: Sequence[int], ends: tuple[str, str], style: Style) -> list[str]:
    """A bar for each game's score, or for the mean of several where there are too many.

    The labels of the two ends go under it.
    """
    axis, _ = _axis_and_block(style)
    room = max(1, min(TREND_WIDTH, style.width - BESIDE_BAR - 1))
    together = divided_up(len(scores), room)
    # The runs are counted back from the latest game, so only the oldest can be short.
    runs = [scores[max(0, end - together) : end] for end in range(len(scores), 0, -together)]
    means = [round(sum(run) / len(run)) for run in reversed(runs)]
    step = min(WIDEST_STEP, room // len(means))
    top = max(means)
    bottom = max(0, min(means) - 1) // 10 * 10
    signs = style.either(EIGHTHS, PLAIN_EIGHTHS)
    full = len(signs) - 1
    scale = TREND_HEIGHT * full / max(1, top - bottom)
    heights = [max(1, round((mean - bottom) * scale)) for mean in means]

    lines = [f"{name}, by game" if together == 1 else f"{name}, {together} games to a bar"]
    labels = [top, *[""] * (TREND_HEIGHT - 2), bottom]
    for level, label in zip(reversed(range(TREND_HEIGHT)), labels, strict=True):
        tops = [signs[max(0, min(full, height - level * full))] for height in heights]
        bars = "".join((sign * max(1, step - 1)).ljust(step) for sign in tops).rstrip()
        lines.append(f"{label:>2} {axis}{style.ink(bars, CORRECT)}")
    first, last = ends
    span = first if first == last else f"{first} {last.rjust(step * len(means) - len(first) - 2)}"
    return [*lines, " " * BESIDE_BAR + span]


# Groups and trees, for reading.

BAR_WIDTH = 12
MORE = "..."
MORE_WIDTH = len(MORE) + 2  # with a space before it, and a column to spare
TWIGS = "├─└│"
PLAIN_TWIGS = "|-`|"


def draw_groups(
    guesses: Sequence[Word],
    groups: Sequence[tuple[Sequence[Pattern], Sequence[Word]]],
    style: Style,
) -> Iterator[str]:
    """A bar for each group, largest first, and as many of its words as fit."""
    sizes = [len(words) for _, words in groups]
    largest = sizes[0]
    for patterns, words in groups:
        replies = [_reply(row, style) for row in zip(guesses, patterns, strict=True)]
        size = str(len(words)).rjust(len(str(largest)))
        drawn = bar(len(words), largest, BAR_WIDTH, style)
        start = " ".join([*replies, size, padded(drawn, BAR_WIDTH)])
        shown = _first_words(words, room=style.width - columns(start))
        yield " ".join([start, *shown]).rstrip()
    yield f"{counted(sum(sizes), 'word')} in {counted(len(groups), 'group')}."


def _first_words(words: Sequence[Word], room: int) -> list[str]:
    word_width = columns(words[0]) + 1
    fitting = max(0, room - MORE_WIDTH) // word_width
    shown = list(words[:fitting])
    if 0 < fitting < len(words):
        shown.append(MORE)
    return shown


def _reply(row: Row, style: Style) -> str:
    """The guess in the colours of its reply; without colour, the pattern."""
    guess, pattern = row
    if not style.color:
        return pattern
    tiles = zip(guess, pattern, strict=True)
    return "".join(style.fill(capital(letter), mark) for letter, mark in tiles)


def draw_tree(positions: Sequence[Path], style: Style) -> list[str]:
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
            line += f"{joint}{dash} {_reply(rows[-1], style)} "
        line += node.guess
        if node.games > 1:
            line += f" ({node.games})"
        lines.append(line)
        continuing = {level for level in continuing if level < depth} | {depth}
    lines.reverse()
    return lines


def graphviz(positions: Sequence[Path]) -> Iterator[str]:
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


# The figures of a strategy, as wordle-sim and wordle-judge give them.

HEADINGS = ("opener", "games", "total", "mean", "worst", "losses")


def summary(opener: str, tree: Tree) -> list[str]:
    """The cells under HEADINGS. Expectations get two decimals, and what is not known is empty."""
    decimals = 0 if isinstance(tree.total, int) else 2
    cells = [opener, str(len(tree.games)), f"{tree.total:.{decimals}f}", f"{tree.mean:.4f}"]
    if not tree.lengths:
        return [*cells, "", ""]
    return [*cells, str(tree.worst), f"{tree.losses:.{decimals}f}"]


FIGURE_WIDTHS = [7, 7, 7, 7, 7, 8]


def opener_lines(cells: list[str], openers: Sequence[str], length: int) -> list[str]:
    """The headings and the figures of one opener, in columns that suit all the openers."""
    in_full = [columns(opener) + length * opener.endswith(OPENING_SIGN) for opener in openers]
    opener_width = max(columns(HEADINGS[0]), columns(cells[0]), *in_full)
    widths = [opener_width, *FIGURE_WIDTHS][: len(cells)]
    return [table_row([*HEADINGS, "weighted"][: len(cells)], widths), table_row(cells, widths)]


def length_chart(tree: Tree, shortest: int, style: Style) -> list[str]:
    """A bar for each length of game, from the shortest that the rules allow."""
    games = tree.lengths
    lengths = range(shortest, tree.worst + 1)
    return histogram({str(length): round(games.get(length, 0)) for length in lengths}, style)
