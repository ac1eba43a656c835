"""A row as text: a guess and its pattern, however they were typed."""

from collections.abc import Sequence

from wordletools.errors import BadInput
from wordletools.formats.word import EMOJI_STYLE, parse_pattern, parse_word, spelt, without_finals
from wordletools.game.languages import language
from wordletools.game.scoring import impossibility
from wordletools.game.settings import Settings
from wordletools.terms import BOARD_SIGN, MAX_BOARDS, Pattern, Row, Word, board_count, is_win
from wordletools.wording import counted, quoted


def format_row(row: Row) -> str:
    """A row as commands write it."""
    return " ".join(row)


def parse_guess(text: str, lang: str | None, length: int | None = None) -> Word:
    """A word, spelt in the tiles of a language."""
    if not text.isascii():
        text = language(lang).in_tiles(spelt(text))
    return parse_word(text, length)


def parse_row(parts: Sequence[str], earlier: Sequence[Row], settings: Settings) -> Row:
    """The row in some fields. It has the length and the boards of the rows before it.

    >>> parse_row(["CRANE", ".y.g."], [], Settings())
    ('crane', 'wmwcw')
    """
    guess = parse_guess(parts[0], settings.lang, len(earlier[0][0]) if earlier else None)
    texts = _pattern_texts(parts)
    _check_boards(guess, texts, board_count(earlier, settings.boards or len(texts)))
    won = _won_boards(earlier[-1]) if earlier and len(texts) > 1 else []
    patterns = [
        "" if board in won else _pattern(guess, text, board) for board, text in enumerate(texts, 1)
    ]
    if sum(map(is_win, patterns)) > 1:
        raise BadInput(f"{guess} wins two boards, but each has a different answer")
    return guess, BOARD_SIGN.join(patterns)


def _pattern_texts(parts: Sequence[str]) -> list[str]:
    """What the fields of a row give for each board. The tiles of a pattern may stand apart."""
    guess, *pieces = parts
    if not pieces:
        raise BadInput(f"{quoted(guess)} has no pattern after it")
    text = "".join(pieces)
    are_single_tiles = all(len(piece.rstrip(EMOJI_STYLE)) <= 1 for piece in pieces)
    if len(pieces) > 1 and not are_single_tiles and BOARD_SIGN not in text:
        raise BadInput(f"{quoted(' '.join(parts))} is not one GUESS PATTERN row")
    return text.split(BOARD_SIGN)


def _check_boards(guess: Word, texts: list[str], boards: int) -> None:
    if len(texts) != boards:
        wanted = f"the game has {counted(boards, 'board')}"
    elif boards > MAX_BOARDS:
        wanted = f"the limit is {MAX_BOARDS}"
    else:
        return
    row = quoted(f"{guess} {BOARD_SIGN.join(texts)}")
    raise BadInput(f"the row {row} has {counted(len(texts), 'pattern')}, but {wanted}")


def _won_boards(row: Row) -> list[int]:
    """The boards, from 1, that this row wins or has no pattern for."""
    patterns = row[1].split(BOARD_SIGN)
    return [board for board, pattern in enumerate(patterns, 1) if not pattern or is_win(pattern)]


def _pattern(guess: Word, text: str, board: int) -> Pattern:
    if not text:
        raise BadInput(f"{guess} has no pattern for board {board}, which is not won yet")
    pattern = parse_pattern(text, guess)
    reason = why_impossible((guess, pattern))
    if reason:
        raise BadInput(f"{guess} {text} is impossible: {reason}")
    return pattern


def why_impossible(row: Row) -> str | None:
    """Why no string of letters gives this row, or None if one does.

    The first release scored a final ς apart from its usual sigma, and records still hold such
    rows. So a row passes if it is possible either way.
    """
    guess, pattern = row
    return impossibility(guess, pattern) and impossibility(without_finals(guess), pattern)
