"""What wordle-log --add was given: a game as rows or as bare words, or pasted results."""

from collections.abc import Iterator
from itertools import chain

from wordletools.errors import BadInput
from wordletools.formats.text import Source
from wordletools.game.transcript import MAX_ROWS, fields

Line = tuple[int, str]  # with its number


def tell_apart(lines: Iterator[Line], source: Source) -> tuple[list[Line], Iterator[str] | None]:
    """Either the lines of a game and None, or no lines and the text that holds pasted results."""
    seen: list[Line] = []
    for number, line in lines:
        if _holds_result(line):
            everything = chain(seen, [(number, line)], lines)
            return [], (text for _, text in everything)
        if fields(line):
            seen.append((number, line))
        if len(seen) > MAX_ROWS:
            raise BadInput(f"{source.name}: more than the limit of {MAX_ROWS:,} rows")
    return seen, None


def _holds_result(line: str) -> bool:
    if "wordle" not in line.lower():
        return False  # so a turn of a daily game never loads the reader of results
    from wordletools.record.pasted import holds_result

    return holds_result(line)
