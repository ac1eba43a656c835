"""Rows that are read from text, and checked against the rules of scoring."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from wordletools.errors import BadInput
from wordletools.formats.rows import (
    EMOJI_STYLE,
    fields,
    format_row,
    is_pattern,
    parse_lines,
    parse_pattern,
)
from wordletools.formats.source import Source
from wordletools.formats.word import parse_word, spelt, without_finals
from wordletools.game.boards import winning_turn
from wordletools.game.scoring import impossibility, reply
from wordletools.terms import BOARD_SIGN, MAX_BOARDS, Pattern, Row, Word, is_win
from wordletools.wording import counted, quoted

MAX_ROWS = 100_000
HEADING = r"(?i)\W*(guess|word)\W+(pattern|result|feedback|score|colou?rs)\W*"


class Transcript(list[Row]):
    """Rows of one length, on one number of boards. Unless given, the first row decides both."""

    def __init__(
        self,
        rows: Iterable[Sequence[str]] = (),
        length: int | None = None,
        boards: int | None = None,
    ) -> None:
        super().__init__()
        self.length = length
        self.boards = boards
        self._won_boards: set[int] = set()
        for row in rows:
            self.add(row)

    def add(self, parts: Sequence[str]) -> None:
        """Read a row from its fields: a guess, then its pattern, whose tiles may stand apart."""
        guess = parse_word(parts[0], self.length)
        texts = _pattern_texts(parts)
        self._check_board_count(guess, texts)
        patterns = [self._pattern(board, guess, text) for board, text in enumerate(texts)]
        if len(patterns) > 1:
            self._note_wins(guess, patterns)
        self.append((guess, BOARD_SIGN.join(patterns)))
        self.length = len(guess)
        self.boards = len(patterns)

    def add_pairs(self, arguments: Sequence[str]) -> Transcript:
        """Read rows from arguments: GUESS PATTERN GUESS PATTERN..."""
        parts = []
        for argument in arguments:
            parts += fields(argument) or [argument]  # an empty one is refused, not skipped
        for start in range(0, len(parts), 2):
            self.add(parts[start : start + 2])
        return self

    def _check_board_count(self, guess: Word, texts: list[str]) -> None:
        if self.boards and len(texts) != self.boards:
            wanted = f"the game has {counted(self.boards, 'board')}"
        elif len(texts) > MAX_BOARDS:
            wanted = f"the limit is {MAX_BOARDS}"
        else:
            return
        row = quoted(f"{guess} {BOARD_SIGN.join(texts)}")
        raise BadInput(f"the row {row} has {counted(len(texts), 'pattern')}, but {wanted}")

    def _pattern(self, board: int, guess: Word, text: str) -> Pattern:
        if board in self._won_boards:
            return ""
        if not text:
            raise BadInput(f"{guess} has no pattern for board {board + 1}, which is not won yet")
        pattern = parse_pattern(text, guess)
        reason = impossibility(without_finals(guess), pattern)
        # Release 95fb9d3 stored rows in which a final form counted as a letter of its own.
        if reason and impossibility(guess, pattern):
            raise BadInput(f"{guess} {text} is impossible: {reason}")
        return pattern

    def _note_wins(self, guess: Word, patterns: list[Pattern]) -> None:
        wins = [board for board, pattern in enumerate(patterns) if is_win(pattern)]
        if len(wins) > 1:
            raise BadInput(f"{guess} wins two boards, but each has a different answer")
        self._won_boards.update(wins)


def _pattern_texts(parts: Sequence[str]) -> list[str]:
    """What the fields of a row give for each board, still in their own spelling."""
    guess, *pieces = parts
    if not pieces:
        raise BadInput(f"{quoted(guess)} has no pattern after it")
    text = "".join(pieces)
    are_single_tiles = all(len(piece.rstrip(EMOJI_STYLE)) <= 1 for piece in pieces)
    if len(pieces) > 1 and not are_single_tiles and BOARD_SIGN not in text:
        raise BadInput(f"{quoted(' '.join(parts))} is not one GUESS PATTERN row")
    return text.split(BOARD_SIGN)


def read_transcript(source: Source) -> Transcript:
    """The rows in a file."""
    rows, _ = read_game(source, may_be_bare=False)
    return rows


def read_game(source: Source, may_be_bare: bool = True) -> tuple[Transcript, bool]:
    """The rows of a transcript or of a game in bare words, and whether it was in bare words."""
    rows = Transcript()
    bare_words: list[str] = []

    def take_line(parts: list[str]) -> list[Row]:
        if len(rows) + len(bare_words) >= MAX_ROWS:
            raise BadInput(f"more than the limit of {MAX_ROWS:,} rows")
        line = " ".join(parts)
        if not rows and re.fullmatch(HEADING, line):
            source.note(f"{source.name}: skipping the heading {quoted(line)}")
        elif bare_words and len(parts) > 1:
            raise BadInput("a game in bare words takes one line, or a line for each word")
        elif bare_words or (may_be_bare and not rows and are_bare_words(parts)):
            bare_words.extend(parts)
        else:
            rows.add(parts)
        return []

    list(parse_lines(source, take_line))
    if bare_words:
        return Transcript(scored(bare_words)), True
    return rows, False


def are_bare_words(parts: Sequence[str]) -> bool:
    """Whether these are words with no pattern among them."""
    return bool(parts) and all(spelt(part).isalpha() and not is_pattern(part) for part in parts)


def scored(words: Sequence[str]) -> list[Row]:
    """The rows of a game whose last word is the answer."""
    length = len(parse_word(words[0]))
    guesses = [parse_word(word, length) for word in words]
    answer = guesses[-1]
    return [(guess, reply(guess, answer)) for guess in guesses]


def one_game(rows: list[Row]) -> list[Row]:
    """The rows, which must stop at a win."""
    turn = winning_turn(rows[:-1])
    if turn:
        winner, _ = rows[turn - 1]
        stray = format_row(rows[turn])
        raise BadInput(f"the game was won with {winner} in row {turn}, but {stray} follows")
    return rows
