"""Patterns in every spelling, rows, and transcripts of one row per line."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from wordletools.errors import BadInput, counted, quoted
from wordletools.formats.text import label, read_lines, uncommented
from wordletools.formats.word import parse_word, spelt, without_finals
from wordletools.rules import (
    BOARD_SIGN,
    CORRECT,
    MAX_BOARDS,
    MISPLACED,
    WRONG,
    Pattern,
    Row,
    Word,
    impossibility,
    is_win,
    score,
    winning_turn,
)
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
    return all(sign in MARK_OF or sign in (EMOJI_STYLE, BOARD_SIGN) for sign in text.lower())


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


class Transcript(list[Row]):
    """Rows of one length, on one number of boards."""

    def __init__(
        self, rows: Iterable[Sequence[str]] = (), length: int | None = None, boards: int | None = None
    ) -> None:
        super().__init__()
        self.length, self.boards = length, boards
        self._won: set[int] = set()
        for row in rows:
            self.add(row)

    def add(self, parts: Sequence[str]) -> None:
        """Read a row from its fields. The tiles of a pattern may stand apart."""
        guess, *tiles = parts
        word, text = parse_word(guess, self.length), "".join(tiles)
        if not tiles:
            raise BadInput(f"{quoted(guess)} has no pattern after it")
        if len(tiles) > 1 and BOARD_SIGN not in text and any(len(tile.rstrip(EMOJI_STYLE)) > 1 for tile in tiles):
            raise BadInput(f"{quoted(' '.join(parts))} is not one GUESS PATTERN row")
        texts = text.split(BOARD_SIGN)
        if len(texts) != (self.boards or min(len(texts), MAX_BOARDS)):
            wanted = f"the game has {counted(self.boards, 'board')}" if self.boards else f"the limit is {MAX_BOARDS}"
            raise BadInput(f"the row {quoted(f'{word} {text}')} has {counted(len(texts), 'pattern')}, but {wanted}")
        patterns = [self._pattern(board, each, spelt(guess.strip())) for board, each in enumerate(texts)]
        if len(patterns) > 1:
            wins = [board for board, pattern in enumerate(patterns) if is_win(pattern)]
            if len(wins) > 1:
                raise BadInput(f"{word} wins two boards, but each has a different answer")
            self._won.update(wins)
        self.append((word, BOARD_SIGN.join(patterns)))
        self.length, self.boards = len(word), len(texts)

    def _pattern(self, board: int, text: str, guess: str) -> Pattern:
        if board in self._won:
            return ""
        if not text:
            raise BadInput(f"{guess} has no pattern for board {board + 1}, which is not won yet")
        return parse_pattern(text, guess)

    def add_pairs(self, arguments: Sequence[str]) -> Transcript:
        """Read rows from arguments: GUESS PATTERN GUESS PATTERN..."""
        parts = [part for argument in arguments for part in fields(argument) or [argument]]
        for start in range(0, len(parts), 2):
            self.add(parts[start : start + 2])
        return self


def parse_lines(path: str, parse: Callable[[list[str]], Iterable[Item]]) -> Iterator[Item]:
    """What `parse` makes of the fields of each line that is not blank or a comment. A fault names its line."""
    for number, line in read_lines(path):
        try:
            yield from parse(parts) if (parts := fields(line)) else ()
        except BadInput as error:
            raise BadInput(f"{label(path)}: line {number}: {error}") from None


def read_transcript(path: str) -> Transcript:
    """The rows in a file, or on stdin for '-'."""
    return read_game(path, may_be_bare=False)[0]


def read_game(path: str, may_be_bare: bool = True) -> tuple[Transcript, bool]:
    """The rows of a transcript or of a game in bare words, and whether it was the latter."""
    rows = Transcript()
    bare: list[str] = []

    def parse(parts: list[str]) -> list[Row]:
        if max(len(rows), len(bare)) >= MAX_ROWS:
            raise BadInput(f"more than the limit of {MAX_ROWS:,} rows")
        if not rows and re.fullmatch(HEADING, heading := " ".join(parts)):
            note(f"{label(path)}: skipping the heading {quoted(heading)}")
        elif bare and len(parts) > 1:
            raise BadInput("a game in bare words takes one line, or a line for each word")
        elif bare or (may_be_bare and not rows and are_bare_words(parts)):
            bare.extend(parts)
        else:
            rows.add(parts)
        return []

    list(parse_lines(path, parse))
    return (Transcript(scored(bare)), True) if bare else (rows, False)


def are_bare_words(parts: Sequence[str]) -> bool:
    """Whether these are words with no pattern among them."""
    return bool(parts) and all(spelt(part).isalpha() and not is_pattern(part) for part in parts)


def scored(words: Sequence[str]) -> list[Row]:
    """The rows of a game whose last word is the answer."""
    answer = parse_word(words[-1], len(parse_word(words[0])))
    return [(guess, score(guess, answer)) for guess in (parse_word(word, len(answer)) for word in words)]


def one_game(rows: list[Row]) -> list[Row]:
    """The rows, which must stop at a win."""
    if turn := winning_turn(rows[:-1]):
        raise BadInput(f"the game was won with {rows[turn - 1][0]} in row {turn}, but {format_row(rows[turn])} follows")
    return rows


def format_row(row: Row) -> str:
    """A row as commands write it."""
    return " ".join(row)


def format_ranking(ranking: Iterable[tuple[Word, float]], scores: bool) -> list[str]:
    """A line per word, with a tab and its score if asked."""
    return [f"{word}\t{score + 0.0:.4f}" if scores else word for word, score in ranking]  # + 0.0 turns -0 into 0
