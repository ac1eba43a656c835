"""wordle-rank: order words, best guess first."""

import argparse
from math import nan

from wordletools.cli import inputs, options
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import write_lines, write_ranking
from wordletools.errors import BadInput
from wordletools.game import lists
from wordletools.game.lists import SOUGHT
from wordletools.solver.ranking import (
    FREQUENCY,
    METHODS,
    USUAL_FACTORS,
    Factors,
    letter_counts,
    rank,
)
from wordletools.terms import Word
from wordletools.wording import quoted

HEAVIEST = 1e9


def parser() -> Parser:
    parser = Parser(
        "wordle-rank",
        "[--words LIST] [--by METHOD] [options]",
        "Read the remaining candidates and print them, best guess first.",
        "wordle-filter crane wmwcw | wordle-rank --by entropy -s",
        operands=False,
    )
    options.words(parser, SOUGHT)
    parser.add_argument(
        "--by", metavar="METHOD", choices=METHODS, default=FREQUENCY, help=", ".join(METHODS)
    )
    options.count(parser, None)
    options.add(parser, "scores")
    parser.add_argument("--guesses", metavar="LIST", help="also rank these words, as probes")
    usual = ",".join(map(str, USUAL_FACTORS))
    parser.add_argument(
        "--weights", metavar="P,O,U", type=factors, help=f"weights for frequency (default: {usual})"
    )
    parser.add_argument(
        "--after", metavar="GUESS[+GUESS...]", help="score each word together with these"
    )
    parser.flag("--letters", help="print the table of letter counts instead")
    return parser


def factors(text: str) -> Factors:
    try:
        positional, overall, distinct = map(float, text.split(","))
    except ValueError:
        positional = overall = distinct = nan
    if all(abs(number) <= HEAVIEST for number in (positional, overall, distinct)):
        return positional, overall, distinct
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not three numbers such as 1,0.5,0")


def letter_table(words: list[Word]) -> list[str]:
    holding, at_places = letter_counts(words)
    lines = []
    for letter in sorted(holding, key=lambda letter: (-holding[letter], letter)):
        counts = [holding[letter], *(at_place[letter] for at_place in at_places)]
        lines.append("\t".join([letter, *map(str, counts)]))
    return lines


def run(args: Arguments) -> int:
    if args.weights and args.by != FREQUENCY:
        raise BadInput(f"--weights is for --by frequency, not {args.by}")
    words = inputs.piped_list(args) or SOUGHT
    if args.letters:
        write_lines(
            letter_table(lists.candidates(words, args.length, inputs.lang(args)))[: args.count]
        )
        return 0
    choices = rank(
        words,
        by=args.by,
        guesses=inputs.optional_list(args.guesses),
        count=args.count,
        after=None if args.after is None else as_text(args.after),
        weights=args.weights or USUAL_FACTORS,
        length=args.length,
        lang=inputs.lang(args),
    )
    write_ranking(choices, args.scores)
    return 0


def main() -> int:
    return execute(parser(), run)
