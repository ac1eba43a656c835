"""An entry: one game as the record has it, and the line that says it. See wordle-log(1).

    wordle-log/4 2026-03-01 daily:f40e47975cf3 hard turns=6 list:classic waste=ccccc won

Every later release must still read these lines. older.py reads those of versions 1 to 3.
"""

from __future__ import annotations

import re
from collections import namedtuple
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from wordletools.errors import BadInput
from wordletools.formats.word import without_finals
from wordletools.game import clues, languages, lists, pick
from wordletools.game.languages import ENGLISH
from wordletools.game.scoring import impossibility, reply
from wordletools.game.transcript import Settings, Transcript, check_one_game, format_row
from wordletools.record.puzzles import Puzzle, bundled_list
from wordletools.terms import (
    BOARD_SIGN,
    MAX_BOARDS,
    MAX_TURNS,
    NORMAL,
    USUAL_LENGTH,
    Row,
    Word,
    board_count,
    by_board,
    is_win,
    winning_turn,
)
from wordletools.wording import counted, quoted

SIGNATURE = "wordle-log/"
VERSION = "4"
WON = "won"
LOST = "lost"
OPEN = "open"
REMOVED = "removed"

# The state comes last, so that a torn line never passes for a whole one. The marks come after the
# rows for the same reason: torn inside the guess "opens", a line must not replace anything.
LINE = rf"""(?x)
    {VERSION}
    [ ] (?P<day> \d{{4}}-\d\d-\d\d )
    [ ] (?P<kind> daily|game ) : (?P<name> [0-9a-z]+ )
    [ ] (?P<mode> normal|hard|strict )
    [ ] turns= (?P<turns> \d{{1,4}} )
    (?: [ ] boards= (?P<boards> \d\d? ) )?
    (?: [ ] list: (?P<answers> [0-9a-z]+ ) )?
    (?: [ ] lang: (?P<lang> [a-z]+ ) )?
    (?: [ ] hints: (?P<hints> \d{{1,4}} ) )?
    (?P<rows> (?: [ ] \w{{2,15}} = [cmw/]{{1,512}} ){{,{MAX_TURNS}}} )
    (?: [ ] score: (?P<score> \d{{1,4}}|X ) )?
    (?: [ ] secret: (?P<secret> [\w/]{{2,512}} ) )?
    (?: [ ] replaces: (?P<marks> [0-9a-f,]+ ) )?
    [ ] (?P<state> won|lost|open|removed )
    (?= \s | \0 | $ )
"""

# Not typing.NamedTuple: importing typing would slow every turn of a daily game.
_Fields = namedtuple(
    "_Fields",
    "puzzle mode turns rows state guesses answers lang hints secret replaces stored",
    defaults=[None, None, ENGLISH, 0, None, (), ""],
)


