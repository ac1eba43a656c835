"""From options and the state of stdout to a drawing style."""

from wordletools import streams
from wordletools.cli.command import Arguments
from wordletools.display.style import Style


def style(args: Arguments) -> Style:
    """How to draw on stdout."""
    color, contrast = streams.wants_color(args.color), getattr(args, "contrast", False)
    return Style(color, contrast, streams.drawing_encoding(), streams.terminal_size().columns)
