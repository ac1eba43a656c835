"""The share: a result to paste to friends, which shows no letter."""

from collections.abc import Sequence
from itertools import zip_longest

from wordletools.draw.board import MARK_NAMES
from wordletools.draw.style import PLAIN_SIGNS, Style
from wordletools.draw.widths import columns
from wordletools.formats.days import parse_day, puzzle_of_day
from wordletools.game.languages import ENGLISH, language
from wordletools.game.lists import HIDDEN
from wordletools.game.transcript import Transcript
from wordletools.terms import (
    CORRECT,
    HARD,
    MISPLACED,
    NO_WIN,
    STRICT,
    USUAL_LENGTH,
    WRONG,
    Pattern,
    is_win,
    winning_turn,
)
from wordletools.wording import listed

NAME = "Wordle"
AFTER_WIN = "after win"  # stands for a tile of a board that is won already
FILLER = "\u2796"  # as wide as a square in any font, so that the next board stays in line
SQUARES = {CORRECT: "🟩", MISPLACED: "🟨", WRONG: "⬛", AFTER_WIN: FILLER}
CONTRAST_SQUARES = {CORRECT: "🟧", MISPLACED: "🟦", WRONG: "⬛", AFTER_WIN: FILLER}
MOST_ACROSS = 4  # boards


def share_grid(
    game: Transcript, style: Style, title: str | None = None, remarks: Sequence[str] = ()
) -> list[str]:
    """'TITLE 4/6', a blank line, and a line for each row, which shows no letter.

    Each of the remarks goes after its row.
    """
    may_go_on = game.settings.is_of_a_day and not game.is_over
    # A win after the last turn is a loss.
    result = game.settings.score or winning_turn(game.rows[: game.turns])
    result = result or ("?" if may_go_on else NO_WIN)
    star = "*" if game.settings.mode in (HARD, STRICT) else ""
    heading = f"{title_of(game) if title is None else title} {result}/{game.turns}{star}"
    lines = _in_words(game) if style.theme == "text" else _in_squares(game, style)
    for number, remark in enumerate(remarks, 1):
        lines[number] = f"{lines[number]} {remark}".rstrip()
    return [heading, *lines]


def title_of(game: Transcript) -> str:
    """Its name. Only the usual daily puzzle is plain `Wordle DATE`, which wordle-chat reads."""
    said = game.settings
    if said.nyt and said.date:
        return f"{NAME} {puzzle_of_day(parse_day(said.date)):,}"
    if not said.answers:  # it is not known to be a game of ours
        return NAME
    parts = {
        language(said.lang).name: said.lang not in (None, ENGLISH),
        f"{game.length} letters": game.length not in (None, USUAL_LENGTH),
        "custom": said.answers != HIDDEN,
        f"{game.boards} boards": game.boards > 1,
        "adversary": said.adversary,
        f"{said.date}": said.daily,
    }
    return " ".join([NAME, *(part for part, applies in parts.items() if applies)])


def _in_squares(game: Transcript, style: Style) -> list[str]:
    """The boards side by side, with a blank line over each band of them."""
    signs = CONTRAST_SQUARES if style.contrast else SQUARES
    if not style.can_show("".join(signs.values())):
        signs = PLAIN_SIGNS | {AFTER_WIN: " "}
    grids = []
    for board in game.by_board:
        grids.append(["".join(signs[mark] for mark in pattern) for _, pattern in board])
    no_row = signs[AFTER_WIN] * (game.length or 0)
    fitting = style.width // (columns(no_row) + 1)
    across = max(1, min(MOST_ACROSS, fitting))
    lines = []
    for start in range(0, len(grids), across):
        band = grids[start : start + across]
        lines.append("")
        lines += [" ".join(parts) for parts in zip_longest(*band, fillvalue=no_row)]
    return lines


def _in_words(game: Transcript) -> list[str]:
    """A sentence for each row, for whoever uses a screen reader."""
    boards = game.by_board
    lines = []
    for number, board in enumerate(boards, 1):
        lines.append("")
        if len(boards) > 1:
            lines.append(f"Board {number}:")
        for turn, (_, pattern) in enumerate(board, 1):
            lines.append(f"Guess {turn}: {_told(pattern)}.")
    return lines


def _told(pattern: Pattern) -> str:
    """A pattern in words.

    >>> _told("wmwcm")
    'letter 4 correct, letters 2 and 5 misplaced'
    """
    if is_win(pattern):
        return "all correct"
    clauses = []
    for mark in CORRECT, MISPLACED:
        places = [str(place) for place, each in enumerate(pattern, 1) if each == mark]
        if places:
            noun = "letter" if len(places) == 1 else "letters"
            clauses.append(f"{noun} {listed(places)} {MARK_NAMES[mark]}")
    return ", ".join(clauses) or "all wrong"
