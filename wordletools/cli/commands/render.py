"""wordle-render: draw a transcript."""

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.display.game import draw_boards
from wordletools.cli.display.keyboard import keyboard
from wordletools.cli.display.share import share_grid
from wordletools.cli.streams import draw
from wordletools.game.boards import by_board, usual_turns
from wordletools.terms import USUAL_LENGTH
from wordletools.wording import printable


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
    options.add(parser, "alphabet", "turns", "length", "boards")
    parser.flag("--share", help="draw squares with no letters")
    parser.add_argument(
        "--title", metavar="TEXT", default="Wordle", help="the share grid's title (default: Wordle)"
    )
    options.add(parser, "hard")
    return parser


def run(args: Arguments) -> int:
    exclusive(args, "share", "keyboard")
    rows, style = inputs.rows(args, [], or_stdin=True), options.style(args)
    args.boards = inputs.boards_of(rows, args.boards)
    args.length = inputs.length_of(rows, args.length)
    args.turns = args.turns or usual_turns(args.boards)
    if args.share:
        draw(share_grid(rows, printable(as_text(args.title)), args.turns, args.hard, style))
        return 0
    boards = by_board(rows, args.boards)
    lines = draw_boards(boards, args.length or USUAL_LENGTH, args.turns, style)
    if args.keyboard:
        lines += ([""] if lines else []) + keyboard(boards, style)
    draw(lines)
    return 0


def main() -> int:
    return execute(parser(), run)
