"""The vocabulary that every part shares: words, patterns, rows, boards, modes and limits."""

from collections import namedtuple
from collections.abc import Sequence

Word = str  # in lower case and NFC, so that each character is one tile: "crane"
Pattern = str  # a mark for each tile: "wmwcw". Several boards are joined: "wwmwm/wmwcw"
Row = tuple[Word, Pattern]  # a guess, and the reply that it got

Scored = list[tuple[Word, float]]  # guesses with their scores, best first

CORRECT = "c"  # green
MISPLACED = "m"  # yellow
WRONG = "w"  # grey
MARKS = (CORRECT, MISPLACED, WRONG)
BOARD_SIGN = "/"
NO_WIN = "X"  # the score of a lost game, as in X/6

NORMAL = "normal"  # any legal word may be played
HARD = "hard"  # a guess keeps the greens and yellows
STRICT = "strict"  # a guess fits every row, as if it might be the answer
MODES = (NORMAL, HARD, STRICT)

SHORTEST = 2
USUAL_LENGTH = 5
LONGEST = 15

USUAL_TURNS = 6
MAX_TURNS = 1000
MAX_BOARDS = 32
MAX_JOBS = 256
TIE_DIGITS = 9  # scores are rounded to these, so that equal ones tie however they were added up
MAX_COUNT = 10**9  # of words or guesses to give


class Choice(namedtuple("Choice", "word score")):  # importing typing would slow every start
    """A guess and its score. What the score means depends on the method or the strategy."""

    __slots__ = ()
    word: Word
    score: float


def is_win(pattern: Pattern) -> bool:
    """Whether every tile is green."""
    return bool(pattern) and not pattern.strip(CORRECT)


def usual_turns(boards: int) -> int:
    """A turn for each board, and five to spare."""
    return USUAL_TURNS - 1 + boards


def board_count(rows: Sequence[Row], default: int = 1) -> int:
    """How many boards the rows are played on."""
    if not rows:
        return default
    _, patterns = rows[0]
    return patterns.count(BOARD_SIGN) + 1


def by_board(rows: Sequence[Row], count: int = 1) -> list[list[Row]]:
    """The rows of each board, or `count` empty boards. One board of several ends at its win."""
    count = board_count(rows, count)
    if count == 1:
        return [list(rows)]
    boards: list[list[Row]] = [[] for _ in range(count)]
    won = set()
    for guess, patterns in rows:
        for number, pattern in zip(range(count), patterns.split(BOARD_SIGN), strict=True):
            if number not in won:
                boards[number].append((guess, pattern))
            if is_win(pattern):
                won.add(number)
    return boards


def winning_turn(rows: Sequence[Row]) -> int | None:
    """The turn, from 1, by which every answer has been guessed."""
    last_win = 0
    for board in by_board(rows):
        wins = [turn for turn, (_, pattern) in enumerate(board, 1) if is_win(pattern)]
        if not wins:
            return None
        last_win = max(last_win, wins[0])
    return last_win


def winners(rows: Sequence[Row]) -> list[Word]:
    """The word that won each board of a solved game."""
    last_rows = [board[-1] for board in by_board(rows)]
    return [guess for guess, _ in last_rows]


def is_solved(rows: Sequence[Row]) -> bool:
    """Whether every answer has been guessed."""
    return winning_turn(rows) is not None


class Value:
    """Equal, and of equal hash, when `_identity` is. Its attributes are set once, with `_set`.

    A frozen dataclass would do, but importing one takes a start from 35 to 59 ms.
    """

    def _identity(self) -> tuple[object, ...]:
        raise NotImplementedError

    def _set(self, **attributes: object) -> None:
        vars(self).update(attributes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self is other or self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable, so {name} cannot be set")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable, so {name} cannot be deleted")
