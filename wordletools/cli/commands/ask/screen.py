"""The board that a player types into.

The cursor rests, hidden, at the board's top left. So a redraw needs no memory of the last one,
even in another process, after a resize, or at the bottom of the screen.
"""

import signal
import textwrap
from collections.abc import Sequence

from wordletools.cli import options, streams
from wordletools.cli.command import Arguments
from wordletools.cli.display.game import draw_boards
from wordletools.cli.display.keyboard import keyboard
from wordletools.cli.display.style import columns
from wordletools.cli.terminal import (
    END,
    ERASE_BELOW,
    ERASE_LINE,
    HIDE_CURSOR,
    SHOW_CURSOR,
    SUSPEND,
    Held,
    exit_on_signals,
    keys,
)
from wordletools.formats.word import folded
from wordletools.terms import Row

BACKSPACES, CLEARS, ENTERS = "\x7f\b", "\x15\x17", "\r\n"
MESSAGE_WIDTH = (
    30  # or that of the boards. A wider line would wrap in a narrowed window, and push the board up
)
MESSAGE_LINES = 3  # kept free, so that a message does not scroll the board
USEFUL_LINES = 7  # of board
REDRAWS = {signal.SIGWINCH, signal.SIGCONT}


def edited(typed: str, key: str, length: int) -> str:
    """The row after a key. An accent may join the letter before it."""
    if key in BACKSPACES:
        return typed[:-1]
    if key in CLEARS:
        return ""
    longer = folded(typed + key)
    return longer if longer.isalpha() and len(longer) <= length else typed


class Screen:
    def __init__(
        self, terminal: int, boards: Sequence[Sequence[Row]], message: list[str], args: Arguments
    ) -> None:
        self._held = Held(terminal, parting=SHOW_CURSOR)
        self._boards, self._message, self._args = boards, message, args
        self._typed = ""

    def ask(self, text: str | None) -> str | None:
        """What the player enters, starting from some text; None if they leave. With no text, only the last board."""
        guess = None
        exit_on_signals()
        with self._held:
            try:
                guess = None if text is None else self._read(text)
            finally:
                signal.pthread_sigmask(signal.SIG_BLOCK, REDRAWS)
                if guess is None:
                    self._leave(self._message if text is None else [])
        return guess

    def _read(self, text: str) -> str | None:
        for letter in text:
            self._typed = (
                edited(self._typed, letter, self._args.length)
                if letter.isprintable()
                else self._typed
            )
        for cause in REDRAWS:
            signal.signal(cause, lambda *_: self._draw())
        self._draw()
        for key in keys(self._held.terminal):
            if key == END:
                break
            if key == "?" or (key in ENTERS and self._typed):
                return key if key == "?" else self._typed
            if key == SUSPEND:
                self._leave([])
                self._held.stop(0)
            self._typed = edited(self._typed, key, self._args.length)
            self._draw()
        return None

    def _draw(self) -> None:
        lines = self._frame(self._typed, self._message)
        self._held.write(
            HIDE_CURSOR
            + self._text(lines)
            + "\r"
            + (f"\x1b[{len(lines) - 1}A" if lines[1:] else "")
        )

    def _leave(self, message: list[str]) -> None:
        self._held.write(self._text(self._frame(None, message)) + "\n")

    def _text(self, lines: list[str]) -> str:
        """Each line is overwritten before the rest of it is erased, so nothing flickers."""
        width = streams.terminal_size(self._held.terminal).columns
        ends = ["" if columns(line) >= width else ERASE_LINE for line in lines]
        ends[-1] = ends[-1] and ERASE_BELOW
        return "\r" + "\n".join(map(str.__add__, lines, ends))

    def _frame(self, typed: str | None, message: list[str]) -> list[str]:
        args, style = self._args, options.style(self._args, self._held.terminal)
        height = streams.terminal_size(self._held.terminal).lines
        keys = keyboard(self._boards, style)
        # On a short screen the keys give way, and before them the empty lines.
        if (
            len(keys) + MESSAGE_LINES + USEFUL_LINES > height
            or max(map(columns, keys), default=0) > style.width
        ):
            keys = []
        room = max(1, height - len(keys) - MESSAGE_LINES)
        board = draw_boards(self._boards, args.length, args.turns, style, room, typed)
        width = min(style.width, max(MESSAGE_WIDTH, *map(columns, board)))
        said = [part for line in message for part in _wrapped(line, width)]
        if typed is None:
            return board + said
        said += [""] * (MESSAGE_LINES - len(said))
        gap = [""] if len(board) + len(keys) + len(said) + 2 < height else []
        return [*board, *gap, *keys, *gap, *said][:height]


def _wrapped(line: str, width: int) -> list[str]:
    return textwrap.wrap(
        line, max(1, width if columns(line) <= len(line) else width // 2), break_on_hyphens=False
    )
