"""wordle-render: draw a transcript."""

import os

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.draw.board import draw_boards
from wordletools.draw.keyboard import keyboard
from wordletools.draw.style import Style
from wordletools.game.transcript import Transcript
from wordletools.wording import printable


def parser() -> Parser:
    parser = Parser(
        "wordle-render",
        "[GUESS PATTERN]... [--keyboard] [options]\n"
        "[GUESS PATTERN]... --share [--title TEXT] [options]\n"
        "[GUESS PATTERN]... --ending [--beside TEXT] [options]",
        "Draw a game as a board, or as a grid to share. With no rows, read stdin.",
        "wordle-score abbey crane speed | wordle-render --keyboard",
    )
    parser.flag("--keyboard", help="add the keys, each in its best known state")
    parser.flag("--share", help="draw squares with no letters")
    parser.add_argument("--title", metavar="TEXT", help="the title of the share (default: Wordle)")
    parser.flag("--ending", help="draw the last board and the result, as the game does")
    parser.add_argument("--beside", metavar="TEXT", help="a chart to go beside that board")
    options.add(parser, "transcript", *options.LOOKS, "alphabet", *options.MODE_FLAGS)
    options.add(parser, "turns", "length", "lang", "boards")
    parser.conflicts += ["share keyboard ending"]
    parser.needs = {"beside": "ending"}
    return parser


def board(game: Transcript, style: Style, with_keyboard: bool) -> list[str]:
    lines = draw_boards(game, style)
    if not with_keyboard:
        return lines
    if lines:  # the text theme says nothing of an empty board
        lines.append("")
    return lines + keyboard(game.by_board, style)


def last_words(game: Transcript, style: Style, args: Arguments) -> list[str]:
    """The share or the ending."""
    from wordletools.draw import ending, share  # each turn of a game is drawn faster without them

    if args.share:
        title = None if args.title is None else printable(as_text(args.title))
        return share.share_grid(game, style, title)
    if not os.isatty(streams.STDOUT):
        return ending.plain_ending(game, style)
    return ending.ending(game, style, as_text(args.beside or ""), streams.terminal_size().lines)


def run(args: Arguments) -> int:
    game = inputs.rows(args, args.operands, or_stdin=True)
    style = options.style(args, lang=game.settings.lang)
    if args.share or args.ending:
        streams.draw(last_words(game, style, args))
    else:
        streams.draw(board(game, style, args.keyboard))
    return 0


def main() -> int:
    return execute(parser(), run)
