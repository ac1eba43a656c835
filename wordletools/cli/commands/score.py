"""wordle-score: score guesses against an answer."""

from collections.abc import Callable, Iterator

from wordletools.cli import inputs, options
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import write
from wordletools.errors import BadInput
from wordletools.formats.word import parse_answers, parse_word
from wordletools.game.languages import language
from wordletools.game.scoring import reply_of_boards
from wordletools.game.transcript import parse_lines
from wordletools.terms import BOARD_SIGN, Word
from wordletools.wording import quoted

Spelling = Callable[[str], str]


def parser() -> Parser:
    parser = Parser(
        "wordle-score",
        "[-p] ANSWER [GUESS...]\n[-p] --pairs",
        "Print each guess with its pattern: c correct, m misplaced, w wrong.\n"
        "With no GUESS, answer each line of stdin as it comes.",
        "wordle-score abbey crane speed",
    )
    options.add(parser, "pattern", "lang")
    parser.flag("--pairs", help="read lines of ANSWER GUESS from stdin")
    return parser


def parse_pair(parts: list[str], in_tiles: Spelling) -> Iterator[tuple[list[Word], Word]]:
    if len(parts) != 2:
        raise BadInput(f"{quoted(' '.join(parts))} is not one ANSWER GUESS pair")
    answer, guess = map(in_tiles, parts)
    answers = parse_answers(answer)
    yield answers, parse_word(guess, len(answers[0]))


def pairs_to_score(
    operands: list[str], are_piped: bool, in_tiles: Spelling
) -> Iterator[tuple[list[Word], Word]]:
    """Each guess, with the answer of each board."""
    if are_piped:
        if operands:
            stray = quoted(operands[0])
            raise BadInput(f"--pairs reads stdin and takes no argument such as {stray}")
        return parse_lines(
            inputs.Input(inputs.STDIN_PATH), lambda parts: parse_pair(parts, in_tiles)
        )
    if not operands:
        raise BadInput("no ANSWER to score against")
    answers = parse_answers(in_tiles(as_text(operands[0])))
    guesses = inputs.guesses(operands[1:], lambda text: parse_word(in_tiles(text), len(answers[0])))
    return ((answers, guess) for guess in guesses)


def run(args: Arguments) -> int:
    in_tiles = language(inputs.lang(args)).in_tiles
    for answers, guess in pairs_to_score(args.operands, args.pairs, in_tiles):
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
