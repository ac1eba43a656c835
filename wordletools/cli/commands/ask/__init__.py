"""wordle-ask: read one guess at the terminal, typed into the board."""

import os

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.cli.commands.ask.plain import ask_plainly
from wordletools.cli.commands.ask.scene import Scene
from wordletools.cli.commands.ask.screen import Screen
from wordletools.terms import USUAL_LENGTH, usual_turns
from wordletools.wording import printable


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


def open_terminal() -> int | None:
    """The player's terminal, whatever stdin and stdout are. None if there is none."""
    try:
        return os.open("/dev/tty", os.O_RDWR)
    except OSError:
        return None


def run(args: Arguments) -> int:
    rows = inputs.rows(args, args.operands)
    board_count = inputs.boards_of(rows, args.boards)
    scene = Scene(
        rows,
        board_count,
        length=inputs.length_of(rows, args.length) or USUAL_LENGTH,
        turns=args.turns or usual_turns(board_count),
        message=[printable(line) for line in as_text(args.message).splitlines()],
    )
    is_guess_piped = streams.is_fed() and args.transcript != inputs.STDIN
    terminal = None if is_guess_piped else open_terminal()

    if terminal and streams.wants_color(args.color, terminal) and args.theme != "text":
        screen = Screen(terminal, scene, options.style(args, terminal))
        guess = screen.ask(as_text(args.text))
    else:
        style = options.style(args, streams.STDERR)
        guess = ask_plainly(terminal or streams.STDIN, scene, style)
    if guess is None:
        return 1
    streams.write_lines([guess])
    return 0


def main() -> int:
    return execute(parser(), run)
