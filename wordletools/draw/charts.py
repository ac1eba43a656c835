"""Figures as tables and as bars."""

from collections.abc import Iterator, Mapping, Sequence

from wordletools.draw.style import Style
from wordletools.draw.widths import columns, divided_up, padded
from wordletools.formats.word import capital
from wordletools.terms import CORRECT, NO_WIN, WRONG, Pattern, Row, Word
from wordletools.wording import counted

LONGEST_BAR = 36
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
        mark = WRONG if label == NO_WIN else CORRECT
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


# The groups of a guess, each with a bar.

BAR_WIDTH = 12
MORE = "..."
MORE_WIDTH = len(MORE) + 2  # with a space before it, and a column to spare


def draw_groups(
    guesses: Sequence[Word],
    groups: Sequence[tuple[Sequence[Pattern], Sequence[Word]]],
    style: Style,
) -> Iterator[str]:
    """A bar for each group, largest first, and as many of its words as fit."""
    sizes = [len(words) for _, words in groups]
    largest = sizes[0]
    for patterns, words in groups:
        replies = [reply_tiles(row, style) for row in zip(guesses, patterns, strict=True)]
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


def reply_tiles(row: Row, style: Style) -> str:
    """The guess in the colours of its reply; without colour, the pattern."""
    guess, pattern = row
    if not style.color:
        return pattern
    tiles = zip(guess, pattern, strict=True)
    return "".join(style.fill(capital(letter), mark) for letter, mark in tiles)