class Entry(_Fields):
    """A game as the record has it, or the removal of one. `str()` gives its line."""

    __slots__ = ()
    puzzle: Puzzle
    mode: str
    turns: int
    rows: tuple[Row, ...]  # none where only the result is known
    state: str  # WON, LOST, OPEN or REMOVED
    guesses: int | None  # how many it took, if it was won
    answers: str | None  # the name of a bundled list, or a list's series; None if it is not known
    lang: str
    hints: int
    secret: str | None  # the answer of a lost game, or those of its boards: abbey/round
    replaces: tuple[str, ...]  # the marks of the entries that it corrects: see store.py
    stored: str  # the line that it was read from, if it was

    @property
    def is_finished(self) -> bool:
        return self.state in (WON, LOST)

    @property
    def is_only_result(self) -> bool:
        return self.is_finished and not self.rows

    @property
    def length(self) -> int | None:
        """That of its words, if it has any."""
        return len(self.rows[0][0]) if self.rows else None

    @property
    def score(self) -> str:
        """The result as people share it: 4/6, or X/6 for a loss."""
        return f"{self.guesses or 'X'}/{self.turns}"

    @property
    def summary(self) -> str:
        """Which game it is, and how it went."""
        if self.is_finished:
            return f"{self.puzzle}: {self.score}"
        return f"{self.puzzle}: unfinished after {counted(len(self.rows), 'row')}"

    @property
    def words(self) -> str:
        """What to give wordle-log --add for these rows: bare words, if they end in the answer."""
        if self.state == WON and self.puzzle.boards == 1:
            return " ".join(guess for guess, _ in self.rows)
        return " ".join(map(format_row, self.rows))

    @property
    def plain(self) -> Entry:
        """The game alone, apart from its line and from what it corrects."""
        return self._replace(replaces=(), stored="")

    @property
    def transcript(self) -> Transcript:
        """The rows, with all that is known of the game as their settings."""
        puzzle = self.puzzle
        settings = Settings(
            date=str(puzzle.day),
            turns=self.turns,
            mode=self.mode,
            nyt=puzzle.is_nyt,
            daily=puzzle.is_daily and not puzzle.is_nyt,
            answers=self._list_name(),
            lang=None if self.lang == ENGLISH else self.lang,
            length=None if self.length == USUAL_LENGTH else self.length,
            boards=None if puzzle.boards == 1 else puzzle.boards,
            hints=self.hints,
            secret=self.secret or self._daily_secret(),
        )
        game = Transcript(length=self.length, boards=puzzle.boards, settings=settings)
        game.extend(self.rows)  # unchecked: whatever was stored must open
        return game

    def _list_name(self) -> str | None:
        """A series that a bundled list makes goes by that list's name."""
        if self.answers is None or lists.is_bundled(self.answers):
            return self.answers
        if self.lang not in languages.codes():  # a later release may know more of them
            return self.answers
        bundled = bundled_list(self.answers, self.length or USUAL_LENGTH, self.lang)
        return bundled[0] if bundled else self.answers

    def _daily_secret(self) -> str | None:
        """The answer of a lost puzzle of a bundled list, which need not be stored to be known."""
        if self.state != LOST or not self.rows or not self.puzzle.is_daily:
            return None
        name = self._list_name()
        if not name or not lists.is_bundled(name) or self.lang not in languages.codes():
            return None
        secret = daily_secret(self.puzzle, lists.load(name, self.length, self.lang))
        return secret if secret and fits(self.rows, secret) else None

    def __str__(self) -> str:
        return self.stored or _line_of(self)


def entry_of_game(puzzle: Puzzle, game: Transcript) -> Entry:
    """The entry of a game, finished or not. An open game's answer is not kept, lest it be seen."""
    check_one_game(game)
    rows = game.played
    settings = game.settings
    if len(rows) > game.turns and game.is_bare:
        most = f"{counted(game.turns, 'guess', 'guesses')} and the answer"
        raise BadInput(f"{len(rows)} words are too many: a game has at most {most}")
    if len(rows) > game.turns:
        turns = counted(game.turns, "turn")
        raise BadInput(f"the transcript has {len(rows)} rows, but the game has {turns}")
    entry = entry_of_rows(puzzle, settings.mode or NORMAL, game.turns, rows)
    return entry._replace(
        answers=settings.answers,
        lang=settings.lang or ENGLISH,
        hints=settings.hints or 0,
        secret=secret_of(game) if entry.state == LOST else None,
    )


def entry_of_rows(puzzle: Puzzle, mode: str, turns: int, rows: Sequence[Row]) -> Entry:
    """A game, finished or not, whose rows stop at the win if there is one."""
    won_at = winning_turn(rows)
    if won_at:
        return Entry(puzzle, mode, turns, tuple(rows), WON, won_at)
    state = LOST if len(rows) >= turns else OPEN
    return Entry(puzzle, mode, turns, tuple(rows), state)


def entry_of_result(puzzle: Puzzle, mode: str, turns: int, guesses: int | None) -> Entry:
    """A game of which only the result is known. None is a loss."""
    return Entry(puzzle, mode, turns, (), WON if guesses else LOST, guesses)


def removal_of(entry: Entry) -> Entry:
    """An entry that holds no game. It is yet to be told what it replaces."""
    return Entry(entry.puzzle, entry.mode, entry.turns, (), REMOVED)


