"""What wordle-log --add was given: a game as rows or as bare words, or pasted results."""

import re
from collections.abc import Iterator
from itertools import chain

from wordletools.errors import BadInput
from wordletools.formats.rows import fields
from wordletools.formats.source import Source
from wordletools.game.transcript import HEADING, MAX_ROWS, Transcript, are_bare_words, scored
from wordletools.terms import Row
from wordletools.wording import quoted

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


def game_in_arguments(arguments: list[str]) -> tuple[list[Row], bool]:
    """The rows, and whether they were given as bare words."""
    parts = fields(" ".join(arguments))
    if are_bare_words(parts):
        return scored(parts), True
    return Transcript().add_pairs(arguments), False


def game_in_lines(lines: list[Line], source: Source) -> tuple[list[Row], bool]:
    """As game_in_arguments. Bare words take one line, or a line each."""
    numbered = {number: fields(line) for number, line in lines}
    for number, line in lines[:1]:
        if re.fullmatch(HEADING, line):
            source.note(f"{source.name}: skipping the heading {quoted(line)}")
            del numbered[number]

    parts = list(chain.from_iterable(numbered.values()))
    if are_bare_words(parts) and len(numbered) in (1, len(parts)):
        return scored(parts), True
    rows = Transcript()
    for number, row in numbered.items():
        try:
            rows.add(row)
        except BadInput as error:
            raise BadInput(f"{source.name}: line {number}: {error}", error.remedy) from None
    return rows, False
