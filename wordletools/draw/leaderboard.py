"""A group's leaderboard, for reading and for posting back to the chat."""

from collections.abc import Sequence

from wordletools.draw.style import Style, columns, padded
from wordletools.formats.days import puzzle_of_day
from wordletools.record.leaderboard import LOSS, Place
from wordletools.record.puzzles import NYT, Puzzle
from wordletools.wording import counted

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
GAP = "  "
LONGEST_NAME = 24  # columns
SHORTEST_NAME = 10  # columns that a narrow terminal leaves a name before it drops a figure
# A heading takes two lines, which keeps the table narrow enough for a message.
HEADINGS = {
    "mean": ("", "mean"),
    "played": ("", "played"),
    "won": ("", "won"),
    "missed": ("", "missed"),
    "best_of_day": ("best", "of day"),
    "streak": ("", "streak"),
    "best_streak": ("best", "streak"),
}
LEAST_NEEDED = ("best_streak", "missed", "won", "streak", "best_of_day")  # dropped in this order
PLAYER = "player"
OCCASIONAL = "Played under a third of the puzzles:"


def figures_of(place: Place) -> dict[str, str]:
    """Each column as text, by its name."""
    figures = {name: str(value) for name, value in place._asdict().items()}
    figures["mean"] = f"{place.mean:.2f}"
    return figures


def leaderboard_lines(
    places: Sequence[Place], puzzles: Sequence[Puzzle], missed_cost: int | None, style: Style
) -> list[str]:
    """A title, the regular players by rank, and the occasional ones below them."""
    regulars = [place for place in places if place.is_regular]
    occasional = [place for place in places if not place.is_regular]
    if not regulars:
        regulars, occasional = occasional, []

    table = _Table(places, style)
    lines = [*_fitted(_title(puzzles), style), "", *table.headings()]
    for rank, place in zip(_ranks(regulars), regulars, strict=True):
        lines.append(table.row(_badge(rank, style), place))
    if occasional:
        lines += ["", OCCASIONAL]
        lines += [table.row("", place) for place in occasional]
    return [*lines, "", *_fitted(_key(missed_cost), style)]


def _title(puzzles: Sequence[Puzzle]) -> list[str]:
    first = puzzles[0].day
    last = puzzles[-1].day
    if first == last:
        days = str(first)
        numbers = f"{puzzle_of_day(first):,}"
    else:
        days = f"{first} to {last}"
        numbers = f"{puzzle_of_day(first):,} to {puzzle_of_day(last):,}"
    name = "Wordle"
    if all(puzzle.name == NYT for puzzle in puzzles):
        name += f" {numbers}"
    return [f"{name}:", f"{counted(len(puzzles), 'puzzle')},", days]


def _key(missed_cost: int | None) -> list[str]:
    if missed_cost is None:
        return [f"A loss counts {LOSS} guesses."]
    return [f"A loss counts {LOSS} guesses,", f"and a missed puzzle {missed_cost}."]


def _fitted(phrases: list[str], style: Style) -> list[str]:
    """The phrases on one line if it fits, else on a line each."""
    line = " ".join(phrases)
    return [line] if len(line) <= style.width else phrases


def _ranks(places: Sequence[Place]) -> list[int]:
    """Equal means share a rank: 1, 2, 2, 4."""
    rank_of_mean: dict[float, int] = {}
    return [rank_of_mean.setdefault(place.mean, rank) for rank, place in enumerate(places, 1)]


def _badge(rank: int, style: Style) -> str:
    if rank in MEDALS and style.can_show(MEDALS[rank]):
        return MEDALS[rank]
    return str(rank)


class _Table:
    """The widths of the columns: a rank, a name, and as many figures as the terminal takes."""

    def __init__(self, places: Sequence[Place], style: Style) -> None:
        self._style = style
        self._rank_width = max(columns(MEDALS[1]), len(str(len(places))))
        self._widths = {name: max(map(len, heading)) for name, heading in HEADINGS.items()}
        for figures in map(figures_of, places):
            for name, width in self._widths.items():
                self._widths[name] = max(width, len(figures[name]))

        names = [PLAYER, *(self._shown(place.player) for place in places)]
        longest_name = max(map(columns, names))
        for name in LEAST_NEEDED:
            if self._room_for_name() < min(longest_name, SHORTEST_NAME):
                del self._widths[name]
        self._name_width = max(1, min(longest_name, LONGEST_NAME, self._room_for_name()))

    def _room_for_name(self) -> int:
        figures = sum(len(GAP) + width for width in self._widths.values())
        return self._style.width - self._rank_width - len(" ") - figures

    def headings(self) -> list[str]:
        upper = {name: heading[0] for name, heading in HEADINGS.items()}
        lower = {name: heading[1] for name, heading in HEADINGS.items()}
        lines = [self._line("", "", upper), self._line("", self._shortened(PLAYER), lower)]
        return [line.rstrip() for line in lines if line.strip()]

    def row(self, badge: str, place: Place) -> str:
        name = self._shortened(self._shown(place.player))
        return self._line(badge, name, figures_of(place))

    def _line(self, badge: str, name: str, figures: dict[str, str]) -> str:
        indent = " " * (self._rank_width - columns(badge))
        start = f"{indent}{badge} {padded(name, self._name_width)}"
        cells = [figures[column].rjust(width) for column, width in self._widths.items()]
        return GAP.join([start, *cells])

    def _shown(self, name: str) -> str:
        """The name as the terminal will get it, with ? for what its encoding lacks."""
        encoding = self._style.encoding
        if name.startswith("'+"):  # a telephone number: only a spreadsheet needs its apostrophe
            name = name[1:]
        return name.encode(encoding, "replace").decode(encoding)

    def _shortened(self, name: str) -> str:
        if columns(name) <= self._name_width:
            return name
        while columns(name) >= self._name_width:
            name = name[:-1]
        ellipsis = "…" if self._style.can_show("…") else "~"
        return name.rstrip(" \u200d") + ellipsis  # a joiner would take the ellipsis for an emoji
