"""wordle-define: say what words mean."""

from collections.abc import Iterable

from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import note, write
from wordletools.coach.meanings import meaning
from wordletools.formats.word import spelt
from wordletools.wording import quoted


def parser() -> Parser:
    return Parser(
        "wordle-define",
        "[WORD...]",
        "Print each English word, a tab and a short meaning.\n"
        "With no WORD, answer each line of stdin as it comes.",
        "wordle-define crane",
    )


def words_to_define(operands: list[str]) -> Iterable[str]:
    """The arguments, else each word on stdin as it comes."""
    if operands:
        return map(as_text, operands)
    # Arguments need no reader, and start sooner without one.
    from wordletools.cli.inputs import STDIN_PATH, Input
    from wordletools.game.transcript import parse_lines

    return parse_lines(Input(STDIN_PATH), lambda words: words)


def run(args: Arguments) -> int:
    status = 0
    for word in words_to_define(args.operands):
        text = meaning(word)
        if text is None:
            note(f"no meaning is known for {quoted(word)}")
            status = 1
        else:
            write(f"{spelt(word.strip())}\t{text}\n")
    return status


def main() -> int:
    return execute(parser(), run)
