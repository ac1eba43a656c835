"""wordle-stats: sum up past games."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain

from wordletools import streams
from wordletools.cli import options
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.display.statistics import statistics
from wordletools.errors import counted
from wordletools.formats.results import parse_results, puzzle_name
from wordletools.history import Puzzle, Result, tally
from wordletools.storage import record


def parser() -> Parser:
    parser = Parser(
        "wordle-stats",
        "[FILE...] [--json]",
        "Sum up the games in the FILEs, else on stdin if it is fed, else in the record.\n"
        "It reads the output of wordle-log, and any text that holds shared results.",
        "wordle-log | wordle-stats - chat.txt",
    )
    parser.flag("--json", help="print the figures as JSON")
    options.add(parser, "contrast", "color")
    return parser


def read_results(path: str | None) -> Iterator[Result]:
    for found in record.read(path):
        if isinstance(found, str):
            yield from parse_results(found)
        elif found.is_finished:
            yield found.result


def one_each(results: Iterable[Result]) -> dict[Puzzle, int | None]:
    """The first result of each puzzle. Notes those that have others."""
    first: dict[Puzzle, int | None] = {}
    disputed = {puzzle for puzzle, guesses in results if first.setdefault(puzzle, guesses) != guesses}
    if disputed:
        more = f" and {counted(len(disputed) - 1, 'other puzzle')}" if len(disputed) > 1 else ""
        streams.note(
            f"different results for {puzzle_name(min(disputed))}{more}; counting the first of each. "
            "To choose one player, use: grep NAME FILE | wordle-stats"
        )
    return first


def run(args: Arguments) -> int:
    paths = args.operands or ["-" if streams.is_fed() else None]
    sums = tally(one_each(chain.from_iterable(map(read_results, paths))))
    if args.json:
        streams.write_lines([json.dumps({name: value for name, value in sums._asdict().items() if name != "latest"})])
    else:
        streams.draw(statistics(sums, options.style(args)))
    return 0


def main() -> int:
    return execute(parser(), run)
