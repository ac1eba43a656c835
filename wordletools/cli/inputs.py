"""From parsed options to the rows and lists that they name."""

from collections.abc import Iterator, Sequence

from wordletools.cli import options
from wordletools.cli.command import Arguments, as_text
from wordletools.errors import BadInput, counted, quoted
from wordletools.formats.transcript import Transcript, format_row, parse_lines, read_transcript
from wordletools.formats.word import parse_word
from wordletools.rules import Row, Word, board_count
from wordletools.streams import is_fed


def one_stdin(**sources: str | None) -> None:
    """Refuse to read two things from stdin."""
    readers = [name for name, source in sources.items() if source == "-"]
    if len(readers) > 1:
        raise BadInput(f"stdin ('-') cannot hold both the {readers[0]} and the {readers[1]}")


def named_lists(args: Arguments) -> dict[str, str | None]:
    """The options that name lists, with their values."""
    return {name: getattr(args, name, None) for name in ("words", "answers", "guesses", "odds", "past", "targets")}


def rows(args: Arguments, operands: list[str], or_stdin: bool = False) -> list[Row]:
    """ROWS: those of -t, then the arguments; with neither, and `or_stdin`, those on stdin. Settles the rules."""
    sources = named_lists(args)
    path = getattr(args, "transcript", None)
    if or_stdin and path is None and not operands and "-" not in sources.values():
        path = "-"
    one_stdin(rows=path, **sources)
    played = (Transcript() if path is None else read_transcript(path)).add_pairs(list(map(as_text, operands)))
    settle(args, played)
    return played


def settle(args: Arguments, played: Sequence[Row]) -> None:
    """Fill in the length, the boards and the turns, as far as the rows decide them."""
    asked = getattr(args, "boards", None)
    boards = board_count(played, asked or 1)
    if boards > 1 and not hasattr(args, "boards"):
        raise BadInput(f"the rows are of {boards} boards, but this command takes one board")
    if asked not in (None, boards):
        row = quoted(format_row(played[0]))
        raise BadInput(f"the row {row} has {counted(boards, 'pattern')}, but --boards is {asked}")
    options.settle(args, boards)
    if played:
        args.length = len(played[0][0])


def words_source(args: Arguments, default: str, stdin_taken: bool = False) -> str:
    """--words, else stdin if it is fed, else a bundled list."""
    if args.words is not None:
        return str(args.words)
    return "-" if is_fed() and not stdin_taken else default


def strategy_source(args: Arguments) -> str:
    """The one FILE among the arguments, else stdin if it is fed."""
    if len(args.operands) > 1 or not (args.operands or is_fed()):
        raise BadInput("name one FILE that holds a strategy, or give it on stdin")
    return str(args.operands[0]) if args.operands else "-"


def guesses(operands: list[str], length: int) -> Iterator[Word]:
    """The guesses among the arguments, all checked first, else each one on stdin as it comes."""
    if operands:
        return iter([parse_word(as_text(operand), length) for operand in operands])
    return parse_lines("-", lambda parts: [parse_word(part, length) for part in parts])
