"""Words and lists within sentences, and sentences within a width."""

import textwrap
from collections.abc import Sequence

from wordletools.cli.display.style import capital
from wordletools.wording import printable


def capitals(letters: str) -> str:
    """A word or a letter as it stands out in a sentence: 'Try GREAT.'"""
    return "".join(map(capital, letters))


def listed(items: Sequence[str]) -> str:
    """'a', 'a and b', 'a, b and c'."""
    *others, last = items
    if not others:
        return last
    return f"{', '.join(others)} and {last}"


def paragraph(text: str, width: int, indent: str = "") -> list[str]:
    """The text in lines of at most this width."""
    room = max(1, width - len(indent))
    lines = textwrap.wrap(printable(text), room, break_on_hyphens=False)
    return [indent + line for line in lines]
