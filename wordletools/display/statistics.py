"""Statistics, for reading."""

from wordletools.display.charts import histogram
from wordletools.display.style import Style
from wordletools.history import Tally
from wordletools.rules import USUAL_TURNS


def statistics(sums: Tally, style: Style) -> list[str]:
    """The figures, and a histogram of the wins."""
    figures = [
        ("Played", sums.played, ""),
        ("Won", sums.won, f" ({100 * sums.won // sums.played}%)" if sums.played else ""),
        ("Streak", sums.streak, f" (to {sums.latest})" if sums.latest else ""),
        ("Best streak", sums.best_streak, ""),
    ]
    digits = len(str(sums.played))
    lengths = sorted({*range(1, USUAL_TURNS + 1), *sums.distribution})
    bars = histogram({str(length): sums.distribution.get(length, 0) for length in lengths}, style)
    lines = []
    for name, number, remark in figures:
        line = f"{name:<11} {number:>{digits}}"
        lines += [line + remark] if len(line + remark) <= style.width else [line, remark]
    return [*lines, "", *bars]
