"""wordle-render: draw a transcript."""

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.streams import draw
from wordletools.draw.board import draw_boards
from wordletools.draw.keyboard import keyboard
from wordletools.draw.share import share_grid
from wordletools.terms import USUAL_LENGTH, by_board, usual_turns
from wordletools.wording import printable


def parser() -> Parser:
    parser = Parser(
        "wordle-render",
        "[--theme THEME] [--keyboard] [options]\n"
        "--share [--title TEXT] [--hard | --strict] [options]",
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
    options.add(parser, *options.MODES)
    return parser


def run(args: Arguments) -> int:
    exclusive(args, "share", "keyboard")
    rows = inputs.rows(args, [], or_stdin=True)
    board_count = inputs.boards_of(rows, args.boards)
    length = inputs.length_of(rows, args.length) or USUAL_LENGTH
    turns = args.turns or usual_turns(board_count)
    style = options.style(args)
    if args.share:
        title = printable(as_text(args.title))
        draw(share_grid(rows, title, turns, options.mode(args), style))
        return 0

    boards = by_board(rows, board_count)
    lines = draw_boards(boards, length, turns, style)
    if args.keyboard:
        if lines:  # the text theme says nothing of an empty board
            lines.append("")
        lines += keyboard(boards, style)
    draw(lines)
    return 0


def main() -> int:
    return execute(parser(), run)
