"""What the commands that use the solver share: its options, its setting and its notes."""

import atexit
import gc
from collections.abc import Sequence

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import Arguments, Parser, exclusive
from wordletools.errors import BadInput
from wordletools.formats.rows import format_row
from wordletools.game.boards import by_board, is_solved
from wordletools.solver.corrections import corrections
from wordletools.solver.odds import Ranking
from wordletools.solver.player import Position, Solver
from wordletools.solver.setting import load_setting
from wordletools.solver.strategies import STRATEGIES
from wordletools.solver.workers import Workers
from wordletools.terms import Row
from wordletools.wording import counted


def add_options(parser: Parser) -> None:
    """The options that decide a guess, and -j."""
    about = f"{', '.join(STRATEGIES)} (default: %(default)s)"
    parser.add_argument(
        "--by", metavar="STRATEGY", choices=STRATEGIES, default="search", help=about
    )
    options.add(parser, "hard", "turns", *options.LISTS, "odds", "past", "boards", "jobs")


def solver(args: Arguments, workers: Workers) -> Solver:
    """A solver for the lists and rules in the options."""
    exclusive(args, "answers", "odds")
    inputs.one_stdin(**inputs.named_lists(args))
    strategy = STRATEGIES[args.by]
    if not strategy.takes_odds and (args.odds, args.past) != (None, None):
        able = " or ".join(name for name, each in STRATEGIES.items() if each.takes_odds)
        raise BadInput(f"--odds and --past are for --by {able}, not {args.by}")
    if args.boards > 1 and not strategy.takes_boards:
        raise BadInput(f"--by {args.by} takes one board, not {args.boards}")
    setting = load_setting(
        strategy,
        args.answers,
        args.guesses,
        args.odds,
        args.past,
        args.length,
        args.hard,
        args.turns,
        args.boards,
    )
    # A search makes a great many containers and hardly a cycle, so collect seldom, and not at the exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Freeing one large block makes glibc keep freed memory, which saves page faults on every table.
    bytes(30 << 20)
    return Solver(setting, workers)


class DeadEnd(Exception):
    """No word fits some board. It carries a sentence, and the likeliest corrected rows."""

    def __init__(self, solver: Solver, rows: Sequence[Row], board: str) -> None:
        found = corrections(solver, rows)
        self.fixes = [format_row(fix.row) for fix in found]
        self.sentence = f"no word fits{board}, and no change to a single tile would make one fit"
        if found:
            where = f"tile {found[0].tile} of row {found[0].turn}"
            self.sentence = f"no word fits{board}; check {where}. Corrections, likeliest first:"


def positions(solver: Solver, rows: Sequence[Row]) -> dict[int, Position]:
    """Where each unsolved board stands, by its number from 1. If all are solved, the one that was won last."""
    boards = dict(enumerate(by_board(rows, solver.setting.boards), 1))
    unsolved = [number for number, board in boards.items() if not is_solved(board)]
    found = {}
    for number in unsolved or [max(boards, key=lambda number: len(boards[number]))]:
        if not (position := solver.position(boards[number])):
            raise DeadEnd(solver, boards[number], _naming(solver, number))
        found[number] = position
    return found


def widenings(solver: Solver, found: dict[int, Position]) -> list[str]:
    """A sentence for each list that ran dry."""
    names = [name for name, _ in solver.setting.sources]
    return [
        f"no word in {names[source]} fits{_naming(solver, number)}; widening to {names[source + 1]}"
        for number, position in found.items()
        for source in range(solver.setting.first_source, position.source)
    ]


def _naming(solver: Solver, board: int) -> str:
    return f" board {board}" if solver.setting.boards > 1 else ""


def locate(solver: Solver, rows: Sequence[Row]) -> list[Position]:
    """As positions, with each widening noted on stderr. At a dead end there are none, and the note says why."""
    try:
        found = positions(solver, rows)
    except DeadEnd as end:
        streams.note(end.sentence)
        streams.write_stderr("".join(f"{fix}\n" for fix in end.fixes))
        return []
    for sentence in widenings(solver, found):
        streams.note(sentence)
    return list(found.values())


def advice(solver: Solver, found: Sequence[Position], args: Arguments) -> Ranking:
    """The best guesses for one board or several."""
    if len(found) == 1:
        return solver.rank(found[0], args.count, args.scores)
    from wordletools.solver.boards import Boards

    return Boards(solver).rank(found, args.count)


def no_sure_win(turns: int) -> str:
    """What to say when `optimal` has no guess."""
    return f"no strategy is sure to win within {counted(turns, 'turn')}"
