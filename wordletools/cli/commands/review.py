"""wordle-review: judge a game turn by turn."""

import os
import textwrap
from statistics import fmean

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.cli.display.charts import table_row
from wordletools.cli.display.style import columns
from wordletools.errors import BadInput
from wordletools.formats.rows import fields
from wordletools.game.clues import objection
from wordletools.game.transcript import (
    Transcript,
    are_bare_words,
    one_game,
    read_game,
    read_transcript,
    scored,
)
from wordletools.record.log import Record
from wordletools.record.puzzles import NYT
from wordletools.solver.review import Verdict, review
from wordletools.solver.workers import Workers
from wordletools.terms import Row, is_win
from wordletools.wording import counted, quoted

SOUND = 90  # skill from which a guess needs no remark
LUCKY, UNLUCKY = 65, 35


def parser() -> Parser:
    parser = Parser(
        "wordle-review",
        "[GUESS... ANSWER | GUESS PATTERN...] [options]",
        "Judge a game: given as words or rows, on stdin, or else the one finished last.\n"
        "Prints a line per turn: GUESS, PATTERN, BEFORE, AFTER, BEST, SKILL and LUCK.",
        "wordle-review crane tired hiker",
    )
    options.add(parser, "transcript", "hard", "turns", *options.LISTS, "odds", "past")
    parser.set_defaults(by="search")
    return parser


def summary(verdicts: list[Verdict]) -> str:
    """The game in plain words."""
    last, weakest = verdicts[-1], min(verdicts, key=lambda verdict: verdict.skill)
    skill, luck = (
        fmean(verdict.skill for verdict in verdicts),
        fmean(verdict.luck for verdict in verdicts),
    )
    guesses = counted(len(verdicts), "guess", "guesses")
    end = (
        f"Solved in {guesses}"
        if is_win(last.pattern)
        else f"{counted(last.after, 'word')} left after {guesses}"
    )
    fortune = "kind" if luck >= LUCKY else "unkind" if luck <= UNLUCKY else "about average"
    advice = "Every guess was sound."
    if weakest.skill < SOUND:
        advice = (
            f"The costliest guess was {weakest.guess}, where {weakest.best} would have done better."
        )
        if is_win(weakest.pattern):
            advice = f"The last guess was a gamble that paid off; {weakest.best} was safer."
    return f"{end}, with skill {skill:.0f} of 99. The replies were {fortune} (luck {luck:.0f}). {advice}"


def last_game(args: Arguments) -> list[Row]:
    """The rows of the game finished last, whose rules then hold."""
    if not (game := Record().last_game(with_rows=True)):
        raise BadInput(
            "no game to review: none is on record, so give its words, as in wordle-review crane hiker"
        )
    kind = (
        "the New York Times's puzzle"
        if game.puzzle.name == NYT
        else "the puzzle"
        if game.puzzle.is_daily
        else "your last game,"
    )
    streams.note(f"reviewing {kind} of {game.puzzle.day}")
    args.hard, args.turns = args.hard or game.mode != "normal", args.turns or game.turns
    return Transcript(game.rows)


def given_game(args: Arguments) -> tuple[list[Row], bool]:
    """The rows, and whether they were given as bare words."""
    inputs.one_stdin(rows=args.transcript, **inputs.named_lists(args))
    is_unnamed = (
        args.transcript is None
        and not args.operands
        and "-" not in inputs.named_lists(args).values()
    )
    if is_unnamed and os.isatty(streams.STDIN):
        return last_game(args), False
    if is_unnamed or (args.transcript and not args.operands):
        return read_game(args.transcript or "-")
    parts = [part for operand in args.operands for part in fields(as_text(operand))]
    if args.transcript is None and are_bare_words(parts):
        return scored(parts), True
    first = Transcript() if args.transcript is None else read_transcript(args.transcript)
    return first.add_pairs(parts), False


def run(args: Arguments) -> int:
    rows, is_bare = given_game(args)
    inputs.settle(args, rows)
    if not one_game(rows):
        raise BadInput(
            "no game to review: give its words or its GUESS PATTERN rows, as arguments or on stdin"
        )
    solver = solving.solver(args, Workers())
    if is_bare and not solver.position(rows):
        raise BadInput(
            f"{quoted(rows[-1][0])} is neither a pattern of c, m and w nor an answer in the lists in play"
        )
    if not solving.locate(solver, rows):
        return 1
    for turn, (guess, _) in enumerate(rows if args.hard else []):
        if found := objection(guess, rows[:turn], hard=True):
            streams.note(f"{guess} breaks hard mode: after {found[0][0]}, {found[1]}")
    verdicts = review(solver, rows)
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
