"""wordle-tree: show a strategy as a cheat sheet, a tree or a graph."""

import os

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.display.study import draw_tree, graphviz
from wordletools.errors import BadInput
from wordletools.formats.rows import format_row
from wordletools.formats.strategy import read_strategy
from wordletools.formats.text import label
from wordletools.solver.tree import Node
from wordletools.terms import MAX_TURNS


def parser() -> Parser:
    parser = Parser(
        "wordle-tree",
        "[FILE] [--depth N] [--dot]",
        "Read a strategy, and print a line per position: the rows so far, the GUESS,\nand the games that pass there.",
        "wordle-sim --by entropy --games crane | wordle-tree --depth 2",
    )
    depth = options.whole_number(1, MAX_TURNS)
    parser.add_argument(
        "--depth", metavar="N", type=depth, default=2 * MAX_TURNS, help="go down to turn N only"
    )
    parser.flag("--dot", help="write a graph for Graphviz")
    options.add(parser, "contrast", "color")
    return parser


def run(args: Arguments) -> int:
    path, root = inputs.strategy_source(args), None
    for line in read_strategy(path):
        root = root or Node(line.guesses[0], line.number)
        if fault := root.add(line):
            raise BadInput(f"{label(path)}: line {line.number}: not one strategy: {fault}")
    if not root:
        raise BadInput(f"{label(path)} holds no game")
    positions = list(root.walk(args.depth))
    if args.dot:
        streams.write_lines(graphviz(positions))
    elif os.isatty(streams.STDOUT):
        streams.draw(draw_tree(positions, options.style(args)))
    else:
        streams.write_lines(
            f"{' '.join(map(format_row, rows))}\t{at.guess}\t{at.games}" for rows, at in positions
        )
    return 0


def main() -> int:
    return execute(parser(), run)
