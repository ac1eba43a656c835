"""Wording that the notes on the record share."""

from wordletools.wording import counted


def first_of(first: str, count: int, noun: str) -> str:
    """One item that stands for all: "line 7", or "line 7 and 2 other lines"."""
    if count == 1:
        return first
    return f"{first} and {counted(count - 1, f'other {noun}')}"
