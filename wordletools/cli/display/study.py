"""Groups and trees, for reading."""

from collections.abc import Iterator, Sequence

from wordletools.cli.display.charts import bar
from wordletools.cli.display.style import Style, capital, columns
from wordletools.solver.tree import Node
from wordletools.terms import Pattern, Row, Word
from wordletools.wording import counted

BAR = 12


def _reply(row: Row, style: Style) -> str:
    """The guess in the colours of its reply; without colour, the pattern."""
    return (
        "".join(style.fill(capital(letter), mark) for letter, mark in zip(*row, strict=True))
        if style.color
        else row[1]
    )


def draw_groups(
    guesses: Sequence[Word],
    groups: Sequence[tuple[Sequence[Pattern], Sequence[Word]]],
    style: Style,
) -> Iterator[str]:
    """A bar for each group, largest first, and as many of its words as fit."""
    most = len(groups[0][1])
    for patterns, words in groups:
        replies = " ".join(_reply(row, style) for row in zip(guesses, patterns, strict=True))
        drawn = bar(len(words), most, BAR, style)
        line = f"{replies} {len(words):>{len(str(most))}} {drawn}{' ' * (BAR - columns(drawn))}"
        fitting = max(0, style.width - columns(line) - 5) // (columns(words[0]) + 1)
        yield " ".join([line, *words[:fitting], "..." if len(words) > fitting > 0 else ""]).rstrip()
    total = sum(len(words) for _, words in groups)
    yield f"{counted(total, 'word')} in {counted(len(groups), 'group')}."


def draw_tree(positions: Sequence[tuple[Sequence[Row], Node]], style: Style) -> list[str]:
    """Each position under its parent: the reply that leads there, the guess, and its games."""
    branch, last, trunk = ("├─ ", "└─ ", "│  ") if style.can_show("├─└│") else ("|- ", "`- ", "|  ")
    lines, goes_on = [], list[bool]()  # whether a later line hangs from each level
    for rows, node in reversed(positions):
        goes_on = (goes_on + [False] * len(rows))[: len(rows)]
        lead = "".join(trunk if more else "   " for more in goes_on[:-1])
        if rows:
            lead += f"{branch if goes_on[-1] else last}{_reply(rows[-1], style)} "
            goes_on[-1] = True
        lines.append(f"{lead}{node.guess}" + (f" ({node.games})" if node.games > 1 else ""))
    return lines[::-1]


def graphviz(positions: Sequence[tuple[Sequence[Row], Node]]) -> Iterator[str]:
    """A node per position. Words and patterns are letters alone, so inside quotes they stay text."""
    yield 'digraph strategy {\n  rankdir=LR;\n  node [shape=box, fontname="monospace"];\n  edge [fontname="monospace"];'
    ancestors: list[int] = []
    for number, (rows, node) in enumerate(positions):
        ancestors[len(rows) :] = [number]
        yield f'  n{number} [label="{node.guess}\\n{node.games}"];'
        if rows:
            yield f'  n{ancestors[-2]} -> n{number} [label="{rows[-1][1]}"];'
    yield "}"
