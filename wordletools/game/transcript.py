"""A transcript: a game as text, with a row to a line and perhaps a comment with its settings.

    # 2024-03-20 --turns 6 --hard --nyt
    crane wmwwm
    hiker ccccc

Some commands also take a game in *bare words*, of which the last is the answer: crane hiker.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from wordletools.errors import BadInput
from wordletools.formats.text import Source, read_lines, uncommented
from wordletools.formats.word import (
    EMOJI_STYLE,
    is_pattern,
    parse_answers,
    parse_pattern,
    parse_word,
    spelt,
    without_finals,
)
from wordletools.game.languages import language
from wordletools.game.lists import HIDDEN
from wordletools.game.scoring import impossibility, reply
from wordletools.terms import (
    BOARD_SIGN,
    HARD,
    MAX_BOARDS,
    MAX_TURNS,
    NORMAL,
    STRICT,
    Pattern,
    Row,
    Word,
    by_board,
    is_solved,
    is_win,
    usual_turns,
    winning_turn,
)
from wordletools.wording import counted, quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import TypeVar

    Item = TypeVar("Item")

SEPARATORS = str.maketrans(dict.fromkeys(",;:\"'\u2018\u2019\u201c\u201d", " "))

MAX_ROWS = 100_000
HEADING = r"(?i)\W*(guess|word)\W+(pattern|result|feedback|score|colou?rs)\W*"

# The comment of settings. Each is spelt as the option of `wordle` that would set it.
NUMBERS = ("turns", "length", "boards", "hints")
NAMES = ("answers", "lang", "secret")
FLAGS = ("nyt", "daily", "adversary")
SETTINGS_COMMENT = r"# (?P<date>\d{4}-\d\d-\d\d )?(?P<options>--[a-z].*)"
OPTION = r"--([a-z]+)(?: ([\w/]+))?"


class Settings:
    """What a transcript says of its game besides the rows. None is for what it does not say.

    >>> print(Settings(turns=6, mode="hard", lang="es"))
    # --turns 6 --hard --lang es
    """

    date: str | None = None  # YYYY-MM-DD: of the puzzle, or else of the recording
    turns: int | None = None
    mode: str | None = None
    length: int | None = None
    boards: int | None = None
    hints: int | None = None  # how many were taken
    answers: str | None = None  # a bundled list's name, or the series that stands for another list
    lang: str | None = None
    secret: str | None = None  # the answer, or those of several boards: abbey/round
    nyt: bool | None = None  # it is the New York Times's puzzle of the date
    daily: bool | None = None  # it is our own puzzle of the date
    adversary: bool | None = None

    def __init__(self, **given: object) -> None:
        self.fill(given)

    def fill(self, values: dict[str, object]) -> None:
        """Take the values of the settings that have none yet."""
        for name, value in values.items():
            if value and getattr(self, name) is None:
                setattr(self, name, value)

    def __str__(self) -> str:
        parts = ["#", self.date, "--turns", self.turns or usual_turns(self.boards or 1)]
        if self.mode in (HARD, STRICT):
            parts.append(f"--{self.mode}")
        for name in FLAGS:
            if getattr(self, name):
                parts.append(f"--{name}")
        for name in *NAMES, *NUMBERS[1:]:
            if getattr(self, name):
                parts += [f"--{name}", getattr(self, name)]
        return " ".join(map(str, filter(None, parts)))


def _settings_in(line: str) -> dict[str, object]:
    """The settings on a line, if it is a comment of settings."""
    comment = line.startswith("# ") and re.fullmatch(SETTINGS_COMMENT, line.strip())
    if not comment:
        return {}
    found: dict[str, object] = {"date": (comment["date"] or "").strip(), "mode": NORMAL}
    for name, value in re.findall(OPTION, comment["options"]):
        if name in (HARD, STRICT):
            found["mode"] = name
        elif name in FLAGS:
            found[name] = True
        elif name in NAMES:
            found[name] = value
        elif name in NUMBERS:
            found[name] = _setting_number(name, value)
    if "adversary" in found:
        found.setdefault("answers", HIDDEN)
    return found


def _setting_number(name: str, text: str) -> int:
    most = MAX_BOARDS if name == "boards" else 3 * MAX_TURNS  # a turn has three hints
    if not re.fullmatch("[0-9]{1,4}", text) or int(text) > most:
        raise BadInput(f"the comment gives {quoted(text)} for the {name}")
    return int(text)


class Transcript(list[Row]):
    """Rows that scoring could give, all of one length and on one number of boards.

    Unless they are given, the first row decides both. `str()` gives the text, settings and all.
    """

    def __init__(
        self,
        rows: Iterable[Sequence[str]] = (),
        length: int | None = None,
        boards: int | None = None,
        settings: Settings | None = None,
    ) -> None:
        super().__init__()
        self.length = length
        self.boards = boards
        self.settings = settings or Settings()
        self.is_bare = False  # whether it was given in bare words
        self._won_boards: set[int] = set()
        for row in rows:
            self.add(row)

    @property
    def turns(self) -> int:
        return self.settings.turns or usual_turns(self.boards or self.settings.boards or 1)

    @property
    def by_board(self) -> list[list[Row]]:
        return by_board(self, self.settings.boards or 1)

    @property
    def is_won_in_time(self) -> bool:
        return is_solved(self[: self.turns])

    @property
    def is_over(self) -> bool:
        return self.is_won_in_time or len(self) >= self.turns

    @property
    def played(self) -> list[Row]:
        """The rows that were guessed. In bare words, a lost game has its answer as one more."""
        if self.is_bare and len(self) == self.turns + 1:
            return self[:-1]
        return list(self)

    def add(self, parts: Sequence[str]) -> None:
        """Read a row from its fields: a guess, then its pattern, whose tiles may stand apart."""
        guess = self.word(parts[0], self.length)
        texts = _pattern_texts(parts)
        self._check_board_count(guess, texts)
        patterns = [self._pattern(board, guess, text) for board, text in enumerate(texts)]
        if len(patterns) > 1:
            self._note_wins(guess, patterns)
        self.append((guess, BOARD_SIGN.join(patterns)))
        self.length = len(guess)
        self.boards = len(patterns)

    def hide(self, text: str) -> None:
        """Take the answer of each board, as in abbey/round. They settle the length too."""
        answers = parse_answers(BOARD_SIGN.join(map(self.word, text.split(BOARD_SIGN))))
        if self.settings.boards not in (None, len(answers)):
            fault = f"the secret has {counted(len(answers), 'word')}"
            raise BadInput(
                f"{fault}, but the game has {self.settings.boards} boards", "see --boards"
            )
        self.settings.secret = BOARD_SIGN.join(answers)
        self.settings.boards = len(answers)
        self.settings.length = len(answers[0])

    def word(self, text: str, length: int | None = None) -> Word:
        """A word, spelt in the tiles of the game's language."""
        if not text.isascii():
            text = language(self.settings.lang).in_tiles(spelt(text))
        return parse_word(text, length)

    def __str__(self) -> str:
        return "\n".join([str(self.settings), *map(format_row, self)])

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
        # A stored row may count a final form as a letter of its own.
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


