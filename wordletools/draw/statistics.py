"""One player's statistics, for reading."""

from copy import copy
from datetime import date

from wordletools.draw.charts import histogram
from wordletools.draw.style import Style
from wordletools.game.languages import ENGLISH, language
from wordletools.game.lists import HIDDEN
from wordletools.record.puzzles import NYT, bundled_list
from wordletools.record.statistics import Streak, Tally
from wordletools.terms import NO_WIN, USUAL_LENGTH, usual_turns

BRIEF_WIDTH = 24

Figure = tuple[str, str, str]  # a name, a number and perhaps a remark: Won 18 (90%)


def summary_lines(sums: Tally, style: Style, boards: int, today: date) -> list[str]:
    """The figures, each series' streak as it stands today, and a histogram."""
    figures = _counts(sums)
    if sums.mean:
        figures.append(("Mean of wins", f"{sums.mean:.2f}", ""))
    sections = {"": figures}
    for streak in sums.streaks:
        sections[_series_title(streak.series)] = _streak_figures(streak, today)

    everything = [figure for section in sections.values() for figure in section]
    lines = []
    for title, section in sections.items():
        if title:
            lines.append(title)
        lines += [*_lines(section, style, aligned_with=everything), ""]
    return lines + histogram(_bars(sums, boards), style)


def brief_lines(sums: Tally, style: Style, boards: int) -> list[str]:
    """What the game shows at its end, narrow enough to stand beside a board."""
    narrow = copy(style)
    narrow.width = min(style.width, BRIEF_WIDTH)
    lines = [f"Won {sums.won} of {sums.played}", *histogram(_bars(sums, boards), narrow)]
    if sums.streaks:
        latest = sums.streaks[0]
        lines.append(f"Streak {latest.current}, best {latest.best}.")
    return lines


def _counts(sums: Tally) -> list[Figure]:
    share = f"{100 * sums.won // sums.played}%" if sums.played else ""
    return [("Played", str(sums.played), ""), ("Won", str(sums.won), share)]


def _streak_figures(streak: Streak, today: date) -> list[Figure]:
    if streak.has_lapsed(today):
        current = ("Streak", "0", f"lapsed; it was {streak.current} on {streak.latest}")
    elif streak.current:
        current = ("Streak", str(streak.current), f"to {streak.latest}")
    else:
        current = ("Streak", "0", f"lost on {streak.latest}")
    return [current, ("Best streak", str(streak.best), "")]


def _series_title(series: str) -> str:
    if series == NYT:
        return "The New York Times"
    bundled = bundled_list(series)
    if bundled is None:
        return f"Daily puzzles of your list {series}"
    name, length, lang = bundled
    title = "Daily puzzles"
    if lang != ENGLISH:
        title += f" in {language(lang).name}"
    if name != HIDDEN:
        title += f" of the list '{name}'"
    if length != USUAL_LENGTH:
        title += f", {length} letters"
    return title


def _lines(figures: list[Figure], style: Style, aligned_with: list[Figure]) -> list[str]:
    """The figures in two columns. A remark that does not fit gets a line of its own."""
    name_width = max(len(name) for name, _, _ in aligned_with)
    number_width = max(len(number) for _, number, _ in aligned_with)
    lines = []
    for name, number, remark in figures:
        line = f"{name:<{name_width}} {number:>{number_width}}"
        aside = f" ({remark})" if remark else ""
        if len(line + aside) <= style.width:
            lines.append(line + aside)
        else:
            lines += [line, aside]
    return lines


def _bars(sums: Tally, boards: int) -> dict[str, int]:
    """The wins for each number of guesses that is usual or that a game took, and the losses."""
    usual = range(boards, usual_turns(boards) + 1)
    lengths = sorted({*usual, *sums.distribution})
    wins = {str(length): sums.distribution.get(length, 0) for length in lengths}
    return wins | {NO_WIN: sums.lost}
