"""Passing the library's notes on to the user."""

from wordletools.cli import streams
from wordletools.cli.remedies import with_remedy


def tell(message: str, remedy: str = "") -> None:
    """Show a note, with the advice that its remedy stands for. It suits Record as listener."""
    streams.note(with_remedy(message, remedy))
