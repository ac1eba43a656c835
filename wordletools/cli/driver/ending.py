"""What a finished game leaves on the screen.

A board of six rows, the result and a grid to share just fill 24 lines. So a daily game's
distribution goes beside the board, and where there is no room for that, into a sentence.
"""

from wordletools.cli import streams
from wordletools.cli.driver import messages
from wordletools.cli.driver.session import Session
from wordletools.cli.driver.views import LineView
from wordletools.draw.charts import LOSSES, histogram
from wordletools.draw.style import Style, side_by_side, widest
from wordletools.errors import BadInput
from wordletools.terms import usual_turns

GUTTER = 4  # columns between the board and the chart
CHART_WIDTH = 24
RESULT_LINES = 3  # under the board: the result, the title of the grid and the shell's prompt
# The grid gets empty lines around it if it is this short, or the window this tall.
SHORT_GRID = 4
TALL_WINDOW = 27


class Figures:
    """A daily series, from the JSON of wordle-stats."""

    def __init__(self, text: str, boards: int) -> None:
        import json  # only this ending needs it

        sums = json.loads(text)
        self.streak = f"Streak {sums['streak']}, best {sums['best_streak']}."
        self.heading = f"Won {sums['won']} of {sums['played']}"
        self.losses: int = sums["played"] - sums["won"]
        self.wins = dict.fromkeys(range(boards, usual_turns(boards) + 1), 0)  # by their guesses
        for guesses, count in sums["distribution"].items():
            self.wins[int(guesses)] = count

    def chart(self, style: Style) -> list[str]:
        bars = {str(guesses): count for guesses, count in sorted(self.wins.items())}
        bars[LOSSES] = self.losses
        return ["", self.heading, *histogram(bars, style)]

    def sentence(self) -> str:
        """Such as 'Won 5 of 6: 1 in 3, 4 in 4 guesses.'"""
        parts = [f"{count} in {guesses}" for guesses, count in sorted(self.wins.items()) if count]
        if not parts:
            return f"{self.heading}."
        noun = "guess" if parts[-1].endswith(" in 1") else "guesses"
        return f"{self.heading}: {', '.join(parts)} {noun}."


def show_ending(game: Session, view: LineView, news: str) -> None:
    """The last board and the result. A terminal gets a streak and a grid to share as well."""
    hints = messages.hints_taken(game)
    verdict = messages.verdict(game)
    if not view.prompt.is_interactive:
        view.show_last_board()
        streams.draw(["", *filter(None, [news, hints, *verdict])])  # scripts read the last line
        return

    figures = _daily_figures(game)
    remarks = [*verdict, hints]
    if figures is None:
        view.show_last_board()
    elif _show_board_with_chart(view, figures):
        remarks.append(figures.streak)
    else:
        view.show_last_board()
        remarks += [figures.streak, figures.sentence()]
    view.prompt.say("  ".join(filter(None, [*remarks, news])))
    _show_share_grid(game, view)
    puzzle = game.puzzle
    if puzzle.is_recorded and puzzle.boards == 1 and not puzzle.alphabet:
        view.prompt.say("wordle-review judges this game.")


def _daily_figures(game: Session) -> Figures | None:
    if not game.puzzle.date:
        return None
    try:
        text = game.shell.run("stats", {"daily": True, "json": True, **game.series()})
    except BadInput:
        return None  # the player was told when the game could not be saved
    return Figures(text, game.puzzle.boards)


def _show_board_with_chart(view: LineView, figures: Figures) -> bool:
    """Returns False, and shows nothing, if they do not fit side by side."""
    color = view.looks["color"] == "always"
    theme = view.looks["theme"] or ("grid" if color else "boxes")
    if theme == "text":  # a screen reader would mix the two up
        return False
    board = view.draw("render", {"theme": theme}).splitlines()
    window = streams.terminal_size()
    is_too_wide = widest(board) + GUTTER + CHART_WIDTH > window.columns
    if is_too_wide or len(board) + RESULT_LINES > window.lines:
        return False

    style = Style(color, bool(view.looks["contrast"]), streams.drawing_encoding(), CHART_WIDTH)
    style.is_console = color and streams.is_linux_console()
    view.clear()
    streams.draw(side_by_side([board, figures.chart(style)], widest(board), GUTTER))
    return True


def _show_share_grid(game: Session, view: LineView) -> None:
    options = {"share": True, "title": messages.title(game.puzzle), **game.mode_flags}
    grid = view.draw("render", options)
    if len(game.rows) <= SHORT_GRID or streams.terminal_size().lines >= TALL_WINDOW:
        streams.draw(["", grid, ""])
    else:
        streams.draw([grid])
