"""From parsed options to the rows and lists that they name."""

from collections.abc import Iterator, Sequence

from wordletools.cli.command import Arguments, as_text
from wordletools.errors import BadInput
from wordletools.formats.transcript import parse_lines, parse_pairs, read_transcript
from wordletools.formats.word import parse_word
from wordletools.rules import Row, Word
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
    """ROWS: those of -t, then the arguments; with neither, and `or_stdin`, those on stdin."""
    sources = named_lists(args)
    path = args.transcript
    if or_stdin and path is None and not operands and "-" not in sources.values():
        path = "-"
    one_stdin(rows=path, **sources)
    first = [] if path is None else read_transcript(path)
    return first + parse_pairs([as_text(operand) for operand in operands], len(first[0][0]) if first else None)


def length_in_play(args: Arguments, played: Sequence[Row]) -> int | None:
    """That of the rows, else --length; None leaves it to the list."""
    return len(played[0][0]) if played else args.length


def words_source(args: Arguments, default: str, stdin_taken: bool = False) -> str:
    """--words, else stdin if it is fed, else a bundled list."""
    if args.words is not None:
        return str(args.words)
    return "-" if is_fed() and not stdin_taken else default


def guesses(operands: list[str], length: int) -> Iterator[Word]:
    """The guesses among the arguments, all checked first, else each one on stdin as it comes."""
    if operands:
        return iter([parse_word(as_text(operand), length) for operand in operands])
    return parse_lines("-", lambda parts: [parse_word(part, length) for part in parts])
