"""The game itself: words, patterns and the one plain scoring function."""

from collections.abc import Sequence

Word = str  # lower case and NFC, one character per tile
Pattern = str  # one mark per tile; with several boards, a run of marks for each, joined by BOARD_SIGN
Row = tuple[Word, Pattern]

CORRECT, MISPLACED, WRONG = MARKS = ("c", "m", "w")
SHORTEST, USUAL_LENGTH, LONGEST = 2, 5, 15
USUAL_TURNS, MAX_TURNS = 6, 1000
BOARD_SIGN, MAX_BOARDS = "/", 32


def score(guess: Word, answer: Word) -> Pattern:
    """Greens first, then yellows from the left while the answer has a spare copy."""
    spare = [hidden for tried, hidden in zip(guess, answer, strict=True) if tried != hidden]
    pattern = ""
    for tried, hidden in zip(guess, answer, strict=True):
        if tried == hidden:
            pattern += CORRECT
        elif tried in spare:
            spare.remove(tried)
            pattern += MISPLACED
        else:
            pattern += WRONG
    return pattern


def is_win(pattern: Pattern) -> bool:
    """Whether every tile is green."""
    return bool(pattern) and not pattern.strip(CORRECT)


def score_boards(guess: Word, answers: Sequence[Word]) -> Pattern:
    """The pattern of a row, with an answer on each board."""
    return BOARD_SIGN.join([score(guess, answer) for answer in answers])


def usual_turns(boards: int) -> int:
    """Five to spare."""
    return USUAL_TURNS - 1 + boards


def board_count(rows: Sequence[Row], default: int = 1) -> int:
    """How many boards the rows are played on."""
    return rows[0][1].count(BOARD_SIGN) + 1 if rows else default


def by_board(rows: Sequence[Row], count: int = 1) -> list[list[Row]]:
    """The rows of each board, of `count` if there are none. One of several boards ends at its win."""
    if (count := board_count(rows, count)) == 1:
        return [list(rows)]
    boards: list[list[Row]] = [[] for _ in range(count)]
    for guess, patterns in rows:
        for board, pattern in zip(boards, patterns.split(BOARD_SIGN), strict=True):
            if not (board and is_win(board[-1][1])):
                board.append((guess, pattern))
    return boards


def winning_turn(rows: Sequence[Row]) -> int | None:
    """The turn, from 1, by which every answer has been guessed."""
    turns = [next((at for at, row in enumerate(board, 1) if is_win(row[1])), 0) for board in by_board(rows)]
    return max(turns) if all(turns) else None


def is_solved(rows: Sequence[Row]) -> bool:
    """Whether every answer has been guessed."""
    return winning_turn(rows) is not None


def impossibility(guess: Word, pattern: Pattern) -> str | None:
    """Why no string of letters could give this pattern, or None if one could."""
    loose = [tile for tile in zip(guess, pattern, strict=True) if tile[1] != CORRECT]
    for letter in dict.fromkeys(guess):
        marks = "".join(mark for other, mark in loose if other == letter)
        if WRONG + MISPLACED in marks:
            return f"yellows go from left to right, so a grey {letter} cannot precede a yellow one"
        if marks.count(MISPLACED) > len(loose) - len(marks):
            return f"a yellow {letter} has no other place to go"
    return None
