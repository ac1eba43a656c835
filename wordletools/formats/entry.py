"""A line of the record. wordle-log(1) describes it; every later release must still read it."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from wordletools.history import Game
from wordletools.rules import MAX_TURNS, Row, impossibility, is_solved

SIGNATURE = "wordle-log/"
VERSION = 1
ENTRY = re.compile(
    rf"{VERSION} (\d{{4}}-\d\d-\d\d) (daily|game):([0-9a-z]+) (normal|hard) turns=(\d{{1,6}})"
    rf"((?: \w{{2,15}}=[cmw]{{2,15}}){{,{MAX_TURNS}}}) (won|lost|open)(?:\s|\0|$)"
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
    if len(set(map(len, parts))) > 1 or not max(1, len(rows)) <= game.turns <= MAX_TURNS or is_solved(rows[:-1]):
        return None
    return game if _state(game) == state and all(map(_is_possible, rows)) else None


@lru_cache(maxsize=1 << 14)
def _is_possible(row: Row) -> bool:
    return row[0].isalpha() and not impossibility(*row)


def _state(game: Game) -> str:
    return "won" if game.is_won else "lost" if game.is_finished else "open"
