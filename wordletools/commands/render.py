"""wordle-render: draw a transcript."""

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.display.board import BOARDS
from wordletools.display.keyboard import keyboard
from wordletools.display.share import share_grid
from wordletools.errors import printable
from wordletools.formats.transcript import read_transcript
from wordletools.rules import USUAL_LENGTH
from wordletools.streams import draw


def parser() -> Parser:
    parser = Parser(
        "wordle-render",
        "[--theme THEME] [--keyboard] [options]\n--share [--title TEXT] [--hard] [options]",
        "Draw the transcript on stdin as a board, or as a grid to share.",
        "wordle-score abbey crane speed | wordle-render --keyboard",
        operands=False,
    )
    options.add(parser, *options.LOOKS)
    parser.flag("--keyboard", help="add the keys, each in its best known state")
    options.add(parser, "turns", "length")
    parser.flag("--share", help="draw squares with no letters")
    parser.add_argument("--title", metavar="TEXT", default="Wordle", help="the share grid's title (default: Wordle)")
    options.add(parser, "hard")
    return parser


def run(args: Arguments) -> int:
    exclusive(args, "share", "keyboard")
    rows, style = read_transcript("-"), options.style(args)
    if args.share:
        draw(share_grid(rows, printable(as_text(args.title)), args.turns, args.hard, style))
        return 0
    lines = BOARDS[args.theme](rows, inputs.length_in_play(args, rows) or USUAL_LENGTH, args.turns, style)
    if args.keyboard:
        lines += ([""] if lines else []) + keyboard(rows, args.theme, style)
    draw(lines)
    return 0


def main() -> int:
    return execute(parser(), run)
