"""wordle-ask: read one guess at the terminal, typed into the board."""

import os
from contextlib import suppress

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.cli.commands.ask.screen import Screen
from wordletools.cli.display.game import draw_boards
from wordletools.cli.display.keyboard import keyboard
from wordletools.errors import BadInput
from wordletools.formats.text import visible
from wordletools.game.boards import by_board, is_solved, usual_turns
from wordletools.terms import USUAL_LENGTH, Row
from wordletools.wording import printable

LONGEST_LINE = 4096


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
    options.add(parser, "transcript", *options.LOOKS, "alphabet", "turns", "length", "boards")
    return parser


def read_line(stream: int) -> str | None:
    """Exactly one line, a byte at a time, so that the next reader gets the rest."""
    line = b""
    while (byte := os.read(stream, 1)) not in (b"", b"\n"):
        if byte == b"\0" or len(line) == LONGEST_LINE:
            raise BadInput(
                f"stdin: binary data, or a line longer than the limit of {LONGEST_LINE:,} bytes"
            )
        line += byte
    return printable(visible(line.decode(errors="replace")).strip()) if line or byte else None


def ask_plainly(
    rows: list[Row], message: list[str], is_over: bool, stream: int, args: Arguments
) -> str | None:
    style, boards = options.style(args, streams.STDERR), by_board(rows, args.boards)
    lines = draw_boards(boards, args.length, args.turns, style) + (
        [] if is_over else ["", *keyboard(boards, style)]
    )
    prompt = f"{len(rows) + 1}/{args.turns}> " if os.isatty(stream) and not is_over else ""
    streams.write_stderr("\n".join([*lines, *message, prompt]))
    return None if is_over else read_line(stream)


def run(args: Arguments) -> int:
    rows = inputs.rows(args, args.operands)
    args.boards = inputs.boards_of(rows, args.boards)
    args.length = inputs.length_of(rows, args.length)
    args.turns = args.turns or usual_turns(args.boards)
    args.length = args.length or USUAL_LENGTH
    message = list(map(printable, as_text(args.message).splitlines()))
    is_over = is_solved(rows) or len(rows) >= args.turns
    source = streams.STDIN
    if not streams.is_fed() or args.transcript == "-":
        with suppress(OSError):  # there may be no terminal
            source = os.open("/dev/tty", os.O_RDWR)
    if source != streams.STDIN and streams.wants_color(args.color, source) and args.theme != "text":
        screen = Screen(source, by_board(rows, args.boards), message, args)
        guess = screen.ask(None if is_over else as_text(args.text))
    else:
        guess = ask_plainly(rows, message, is_over, source, args)
    if guess is None:
        return 1
    streams.write_lines([guess])
    return 0


def main() -> int:
    return execute(parser(), run)
