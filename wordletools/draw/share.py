"""What a game leaves behind: the result to paste to friends, and the ending on the screen."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from wordletools.draw.board import MARK_NAMES, draw_boards
from wordletools.draw.charts import AXIS_AND_BLOCK, PLAIN_AXIS_AND_BLOCK
from wordletools.draw.style import COLOR_CODE, PLAIN_SIGNS, Style, columns, side_by_side, widest
from wordletools.formats.days import parse_day, puzzle_of_day
from wordletools.game.languages import ENGLISH, language
from wordletools.game.lists import BUNDLED, HIDDEN
from wordletools.game.transcript import Transcript
from wordletools.terms import (
    BOARD_SIGN,
    CORRECT,
    HARD,
    MISPLACED,
    STRICT,
    USUAL_LENGTH,
    WRONG,
    Pattern,
    by_board,
    is_win,
    winners,
    winning_turn,
)
from wordletools.wording import counted, listed, paragraph, printable

NAME = "Wordle"
AFTER_WIN = "after win"  # stands for a tile of a board that is won already
FILLER = "\u2796"  # as wide as a square in any font, so that the next board stays in line
SQUARES = {CORRECT: "🟩", MISPLACED: "🟨", WRONG: "⬛", AFTER_WIN: FILLER}
CONTRAST_SQUARES = {CORRECT: "🟧", MISPLACED: "🟦", WRONG: "⬛", AFTER_WIN: FILLER}
MOST_ACROSS = 4  # boards

GUTTER = 4  # columns between the board and the chart
UNDER_BOARD = 3  # lines that must fit: the result, the title of the share and the shell's prompt


def share_grid(
    game: Transcript, style: Style, title: str | None = None, remarks: Sequence[str] = ()
) -> list[str]:
    """'TITLE 4/6', a blank line, and a line for each row, which shows no letter.

    Each of the remarks goes after its row.
    """
    may_go_on = (game.settings.daily or game.settings.nyt) and not game.is_over
    # A win after the last turn is a loss.
    result = winning_turn(game[: game.turns]) or ("?" if may_go_on else "X")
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
        f"{game.boards} boards": (game.boards or 1) > 1,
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
    for board in by_board(game):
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
    boards = by_board(game)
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


def plain_ending(game: Transcript, style: Style) -> list[str]:
    """The ending for a pipe. A script can tell how the game went from its last line."""
    if not game.is_over:
        return _verdict(game)
    board = draw_boards(game.by_board, game.length or USUAL_LENGTH, game.turns, style)
    return [*board, "", *filter(None, [_hints_taken(game)]), *_verdict(game)]


def ending(game: Transcript, style: Style, chart: str, height: int) -> list[str]:
    """The ending for a terminal: the board, the result, a share and what the answer means.

    A board of six rows and all that just fill 24 lines, so a chart goes beside the board.
    """
    width = style.width - 1
    if not game.is_over:
        is_secret_kept = game.settings.daily or game.settings.nyt
        told = _verdict(game) + ([] if is_secret_kept else _meanings(game))
        return [line for text in told for line in paragraph(text, width)]

    is_spoken = style.theme == "text"
    room = max(1, height - UNDER_BOARD) if style.color and not is_spoken else 0
    board = draw_boards(game.by_board, game.length or USUAL_LENGTH, game.turns, style, room)
    remarks = [*_verdict(game), _hints_taken(game)]
    if game.settings.date and game.boards == 1 and game.settings.answers in (None, *BUNDLED):
        remarks.append("wordle-review judges this game.")  # it is on record
    bars = _harmless(chart, style).splitlines()
    if bars and not is_spoken and widest(board) + GUTTER + widest(bars) <= style.width:
        board = side_by_side([board, ["", *bars]], widest(board), GUTTER)
    elif bars:  # its first and last lines are words
        remarks += [f"{bars[0]}.", bars[-1]]
    result = paragraph("  ".join(filter(None, remarks)), width)
    share = share_grid(game, style)
    meanings = [line for text in _meanings(game) for line in paragraph(text, width)]
    spaced = [*board, *result, "", *share, "", *meanings]
    if len(spaced) < height:
        return spaced
    return [*board, *result, *share, *meanings]


def _verdict(game: Transcript) -> list[str]:
    """How the game went. A daily game that is left early keeps its secret."""
    said = game.settings
    if game.is_won_in_time:
        return ["Winner"]
    if not game.is_over and (said.daily or said.nyt):
        return [f"The puzzle of {said.date} will wait for you."]
    lines = ["Game over :("] if game.is_over else []
    if said.secret:
        answers = said.secret.split(BOARD_SIGN)
        subject = "The word was" if len(answers) == 1 else "The words were"
        lines.append(f"{subject} {', '.join(answers)}.")
    return lines


def _hints_taken(game: Transcript) -> str:
    hints = game.settings.hints
    return f"You took {counted(hints, 'hint')}." if hints else ""


def _meanings(game: Transcript) -> list[str]:
    """A line for each answer whose meaning is known."""
    from wordletools.coach.meanings import meaning_lines  # only a terminal needs it

    if game.settings.answers not in (None, *BUNDLED):
        return []  # a list of one's own may not be English, and French pain is bread
    answers = game.settings.secret or ""
    if game.is_won_in_time:
        answers = BOARD_SIGN.join(winners(game))
    return meaning_lines(answers.split(BOARD_SIGN), game.settings.lang)


def _harmless(chart: str, style: Style) -> str:
    """Another command's drawing with no control code but its colours, in signs that will show."""
    if not style.can_show(AXIS_AND_BLOCK):
        chart = chart.translate(str.maketrans(AXIS_AND_BLOCK, PLAIN_AXIS_AND_BLOCK))
    pieces = re.split(f"(\n|{COLOR_CODE})", chart)
    pieces[::2] = map(printable, pieces[::2])
    harmless = "".join(pieces)
    return harmless if style.color else re.sub(COLOR_CODE, "", harmless)
