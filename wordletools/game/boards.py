"""The rows of a game on one board or several, and when it is won."""

from collections.abc import Sequence

from wordletools.terms import BOARD_SIGN, USUAL_TURNS, Row, is_win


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


def is_solved(rows: Sequence[Row]) -> bool:
    """Whether every answer has been guessed."""
    return winning_turn(rows) is not None
