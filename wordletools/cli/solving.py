"""What the commands that use the solver share: its options, its making and its notes."""

from wordletools.cli import options, streams
from wordletools.cli.command import Parser
from wordletools.cli.progress import ProgressLine
from wordletools.game.game import Game
from wordletools.game.transcript import format_row
from wordletools.solver.solver import Solver
from wordletools.solver.standing import DeadEnd, Standing, standing
from wordletools.solver.strategies import STRATEGIES

LARGE_BLOCK = 30 << 20  # bytes


def add_options(parser: Parser, is_simulation: bool = False) -> None:
    """The options that decide a guess, and -j."""
    names = [name for name, each in STRATEGIES.items() if each.has_guesses or is_simulation]
    about = f"{', '.join(names)} (default: %(default)s)"
    parser.add_argument("--by", metavar="STRATEGY", choices=names, default="search", help=about)
    options.add(parser, *options.MODES, "turns", *options.LISTS, "odds", "past", "boards", "jobs")


def solver(by: str = "search", jobs: int = 1, line: ProgressLine | None = None) -> Solver:
    """A solver, in a process that is tuned for it. The library leaves such things alone."""
    # Freeing one large block makes glibc keep freed memory, which saves page faults on every table.
    bytes(LARGE_BLOCK)
    return Solver(by, jobs=jobs, progress=line.listener if line else None)


def locate(solver: Solver, game: Game) -> Standing:
    """Where the game stands, with each list that ran dry noted on stderr.

    At a dead end it lists the likeliest corrections there, and the answer is no.
    """
    try:
        found = standing(solver.player(game).setting, game)
    except DeadEnd as end:
        if not end.fixes:
            raise
        streams.note(f"{end}. Corrections, likeliest first:")
        streams.write_stderr("".join(f"{format_row(row)}\n" for row in end.fixes))
        raise SystemExit(1) from None
    for note in found.notes:
        streams.note(note)
    return found
