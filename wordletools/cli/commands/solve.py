"""wordle-solve: print the next guess."""

from wordletools.cli import games, inputs, options, solving
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.progress import ProgressLine
from wordletools.cli.streams import is_fed, note, write_lines, write_ranking
from wordletools.errors import NoAnswer
from wordletools.solver.solver import no_sure_win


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
    parser.flag("--adversary", help="find a shortest win against wordle-dodge")
    return parser


def run(args: Arguments) -> int:
    game = games.game(args, inputs.rows(args, args.operands, or_stdin=is_fed()))
    with ProgressLine() as line:
        solver = solving.solver(args.by, args.jobs, line)
        if game.rows:
            solving.locate(solver, game)
        if game.is_won:
            note("the puzzle is solved already")
        if args.adversary:
            advice = solver.corner(game, args.count)
        else:
            advice = solver.advise(game, args.count, args.scores)
    if not advice.words:
        raise NoAnswer(no_sure_win(game.rules), remedy="--by search plays on regardless")
    if advice.is_shortlist and args.adversary:
        note("there may be a shorter win; --by optimal would find it, but may take long")
    elif advice.is_shortlist and args.count > 1:
        note("this is a shortlist, which may skip better guesses")
    if args.scores:
        write_ranking(zip(advice.words, advice.scores, strict=True), with_scores=True)
    else:
        write_lines(advice.words)
    return 0


def main() -> int:
    return execute(parser(), run)
