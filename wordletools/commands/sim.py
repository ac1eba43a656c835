"""wordle-sim: play a strategy against every answer."""

import os
from collections import Counter
from contextlib import closing

from wordletools import streams
from wordletools.cli import inputs, options, solving
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.progress import LiveWorkers
from wordletools.display.charts import histogram, table_row
from wordletools.engine.simulation import Guesses, play
from wordletools.engine.solver import Solver
from wordletools.engine.workers import Workers
from wordletools.errors import BadInput, NoAnswer, quoted
from wordletools.formats.word import parse_word, without_finals
from wordletools.formats.wordlist import stream_words
from wordletools.rules import Word
from wordletools.storage import lists

HEADINGS = ("opener", "games", "total", "mean", "worst", "losses")
MAX_CHARTS = 3  # at a terminal, more openers than this are easier to compare as a plain table


def parser() -> Parser:
    parser = Parser(
        "wordle-sim",
        "[OPENER... | -] [options]",
        "Play a strategy against every answer, and print a line per opener:\n"
        "OPENER, GAMES, TOTAL, MEAN, WORST and LOSSES. - reads openers from stdin.",
        "wordle-sim --by entropy salet crane adieu",
    )
    solving.add_options(parser)
    parser.add_argument("--targets", metavar="LIST", help="the words to hide (default: the answers)")
    parser.flag("--games", help="print the guesses of each game instead")
    parser.flag("--chart", help="add headings and a histogram, as at a terminal")
    options.add(parser, "color")
    return parser


def piped_openers() -> list[Word]:
    """The words on stdin. Unlike a list, they keep those of another length, so that a typo is reported."""
    words: dict[Word, None] = {}
    for block in stream_words("-", has_heading=False):
        words.update(dict.fromkeys(without_finals(block).split()))
        if len(words) > lists.MAX_COMPARED:
            raise BadInput(f"stdin: more than the limit of {lists.MAX_COMPARED:,} openers")
    if not words:
        raise BadInput("stdin holds no opener")
    return list(words)


def openers_for(solver: Solver, openers: list[Word]) -> list[Word]:
    """The openers given, checked, or else the strategy's own."""
    legal = set(solver.setting.guesses)
    if stray := next((opener for opener in openers if opener not in legal), None):
        raise BadInput(f"the opener {quoted(stray)} is not a legal guess")
    if found := openers or [word for word, _ in solver.rank(solver.start())]:
        return found
    raise NoAnswer(solving.no_sure_win(solver.setting.turns))


def targets_for(solver: Solver, name: str | None) -> list[Word]:
    """The words to hide. The solver has to be able to find each."""
    if name is None:
        return list(solver.setting.sources[0][1])
    targets = lists.require(name, solver.alphabet.length)
    findable = {word for _, words in solver.setting.sources for word in words}
    if stray := next((target for target in targets if target not in findable), None):
        raise BadInput(f"the target {quoted(stray)} is in none of the lists in play; see --answers and --guesses")
    return targets


def weighted_mean(solver: Solver, games: list[Guesses]) -> float:
    """The mean by the odds of the targets. One outside the answers has none."""
    setting = solver.setting
    answers = set(setting.sources[setting.first_source][1])
    weights = [setting.odds.get(game[-1], 1) if game[-1] in answers else 0 for game in games]
    weights = weights if any(weights) else [1] * len(games)
    return sum(len(game) * weight for game, weight in zip(games, weights, strict=True)) / sum(weights)


def summary(opener: Word, lengths: Counter[int], turns: int) -> list[str]:
    games, total = lengths.total(), sum(length * count for length, count in lengths.items())
    losses = sum(count for length, count in lengths.items() if length > turns)
    return [opener, str(games), str(total), f"{total / games:.4f}", str(max(lengths)), str(losses)]


def show(solver: Solver, opener: Word, games: list[Guesses], args: Arguments, is_first: bool, openers: int) -> None:
    lengths = Counter(map(len, games))
    cells = summary(opener, lengths, args.turns)
    if (args.odds, args.past) != (None, None):
        cells.append(f"{weighted_mean(solver, games):.4f}")
    if args.games:
        streams.write_lines(map(" ".join, games))
    elif args.chart or os.isatty(streams.STDOUT):
        widths = [max(6, len(opener)), *[7] * 5]
        charted = args.chart or openers <= MAX_CHARTS
        lines = [table_row(HEADINGS, widths)] if is_first else ["", table_row(HEADINGS, widths)] if charted else []
        lines.append(table_row(cells, widths))
        if charted:
            bars = {str(length): lengths[length] for length in range(1, max(lengths) + 1)}
            lines += ["", *histogram(bars, options.style(args))]
        streams.draw(lines)
    else:
        streams.write_lines(["\t".join(cells)])


def run(args: Arguments) -> int:
    exclusive(args, "games", "chart")
    from_stdin = "-" in args.operands
    inputs.one_stdin(
        openers="-" if from_stdin else None, targets=args.targets, answers=args.answers, guesses=args.guesses
    )
    given = [parse_word(as_text(operand)) for operand in args.operands if operand != "-"]
    status = shown = 0
    with LiveWorkers(args.jobs) as workers:
        solver = solving.solver(args, len(given[0]) if given else args.length, workers)
        targets = targets_for(solver, args.targets)
        openers = openers_for(solver, given + (piped_openers() if from_stdin else []))
        # With enough openers each worker takes whole ones; otherwise they share the work of each.
        outer = workers if len(openers) >= 2 * args.jobs else Workers()
        best = (float("inf"), "")
        with closing(outer.spread(lambda opener: play(solver, opener, targets), openers)) as results:
            for done, opener in enumerate(openers):
                if len(openers) > 1:
                    workers.report("openers", done, len(openers), best[1])
                games = next(results)
                workers.wipe()
                if games is None:
                    streams.note(f"{opener}: {solving.no_sure_win(args.turns)}")
                    status = 1
                    continue
                show(solver, opener, games, args, not shown, len(openers))
                shown += 1
                mean = sum(map(len, games)) / len(games)
                best = min(best, (mean, f"{opener} {mean:.4f}"))
    return status


def main() -> int:
    return execute(parser(), run)
