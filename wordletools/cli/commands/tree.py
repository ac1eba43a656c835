"""wordle-tree: show a strategy as a cheat sheet, a tree or a graph."""

import os

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser
from wordletools.draw.strategy import draw_tree, graphviz
from wordletools.errors import BadInput
from wordletools.formats.strategies import read_strategy
from wordletools.formats.text import Source
from wordletools.game.rows import format_row
from wordletools.solver.node import Node
from wordletools.terms import MAX_TURNS, Row


def parser() -> Parser:
    parser = Parser(
        "wordle-tree",
        "[FILE] [--depth N] [--dot]",
        "Read a strategy, and print a line per position: the rows so far, the GUESS,\n"
        "and the games that pass there.",
        "wordle-sim --by entropy --games crane | wordle-tree --depth 2",
    )
    depth = options.whole_number(1, MAX_TURNS)
    parser.add_argument(
        "--depth", metavar="N", type=depth, default=2 * MAX_TURNS, help="go down to turn N only"
    )
    parser.flag("--dot", help="write a graph for Graphviz")
    options.add(parser, "contrast", "color")
    return parser


def read_root(source: Source) -> Node:
    root = None
    for line in read_strategy(source):
        root = root or Node(line.guesses[0], line.number)
        fault = root.add(line)
        if fault:
            raise BadInput(f"{source.name}: line {line.number}: not one strategy: {fault}")
    if not root:
        raise BadInput(f"{source.name} holds no game")
    return root


def sheet_line(rows: tuple[Row, ...], node: Node) -> str:
    return "\t".join([" ".join(map(format_row, rows)), node.guess, str(node.games)])


def run(args: Arguments) -> int:
    root = read_root(inputs.strategy_file(args))
    positions = list(root.walk(args.depth))
    if args.dot:
        streams.write_lines(graphviz(positions))
    elif os.isatty(streams.STDOUT):
        streams.draw(draw_tree(positions, options.style(args)))
    else:
        streams.write_lines(sheet_line(rows, node) for rows, node in positions)
    return 0


def main() -> int:
    return execute(parser(), run)
