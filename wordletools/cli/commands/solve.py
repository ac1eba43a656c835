"""wordle-solve: print the next guess."""

from wordletools.cli import inputs, options, solving
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.progress import LiveWorkers
from wordletools.cli.streams import is_fed, note, write_lines
from wordletools.errors import NoAnswer
from wordletools.formats.rows import format_ranking
from wordletools.game.boards import is_solved


def parser() -> Parser:
    parser = Parser(
        "wordle-solve",
        "[GUESS PATTERN]... [options]",
        "Print the next guess. With no rows, read a transcript from stdin if it is fed.",
        "wordle-solve crane wmwcw",
    )
    options.add(parser, "transcript")
    options.count(parser, 1)
    options.add(parser, "scores")
    solving.add_options(parser)
    return parser


def run(args: Arguments) -> int:
    rows = inputs.rows(args, args.operands, or_stdin=is_fed())
    with LiveWorkers(args.jobs) as workers:
        solver = solving.solver(args, workers)
        if not (found := solving.locate(solver, rows)):
            return 1
        if is_solved(rows):
            note("the puzzle is solved already")
            found = [
                found[0]._replace(played=min(found[0].played, args.turns - 1))
            ]  # the answer came in time
        ranking = solving.advice(solver, found, args)
    if not ranking:
        raise NoAnswer(solving.no_sure_win(args.turns) + "; --by search plays on regardless")
    if ranking.is_shortlist and args.count > 1:
        note("this is a shortlist, which may skip better guesses")
    write_lines(format_ranking(ranking, args.scores))
    return 0


def main() -> int:
    return execute(parser(), run)
