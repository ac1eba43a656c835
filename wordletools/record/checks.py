"""Whether a game can have happened."""

from collections.abc import Sequence

from wordletools.errors import BadInput
from wordletools.formats.word import all_without_finals, without_finals
from wordletools.game import clues, lists, modes
from wordletools.game.rows import format_row
from wordletools.game.scoring import reply
from wordletools.game.transcript import Transcript
from wordletools.record.puzzles import Puzzle, daily_secret, latest_day
from wordletools.terms import BOARD_SIGN, NORMAL, Row, Word, by_board, is_win
from wordletools.wording import counted, quoted

TO_NAME_THE_LIST = "if that is no slip, name the game's own list with --answers or --lang"


def check_game(puzzle: Puzzle, game: Transcript, answers: Sequence[Word]) -> list[Word]:
    """Refuse a game that cannot have happened. Gives its guesses that are no words of ours.

    `answers` is the puzzle's list, which is empty if it is not known.
    """
    check_day(puzzle)
    if not game.rows and not game.settings.score:
        raise BadInput("no game was given", "to take one out, see --remove")
    legal = _legal_words(game, answers)
    _check_answers(game, legal)
    check_mode(game)
    if not puzzle.is_daily and not game.is_over:
        fault = f"the game is unfinished after {counted(len(game.rows), 'row')}"
        raise BadInput(fault, "only one with --date or --nyt can be")
    if puzzle.is_daily and not may_hide(game.rows, daily_secret(puzzle, answers)):
        fault = f"these rows do not fit our own puzzle of {puzzle.day}"
        raise BadInput(fault, "for that of the New York Times, add --nyt")
    return _unknown([guess for guess, _ in game.rows], legal)


def check_day(puzzle: Puzzle) -> None:
    """Refuse a puzzle that no one can have played yet."""
    if puzzle.day > latest_day():
        raise BadInput(f"{puzzle.day} is later than tomorrow")


def check_mode(game: Transcript) -> None:
    """Refuse a guess that the mode forbids. The modes are rules for one board."""
    if game.boards > 1:
        return
    for turn, (guess, _) in enumerate(game.played):
        for breach in modes.breaches(guess, game.rows[:turn], game.settings.mode or NORMAL):
            raise BadInput(
                breach,
                "for a game in normal mode give --normal, with --replace if its day is on record",
            )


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


def may_hide(rows: Sequence[Row], secret: str | None) -> bool:
    """Whether the secret, if there is one, can be the answer of these rows."""
    if not secret:
        return True
    letters = secret + "".join(guess for guess, _ in rows)
    has_final_form = without_finals(letters) != letters  # see why_impossible in game/rows.py
    return has_final_form or fits(rows, secret)


def _legal_words(game: Transcript, answers: Sequence[Word]) -> set[Word]:
    """Without their final forms. There are none if the game's list is a file that we lack."""
    if not game.rows or (game.settings.answers and not answers):
        return set()
    words = [*answers, *lists.load("all", game.length, game.settings.lang)]
    return set(all_without_finals(words))


def _unknown(words: Sequence[Word], legal: set[Word]) -> list[Word]:
    """Those of the words that are not legal, however their last letters are written."""
    return [word for word in words if legal and without_finals(word) not in legal]


def _check_answers(game: Transcript, legal: set[Word]) -> None:
    """Refuse rows that no answer gives."""
    secret = game.parsed_secret
    for number, board in enumerate(game.by_board):
        winners = [guess for guess, pattern in board if is_win(pattern)]
        answers = [secret.split(BOARD_SIGN)[number]] if secret else winners
        for answer in answers:
            _check_legal(answer, legal, game.is_bare)
            _check_replies(board, answer)
        if legal and not answers and not clues.words_that_fit(list(legal), board):
            raise BadInput("no word that we know fits all of these rows", TO_NAME_THE_LIST)


def _check_legal(answer: Word, legal: set[Word], is_bare: bool) -> None:
    if not _unknown([answer], legal):
        return
    fault = f"the answer {quoted(answer)} is not a word that we know"
    if is_bare:  # "crane wmwwn" is a row with a slip, and no win
        fault = f"{quoted(answer)} is neither a pattern of c, m and w nor a word that we know"
    raise BadInput(fault, TO_NAME_THE_LIST)


def _check_replies(board: Sequence[Row], answer: Word) -> None:
    for guess, pattern in board:
        due = reply(guess, answer)
        if pattern != due:
            row = format_row((guess, pattern))
            raise BadInput(f"{row} contradicts the answer: against {answer}, {guess} gets {due}")
