"""wordle-dodge: score guesses as an adversary."""

from wordletools.cli import inputs, options
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import write_lines
from wordletools.game import lists
from wordletools.game.adversary import dodge
from wordletools.game.lists import HIDDEN
from wordletools.game.rows import format_row, parse_guess


def parser() -> Parser:
    parser = Parser(
        "wordle-dodge",
        "[-p] [--answers LIST] [GUESS...]",
        "Score guesses with no hidden word: each reply keeps the most answers alive.\n"
        "With no GUESS, answer each line of stdin as it comes.",
        "wordle-dodge crane moist",
    )
    options.add(parser, "pattern", "answers", "length", "lang")
    return parser


def run(args: Arguments) -> int:
    lang = inputs.lang(args)
    length = None
    if args.operands:
        length = len(parse_guess(as_text(args.operands[0]), lang))
    else:
        inputs.stdin_for(args, "guesses")
    rules = inputs.game(args, inputs.no_rows(args, length), answers=HIDDEN).rules
    lists.check_comparable(len(rules.answers), rules.answers_name)
    alive = list(rules.answers)
    for guess in inputs.guesses(args.operands, lambda text: parse_guess(text, lang, rules.length)):
        pattern, alive = dodge(guess, alive)
        write_lines([pattern if args.pattern else format_row((guess, pattern))])
    return 0


def main() -> int:
    return execute(parser(), run)
