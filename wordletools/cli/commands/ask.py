"""wordle-ask: read one guess at the terminal, typed into the board.

The cursor rests, hidden, at the board's top left. So a redraw needs no memory of the last one,
even in another process, after a resize, or at the bottom of the screen.
"""

import os
import signal
import textwrap
from contextlib import nullcontext

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import execute, exit_on_signals
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.terminal import (
    END,
    ERASE_BELOW,
    ERASE_LINE,
    HIDE_CURSOR,
    SHOW_CURSOR,
    SUSPEND,
    WHOLE_JOB,
    Held,
    KeyReader,
    cursor_up,
    typed_in_lines,
)
from wordletools.draw.board import draw_boards
from wordletools.draw.keyboard import keyboard, plain_keyboard
from wordletools.draw.style import Style
from wordletools.draw.widths import columns, widest
from wordletools.errors import BadInput
from wordletools.formats.text import visible
from wordletools.formats.word import spelt, without_finals
from wordletools.game.languages import language
from wordletools.game.transcript import Transcript
from wordletools.terms import USUAL_LENGTH
from wordletools.wording import printable

# A message wraps at this width or the boards'. A wider line would wrap again in a narrowed window,
# and push the board up.
MESSAGE_WIDTH = 30
MESSAGE_LINES = 3  # kept free, so that a message does not scroll the board
USEFUL_LINES = 7  # of one board
USEFUL_LINES_OF_MANY = 13  # two bands of boards, or one with a row for each of their turns
LONGEST_LINE = 4096  # bytes
BACKSPACES = ("\x7f", "\b")
CLEARS = ("\x15", "\x17")  # Ctrl-U and Ctrl-W
ENTERS = ("\r", "\n")
HINT_KEY = "?"
REDRAW_SIGNALS = {signal.SIGWINCH, signal.SIGCONT}


class Scene:
    """A game's boards, and a message to go under them."""

    def __init__(self, game: Transcript, message: list[str]) -> None:
        self.game = game
        self.message = message

    def while_typing(self, typed: str, style: Style, height: int) -> list[str]:
        """The boards with the row being typed, then the keys, then the message."""
        keys = self._keys(style, height)
        boards = self._boards(typed, style, room=height - len(keys) - MESSAGE_LINES)
        message = self._wrapped_message(boards, style)
        message += [""] * (MESSAGE_LINES - len(message))
        if len(boards) + len(keys) + len(message) > height:  # a long hint borrows from the boards
            boards = self._boards(typed, style, room=height - len(keys) - len(message))
        spaced = [*boards, "", *keys, "", *message]
        if len(spaced) < height:
            return spaced
        return [*boards, *keys, *message][:height]

    def at_rest(self, style: Style, height: int) -> list[str]:
        """What stays on the screen: the boards, and the message of a game that is over."""
        keys = self._keys(style, height)  # unseen, but the boards should not change their size
        boards = self._boards(None, style, room=height - len(keys) - MESSAGE_LINES)
        if self.game.is_over:
            return boards + self._wrapped_message(boards, style)
        return boards

    def _boards(self, typed: str | None, style: Style, room: int) -> list[str]:
        return draw_boards(self.game, style, max(1, room), typed)

    def _keys(self, style: Style, height: int) -> list[str]:
        """In a small window the keys give way: first their signs for each board, then they all."""
        room = height - MESSAGE_LINES
        plain = plain_keyboard(self.game.by_board, style)
        if len(plain) > room - USEFUL_LINES or widest(plain) > style.width:
            return []
        full = keyboard(self.game.by_board, style)
        if len(full) > max(len(plain), room - USEFUL_LINES_OF_MANY):
            return plain
        return full

    def _wrapped_message(self, boards: list[str], style: Style) -> list[str]:
        width = min(style.width, max(MESSAGE_WIDTH, widest(boards)))
        lines = []
        for line in self.message:
            has_wide_letters = columns(line) > len(line)
            characters = width // 2 if has_wide_letters else width
            lines += textwrap.wrap(line, max(1, characters), break_on_hyphens=False)
        return lines


def ask_plainly(source: int, scene: Scene, style: Style) -> str | None:
    """The next line of the source. None at its end, or if the game is over."""
    game = scene.game
    lines = draw_boards(game, style)
    if game.is_over:
        streams.write_stderr("\n".join([*lines, *scene.message, ""]))
        return None
    prompt = ""
    if os.isatty(source):
        prompt = f"{len(game.rows) + 1}/{game.turns}> "
    keys = keyboard(game.by_board, style)
    with typed_in_lines(source) if prompt else nullcontext():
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


def edited(typed: str, key: str, length: int, lang: str | None = None) -> str:
    """The row after a key. An accent joins the letter before it, if the language keeps it.

    A final form that another letter follows turns back into its letter. That matters for
    a capital sigma, which is taken for a final one while it is the last letter.
    """
    if key in BACKSPACES:
        return typed[:-1]
    if key in CLEARS:
        return ""
    longer = language(lang).in_tiles(spelt(without_finals(typed) + key))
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
            self._type(letter)
        guess = None
        exit_on_signals()
        with self._held:
            try:
                if not self._scene.game.is_over:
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
            self._type(key)
            self._draw()
        return None

    def _type(self, key: str) -> None:
        game = self._scene.game
        self._typed = edited(self._typed, key, game.length or USUAL_LENGTH, game.settings.lang)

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


def open_terminal() -> int | None:
    """The player's terminal, whatever stdin and stdout are. None if there is none."""
    try:
        return os.open("/dev/tty", os.O_RDWR)
    except OSError:
        return None


def run(args: Arguments) -> int:
    game = inputs.rows(args, args.operands)
    scene = Scene(game, [printable(line) for line in as_text(args.message).splitlines()])
    is_guess_piped = streams.is_fed() and args.transcript != inputs.STDIN_PATH
    terminal = None if is_guess_piped else open_terminal()

    if terminal and streams.wants_color(args.color, terminal) and args.theme != "text":
        screen = Screen(terminal, scene, options.style(args, terminal, game.settings.lang))
        guess = screen.ask(as_text(args.text))
    else:
        style = options.style(args, streams.STDERR, game.settings.lang)
        guess = ask_plainly(terminal or streams.STDIN, scene, style)
    if guess is None:
        return 1
    streams.write_lines([guess])
    return 0


def main() -> int:
    return execute(parser(), run)


def parser() -> Parser:
    parser = Parser(
        "wordle-ask",
        "[GUESS PATTERN]... [--message TEXT] [--text WORD] [options]",
        "Draw the board on the terminal, let the player type into its next row, and\n"
        "print what was typed. Exit 1 on Ctrl-D, or if the game is over.",
        "wordle-ask crane wwmwm --message 'Your turn'",
    )
    parser.add_argument("--message", metavar="TEXT", default="", help="show TEXT under the keys")
    parser.add_argument("--text", metavar="WORD", default="", help="start the row with WORD")
    options.add(
        parser, "transcript", *options.LOOKS, "alphabet", "turns", "length", "lang", "boards"
    )
    return parser