# Whether a game can have happened.


def secret_of(game: Transcript) -> str | None:
    """The answers that a game's settings give, spelt as its rows are."""
    secret = game.settings.secret
    if not secret:
        return None
    answers = [game.word(text, game.length) for text in secret.split(BOARD_SIGN)]
    if len(answers) != (game.boards or len(answers)):
        boards = counted(game.boards or 1, "board")
        raise BadInput(f"the secret has {counted(len(answers), 'word')}, but the game has {boards}")
    return BOARD_SIGN.join(answers)


def daily_secret(puzzle: Puzzle, answers: Sequence[Word]) -> str | None:
    """What one of our daily puzzles hides, given its list. Too short a list makes no puzzle."""
    if len(answers) < puzzle.boards:
        return None
    return BOARD_SIGN.join(pick.daily_boards(answers, puzzle.day, puzzle.boards))


def fits(rows: Sequence[Row], secret: str) -> bool:
    """Whether these are the replies that the answers give.

    >>> fits([("crane", "wmwwm")], "hiker"), fits([("crane", "wmwww")], "hiker")
    (True, False)
    """
    answers = secret.split(BOARD_SIGN)
    boards = by_board(rows, len(answers))
    if len(boards) != len(answers):
        return False
    return all(
        len(guess) == len(answer) and reply(guess, answer) == pattern
        for board, answer in zip(boards, answers, strict=True)
        for guess, pattern in board
    )


def check_answers(game: Transcript, legal: Sequence[Word]) -> None:
    """Refuse rows that no answer gives. With no legal words to tell by, any word may be one."""
    secret = secret_of(game)
    for number, board in enumerate(by_board(game)):
        winners = [guess for guess, pattern in board if is_win(pattern)]
        answers = [secret.split(BOARD_SIGN)[number]] if secret else winners
        for answer in answers:
            _check_legal(answer, legal, game.is_bare)
            _check_replies(board, answer)
        if legal and not answers:
            _check_some_word_fits(board, legal)


def _check_legal(answer: Word, legal: Sequence[Word], is_bare: bool) -> None:
    if not legal or not unknown_words([answer], legal):
        return
    fault = f"the answer {quoted(answer)} is not a word that we know"
    if is_bare:  # "crane wmwwn" is a row with a slip, and no win
        fault = f"{quoted(answer)} is neither a pattern of c, m and w nor a word that we know"
    raise BadInput(fault, "if it is no slip, name the game's own list with --answers or --lang")


def _check_replies(board: Sequence[Row], answer: Word) -> None:
    for guess, pattern in board:
        due = reply(guess, answer)
        if pattern != due:
            row = format_row((guess, pattern))
            raise BadInput(f"{row} contradicts the answer: against {answer}, {guess} gets {due}")


def _check_some_word_fits(board: Sequence[Row], legal: Sequence[Word]) -> None:
    matcher = clues.Matcher(clues.all_clues(board), len(legal[0]))
    if not matcher.fitting("\n".join(legal) + "\n"):
        raise BadInput(
            "no word that we know fits all of these rows",
            "if none has a slip, name the game's own list with --answers or --lang",
        )


def unknown_words(words: Sequence[Word], legal: Sequence[Word]) -> list[Word]:
    """Those of the words that are not legal, however their last letters are written."""
    known = set(without_finals(" ".join(legal)).split())
    return [word for word in words if without_finals(word) not in known]


def check_mode(rows: Sequence[Row], mode: str) -> None:
    """Refuse a guess that the mode forbids. The modes are rules for one board."""
    if mode == NORMAL or board_count(rows) > 1:
        return
    for turn, (guess, _) in enumerate(rows):
        for breach in clues.breaches(guess, rows[:turn], mode):
            raise BadInput(
                breach,
                "for a game in normal mode give --normal, with --replace if its day is on record",
            )


# The line.


def format_puzzle(puzzle: Puzzle) -> str:
    """How a line of any version names its puzzle, apart from the boards."""
    kind = "daily" if puzzle.is_daily else "game"
    return f"{puzzle.day} {kind}:{puzzle.name}"


