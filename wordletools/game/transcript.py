"""A transcript: a game as text, with a row to a line and perhaps a comment with its settings.

    # 2024-03-20 --turns 6 --hard --nyt
    crane wmwwm
    hiker ccccc

Some commands also take a game in *bare words*, of which the last is the answer: crane hiker.
"""

from __future__ import annotations

import re
from collections import namedtuple
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from wordletools.errors import BadInput
from wordletools.formats.text import Source, fields, read_lines
from wordletools.formats.word import is_pattern, parse_answers, spelt
from wordletools.game.languages import ENGLISH
from wordletools.game.rows import format_row, parse_guess, parse_row
from wordletools.game.scoring import reply
from wordletools.game.settings import NO_SETTINGS, Settings, parse_comment
from wordletools.terms import (
    BOARD_SIGN,
    USUAL_LENGTH,
    Row,
    board_count,
    by_board,
    is_solved,
    usual_turns,
    winning_turn,
)
from wordletools.wording import counted, quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Item = TypeVar("Item")

MAX_ROWS = 100_000
HEADING = r"(?i)\W*(guess|word)\W+(pattern|result|feedback|score|colou?rs)\W*"

Lines = Iterable[tuple[int, str]]  # each with its number


class Transcript(
    namedtuple("Transcript", "rows settings is_bare", defaults=[(), NO_SETTINGS, False])
):
    """Rows that have been parsed, and their settings. It is immutable, and `str()` writes it.

    >>> print(Transcript().under(mode="hard").after(["CRANE", ".y..y"]))
    # --turns 6 --hard
    crane wmwwm
    """

    __slots__ = ()
    rows: tuple[Row, ...]
    settings: Settings
    is_bare: bool  # whether it was given in bare words

    @property
    def length(self) -> int | None:
        """That of the rows, or else that of the settings."""
        return len(self.rows[0][0]) if self.rows else self.settings.length

    @property
    def boards(self) -> int:
        return board_count(self.rows, self.settings.boards or 1)

    @property
    def turns(self) -> int:
        return self.settings.turns or usual_turns(self.boards)

    @property
    def by_board(self) -> list[list[Row]]:
        return by_board(self.rows, self.boards)

    @property
    def is_won_in_time(self) -> bool:
        return is_solved(self.rows[: self.turns])

    @property
    def is_over(self) -> bool:
        return bool(self.settings.score) or self.is_won_in_time or len(self.rows) >= self.turns

    @property
    def played(self) -> tuple[Row, ...]:
        """The rows that were guessed. In bare words, a lost game has its answer as one more."""
        if self.is_bare and len(self.rows) == self.turns + 1:
            return self.rows[:-1]
        return self.rows

    @property
    def parsed_secret(self) -> str | None:
        """The secret of the settings, in tiles. One that does not suit the game is BadInput."""
        secret = self.settings.secret
        return secret and self.hiding(secret).settings.secret

    def after(self, parts: Sequence[str]) -> Transcript:
        """The transcript with one more row, which is parsed from its fields."""
        return self._replace(rows=(*self.rows, parse_row(parts, self.rows, self.settings)))

    def under(self, **changes: Any) -> Transcript:
        """The transcript with some other settings."""
        return self._replace(settings=self.settings._replace(**changes))

    def hiding(self, secret: str) -> Transcript:
        """The transcript with an answer for each board, as in abbey/round."""
        texts = secret.split(BOARD_SIGN)
        length = self.length if self.rows else None
        words = [parse_guess(text, self.settings.lang, length) for text in texts]
        answers = parse_answers(BOARD_SIGN.join(words))
        if (self.rows or self.settings.boards) and len(answers) != self.boards:
            fault = f"the secret has {counted(len(answers), 'word')}"
            boards = counted(self.boards, "board")
            raise BadInput(f"{fault}, but the game has {boards}", "see --boards")
        return self.under(
            secret=BOARD_SIGN.join(answers), boards=len(answers), length=len(answers[0])
        )

    def __str__(self) -> str:
        return "\n".join([str(self.settings), *map(format_row, self.rows)])


def parse_game(text: str) -> Transcript:
    """The game in the text of a transcript."""
    source = Source("the transcript")
    settings, lines = read_comment(enumerate(text.splitlines(), 1), source)
    return read_game(lines, source, settings=settings)


