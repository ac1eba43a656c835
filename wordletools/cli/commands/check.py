"""wordle-check: say whether a guess may be played."""

from wordletools.cli import inputs, options
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput
from wordletools.formats.word import without_finals
from wordletools.game.lists import HIDDEN


def parser() -> Parser:
    parser = Parser(
        "wordle-check",
        "WORD [GUESS PATTERN]... [options]\n--alphabet [options]",
        "Stay silent if WORD may be played after the rows; else say why not and exit 1.",
        "wordle-check --hard candy cecum cwmmw",
    )
    options.add(parser, "transcript", *options.MODE_FLAGS, *options.LISTS, "boards")
    parser.flag("--spell", help="print a legal WORD as its list spells it")
    parser.flag("--alphabet", help="print the letters of the legal guesses instead")
    return parser


def run(args: Arguments) -> int:
    if args.operands and args.alphabet:
        raise BadInput("--alphabet takes no WORD")
    if not (args.operands or args.alphabet):
        raise BadInput("no WORD to check")
    game = inputs.game(args, inputs.rows(args, args.operands[1:]), answers=HIDDEN)
    if args.alphabet:
        letters = set(without_finals("".join(game.rules.guesses)))
        write_lines(["".join(sorted(letters))])
        return 0
    word = as_text(args.operands[0])
    refusal = game.refusal(word)
    if refusal:
        write_lines([refusal])
        return 1
    if args.spell:
        write_lines([game.rules.spelling(word)])
    return 0


def main() -> int:
    return execute(parser(), run)
