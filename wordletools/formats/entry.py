"""A line of the record. wordle-log(1) describes it; every later release must still read it."""

import re
from collections.abc import Iterator
from datetime import date

from wordletools.history import Game

SIGNATURE = "wordle-log/"
VERSION = 1
ENTRY = re.compile(
    rf"{VERSION} (\d{{4}}-\d\d-\d\d) (daily|game):([0-9a-z]+) (normal|hard) turns=(\d{{1,6}})"
    r"((?: \w+=[cmw]+)*) (won|lost|open)(?:\s|\0|$)"
)


def format_entry(game: Game) -> str:
    """The line for a game. Its state comes last, so a torn line never passes for a whole one."""
    rows = [f"{guess}={pattern}" for guess, pattern in game.rows]
    rules = ["hard" if game.hard else "normal", f"turns={game.turns}"]
    return " ".join(
        [f"{SIGNATURE}{VERSION}", puzzle_text(game.day, game.is_daily, game.name), *rules, *rows, _state(game)]
    )


def puzzle_text(day: date, is_daily: bool, name: str) -> str:
    """How a line names its puzzle."""
    return f"{day} {'daily' if is_daily else 'game'}:{name}"


def parse_entries(line: str) -> Iterator[Game | None]:
    """The games on a line, and None for each damaged one. `cat` can glue a line to a torn one."""
    return map(_parse, [] if line.startswith("#") else line.split(SIGNATURE)[1:])


def _parse(text: str) -> Game | None:
    if not (match := ENTRY.match(text)):
        return None
    day, kind, name, mode, turns, played, state = match.groups()
    parts = played.replace("=", " ").split()
    rows = tuple(zip(parts[::2], parts[1::2], strict=True))
    try:
        game = Game(date.fromisoformat(day), kind == "daily", name, mode == "hard", int(turns), rows)
    except ValueError:
        return None
    is_sound = len(set(map(len, parts))) <= 1 and 0 < game.turns >= len(rows) and _state(game) == state
    return game if is_sound else None


def _state(game: Game) -> str:
    return "won" if game.is_won else "lost" if game.is_finished else "open"
