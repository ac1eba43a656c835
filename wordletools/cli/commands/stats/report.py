"""The three things that wordle-stats prints: statistics, a leaderboard and a sheet."""

import json
import os
from datetime import date

from wordletools.cli import streams
from wordletools.draw.leaderboard import figures_of, leaderboard_lines
from wordletools.draw.statistics import piped_statistics, terminal_statistics
from wordletools.draw.style import Style
from wordletools.record.leaderboard import leaderboard, puzzles_of, sheet, with_live_streaks
from wordletools.record.scores import Scores, Selection
from wordletools.record.tally import tally
from wordletools.wording import counted

JSON_KEYS = ("played", "won", "streak", "best_streak", "distribution", "mean")


def show_statistics(scores: Scores, selection: Selection, as_json: bool, style: Style) -> None:
    sums = tally(scores)
    if as_json:
        figures = {key: getattr(sums, key) for key in JSON_KEYS}
        streams.write_lines([json.dumps(figures)])
    elif os.isatty(streams.STDOUT):
        # A period that is over is told as it stood on its last day.
        today = min(date.today(), selection.until)
        if selection.days and scores:
            latest = max(puzzle.day for puzzle in scores)
            streams.draw([f"The {counted(selection.days, 'day')} to {latest}", ""])
        streams.draw(terminal_statistics(sums, style, selection.boards, today))
    else:
        streams.draw(piped_statistics(sums, style, selection.boards))


def show_leaderboard(
    players: dict[str, Scores], missed_cost: int | None, as_json: bool, style: Style
) -> None:
    places = leaderboard(players, missed_cost)
    if as_json:
        objects = [place._asdict() for place in places]
        streams.write_lines([json.dumps(objects)])
    elif not os.isatty(streams.STDOUT):
        streams.write_lines("\t".join(figures_of(place).values()) for place in places)
    elif places:
        places = with_live_streaks(places, players)
        streams.draw(leaderboard_lines(places, puzzles_of(players), missed_cost, style))
    else:
        streams.note("there is no player's result to rank")


def show_sheet(players: dict[str, Scores]) -> None:
    for row in sheet(players):
        streams.write_lines(["\t".join(row)])
