"""The board that a player types into.

The cursor rests, hidden, at the board's top left. So a redraw needs no memory of the last one,
even in another process, after a resize, or at the bottom of the screen.
"""

import signal

from wordletools.cli import streams
from wordletools.cli.commands.ask.keys import END, SUSPEND, KeyReader
from wordletools.cli.commands.ask.scene import Scene
from wordletools.cli.terminal import (
    ERASE_BELOW,
    ERASE_LINE,
    HIDE_CURSOR,
    SHOW_CURSOR,
    WHOLE_JOB,
    Held,
    cursor_up,
    exit_on_signals,
)
from wordletools.draw.style import Style, columns
from wordletools.formats.word import spelt, without_finals

BACKSPACES = ("\x7f", "\b")
CLEARS = ("\x15", "\x17")  # Ctrl-U and Ctrl-W
ENTERS = ("\r", "\n")
HINT_KEY = "?"
REDRAW_SIGNALS = {signal.SIGWINCH, signal.SIGCONT}


def edited(typed: str, key: str, length: int) -> str:
    """The row after a key. An accent may join the letter before it.

    A final form that another letter follows turns back into its letter. That matters for
    a capital sigma, which is taken for a final one while it is the last letter.
    """
    if key in BACKSPACES:
        return typed[:-1]
    if key in CLEARS:
        return ""
    longer = spelt(without_finals(typed) + key)
    if longer.isalpha() and len(longer) <= length:
        return longer
    return typed


class Screen:
    """A scene on a terminal, drawn again in its place after each key."""

    def __init__(self, terminal: int, scene: Scene, style: Style) -> None:
        self._terminal = terminal
        self._held = Held(terminal, parting=SHOW_CURSOR)
        self._scene = scene
        self._style = style
        self._typed = ""

    def ask(self, start: str) -> str | None:
        """What the player enters, from a start. None if they leave, or if the game is over."""
        for letter in filter(str.isprintable, start):
            self._typed = edited(self._typed, letter, self._scene.length)
        guess = None
        exit_on_signals()
        with self._held:
            try:
                if not self._scene.is_over:
                    guess = self._read_guess()
            finally:
                signal.pthread_sigmask(signal.SIG_BLOCK, REDRAW_SIGNALS)
                if guess is None:
                    self._step_below()
        return guess

    def _read_guess(self) -> str | None:
        for cause in REDRAW_SIGNALS:
            signal.signal(cause, lambda *_: self._draw())
        self._draw()
        for key in KeyReader(self._terminal, self._style.encoding):
            if key == END:
                break
            if key == HINT_KEY:
                return key
            if key in ENTERS and self._typed:
                return self._typed
            if key == SUSPEND:
                self._step_below()
                self._held.stop(WHOLE_JOB)
            self._typed = edited(self._typed, key, self._scene.length)
            self._draw()
        return None

    def _draw(self) -> None:
        height = self._measure_window()
        lines = self._scene.while_typing(self._typed, self._style, height)
        back_to_top = "\r" + cursor_up(len(lines) - 1)
        self._held.write(HIDE_CURSOR + _overwriting(lines, self._style.width) + back_to_top)

    def _step_below(self) -> None:
        """Leave the boards on the screen, and the cursor under them."""
        height = self._measure_window()
        lines = self._scene.at_rest(self._style, height)
        self._held.write(_overwriting(lines, self._style.width) + "\n")

    def _measure_window(self) -> int:
        """Give the style the window's present width, and return its height."""
        size = streams.terminal_size(self._terminal)
        self._style.width = size.columns
        return size.lines


def _overwriting(lines: list[str], width: int) -> str:
    """Text that writes over each old line before it erases the rest, so that nothing flickers."""
    written = []
    for number, line in enumerate(lines, 1):
        if columns(line) >= width:
            written.append(line)  # the cursor is still on the last character, so erase nothing
        elif number < len(lines):
            written.append(line + ERASE_LINE)
        else:
            written.append(line + ERASE_BELOW)
    return "\r" + "\n".join(written)
