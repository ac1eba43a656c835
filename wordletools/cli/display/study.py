"""Groups and trees, for reading."""

from collections.abc import Iterator, Sequence

from wordletools.cli.display.charts import bar
from wordletools.cli.display.style import Style, capital
from wordletools.cli.display.width import columns, padded
from wordletools.solver.study.nodes import Node
from wordletools.terms import Pattern, Row, Word
from wordletools.wording import counted

BAR_WIDTH = 12
MORE = "..."
MORE_WIDTH = len(MORE) + 2  # with a space before it, and a column to spare
TWIGS = "├─└│"
PLAIN_TWIGS = "|-`|"

Position = tuple[Sequence[Row], Node]  # the rows that lead to a node, and the node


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


def draw_tree(positions: Sequence[Position], style: Style) -> list[str]:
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


def graphviz(positions: Sequence[Position]) -> Iterator[str]:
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
