"""wordle-stats: sum up past games."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain

from wordletools import streams
from wordletools.cli import looks, options
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.display.statistics import statistics
from wordletools.errors import counted
from wordletools.formats.entry import SIGNATURE, parse_entries
from wordletools.formats.shared import parse_shared, puzzle_name
from wordletools.formats.text import label, read_lines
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
    options.contrast(parser)
    options.color(parser)
    return parser


def read_results(path: str) -> Iterator[Result]:
    damaged = []
    for number, line in read_lines(path, SIGNATURE.encode()):
        games = list(parse_entries(line))
        if None in games:
            damaged.append(number)
        yield from (game.result for game in games if game and game.is_finished)
        if not games:
            yield from parse_shared(line)
    record.note_damage(label(path), damaged)


def one_each(results: Iterable[Result]) -> dict[Puzzle, int | None]:
    """The first result of each puzzle. Notes those that have others."""
    first: dict[Puzzle, int | None] = {}
    disputed = {puzzle for puzzle, guesses in results if first.setdefault(puzzle, guesses) != guesses}
    if disputed:
        more = f" and {counted(len(disputed) - 1, 'other puzzle')}" * (len(disputed) > 1)
        streams.note(
            f"different results for {puzzle_name(min(disputed))}{more}; counting the first of each. "
            "To choose one player, use: grep NAME FILE | wordle-stats"
        )
    return first


def run(args: Arguments) -> int:
    if paths := args.operands or ["-"] * streams.is_fed():
        results: Iterable[Result] = chain.from_iterable(map(read_results, paths))
    else:
        results = (game.result for game in record.finished_games())
    sums = tally(one_each(results))
    if args.json:
        streams.write_lines([json.dumps({name: value for name, value in sums._asdict().items() if name != "latest"})])
    else:
        streams.draw(statistics(sums, looks.style(args)))
    return 0


def main() -> int:
    return execute(parser(), run)
