"""wordle-sim: play a strategy against every answer."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from math import prod

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.commands.sim.games import (
    board_targets,
    check_opening,
    piped_openings,
    single_targets,
)
from wordletools.cli.display.charts import histogram, table_row
from wordletools.cli.progress import LiveWorkers
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.strategy import HEADINGS, summary
from wordletools.formats.word import OPENING_SIGN, parse_opening
from wordletools.game.boards import is_solved
from wordletools.solver.player import Setting
from wordletools.solver.simulation import Guesses, play, play_boards
from wordletools.solver.workers import Workers
from wordletools.terms import Word

MAX_CHARTS = 3  # at a terminal, more openers than this are easier to compare as a plain table


def parser() -> Parser:
    parser = Parser(
        "wordle-sim",
        "[OPENER[+GUESS...]... | -] [options]",
        "Play a strategy against every answer, and print a line per opener:\n"
        "OPENER, GAMES, TOTAL, MEAN, WORST and LOSSES. - reads openers from stdin.",
        "wordle-sim --by entropy salet crane parse+clint",
    )
    solving.add_options(parser)
    parser.add_argument(
        "--targets", metavar="LIST", help="the words to hide (default: the answers)"
    )
    parser.flag("--games", help="print the guesses of each game instead")
    parser.flag("--chart", help="add headings and a histogram, as at a terminal")
    options.add(parser, "transcript", "color")
    parser.set_defaults(count=1, scores=False)
    return parser


def weighted_mean(
    games: list[Guesses], targets: Sequence[Sequence[Word]], setting: Setting
) -> float:
    """The mean by the odds of the targets. One outside the answers has none."""
    odds = {word: setting.odds.get(word, 1) for word in setting.sources[setting.first_source][1]}
    most = max(odds.values())
    weights = [prod(odds.get(answer, 0) / most for answer in answers) for answers in targets]
    weights = weights if any(weights) else [1] * len(games)
    return sum(len(game) * weight for game, weight in zip(games, weights, strict=True)) / sum(
        weights
    )


def show(
    cells: list[str], games: list[Guesses], args: Arguments, is_first: bool, names: list[str]
) -> None:
    if args.games:
        streams.write_lines(map(" ".join, games))
    elif args.chart or os.isatty(streams.STDOUT):
        widths = [max(6, *map(len, names)), 7, 7, 7, 7, 7, 8][: len(cells)]
        headings = table_row([*HEADINGS, "weighted"][: len(cells)], widths)
        is_charted = args.chart or len(names) <= MAX_CHARTS
        lines = [
            *([headings] if is_first else ["", headings] if is_charted else []),
            table_row(cells, widths),
        ]
        if is_charted:
            lengths = Counter(map(len, games))
            bars = {str(length): lengths[length] for length in range(args.boards, max(lengths) + 1)}
            lines += ["", *histogram(bars, options.style(args))]
        streams.draw(lines)
    else:
        streams.write_lines(["\t".join(cells)])


def simulate(args: Arguments, workers: LiveWorkers) -> int:
    openings = [parse_opening(as_text(operand)) for operand in args.operands if operand != "-"]
    args.length = len(openings[0][0]) if openings else args.length
    rows = inputs.rows(args, [])
    if rows and (args.boards > 1 or is_solved(rows)):
        raise BadInput("-t takes one board, which is not yet won")
    solver = solving.solver(args, workers)
    if not (found := solving.locate(solver, rows)):
        return 1
    start, so_far = found[0], tuple(guess for guess, _ in rows)
    single = single_targets(args.targets, rows, start, solver) if args.boards == 1 else []
    targets = [[target] for target in single] or board_targets(args.targets, solver)
    openings += piped_openings() if "-" in args.operands else []
    for opening in openings:
        check_opening(opening, rows, [*start.candidates, *single], solver)
    if not (openings := openings or [[word] for word, _ in solving.advice(solver, found, args)]):
        raise NoAnswer(solving.no_sure_win(args.turns))

    def games_after(opening: list[Word]) -> list[Guesses] | None:
        games = (
            play(solver, start, opening, single)
            if single
            else play_boards(solver, opening, targets)
        )
        return games and [so_far + game for game in games]

    # With enough openers each worker takes whole ones; otherwise they share the work of each.
    outer = workers if len(openings) >= 2 * args.jobs else Workers()
    names, shown, best = list(map(OPENING_SIGN.join, openings)), 0, (float("inf"), "")
    with closing(outer.spread(games_after, openings)) as results:
        for done, name in enumerate(names):
            if len(names) > 1:
                workers.report("openers", done, len(names), best[1])
            games = next(results)
            workers.wipe()
            if games is None:
                streams.note(f"{name}: {solving.no_sure_win(args.turns)}")
                continue
            cells = summary(name, games, args.turns)
            if (args.odds, args.past) != (None, None):
                cells.append(f"{weighted_mean(games, targets, solver.setting):.4f}")
            show(cells, games, args, not shown, names)
            shown, best = shown + 1, min(best, (float(cells[3]), f"{name} {cells[3]}"))
    return 0 if shown == len(names) else 1


def run(args: Arguments) -> int:
    exclusive(args, "games", "chart")
    inputs.one_stdin(
        openers="-" if "-" in args.operands else None,
        rows=args.transcript,
        **inputs.named_lists(args),
    )
    with LiveWorkers(args.jobs) as workers:
        return simulate(args, workers)


def main() -> int:
    return execute(parser(), run)
