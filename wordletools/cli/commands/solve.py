"""wordle-solve: print the next guess."""

from wordletools.cli import inputs, options, solving
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser
from wordletools.cli.progress import ProgressLine
from wordletools.cli.streams import is_fed, note, write_ranking


def parser() -> Parser:
    parser = Parser(
        "wordle-solve",
        "[GUESS PATTERN]... [options]",
        "Print the next guess. With no rows, read a transcript from stdin if it is fed.",
        "wordle-solve crane wmwcw",
    )
    options.count(parser, 1)
    options.add(parser, "scores")
    solving.add_options(parser)
    parser.flag("--adversary", help="find a shortest win against wordle-dodge")
    return parser


def run(args: Arguments) -> int:
    game = inputs.game(args, solving.rows(args, or_stdin=is_fed()))
    if game.rows:
        solving.tell(game.notes)
    with ProgressLine() as line:
        solver = solving.solver(args, line)
        choices = solver.rank(game, args.count, scored=args.scores)
    if game.is_won:
        note("the puzzle is solved already")
    solving.tell(solver.notes)
    write_ranking(choices, args.scores)
    return 0


def main() -> int:
    return execute(parser(), run)
