"""Statistics, for reading."""

from wordletools.cli.display.charts import LOSSES, histogram
from wordletools.cli.display.style import Style
from wordletools.game.boards import usual_turns
from wordletools.record.history import Tally


def statistics(sums: Tally, style: Style, boards: int, is_full: bool) -> list[str]:
    """The figures, and a histogram of the wins. In full, also their mean and a bar for losses."""
    figures = [
        ("Played", str(sums.played), ""),
        ("Won", str(sums.won), f" ({100 * sums.won // sums.played}%)" if sums.played else ""),
        ("Streak", str(sums.streak), f" (to {sums.latest})" if sums.latest else ""),
        ("Best streak", str(sums.best_streak), ""),
    ]
    bars = {
        str(size): sums.distribution.get(size, 0)
        for size in sorted({*range(boards, usual_turns(boards) + 1), *sums.distribution})
    }
    if is_full:
        figures[2:2] = [("Mean of wins", f"{sums.mean:.2f}", "")] if sums.mean else []
        bars[LOSSES] = sums.played - sums.won
    names, digits = (max(len(figure[at]) for figure in figures) for at in (0, 1))
    lines = []
    for name, number, remark in figures:
        line = f"{name:<{names}} {number:>{digits}}"
        lines += [line + remark] if len(line + remark) <= style.width else [line, remark]
    return [*lines, "", *histogram(bars, style)]
