"""A game that is given to wordle-review: in the arguments, in a file or on stdin."""

from wordletools.cli.command import as_text
from wordletools.cli.inputs import STDIN, Input
from wordletools.errors import BadInput
from wordletools.formats.rows import fields
from wordletools.game.transcript import (
    Transcript,
    are_bare_words,
    one_game,
    read_game,
    read_transcript,
    scored,
)
from wordletools.terms import Row


def given_rows(
    operands: list[str], path: str | None, is_stdin_taken: bool
) -> tuple[list[Row], bool]:
    """The rows of one game, and whether they were given as bare words."""
    if path is None and not operands and not is_stdin_taken:
        path = STDIN
    parts = [part for operand in operands for part in fields(as_text(operand))]
    rows, is_bare = _read(parts, path)
    if not rows:
        ways = "give its words or its GUESS PATTERN rows, as arguments or on stdin"
        raise BadInput(f"no game to review: {ways}")
    return one_game(rows), is_bare


def _read(parts: list[str], path: str | None) -> tuple[list[Row], bool]:
    if path is not None and not parts:
        return read_game(Input(path))
    if path is not None:
        return read_transcript(Input(path)).add_pairs(parts), False
    if are_bare_words(parts):
        return scored(parts), True
    return Transcript().add_pairs(parts), False
