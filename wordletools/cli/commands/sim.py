"""wordle-sim: play a strategy against every answer."""

import os
from collections.abc import Iterable

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.solving import ProgressLine
from wordletools.draw.charts import Report, summary
from wordletools.formats.word import OPENING_SIGN
from wordletools.formats.wordlist import read_openings
from wordletools.game.game import Game
from wordletools.game.rules import HIDDEN
from wordletools.solver.solver import Solver
from wordletools.solver.tree import Tree
from wordletools.wording import counted

ANY_OPENER = "*"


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


def start_of(args: Arguments, openers: list[str]) -> Game:
    """The game to go on from. Its player is told which list is hidden, unless targets are given."""
    played = inputs.rows(args, [])
    if openers:
        first_word, _, _ = openers[0].partition(OPENING_SIGN)
        played.settings.length = len(played.word(first_word or openers[0]))
    return inputs.game(args, played, answers=HIDDEN if args.targets is None else None)


def piped_openers() -> list[str]:
    return list(map(OPENING_SIGN.join, read_openings(inputs.Input(inputs.STDIN))))


def simulate(
    solver: Solver, game: Game, openers: list[str], targets: str | inputs.Input | None
) -> tuple[list[str], Iterable[Tree | None]]:
    """The openers as they are printed, and the games after each."""
    if solver.by == "people" and not openers:
        return [ANY_OPENER], [solver.play(game, targets=targets)]
    openers = list(map(game.rules.spelling, openers or [solver.best(game)]))
    return openers, solver.compare(game, openers, targets=targets)


def show(opener: str, tree: Tree, game: Game, report: Report | None) -> None:
    cells = summary(opener, tree)
    if game.rules.has_own_odds:
        cells.append(f"{tree.weighted_mean:.4f}")
    if report:
        streams.draw(report.lines(cells, tree))
    else:
        streams.write_lines(["\t".join(cells)])


def run(args: Arguments) -> int:
    exclusive(args, "games", "chart")
    piped = inputs.STDIN if inputs.STDIN in args.operands else None
    inputs.one_stdin(openers=piped, rows=args.transcript, **inputs.named_lists(args))
    openers = [as_text(text) for text in args.operands if text != inputs.STDIN]
    game = start_of(args, openers)
    solving.tell(game.notes)
    if piped:
        openers += piped_openers()

    status = 0
    with ProgressLine() as line:
        solver = solving.solver(args, line)
        openers, trees = simulate(solver, game, openers, inputs.optional_list(args.targets))
        report = None
        if args.chart or os.isatty(streams.STDOUT):
            report = Report(openers, game.rules.boards, options.style(args), charts_all=args.chart)
        for opener, tree in zip(openers, trees, strict=True):
            line.wipe()
            if tree is None:
                turns = counted(game.rules.turns, "turn")
                streams.note(f"{opener}: no strategy is sure to win within {turns}")
                status = 1
            elif args.games:
                streams.write_lines([str(tree)])
            else:
                show(opener, tree, game, report)
    return status


def main() -> int:
    return execute(parser(), run)