def read_comment(lines: Lines, source: Source) -> tuple[Settings, Lines]:
    """The settings above the first row, and the lines from that row on."""
    settings = NO_SETTINGS
    lines = iter(lines)
    for number, line in lines:
        if re.fullmatch(HEADING, line) and fields(line):
            source.note(f"{source.name}: skipping the heading {quoted(' '.join(fields(line)))}")
        elif fields(line):
            return settings, chain([(number, line)], lines)
        try:
            settings = settings.over(parse_comment(line))
        except BadInput as error:
            raise source.on_line(number, error) from None
    return settings, ()


def read_game(
    lines: Lines,
    source: Source,
    arguments: Sequence[str] = (),
    settings: Settings = NO_SETTINGS,
    may_be_bare: bool = False,
) -> Transcript:
    """The game in some lines of a source, and then in arguments: GUESS PATTERN..."""
    rows: list[Row] = []
    bare_words: list[str] = []
    for number, parts in _fields_of(lines, source):
        try:
            if bare_words and len(parts) > 1:
                raise BadInput("a game in bare words takes one line, or a line for each word")
            if bare_words or (may_be_bare and not rows and are_bare_words(parts)):
                bare_words += parts
            else:
                rows.append(parse_row(parts, rows, settings))
        except BadInput as error:
            raise source.on_line(number, error) from None

    # An empty argument is refused, not skipped.
    parts = [part for argument in arguments for part in fields(argument) or [argument]]
    if bare_words or (may_be_bare and not rows and are_bare_words(parts)):
        return of_bare_words(bare_words + parts, settings)
    for start in range(0, len(parts), 2):
        rows.append(parse_row(parts[start : start + 2], rows, settings))
    return Transcript(tuple(rows), settings)


def _fields_of(lines: Lines, source: Source) -> Iterator[tuple[int, list[str]]]:
    """The fields of each line that has any, up to the limit of a game."""
    filled = ((number, parts) for number, line in lines if (parts := fields(line)))
    yield from islice(filled, MAX_ROWS)
    for number, _ in filled:
        raise source.on_line(number, BadInput(f"more than the limit of {MAX_ROWS:,} rows"))


def are_bare_words(parts: Sequence[str]) -> bool:
    """Whether these are all words, and none is a pattern."""
    return bool(parts) and all(spelt(part).isalpha() and not is_pattern(part) for part in parts)


def of_bare_words(texts: Sequence[str], settings: Settings = NO_SETTINGS) -> Transcript:
    """The game of some words, of which the last is the answer.

    >>> of_bare_words(["crane", "hiker"]).rows
    (('crane', 'wmwwm'), ('hiker', 'ccccc'))
    """
    length = len(parse_guess(texts[0], settings.lang))
    guesses = [parse_guess(text, settings.lang, length) for text in texts]
    answer = guesses[-1]
    rows = tuple((guess, reply(guess, answer)) for guess in guesses)
    return Transcript(rows, settings._replace(secret=answer), is_bare=True)


def check_one_game(rows: Sequence[Row]) -> None:
    """Refuse rows that go on after a win."""
    turn = winning_turn(rows[:-1])
    if turn:
        winner, _ = rows[turn - 1]
        stray = format_row(rows[turn])
        raise BadInput(f"the game was won with {winner} in row {turn}, but {stray} follows")


def check_nyt(game: Transcript) -> None:
    """Refuse a game that cannot be the New York Times's puzzle."""
    if game.length not in (None, USUAL_LENGTH) or game.boards > 1:
        shape = f"one board, and words of {USUAL_LENGTH} letters"
        raise BadInput(f"the New York Times's puzzle takes {shape}")
    if game.settings.lang not in (None, ENGLISH):
        raise BadInput("the New York Times's puzzle is in English", "leave out --lang or --nyt")


def parse_lines(source: Source, parse: Callable[[list[str]], Iterable[Item]]) -> Iterator[Item]:
    """What `parse` makes of the fields of each line that has any. A fault names its line."""
    for number, line in read_lines(source):
        parts = fields(line)
        try:
            yield from parse(parts) if parts else ()
        except BadInput as error:
            raise source.on_line(number, error) from None
