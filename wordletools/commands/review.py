"""wordle-review: judge a game turn by turn."""

import os
import textwrap
from statistics import fmean

from wordletools import streams
from wordletools.cli import inputs, options, solving
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.display.charts import table_row
from wordletools.display.style import columns
from wordletools.engine.review import Verdict, review
from wordletools.engine.workers import Workers
from wordletools.errors import BadInput, counted
from wordletools.formats.transcript import one_game
from wordletools.rules import is_win

SOUND = 90  # skill from which a guess needs no remark
LUCKY, UNLUCKY = 65, 35


def parser() -> Parser:
    parser = Parser(
        "wordle-review",
        "[GUESS PATTERN]... [options]",
        "Judge a game, given as rows or as a transcript on stdin. Prints a line per\n"
        "turn: GUESS, PATTERN, BEFORE, AFTER, BEST, SKILL and LUCK.",
        "wordle-score round crane moist round | wordle-review",
    )
    options.add(parser, "transcript", "hard", "turns", *options.LISTS)
    parser.set_defaults(by="search")
    return parser


def summary(verdicts: list[Verdict]) -> str:
    """The game in plain words."""
    last, weakest = verdicts[-1], min(verdicts, key=lambda verdict: verdict.skill)
    skill, luck = fmean(verdict.skill for verdict in verdicts), fmean(verdict.luck for verdict in verdicts)
    guesses = counted(len(verdicts), "guess", "guesses")
    end = f"Solved in {guesses}" if is_win(last.pattern) else f"{counted(last.after, 'word')} left after {guesses}"
    fortune = "kind" if luck >= LUCKY else "unkind" if luck <= UNLUCKY else "about average"
    advice = "Every guess was sound."
    if weakest.skill < SOUND:
        advice = f"The costliest guess was {weakest.guess}, where {weakest.best} would have done better."
    return f"{end}, with skill {skill:.0f} of 99. The replies were {fortune} (luck {luck:.0f}). {advice}"


def run(args: Arguments) -> int:
    rows = one_game(inputs.rows(args, args.operands, or_stdin=True))
    if not rows:
        raise BadInput("no game to review: give GUESS PATTERN rows, or a transcript on stdin")
    solver = solving.solver(args, len(rows[0][0]), Workers())
    if not (end := solving.locate(solver, rows)):
        return 1
    verdicts = review(solver, rows, end.source)
    if not os.isatty(streams.STDOUT):
        for verdict in verdicts:
            streams.write_lines(["\t".join(map(str, verdict))])
        return 0
    word = max(5, columns(rows[0][0]))
    widths = [word, max(7, len(rows[0][1])), 6, 6, word, 5, 4]
    streams.draw([table_row(Verdict._fields, widths)])
    seen = []
    for verdict in verdicts:
        streams.draw([table_row(list(map(str, verdict)), widths)])
        seen.append(verdict)
    streams.draw(["", *textwrap.wrap(summary(seen), min(72, streams.terminal_size().columns))])
    return 0


def main() -> int:
    return execute(parser(), run)
