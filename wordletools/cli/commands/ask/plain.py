"""Asking without moving the cursor: a drawing on stderr, and then one line of input."""

import os

from wordletools.cli import streams
from wordletools.cli.commands.ask.scene import Scene
from wordletools.draw.board import draw_boards
from wordletools.draw.keyboard import keyboard
from wordletools.draw.style import Style
from wordletools.errors import BadInput
from wordletools.formats.text import visible
from wordletools.wording import printable

LONGEST_LINE = 4096  # bytes


def ask_plainly(source: int, scene: Scene, style: Style) -> str | None:
    """The next line of the source. None at its end, or if the game is over."""
    lines = draw_boards(scene.boards, scene.length, scene.turns, style)
    if scene.is_over:
        streams.write_stderr("\n".join([*lines, *scene.message, ""]))
        return None
    prompt = ""
    if os.isatty(source):
        prompt = f"{scene.next_turn}/{scene.turns}> "
    keys = keyboard(scene.boards, style)
    streams.write_stderr("\n".join([*lines, "", *keys, *scene.message, prompt]))
    return _read_line(source)


def _read_line(source: int) -> str | None:
    """Exactly one line, a byte at a time, so that the next reader gets the rest."""
    byte = os.read(source, 1)
    if not byte:
        return None
    line = b""
    while byte not in (b"", b"\n"):
        if byte == b"\0" or len(line) == LONGEST_LINE:
            limit = f"the limit of {LONGEST_LINE:,} bytes"
            raise BadInput(f"stdin: binary data, or a line longer than {limit}")
        line += byte
        byte = os.read(source, 1)
    text = visible(line.decode(errors="replace"))
    return printable(text.strip())
