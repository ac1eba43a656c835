"""Where the game is shown: redrawn in place at a colour terminal, else line after line."""

import signal
import termios
import textwrap
from collections.abc import Sequence
from contextlib import suppress

from wordletools import streams
from wordletools.cli.prompt import Prompt
from wordletools.display.style import columns

ERASE_LINE, ERASE_BELOW = "\x1b[K", "\x1b[J"
MODES = 3  # where termios keeps the local modes

Paragraphs = Sequence[Sequence[str]]


class Screen:
    """Use it in a `with`, which leaves the terminal as it was."""

    def __init__(self, may_redraw: bool) -> None:
        self._prompt = Prompt()
        self.is_interactive = self._prompt.is_interactive
        self.redraws = may_redraw and self.is_interactive
        self._drawn: list[str] = []  # the lines above the cursor that are ours to replace
        self._modes = termios.tcgetattr(streams.STDIN) if self.redraws else []

    def __enter__(self) -> "Screen":
        if self.redraws:
            # After Ctrl-Z and fg, the lines above the cursor are the shell's.
            signal.signal(signal.SIGCONT, lambda *_: self._drawn.clear())
        self._echo(False)
        return self

    def __exit__(self, *_: object) -> None:
        self._echo(True)

    def wrap(self, text: str) -> list[str]:
        """A message as lines that fit a terminal."""
        if not self.is_interactive:
            return text.splitlines()
        width = max(1, streams.terminal_size().columns - 1)
        return [part for line in text.splitlines() for part in textwrap.wrap(line, width, break_on_hyphens=False)]

    def show(self, paragraphs: Paragraphs, is_last: bool = False) -> None:
        """Draw paragraphs in place of the last ones, with gaps between them as far as they fit."""
        paragraphs = [paragraph for paragraph in paragraphs if paragraph]
        # The cursor must stay within reach of the first line, with a prompt and its Enter to come.
        room = streams.terminal_size().lines - (1 if is_last else 2)
        gaps = room - sum(map(_height, paragraphs)) if self.redraws else len(paragraphs)
        lines = [line for at, part in enumerate(paragraphs) for line in (["", *part] if 0 < at <= gaps else part)]
        if not self.redraws:
            streams.draw(lines)
            return
        while not is_last and len(lines) > 1 and _height(lines) > room:
            del lines[0]
        # One write that overwrites before it erases, so nothing flickers.
        width = streams.terminal_size().columns
        body = "".join(line + (ERASE_LINE if not line or columns(line) % width else "") + "\n" for line in lines)
        streams.write(self._rewind() + body + ERASE_BELOW, streams.drawing_encoding())
        self._drawn = lines

    def ask(self, prompt: str) -> str | None:
        """The player's next line, or None at the end of input."""
        self._echo(True)
        line = self._prompt.ask(prompt)
        self._echo(False)
        self._drawn.append(prompt + (line or ""))
        return line

    def tell(self, line: str) -> None:
        """Write a line to stderr, where the next drawing will not cover it."""
        if self.redraws and self._drawn:
            streams.write(self._rewind() + ERASE_BELOW)
        self._drawn = []
        streams.write_stderr(line + "\n")

    def _rewind(self) -> str:
        return f"\r\x1b[{_height(self._drawn)}A" if self._drawn else ""

    def _echo(self, is_on: bool) -> None:
        """Keys typed between prompts must wait unseen, or their echo would shift the board."""
        if self.redraws:
            modes = list(self._modes)
            if not is_on:
                modes[MODES] &= ~termios.ECHO
            with suppress(termios.error):  # the terminal may have been closed
                termios.tcsetattr(streams.STDIN, termios.TCSANOW, modes)


def _height(lines: Sequence[str]) -> int:
    width = streams.terminal_size().columns
    return sum(max(1, -(-columns(line) // width)) for line in lines)
