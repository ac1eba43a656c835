"""Catching the slips that people make when they type a game in."""

from collections.abc import Sequence

from wordletools.errors import BadInput
from wordletools.formats.word import without_finals
from wordletools.game import lists, pick
from wordletools.game.scoring import reply
from wordletools.game.transcript import check_one_game
from wordletools.record.puzzles import Puzzle
from wordletools.terms import Row, Word, by_board
from wordletools.wording import counted, quoted


def played_rows(rows_of_words: list[Row], turns: int) -> list[Row]:
    """The rows of bare words that were guessed. After a lost game, the answer is one word more."""
    check_one_game(rows_of_words)
    if len(rows_of_words) > turns + 1:
        most = f"{counted(turns, 'guess', 'guesses')} and the answer"
        raise BadInput(f"{len(rows_of_words)} words are too many: a game has at most {most}")
    return rows_of_words[:turns]


def unknown_words(rows: Sequence[Row], answers: Sequence[Word]) -> list[Word]:
    """The guesses that are neither bundled words nor among the answers."""
    guesses = [guess for guess, _ in rows]
    legal = [*answers, *lists.load("all", len(guesses[0]))]
    known = set(without_finals(" ".join(legal)).split())
    return [guess for guess in guesses if without_finals(guess) not in known]


def check_answer(rows_of_words: Sequence[Row], unknown: Sequence[Word]) -> None:
    """Refuse bare words that end in an unknown one. "crane wmwwn" is a row with a slip, no win."""
    answer, _ = rows_of_words[-1]
    if answer in unknown:
        fault = f"{quoted(answer)} is neither a pattern of c, m and w nor a word that we know"
        raise BadInput(
            f"{fault}; give each guess with its pattern",
            "or name the game's own list with --answers",
        )


def fits_own_puzzle(rows: Sequence[Row], puzzle: Puzzle, answers: Sequence[Word]) -> bool:
    """Whether the rows are what the day's puzzle from these answers would have given."""
    if len(answers) < puzzle.boards:
        return True  # there is no such puzzle to tell by
    hidden = pick.daily_boards(answers, puzzle.day, puzzle.boards)
    for board, answer in zip(by_board(rows, puzzle.boards), hidden, strict=True):
        if any(reply(guess, answer) != pattern for guess, pattern in board):
            return False
    return True
