"""wordle-hint: print one hint, for a player who wants to find the word themselves."""

from wordletools.cli import inputs, options, solving
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser
from wordletools.cli.progress import ProgressLine
from wordletools.cli.streams import draw, is_fed
from wordletools.coach.hints import COUNT_LEVEL, GUESS_LEVEL


def parser() -> Parser:
    parser = Parser(
        "wordle-hint",
        "[GUESS PATTERN]... [--level N] [options]",
        "Print one hint. With no rows, read a transcript from stdin if it is fed.",
        "wordle-hint crane wmwcw --level 2",
    )
    parser.add_argument(
        "--level",
        metavar="N",
        type=options.whole_number(COUNT_LEVEL, GUESS_LEVEL),
        default=COUNT_LEVEL,
        help="1 counts the words (default), 2 gives letters, 3 a guess",
    )
    solving.add_options(parser)
    parser.flag("--adversary", help="the game is against wordle-dodge")
    return parser


def run(args: Arguments) -> int:
    game = inputs.game(args, solving.rows(args, or_stdin=is_fed()))
    solving.tell(game.notes)
    with ProgressLine() as line:
        hint = solving.solver(args, line).hint(game, args.level)
    draw([hint])
    return 0


def main() -> int:
    return execute(parser(), run)
