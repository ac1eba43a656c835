"""What the commands that use the solver share: its options, its setting and its notes."""

import gc
from collections.abc import Sequence

from wordletools import streams
from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, exclusive
from wordletools.engine.corrections import corrections
from wordletools.engine.solver import Position, Solver
from wordletools.engine.strategies import STRATEGIES
from wordletools.engine.workers import Workers
from wordletools.errors import BadInput, counted
from wordletools.formats.transcript import format_row
from wordletools.rules import Row
from wordletools.setting import load_setting


def add_options(parser: Parser) -> None:
    """The options that decide a guess, and -j."""
    about = f"{', '.join(STRATEGIES)} (default: %(default)s)"
    parser.add_argument("--by", metavar="STRATEGY", choices=STRATEGIES, default="search", help=about)
    options.add(parser, "hard", "turns", *options.LISTS, "odds", "past", "jobs")


def solver(args: Arguments, length: int | None, workers: Workers) -> Solver:
    """A solver for the lists and rules in the options."""
    exclusive(args, "answers", "odds")
    inputs.one_stdin(**inputs.named_lists(args))
    strategy = STRATEGIES[args.by]
    if not strategy.takes_odds and (args.odds, args.past) != (None, None):
        able = " or ".join(name for name, each in STRATEGIES.items() if each.takes_odds)
        raise BadInput(f"--odds and --past are for --by {able}, not {args.by}")
    setting = load_setting(strategy, args.answers, args.guesses, args.odds, args.past, length, args.hard, args.turns)
    # A search makes a great many containers and hardly a cycle, so collect seldom.
    gc.set_threshold(100_000)
    # Freeing one large block makes glibc keep freed memory, which saves page faults on every table.
    bytes(30 << 20)
    return Solver(setting, workers)


def widenings(solver: Solver, position: Position) -> list[str]:
    """A sentence for each list that ran dry."""
    names = [name for name, _ in solver.setting.sources]
    return [
        f"no word in {names[source]} fits; widening to {names[source + 1]}"
        for source in range(solver.setting.first_source, position.source)
    ]


def dead_end(solver: Solver, rows: Sequence[Row]) -> tuple[str, list[str]]:
    """What to say when no word fits: a sentence, and the likeliest corrected rows."""
    found = corrections(solver, rows)
    if not found:
        return "no word fits, and no change to a single tile would make one fit", []
    where = f"tile {found[0].tile} of row {found[0].turn}"
    return f"no word fits; check {where}. Corrections, likeliest first:", [format_row(fix.row) for fix in found]


def locate(solver: Solver, rows: Sequence[Row]) -> Position | None:
    """The position after the rows. Notes each widening, or why there is none, on stderr."""
    position = solver.position(rows)
    if position:
        for sentence in widenings(solver, position):
            streams.note(sentence)
    else:
        sentence, fixes = dead_end(solver, rows)
        streams.note(sentence)
        streams.write_stderr("".join(f"{fix}\n" for fix in fixes))
    return position


def no_sure_win(turns: int) -> str:
    """What to say when `optimal` has no guess."""
    return f"no strategy is sure to win within {counted(turns, 'turn')}"
