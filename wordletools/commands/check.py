"""wordle-check: say whether a guess may be played."""

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.clues import objection
from wordletools.errors import BadInput
from wordletools.formats.word import folded, without_accents
from wordletools.rules import Row, Word
from wordletools.storage import lists
from wordletools.streams import write_lines


def parser() -> Parser:
    parser = Parser(
        "wordle-check",
        "WORD [GUESS PATTERN]... [options]\n--alphabet [options]",
        "Stay silent if WORD may be played after the rows; else say why not and exit 1.",
        "wordle-check --hard candy cecum cwmmw",
    )
    options.add(parser, "transcript", "hard", *options.LISTS, "boards")
    parser.flag("--alphabet", help="print the letters of the legal guesses instead")
    return parser


def refusal(word: str, rows: list[Row], legal: list[Word], hard: bool) -> str | None:
    """Why the word may not be played, or None if it may."""
    if len(word) != len(legal[0]):
        return f"Not a valid word! It needs {len(legal[0])} letters."
    if word not in legal:
        bare = without_accents(word)
        meant = [] if (word + "".join(legal)).isascii() else [each for each in legal if without_accents(each) == bare]
        return f"Not a valid word! Did you mean {' or '.join(meant[:3])}?" if meant else "Not a valid word!"
    if any(word == guess for guess, _ in rows):
        return f"You already played {word}."
    if hard and (found := objection(word, rows, hard=True)):
        (guess, _), demand = found
        return f"Hard mode: after {guess}, {demand}."
    return None


def run(args: Arguments) -> int:
    if args.operands and args.alphabet:
        raise BadInput("--alphabet takes no WORD")
    if not (args.operands or args.alphabet):
        raise BadInput("no WORD to check")
    rows = inputs.rows(args, args.operands[1:])
    answers = lists.answers(args.answers, args.length)
    legal = lists.legal_guesses(answers, args.guesses, args.answers)
    if args.alphabet:
        write_lines(["".join(sorted(set("".join(legal))))])
    elif reason := refusal(folded(as_text(args.operands[0]).strip()), rows, legal, args.hard):
        write_lines([reason])
        return 1
    return 0


def main() -> int:
    return execute(parser(), run)
