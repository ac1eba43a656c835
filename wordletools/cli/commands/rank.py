"""wordle-rank: order words, best guess first."""

import argparse

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput
from wordletools.formats.rows import format_ranking
from wordletools.formats.word import parse_opening
from wordletools.game import lists
from wordletools.solver.frequency import DEFAULT_WEIGHTS, Weights, by_frequency, letter_counts
from wordletools.solver.strategies import METHODS, STRATEGIES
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
    options.words(parser, "likely")
    parser.add_argument(
        "--by", metavar="METHOD", choices=METHODS, default=METHODS[0], help=", ".join(METHODS)
    )
    options.count(parser, None)
    options.add(parser, "scores")
    parser.add_argument("--guesses", metavar="LIST", help="also rank these words, as probes")
    usual = ",".join(map(str, DEFAULT_WEIGHTS))
    parser.add_argument(
        "--weights", metavar="P,O,U", type=weights, help=f"weights for frequency (default: {usual})"
    )
    parser.add_argument(
        "--after", metavar="GUESS[+GUESS...]", help="score each word together with these"
    )
    parser.flag("--letters", help="print the table of letter counts instead")
    return parser


def weights(text: str) -> Weights:
    try:
        positional, overall, distinct = numbers = [float(part) for part in text.split(",")]
        if all(abs(number) <= HEAVIEST for number in numbers):
            return positional, overall, distinct
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not three numbers such as 1,0.5,0")


def letter_table(words: list[Word]) -> list[str]:
    holding, places = letter_counts(words)
    return [
        "\t".join([letter, *(str(counts[letter]) for counts in (holding, *places))])
        for letter in sorted(holding, key=lambda letter: (-holding[letter], letter))
    ]


def run(args: Arguments) -> int:
    measure = STRATEGIES[args.by].measure
    if args.weights and measure:
        raise BadInput(f"--weights is for --by frequency, not {args.by}")
    after = [] if args.after is None else parse_opening(as_text(args.after))
    if after and not measure:
        raise BadInput(f"--by {args.by} does not take --after; try --by groups")
    inputs.one_stdin(words=args.words, guesses=args.guesses)
    name = inputs.words_source(args, "likely", stdin_taken=args.guesses == "-")
    candidates = lists.candidates(name, len(after[0]) if after else args.length)
    if args.letters:
        write_lines(letter_table(candidates)[: args.count])
        return 0
    probes = [] if args.guesses is None else lists.require(args.guesses, len(candidates[0]))
    if not measure:
        ranking = by_frequency(candidates, probes, args.weights or DEFAULT_WEIGHTS)
    else:
        from wordletools.solver.information import by_measure

        ranking = by_measure(
            measure,
            lists.comparable(candidates, name),
            lists.comparable(probes, args.guesses),
            after,
        )
    write_lines(format_ranking(ranking[: args.count], args.scores))
    return 0


def main() -> int:
    return execute(parser(), run)