def read_game(
    lines: Iterable[tuple[int, str]] = (),
    source: Source | None = None,
    arguments: Sequence[str] = (),
    settings: Settings | None = None,
    may_be_bare: bool = False,
) -> Transcript:
    """The game in some numbered lines of a source, and then in arguments: GUESS PATTERN...

    The settings that are given count before those of a comment.
    """
    game = Transcript(settings=settings)
    bare_words: list[str] = []
    for number, line in lines:
        assert source, "lines come from a source"
        try:
            _take_line(line, source, game, bare_words if may_be_bare else None)
        except BadInput as error:
            raise BadInput(f"{source.name}: line {number}: {error}", error.remedy) from None

    # An empty argument is refused, not skipped.
    parts = [part for argument in arguments for part in fields(argument) or [argument]]
    if bare_words or (may_be_bare and not game and _are_bare_words(parts)):
        return _scored(game, bare_words + parts)
    for start in range(0, len(parts), 2):
        game.add(parts[start : start + 2])
    return game


def parse_game(text: str) -> Transcript:
    """The game in the text of a transcript."""
    return read_game(enumerate(text.splitlines(), 1), Source("the transcript"))


def _take_line(line: str, source: Source, game: Transcript, bare_words: list[str] | None) -> None:
    parts = fields(line)
    taken = len(game) + len(bare_words or ())
    if not parts:
        game.settings.fill({} if taken else _settings_in(line))
    elif taken >= MAX_ROWS:
        raise BadInput(f"more than the limit of {MAX_ROWS:,} rows")
    elif not taken and re.fullmatch(HEADING, line):
        source.note(f"{source.name}: skipping the heading {quoted(' '.join(parts))}")
    elif bare_words and len(parts) > 1:
        raise BadInput("a game in bare words takes one line, or a line for each word")
    elif bare_words or (bare_words is not None and not game and _are_bare_words(parts)):
        bare_words.extend(parts)
    else:
        game.add(parts)


def _are_bare_words(parts: Sequence[str]) -> bool:
    return bool(parts) and all(spelt(part).isalpha() and not is_pattern(part) for part in parts)


def _scored(game: Transcript, texts: Sequence[str]) -> Transcript:
    """The empty game, filled with the rows of bare words."""
    length = len(game.word(texts[0]))
    guesses = [game.word(text, length) for text in texts]
    answer = guesses[-1]
    for guess in guesses:
        game.add((guess, reply(guess, answer)))
    game.is_bare = True
    game.settings.secret = answer
    return game


def check_one_game(rows: Sequence[Row]) -> None:
    """Refuse rows that go on after a win."""
    turn = winning_turn(rows[:-1])
    if turn:
        winner, _ = rows[turn - 1]
        stray = format_row(rows[turn])
        raise BadInput(f"the game was won with {winner} in row {turn}, but {stray} follows")


def fields(line: str) -> list[str]:
    """The fields of a line that holds a row, guesses or a pair."""
    return uncommented(line).translate(SEPARATORS).split()


def parse_lines(source: Source, parse: Callable[[list[str]], Iterable[Item]]) -> Iterator[Item]:
    """What `parse` makes of the fields of each line that has any. A fault names its line."""
    for number, line in read_lines(source):
        parts = fields(line)
        if not parts:
            continue
        try:
            yield from parse(parts)
        except BadInput as error:
            raise BadInput(f"{source.name}: line {number}: {error}", error.remedy) from None


def format_row(row: Row) -> str:
    """A row as commands write it."""
    return " ".join(row)
