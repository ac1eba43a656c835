"""wordle-sim: play a strategy against every answer."""

import os
from collections.abc import Iterable

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.progress import ProgressLine
from wordletools.draw.charts import length_chart, opener_lines, summary
from wordletools.formats.word import OPENING_SIGN
from wordletools.formats.wordlist import read_openings
from wordletools.game.game import Game
from wordletools.game.lists import HIDDEN
from wordletools.game.rows import parse_guess
from wordletools.solver.solver import Solver
from wordletools.solver.tree import Tree
from wordletools.wording import counted

ANY_OPENER = "*"
MAX_CHARTS = 3  # more openers than this are easier to compare as a plain table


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
        first = parse_guess(first_word or openers[0], played.settings.lang)
        played = played.under(length=len(first))
    return inputs.game(args, played, answers=HIDDEN if args.targets is None else None)


def piped_openers() -> list[str]:
    return list(map(OPENING_SIGN.join, read_openings(inputs.Input(inputs.STDIN_PATH))))


def simulate(
    solver: Solver, game: Game, openers: list[str], targets: str | inputs.Input | None
) -> tuple[list[str], Iterable[Tree | None]]:
    """The openers as they are printed, and the games after each."""
    if solver.by == "people" and not openers:
        return [ANY_OPENER], [solver.play(game, targets=targets)]
    openers = list(map(game.rules.spelling, openers or [solver.best(game)]))
    return openers, solver.compare(game, openers, targets=targets)


def show(args: Arguments, game: Game, openers: list[str], number: int, tree: Tree) -> None:
    """Print the outcome of one of the openers."""
    cells = summary(openers[number], tree)
    if game.rules.has_own_odds:
        cells.append(f"{tree.weighted_mean:.4f}")
    if args.games:
        streams.write_lines([str(tree)])
    elif not (args.chart or os.isatty(streams.STDOUT)):
        streams.write_lines(["\t".join(cells)])
    elif tree.lengths and (args.chart or len(openers) <= MAX_CHARTS):
        chart = length_chart(tree, game.rules.boards, options.style(args))
        gap = [""] if number else []
        streams.draw([*gap, *opener_lines(cells, openers), "", *chart])
    else:
        headings, figures = opener_lines(cells, openers)
        streams.draw([figures] if number else [headings, figures])


def run(args: Arguments) -> int:
    exclusive(args, "games", "chart")
    piped = inputs.STDIN_PATH if inputs.STDIN_PATH in args.operands else None
    inputs.one_stdin(openers=piped, rows=args.transcript, **inputs.named_lists(args))
    openers = [as_text(text) for text in args.operands if text != inputs.STDIN_PATH]
    game = start_of(args, openers)
    solving.tell(game.notes)
    if piped:
        openers += piped_openers()

    status = 0
    with ProgressLine() as line:
        solver = solving.solver(args, line)
        openers, trees = simulate(solver, game, openers, inputs.optional_list(args.targets))
        for number, tree in enumerate(trees):
            line.wipe()
            if tree:
                show(args, game, openers, number, tree)
            else:
                turns = counted(game.rules.turns, "turn")
                streams.note(f"{openers[number]}: no strategy is sure to win within {turns}")
                status = 1
    return status


def main() -> int:
    return execute(parser(), run)
