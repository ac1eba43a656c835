"""Reading a player's lines: with a prompt and line editing at a terminal, silently from a pipe."""

import io
import os
import sys
import textwrap
from contextlib import suppress

from wordletools.cli import streams
from wordletools.cli.inputs import Input
from wordletools.formats.text import read_lines, visible


class Prompt:
    """Stdin, a line at a time."""

    def __init__(self) -> None:
        self.is_interactive = os.isatty(streams.STDIN) and os.isatty(streams.STDOUT)
        self._lines = read_lines(Input("-"))
        if self.is_interactive and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def say(self, text: str, above: str = "") -> None:
        """Write a drawing, and under it a message, which at a terminal is wrapped to fit."""
        lines = list(filter(None, text.splitlines()))
        if self.is_interactive:
            width = max(1, streams.terminal_size().columns - 1)
            lines = [
                part
                for line in lines
                for part in textwrap.wrap(line, width, break_on_hyphens=False)
            ]
        streams.draw([above, *lines] if above else lines)

    def ask(self, prompt: str) -> str | None:
        """The next line, or None at the end. At a terminal the cursor is then on a fresh line."""
        if not self.is_interactive:
            return next(self._lines, (0, None))[1]
        with suppress(ImportError):
            import readline  # noqa: F401 - importing it gives input() its editing keys
        try:
            return visible(input(prompt))
        except EOFError:
            streams.write("\n")
            return None
        except KeyboardInterrupt:
            streams.write("\n")
            raise
