"""wordle-dodge: score guesses as an adversary."""

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.engine.adversary import dodge
from wordletools.formats.transcript import format_row
from wordletools.formats.word import parse_word
from wordletools.storage import lists
from wordletools.streams import write_lines


def parser() -> Parser:
    parser = Parser(
        "wordle-dodge",
        "[-p] [--answers LIST] [GUESS...]",
        "Score guesses with no hidden word: each reply keeps the most answers alive.\n"
        "With no GUESS, answer each line of stdin as it comes.",
        "wordle-dodge crane moist",
    )
    options.add(parser, "pattern", "answers", "length")
    return parser


def run(args: Arguments) -> int:
    inputs.one_stdin(answers=args.answers, guesses=None if args.operands else "-")
    length = len(parse_word(as_text(args.operands[0]))) if args.operands else args.length
    alive = lists.comparable(lists.answers(args.answers, length), args.answers)
    for guess in inputs.guesses(args.operands, len(alive[0])):
        pattern, alive = dodge(guess, alive)
        write_lines([pattern if args.pattern else format_row((guess, pattern))])
    return 0


def main() -> int:
    return execute(parser(), run)
