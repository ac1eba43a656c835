"""What the commands that use the solver share: its options, its game, and its making."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordletools.cli import inputs, options, streams
from wordletools.cli.parser import Arguments, Parser
from wordletools.cli.progress import ProgressLine
from wordletools.errors import BadInput
from wordletools.game.game import Game
from wordletools.game.transcript import Transcript
from wordletools.solver.solver import Solver
from wordletools.solver.strategies import GUESSING, STRATEGIES

if TYPE_CHECKING:  # advice starts faster without the review
    from wordletools.coach.review import Explanation

LARGE_BLOCK = 30 << 20  # bytes


def add_options(parser: Parser, is_simulation: bool = False) -> None:
    """The options that decide a guess, and -j."""
    names = list(STRATEGIES) if is_simulation else GUESSING
    about = (
        f"how to choose: {', '.join(names)} (default: search, which is quick and nearly optimal)"
    )
    parser.add_argument("--by", metavar="STRATEGY", choices=names, default="search", help=about)
    options.add(
        parser, *options.MODE_FLAGS, "turns", *options.LISTS, "odds", "past", "boards", "jobs"
    )
    if not is_simulation:
        parser.flag("--nyt", help="the New York Times's puzzle, whose past answers are unlikely")
        options.add(parser, "date", "transcript")


def rows(args: Arguments, or_stdin: bool) -> Transcript:
    """The rows to advise on, as inputs.rows finds them."""
    played = inputs.rows(args, args.operands, or_stdin)
    if args.date is not None and not played.settings.nyt:
        raise BadInput("--date needs --nyt, for it names a puzzle of the New York Times")
    return played


def solver(args: Arguments, line: ProgressLine | None = None) -> Solver:
    """The solver of --by and -j, in a process that is tuned for it. The library tunes nothing."""
    # Freeing one large block makes glibc keep freed memory, which saves page faults on every table.
    bytes(LARGE_BLOCK)
    given = vars(args).get
    progress = line.listener if line else None
    return Solver(given("by", "search"), jobs=given("jobs", 1), progress=progress)


def explained(solver: Solver, game: Game, transcript: Transcript) -> Explanation:
    """The review of a transcript's game. The answer that follows a loss is no turn of it."""
    played = Game(game.rules, Transcript(transcript.played))
    return solver.explain(
        played, transcript.settings.secret if played.is_over and not played.is_won else None
    )


def tell(notes: Iterable[str]) -> None:
    """Pass the library's notes on, such as that a list has widened."""
    for note in notes:
        streams.note(note)
