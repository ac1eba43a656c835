"""wordle-score: score guesses against an answer."""

from collections.abc import Iterator

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.cli.streams import write
from wordletools.errors import BadInput
from wordletools.formats.word import parse_answers, parse_word
from wordletools.game.scoring import reply_of_boards
from wordletools.game.transcript import parse_lines
from wordletools.terms import BOARD_SIGN, Word
from wordletools.wording import quoted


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


def parse_pair(parts: list[str]) -> Iterator[tuple[list[Word], Word]]:
    if len(parts) != 2:
        raise BadInput(f"{quoted(' '.join(parts))} is not one ANSWER GUESS pair")
    answers = parse_answers(parts[0])
    yield answers, parse_word(parts[1], len(answers[0]))


def pairs_to_score(operands: list[str], are_piped: bool) -> Iterator[tuple[list[Word], Word]]:
    """Each guess, with the answer of each board."""
    if are_piped:
        if operands:
            stray = quoted(operands[0])
            raise BadInput(f"--pairs reads stdin and takes no argument such as {stray}")
        return parse_lines(inputs.Input(inputs.STDIN), parse_pair)
    if not operands:
        raise BadInput("no ANSWER to score against")
    answers = parse_answers(as_text(operands[0]))
    guesses = inputs.guesses(operands[1:], lambda text: parse_word(text, len(answers[0])))
    return ((answers, guess) for guess in guesses)


def run(args: Arguments) -> int:
    for answers, guess in pairs_to_score(args.operands, args.pairs):
        pattern = reply_of_boards(guess, answers)
        if args.pattern:
            write(f"{pattern}\n")
        elif args.pairs:
            write(f"{BOARD_SIGN.join(answers)} {guess} {pattern}\n")
        else:
            write(f"{guess} {pattern}\n")
    return 0


def main() -> int:
    return execute(parser(), run)