def _line_of(entry: Entry) -> str:
    fields = [SIGNATURE + VERSION, format_puzzle(entry.puzzle), entry.mode, f"turns={entry.turns}"]
    if entry.puzzle.boards > 1:
        fields.append(f"boards={entry.puzzle.boards}")
    if entry.answers:
        fields.append(f"list:{entry.answers}")
    if entry.lang != ENGLISH:
        fields.append(f"lang:{entry.lang}")
    if entry.hints:
        fields.append(f"hints:{entry.hints}")
    fields += map("=".join, entry.rows)
    if entry.is_only_result:
        fields.append(f"score:{entry.guesses or 'X'}")
    if entry.secret:
        fields.append(f"secret:{entry.secret}")
    if entry.replaces:
        fields.append("replaces:" + ",".join(entry.replaces))
    fields.append(entry.state)
    return " ".join(fields)


def parse_entry(text: str) -> Entry:
    """The entry of a line, from its version on. Raises ValueError if it is damaged."""
    fields = re.match(LINE, text)
    if not fields:
        raise ValueError("not a whole line")
    entry = entry_of_fields(fields)
    secret = fields["secret"]
    if secret and not (entry.state == LOST and secret.replace(BOARD_SIGN, "").isalpha()):
        raise ValueError("not the answer of a lost game")
    return entry._replace(
        answers=fields["answers"],
        lang=fields["lang"] or ENGLISH,
        hints=int(fields["hints"] or 0),
        secret=secret,
        stored=SIGNATURE + fields[0],
    )


def entry_of_fields(fields: re.Match[str]) -> Entry:
    """What the fields that all versions have say. Raises ValueError if they are of no game."""
    puzzle = _puzzle(*fields.group("day", "kind", "name", "boards"))
    turns = int(fields["turns"])
    if not (1 <= turns <= MAX_TURNS and 1 <= puzzle.boards <= MAX_BOARDS):
        raise ValueError("beyond the limits")

    if fields["score"] and not fields["rows"]:
        entry = entry_of_result(puzzle, fields["mode"], turns, _guesses(fields["score"], turns))
    else:
        rows = _rows(fields["rows"], turns, puzzle.boards)
        entry = entry_of_rows(puzzle, fields["mode"], turns, rows)
        if entry.guesses not in (None, len(rows)):
            raise ValueError("a row follows the win")
    if fields["marks"]:
        if fields["state"] == REMOVED:
            entry = removal_of(entry)
        entry = entry._replace(replaces=tuple(fields["marks"].split(",")))
    if entry.state != fields["state"]:
        raise ValueError("the rows belie the state")
    return entry


@lru_cache(maxsize=16)
def _puzzle(day: str, kind: str, name: str, boards: str | None) -> Puzzle:
    """Cached, since a daily game has a line for each turn."""
    return Puzzle(date.fromisoformat(day), kind == "daily", name, int(boards or 1))


def _guesses(score: str, turns: int) -> int | None:
    if score == "X":
        return None
    if not 1 <= int(score) <= turns:
        raise ValueError("no such turn")
    return int(score)


def _rows(text: str, turns: int, boards: int) -> list[Row]:
    rows = list(map(_row, text.split()))
    lengths = {len(guess) for guess, _ in rows}
    if len(rows) > turns or len(lengths) > 1 or board_count(rows, boards) != boards:
        raise ValueError("not the rows of this game")
    for board in by_board(rows, boards):
        if not all(map(_is_possible, board)):
            raise ValueError("no answer gives this row")
    return rows


@lru_cache(maxsize=1 << 14)
def _row(field: str) -> Row:
    """Cached, so that the many games which hold a row share one copy of it."""
    guess, _, pattern = field.partition("=")
    return guess, pattern


@lru_cache(maxsize=1 << 14)
def _is_possible(row: Row) -> bool:
    """Whether some letters give the row, with a final form as a letter of its own or not."""
    guess, pattern = row
    if not guess.isalpha() or len(guess) != len(pattern):
        return False
    return not impossibility(guess, pattern) or not impossibility(without_finals(guess), pattern)
