"""wordle-sim: play a strategy against every answer."""

import os

from wordletools.cli import games, inputs, options, solving, streams
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.commands.sim.report import Report
from wordletools.cli.progress import ProgressLine
from wordletools.draw.charts import summary
from wordletools.formats.word import OPENING_SIGN, parse_opening
from wordletools.game.rules import Rules
from wordletools.solver.solver import no_sure_win
from wordletools.solver.study.tree import Tree


def parser() -> Parser:
    parser = Parser(
        "wordle-sim",
        "[OPENER[+GUESS...]... | -] [options]",
        "Play a strategy against every answer, and print a line per opener:\n"
        "OPENER, GAMES, TOTAL, MEAN, WORST and LOSSES. - reads openers from stdin.",
        "wordle-sim --by entropy salet crane parse+clint",
    )
    solving.add_options(parser, is_simulation=True)
    parser.add_argument(
        "--targets", metavar="LIST", help="the words to hide (default: the answers, or classic)"
    )
    parser.flag("--games", help="print the guesses of each game instead")
    parser.flag("--chart", help="add headings and a histogram, as at a terminal")
    options.add(parser, "transcript", "color")
    return parser


def piped_openings() -> list[list[str]]:
    from wordletools.formats.openings import read_openings  # its readers would slow every start

    return read_openings(inputs.Input(inputs.STDIN))


def show(name: str, tree: Tree, rules: Rules, report: Report | None) -> None:
    cells = summary(name, tree)
    if rules.has_own_odds:
        cells.append(f"{tree.weighted_mean:.4f}")
    if report:
        streams.draw(report.lines(cells, tree))
    else:
        streams.write_lines(["\t".join(cells)])


def run(args: Arguments) -> int:
    exclusive(args, "games", "chart")
    piped = inputs.STDIN if inputs.STDIN in args.operands else None
    inputs.one_stdin(openers=piped, rows=args.transcript, **inputs.named_lists(args))
    openings = [parse_opening(as_text(text)) for text in args.operands if text != inputs.STDIN]
    length = len(openings[0][0]) if openings else None
    game = games.game(args, inputs.rows(args, []), length=length)
    status = 0
    with ProgressLine() as line:
        solver = solving.solver(args.by, args.jobs, line)
        if game.rows and not game.is_won and game.rules.boards == 1:
            solving.locate(solver, game)
        trial = solver.trial(game, inputs.optional_list(args.targets))
        if piped:
            openings += piped_openings()
        openings = openings or [[solver.best(game)]]
        names = list(map(OPENING_SIGN.join, openings))
        report = None
        if args.chart or os.isatty(streams.STDOUT):
            report = Report(names, game.rules.boards, options.style(args), charts_all=args.chart)
        for name, tree in zip(names, trial.trees(openings), strict=True):
            line.wipe()
            if tree is None:
                streams.note(f"{name}: {no_sure_win(game.rules)}")
                status = 1
            elif args.games:
                streams.write_lines([str(tree)])
            else:
                show(name, tree, game.rules, report)
    return status


def main() -> int:
    return execute(parser(), run)
