"""Patterns in every spelling, rows, and transcripts of one row per line."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from wordletools.errors import BadInput, counted, quoted
from wordletools.formats.text import label, read_lines, uncommented
from wordletools.formats.word import parse_word, spelt, without_finals
from wordletools.rules import CORRECT, MISPLACED, WRONG, Pattern, Row, Word, impossibility, is_win, score
from wordletools.streams import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Item = TypeVar("Item")

MAX_ROWS = 100_000
SPELLINGS = {CORRECT: "cg2🟩🟧", MISPLACED: "my1🟨🟦", WRONG: "wbx._-0⬛⬜"}
MARK_OF = {sign: mark for mark, signs in SPELLINGS.items() for sign in signs}
EMOJI_STYLE = "\ufe0f"
SEPARATORS = str.maketrans(dict.fromkeys(",;:\"'\u2018\u2019\u201c\u201d", " "))
HEADING = r"(?i)\W*(guess|word)\W+(pattern|result|feedback|score|colou?rs)\W*"


def is_pattern(text: str) -> bool:
    """Whether the text is made of pattern signs alone."""
    return all(sign in MARK_OF or sign == EMOJI_STYLE for sign in text.lower())


def parse_pattern(text: str, guess: Word) -> Pattern:
    """The pattern in any spelling, as cmw. It must be one that the guess could get."""
    signs = text.lower().replace(EMOJI_STYLE, "")
    if stray := next((sign for sign in signs if sign not in MARK_OF), None):
        raise BadInput(f"pattern {quoted(text)} holds {quoted(stray)}; use c (correct), m (misplaced) and w (wrong)")
    if len(signs) != len(guess):
        raise BadInput(f"pattern {quoted(text)} has {counted(len(signs), 'tile')}, but {guess} has {len(guess)}")
    pattern = "".join(MARK_OF[sign] for sign in signs)
    # Rows that were stored while a final form counted as a letter of its own stay possible.
    if impossibility(guess, pattern) and (reason := impossibility(without_finals(guess), pattern)):
        raise BadInput(f"{guess} {text} is impossible: {reason}")
    return pattern


def fields(line: str) -> list[str]:
    """The fields of a line of a transcript, a guess or a pair."""
    return uncommented(line).translate(SEPARATORS).split()


def parse_row(parts: Sequence[str], length: int | None = None) -> Row:
    """A row from its fields. The tiles of the pattern may stand apart."""
    guess, *tiles = parts
    word = parse_word(guess, length)
    if not tiles:
        raise BadInput(f"{quoted(guess)} has no pattern after it")
    if len(tiles) > 1 and any(len(tile.rstrip(EMOJI_STYLE)) > 1 for tile in tiles):
        raise BadInput(f"{quoted(' '.join(parts))} is not one GUESS PATTERN row")
    return word, parse_pattern("".join(tiles), spelt(guess.strip()))


def parse_pairs(arguments: Sequence[str], length: int | None = None) -> list[Row]:
    """Rows from arguments: GUESS PATTERN GUESS PATTERN..."""
    parts = [part for argument in arguments for part in fields(argument) or [argument]]
    rows: list[Row] = []
    for start in range(0, len(parts), 2):
        rows.append(parse_row(parts[start : start + 2], length))
        length = len(rows[0][0])
    return rows


def parse_lines(path: str, parse: Callable[[list[str]], Iterable[Item]]) -> Iterator[Item]:
    """What `parse` makes of the fields of each line that is not blank or a comment. A fault names its line."""
    for number, line in read_lines(path):
        try:
            yield from parse(parts) if (parts := fields(line)) else ()
        except BadInput as error:
            raise BadInput(f"{label(path)}: line {number}: {error}") from None


def read_transcript(path: str) -> list[Row]:
    """The rows in a file, or on stdin for '-'."""
    return read_game(path, may_be_bare=False)[0]


def read_game(path: str, may_be_bare: bool = True) -> tuple[list[Row], bool]:
    """The rows of a transcript or of a game in bare words, and whether it was the latter."""
    rows: list[Row] = []
    bare: list[str] = []

    def parse(parts: list[str]) -> Iterator[Row]:
        if max(len(rows), len(bare)) >= MAX_ROWS:
            raise BadInput(f"more than the limit of {MAX_ROWS:,} rows")
        if not rows and re.fullmatch(HEADING, heading := " ".join(parts)):
            note(f"{label(path)}: skipping the heading {quoted(heading)}")
        elif bare and len(parts) > 1:
            raise BadInput("a game in bare words takes one line, or a line for each word")
        elif bare or (may_be_bare and not rows and are_bare_words(parts)):
            bare.extend(parts)
        else:
            yield parse_row(parts, len(rows[0][0]) if rows else None)

    for row in parse_lines(path, parse):
        rows.append(row)
    return (scored(bare), True) if bare else (rows, False)


def are_bare_words(parts: Sequence[str]) -> bool:
    """Whether these are words with no pattern among them."""
    return bool(parts) and all(spelt(part).isalpha() and not is_pattern(part) for part in parts)


def scored(words: Sequence[str]) -> list[Row]:
    """The rows of a game whose last word is the answer."""
    answer = parse_word(words[-1], len(parse_word(words[0])))
    return [(guess, score(guess, answer)) for guess in (parse_word(word, len(answer)) for word in words)]


def one_game(rows: list[Row]) -> list[Row]:
    """The rows, which must stop at a win."""
    for number, (guess, pattern) in enumerate(rows[:-1], 1):
        if is_win(pattern):
            raise BadInput(f"the game was won with {guess} in row {number}, but {format_row(rows[number])} follows")
    return rows


def format_row(row: Row) -> str:
    """A row as commands write it."""
    return " ".join(row)


def format_ranking(ranking: Iterable[tuple[Word, float]], scores: bool) -> list[str]:
    """A line per word, with a tab and its score if asked."""
    return [f"{word}\t{score + 0.0:.4f}" if scores else word for word, score in ranking]  # + 0.0 turns -0 into 0
