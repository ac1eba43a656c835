"""One player's statistics, for reading."""

from datetime import date
from typing import NamedTuple

from wordletools.draw.charts import LOSSES, histogram
from wordletools.draw.style import Style
from wordletools.record.puzzles import NYT, bundled_list
from wordletools.record.tally import Streak, Tally
from wordletools.terms import USUAL_LENGTH, usual_turns


class Figure(NamedTuple):
    """A line such as "Won 18 (90%)"."""

    name: str
    number: str
    remark: str = ""


def piped_statistics(sums: Tally, style: Style, boards: int) -> list[str]:
    """The figures and a histogram of the wins. Scripts read this, so its layout is fixed."""
    latest = f"to {sums.streaks[0].latest}" if sums.streaks else ""
    figures = [
        *_counts(sums),
        Figure("Streak", str(sums.streak), latest),
        Figure("Best streak", str(sums.best_streak)),
    ]
    return [*_lines(figures, style), "", *histogram(_bars(sums, boards), style)]


def terminal_statistics(sums: Tally, style: Style, boards: int, today: date) -> list[str]:
    """With the mean, a bar for losses, and each series' streak as it stands today."""
    figures = _counts(sums)
    if sums.mean:
        figures.append(Figure("Mean of wins", f"{sums.mean:.2f}"))
    sections = {"": figures}
    for streak in sums.streaks:
        sections[_series_title(streak.series)] = _streak_figures(streak, today)

    everything = [figure for section in sections.values() for figure in section]
    lines = []
    for title, section in sections.items():
        if title:
            lines.append(title)
        lines += [*_lines(section, style, aligned_with=everything), ""]
    bars = _bars(sums, boards)
    bars[LOSSES] = sums.lost
    return lines + histogram(bars, style)


def _counts(sums: Tally) -> list[Figure]:
    share = f"{100 * sums.won // sums.played}%" if sums.played else ""
    return [Figure("Played", str(sums.played)), Figure("Won", str(sums.won), share)]


def _streak_figures(streak: Streak, today: date) -> list[Figure]:
    if streak.has_lapsed(today):
        current = Figure("Streak", "0", f"lapsed; it was {streak.current} on {streak.latest}")
    elif streak.current:
        current = Figure("Streak", str(streak.current), f"to {streak.latest}")
    else:
        current = Figure("Streak", "0", f"lost on {streak.latest}")
    return [current, Figure("Best streak", str(streak.best))]


def _series_title(series: str) -> str:
    if series == NYT:
        return "The New York Times"
    bundled = bundled_list(series)
    if bundled is None:
        return f"Daily puzzles of your list {series}"
    name, length = bundled
    title = "Daily puzzles"
    if name != "classic":
        title += f" of the list '{name}'"
    if length != USUAL_LENGTH:
        title += f", {length} letters"
    return title


def _lines(
    figures: list[Figure], style: Style, aligned_with: list[Figure] | None = None
) -> list[str]:
    """The figures in two columns. A remark that does not fit gets a line of its own."""
    name_width = max(len(figure.name) for figure in aligned_with or figures)
    number_width = max(len(figure.number) for figure in aligned_with or figures)
    lines = []
    for figure in figures:
        line = f"{figure.name:<{name_width}} {figure.number:>{number_width}}"
        remark = f" ({figure.remark})" if figure.remark else ""
        if len(line + remark) <= style.width:
            lines.append(line + remark)
        else:
            lines += [line, remark]
    return lines


def _bars(sums: Tally, boards: int) -> dict[str, int]:
    """The wins for each number of guesses that a usual game can take, and any other that did."""
    usual = range(boards, usual_turns(boards) + 1)
    lengths = sorted({*usual, *sums.distribution})
    return {str(length): sums.distribution.get(length, 0) for length in lengths}
