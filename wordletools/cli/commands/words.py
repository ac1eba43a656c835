"""wordle-words: print a word list."""

from wordletools.cli import inputs, options
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import write_lines
from wordletools.formats.word import spelt, without_accents
from wordletools.game import lists
from wordletools.game.lists import SOUGHT


def parser() -> Parser:
    parser = Parser(
        "wordle-words",
        "[--length N] [--fold [--keep LETTERS]] [LIST...]",
        "Print the words of the lists, cleaned, each once. The default is likely.",
        "wordle-words classic | wc -l",
    )
    options.add(parser, "length", "lang")
    parser.flag("--fold", help="take the accents off")
    parser.add_argument("--keep", metavar="LETTERS", help="but not off these letters")
    parser.needs = {"keep": "fold"}
    return parser


def run(args: Arguments) -> int:
    names = dict.fromkeys(args.operands or [SOUGHT])
    words = lists.joined([inputs.word_list(name) for name in names], args.length, inputs.lang(args))
    if args.fold:
        kept_letters = spelt(as_text(args.keep or ""))
        words = list(dict.fromkeys(without_accents(word, kept_letters) for word in words))
    write_lines(words)
    return 0


def main() -> int:
    return execute(parser(), run)
