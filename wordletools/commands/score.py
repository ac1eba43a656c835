"""wordle-score: score guesses against an answer."""

from collections.abc import Iterator

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.errors import BadInput, quoted
from wordletools.formats.transcript import format_row, parse_lines
from wordletools.formats.word import parse_answers, parse_word
from wordletools.rules import BOARD_SIGN, Word, score_boards
from wordletools.streams import write


def parser() -> Parser:
    parser = Parser(
        "wordle-score",
        "[-p] ANSWER [GUESS...]\n[-p] --pairs",
        "Print each guess with its pattern: c correct, m misplaced, w wrong.\n"
        "With no GUESS, answer each line of stdin as it comes.",
        "wordle-score abbey crane speed",
    )
    options.add(parser, "pattern")
    parser.flag("--pairs", help="read lines of ANSWER GUESS from stdin")
    return parser


def pair(parts: list[str]) -> Iterator[tuple[list[Word], Word]]:
    if len(parts) != 2:
        raise BadInput(f"{quoted(' '.join(parts))} is not one ANSWER GUESS pair")
    answers = parse_answers(parts[0])
    yield answers, parse_word(parts[1], len(answers[0]))


def reply(guess: Word, answers: list[Word], args: Arguments) -> None:
    pattern = score_boards(guess, answers)
    row = format_row((guess, pattern))
    write(f"{pattern}\n" if args.pattern else f"{BOARD_SIGN.join(answers)} {row}\n" if args.pairs else f"{row}\n")


def run(args: Arguments) -> int:
    if args.pairs:
        if args.operands:
            raise BadInput(f"--pairs reads stdin and takes no argument such as {quoted(args.operands[0])}")
        for answers, guess in parse_lines("-", pair):
            reply(guess, answers, args)
    elif args.operands:
        answers = parse_answers(as_text(args.operands[0]))
        for guess in inputs.guesses(args.operands[1:], len(answers[0])):
            reply(guess, answers, args)
    else:
        raise BadInput("no ANSWER to score against")
    return 0


def main() -> int:
    return execute(parser(), run)
