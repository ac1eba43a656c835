"""Reading a player's lines: with a prompt and line editing at a terminal, silently from a pipe."""

import io
import os
import sys
import textwrap
from contextlib import suppress

from wordletools.cli import streams
from wordletools.cli.inputs import STDIN, Input
from wordletools.formats.text import read_lines, visible


class Prompt:
    """Stdin, a line at a time."""

    def __init__(self) -> None:
        self.is_interactive = os.isatty(streams.STDIN) and os.isatty(streams.STDOUT)
        self._piped_lines = (line for _, line in read_lines(Input(STDIN)))
        if self.is_interactive and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def say(self, text: str, above: str = "") -> None:
        """Write a drawing, and under it a message, which at a terminal is wrapped to fit."""
        lines = [line for line in text.splitlines() if line]
        if self.is_interactive:
            lines = _wrapped(lines)
        if above:
            lines.insert(0, above)
        streams.draw(lines)

    def ask(self, prompt: str) -> str | None:
        """The next line, or None at the end. At a terminal the cursor is then on a fresh line."""
        if not self.is_interactive:
            return next(self._piped_lines, None)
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


def _wrapped(lines: list[str]) -> list[str]:
    width = max(1, streams.terminal_size().columns - 1)
    parts = []
    for line in lines:
        parts += textwrap.wrap(line, width, break_on_hyphens=False)
    return parts
