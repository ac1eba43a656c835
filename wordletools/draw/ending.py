"""The ending of a game: its last board, how it went, its share and what the word means."""

import re

from wordletools.draw.board import draw_boards
from wordletools.draw.charts import AXIS_AND_BLOCK, PLAIN_AXIS_AND_BLOCK
from wordletools.draw.share import share_grid
from wordletools.draw.style import Style
from wordletools.draw.widths import COLOR_CODE, side_by_side, widest
from wordletools.game.languages import language
from wordletools.game.lists import BUNDLED
from wordletools.game.transcript import Transcript
from wordletools.terms import BOARD_SIGN, Word, winners
from wordletools.wording import counted, paragraph, printable

GUTTER = 4  # columns between the board and the chart
UNDER_BOARD = 3  # lines that must fit: the result, the title of the share and the shell's prompt


def plain_ending(game: Transcript, style: Style) -> list[str]:
    """The ending for a pipe. A script can tell how the game went from its last line."""
    if not game.is_over:
        return _verdict(game, style)
    board = draw_boards(game, style)
    return [*board, "", *filter(None, [_hints_taken(game)]), *_verdict(game, style)]


def ending(game: Transcript, style: Style, chart: str, height: int) -> list[str]:
    """The ending for a terminal: the board, the result, a share and what the answer means.

    A board of six rows and all that just fill 24 lines, so a chart goes beside the board.
    """
    width = style.width - 1
    if not game.is_over:
        told = _verdict(game, style) + ([] if game.settings.is_of_a_day else _meanings(game))
        return [line for text in told for line in paragraph(text, width)]

    is_spoken = style.theme == "text"
    room = max(1, height - UNDER_BOARD) if style.color and not is_spoken else 0
    board = draw_boards(game, style, room)
    remarks = [*_verdict(game, style), _hints_taken(game)]
    if game.settings.date and game.boards == 1 and _has_bundled_list(game):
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


def _verdict(game: Transcript, style: Style) -> list[str]:
    """How the game went. A daily game that is left early keeps its secret."""
    said = game.settings
    if not game.is_over and said.is_of_a_day:
        return [f"The puzzle of {said.date} will wait for you."]
    answers = _answers(game)
    written = [_written(answer, game, style) for answer in answers]
    subject = "The word was" if len(answers) == 1 else "The words were"
    naming = [f"{subject} {', '.join(written)}."] if answers else []
    if game.is_won_in_time:  # the board shows the tiles, so only accents are news
        return ["Winner"] if written == answers else [*naming, "Winner"]
    return ["Game over :(", *naming] if game.is_over else naming


def _answers(game: Transcript) -> list[Word]:
    if game.is_won_in_time:
        return list(winners(game.rows))
    return game.settings.secret.split(BOARD_SIGN) if game.settings.secret else []


def _written(answer: Word, game: Transcript, style: Style) -> str:
    """An answer with its accents. In a list of one's own, cote may be côte and not côté."""
    if not _has_bundled_list(game):
        return answer
    return style.either(language(game.settings.lang).written(answer), answer)


def _has_bundled_list(game: Transcript) -> bool:
    return game.settings.answers in (None, *BUNDLED)


def _hints_taken(game: Transcript) -> str:
    hints = game.settings.hints
    return f"You took {counted(hints, 'hint')}." if hints else ""


def _meanings(game: Transcript) -> list[str]:
    """A line for each answer whose meaning is known."""
    from wordletools.coach.meanings import meaning_lines  # only a terminal needs it

    if not _has_bundled_list(game):
        return []  # a list of one's own may not be English, and French pain is bread
    return meaning_lines(_answers(game), game.settings.lang)


def _harmless(chart: str, style: Style) -> str:
    """Another command's drawing with no control code but its colours, in signs that will show."""
    if not style.can_show(AXIS_AND_BLOCK):
        chart = chart.translate(str.maketrans(AXIS_AND_BLOCK, PLAIN_AXIS_AND_BLOCK))
    pieces = re.split(f"(\n|{COLOR_CODE})", chart)
    pieces[::2] = map(printable, pieces[::2])
    harmless = "".join(pieces)
    return harmless if style.color else re.sub(COLOR_CODE, "", harmless)
