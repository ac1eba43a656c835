"""Putting values into sentences, and sentences into lines."""

from collections.abc import Sequence

LONGEST_QUOTE = 60


def printable(text: str) -> str:
    """The text with control codes spelt out, so that it cannot steer a terminal."""
    return "".join(map(_spelt_out, text))


def _spelt_out(character: str) -> str:
    if character.isprintable():
        return character
    return ascii(character).strip("'")


def quoted(value: str) -> str:
    """A value as a message names it."""
    if len(value) > LONGEST_QUOTE:
        value = value[:LONGEST_QUOTE] + "..."
    return f"'{printable(value)}'"


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 word', '2 words'."""
    if number != 1:
        noun = plural or noun + "s"
    return f"{number} {noun}"


def listed(items: Sequence[str]) -> str:
    """'a', 'a and b', 'a, b and c'."""
    *others, last = items
    if not others:
        return last
    return f"{', '.join(others)} and {last}"


def paragraph(text: str, width: int, indent: str = "") -> list[str]:
    """The text in lines of at most this width."""
    import textwrap  # most commands wrap nothing, and start faster without it

    room = max(1, width - len(indent))
    lines = textwrap.wrap(printable(text), room, break_on_hyphens=False)
    return [indent + line for line in lines]


def first_of(first: str, count: int, noun: str) -> str:
    """One item that stands for all: "line 7", or "line 7 and 2 other lines"."""
    if count == 1:
        return first
    return f"{first} and {counted(count - 1, f'other {noun}')}"


def first_few(names: list[str], most: int) -> str:
    """Up to so many names, with dots for any others.

    >>> first_few(["Al", "Bo", "Cy"], 2)
    'Al, Bo, ...'
    """
    shown = names[:most]
    if len(names) > most:
        shown.append("...")
    return ", ".join(shown)
