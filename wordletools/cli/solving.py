"""What the commands that use the solver share: its options, its setting and its notes."""

import gc
from collections.abc import Sequence

from wordletools import streams
from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser
from wordletools.engine import openers
from wordletools.engine.corrections import corrections
from wordletools.engine.crew import Crew
from wordletools.engine.solver import STRATEGIES, Position, Setting, Solver
from wordletools.errors import counted
from wordletools.formats.text import label
from wordletools.formats.transcript import format_row
from wordletools.rules import USUAL_TURNS, Row
from wordletools.storage import lists


def add_options(parser: Parser) -> None:
    """The options that decide a guess, and -j."""
    parser.add_argument(
        "--by",
        metavar="STRATEGY",
        choices=STRATEGIES,
        default="search",
        help="search (default), optimal, or a wordle-rank method: " + ", ".join(STRATEGIES[:-2]),
    )
    options.hard(parser)
    options.turns(parser)
    options.lists(parser)
    options.jobs(parser)


def solver(args: Arguments, length: int | None, crew: Crew, strategy: str) -> Solver:
    """A solver for the lists and rules in the options."""
    inputs.one_stdin(answers=args.answers, guesses=args.guesses)
    name = inputs.answers_source(args)
    answers = inputs.answers(args, length)
    guesses = lists.legal_guesses(answers, args.guesses)
    if strategy != "frequency":
        lists.comparable(answers, name)
        lists.comparable(guesses, args.guesses or name)
    if args.answers is None:
        everything = guesses if args.guesses is None else lists.load("all")
        wider = [("likely", lists.load("likely")), ("all", everything)]
    else:
        wider = [("the legal guesses", guesses)]
    is_usual = name == "classic" and args.guesses in (None, "all") and args.turns >= USUAL_TURNS
    known = (openers.HARD if args.hard else openers.NORMAL) if is_usual else ()
    _tune_memory()
    return Solver(Setting([(label(name), answers), *wider], guesses, strategy, args.hard, args.turns, known), crew)


def _tune_memory() -> None:
    # A search makes a great many containers and hardly a cycle, so collect seldom.
    gc.set_threshold(100_000)
    # Freeing one large block makes glibc keep freed memory, which saves page faults on every table.
    bytes(30 << 20)


def widenings(solver: Solver, position: Position) -> list[str]:
    """A sentence for each list that ran dry."""
    names = [name for name, _ in solver.setting.tiers]
    return [f"no word in {names[tier]} fits; widening to {names[tier + 1]}" for tier in range(position.tier)]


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
        streams.aside("".join(f"{fix}\n" for fix in fixes))
    return position


def no_sure_win(turns: int) -> str:
    """What to say when `optimal` has no guess."""
    return f"no strategy is sure to win within {counted(turns, 'turn')}"
