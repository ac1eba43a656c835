"""A group's leaderboard, for reading and for posting back to the chat."""

import re
import unicodedata
from collections.abc import Sequence

from wordletools.chats.people import player_name
from wordletools.draw.charts import table
from wordletools.draw.style import Style
from wordletools.draw.widths import columns, widest
from wordletools.formats.days import puzzle_of_day
from wordletools.record.leaderboard import LOSS_GUESSES, Place
from wordletools.record.puzzles import Puzzle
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
OCCASIONAL = "Played under a third of the puzzles"

# The signs that a chat takes for a mention, a command, a link or markup, and signs that look like
# them. Without a slash, no name reads as a result either.
LOOKALIKES = str.maketrans(
    "@#/\\*~`|<>[]", "\uff20\uff03\u2215\u2216\u2217\u223c\u02cb\u2223\u2039\u203a\uff3b\uff3d"
)
EMPHASIS = r"(?<![^\W_])_|_(?![^\W_])"  # an underscore between two letters is none
LOW_LINE = "\uff3f"
LEFT_TO_RIGHT = "\u200e"


def figures_of(place: Place) -> dict[str, str]:
    """Each column as text, by its name."""
    figures = {name: str(value) for name, value in place._asdict().items()}
    figures["mean"] = f"{place.mean:.2f}"
    return figures


def leaderboard_lines(
    places: Sequence[Place], puzzles: Sequence[Puzzle], missed_cost: int | None, style: Style
) -> list[str]:
    """A title, the regular players by rank, and the occasional ones below them."""
    regulars, occasional = _by_attendance(places)
    badges = [_badge(rank, style) for rank in _ranks(regulars)] + [""] * len(occasional)
    lines = list(filter(None, _table(regulars + occasional, badges, style)))
    if occasional:
        below = len(lines) - len(occasional)
        lines = [*lines[:below], "", f"{OCCASIONAL}:", *lines[below:]]
    return [*_fitted(_title(puzzles), style), "", *lines, "", *_fitted(_key(missed_cost), style)]


def shared_lines(
    places: Sequence[Place], puzzles: Sequence[Puzzle], missed_cost: int | None, style: Style
) -> list[str]:
    """The leaderboard to paste into a chat: whole names, and no columns that need lining up.

    No line has a colon, which would make a sender of the words before it when the chat is read.
    """
    regulars, occasional = _by_attendance(places)
    name, _, days = _title(puzzles)
    lines = [f"{name.removesuffix(':')} ({days})"]
    for rank, place in zip(_ranks(regulars), regulars, strict=True):
        badge = _badge(rank, style)
        # A chat would take "4." for a list, and number it afresh.
        lines.append(_shared_line(_ordinal(rank) if badge.isdecimal() else badge, place))
    if occasional:
        lines += ["", OCCASIONAL]
        lines += [_shared_line(style.either("·", "."), place) for place in occasional]
    return [*lines, "", " ".join(_key(missed_cost))]


def _shared_line(badge: str, place: Place) -> str:
    played = f"{place.played} of {place.played + place.missed}"
    return f"{badge} {_for_a_chat(place.player)} {place.mean:.2f} ({played})"


def _for_a_chat(player: str) -> str:
    """A name that a chat shows as it is, and that leaves the figures after it in their order."""
    name = re.sub(EMPHASIS, LOW_LINE, _for_eyes(player).translate(LOOKALIKES))
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return LEFT_TO_RIGHT + name + LEFT_TO_RIGHT
    return name


def _for_eyes(player: str) -> str:
    """A name without the apostrophe that only a spreadsheet needs, as before a telephone number."""
    if player.startswith("'") and player_name(player[1:]) == player:
        return player[1:]
    return player


def _ordinal(rank: int) -> str:
    """1st, 2nd, 11th, 23rd."""
    is_teen = rank % 100 in (11, 12, 13)
    ending = "th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{ending}"


def _by_attendance(places: Sequence[Place]) -> tuple[list[Place], list[Place]]:
    """Those who get a rank, and those who played too seldom. If all did, all get one."""
    regulars = [place for place in places if place.is_regular]
    if not regulars:
        return list(places), []
    return regulars, [place for place in places if not place.is_regular]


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
    if all(puzzle.is_nyt for puzzle in puzzles):
        name += f" {numbers}"
    return [f"{name}:", f"{counted(len(puzzles), 'puzzle')},", days]


def _key(missed_cost: int | None) -> list[str]:
    if missed_cost is None:
        return [f"A loss counts {LOSS_GUESSES} guesses."]
    return [f"A loss counts {LOSS_GUESSES} guesses,", f"and a missed puzzle {missed_cost}."]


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


def _table(places: Sequence[Place], badges: Sequence[str], style: Style) -> list[str]:
    """Two lines of headings, and for each place a badge, a name and the figures that fit."""
    badge_width = max(columns(MEDALS[1]), len(str(len(places))))
    names = ["", PLAYER, *(_as_shown(place.player, style) for place in places)]
    figures = list(map(figures_of, places))
    cells = {key: [*HEADINGS[key], *(each[key] for each in figures)] for key in HEADINGS}

    def room_for_names() -> int:
        taken = sum(len(GAP) + widest(column) for column in cells.values())
        return style.width - badge_width - len(" ") - taken

    for key in LEAST_NEEDED:
        if room_for_names() < min(widest(names), SHORTEST_NAME):
            del cells[key]
    name_width = max(1, min(LONGEST_NAME, room_for_names()))
    starts = [
        f"{' ' * (badge_width - columns(badge))}{badge} {_shortened(name, name_width, style)}"
        for badge, name in zip(["", "", *badges], names, strict=True)
    ]
    return [line.rstrip() for line in table(list(zip(starts, *cells.values(), strict=True)))]


def _as_shown(name: str, style: Style) -> str:
    """The name as the terminal will get it, with ? for what its encoding lacks."""
    return _for_eyes(name).encode(style.encoding, "replace").decode(style.encoding)


def _shortened(name: str, width: int, style: Style) -> str:
    if columns(name) <= width:
        return name
    while columns(name) >= width:
        name = name[:-1]
    # A joiner would take the ellipsis for an emoji.
    return name.rstrip(" \u200d") + style.either("…", "~")
