"""wordle-sim: play a strategy against every answer."""

import os
from collections.abc import Iterable

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.progress import ProgressLine
from wordletools.draw.strategy import length_chart, opener_lines, summary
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
        "[OPENER[+GUESS...][+]... | -] [options]",
        "Play a strategy against every answer, and print a line per opener:\n"
        "OPENER, GAMES, TOTAL, MEAN, WORST and LOSSES. - reads openers from stdin.\n"
        "parse+clint plays both words whatever the replies; crane+ finds the best second.",
        "wordle-sim --by entropy salet crane parse+clint",
    )
    solving.add_options(parser, is_simulation=True)
    parser.add_argument(
        "--targets", metavar="LIST", help="the words to hide (default: the answers, or classic)"
    )
    parser.add_argument(
        "--under", metavar="MEAN", type=float, help="print only the openers with a lower mean"
    )
    parser.flag("--games", help="print the guesses of each game instead")
    parser.flag("--chart", help="add headings and a histogram, as at a terminal")
    options.add(parser, "transcript", "color")
    parser.conflicts += ["games chart"]
    return parser


def start_of(args: Arguments, openers: list[str]) -> Game:
    """The game to go on from. Its player is told which list is hidden, unless targets are given."""
    played = inputs.rows(args, [])
    if openers:
        first_word, _, _ = openers[0].partition(OPENING_SIGN)
        first = parse_guess(first_word or openers[0], played.settings.lang)
        played = played.under(length=len(first))
    return inputs.game(args, played, answers=HIDDEN if args.targets is None else None)


def simulate(
    args: Arguments, solver: Solver, game: Game, openers: list[str]
) -> Iterable[Tree | None]:
    """The games after each opener."""
    targets = inputs.optional_list(args.targets)
    if solver.by == "people" and openers == [ANY_OPENER] and args.under is None:
        return [solver.play(game, targets=targets)]
    return solver.compare(game, openers, targets=targets, under=args.under)


def show(args: Arguments, game: Game, openers: list[str], tree: Tree, is_first: bool) -> None:
    """Print the outcome of one of the openers."""
    cells = summary(tree.opener or ANY_OPENER, tree)
    if game.rules.has_own_odds:
        cells.append(f"{tree.weighted_mean:.4f}")
    if args.games:
        streams.write_lines([str(tree)])
    elif not (args.chart or os.isatty(streams.STDOUT)):
        streams.write_lines(["\t".join(cells)])
    else:
        lines = opener_lines(cells, openers, game.rules.length)
        if tree.lengths and (args.chart or len(openers) <= MAX_CHARTS):
            lines = ["", *lines, "", *length_chart(tree, game.rules.boards, options.style(args))]
            streams.draw(lines[1:] if is_first else lines)
        else:
            streams.draw(lines if is_first else lines[1:])


def run(args: Arguments) -> int:
    openers = [as_text(text) for text in args.operands if text != inputs.STDIN_PATH]
    game = start_of(args, openers)
    solving.tell(game.notes)
    if inputs.STDIN_PATH in args.operands:
        openers += read_openings(inputs.Input(inputs.STDIN_PATH))

    shown = 0
    with ProgressLine() as line:
        solver = solving.solver(args, line)
        openers = openers or [ANY_OPENER if args.by == "people" else solver.best(game)]
        for opener, tree in zip(openers, simulate(args, solver, game, openers), strict=True):
            if tree:
                line.wipe()
                show(args, game, openers, tree, is_first=not shown)
                shown += 1
            elif args.under is None:
                line.wipe()
                turns = counted(game.rules.turns, "turn")
                streams.note(f"{opener}: no strategy is sure to win within {turns}")
    left_out = len(openers) - shown
    if args.under is None:
        return 1 if left_out else 0
    if left_out:
        streams.note(f"{counted(left_out, 'opener')} left out, as not under {args.under}")
    return 0 if shown else 1


def main() -> int:
    return execute(parser(), run)
