"""A line of the record. wordle-log(1) describes it; every later release must still read it."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from wordletools.game.boards import by_board, winning_turn
from wordletools.game.scoring import impossibility
from wordletools.record.history import Game
from wordletools.terms import MAX_BOARDS, MAX_TURNS, Row

SIGNATURE = "wordle-log/"
# Version 2 is for several boards alone, so that a release which knows only version 1 still reads single games.
ENTRY = re.compile(
    r"([12]) (\d{4}-\d\d-\d\d) (daily|game):([0-9a-z]+) (normal|hard) turns=(\d{1,6})(?: boards=(\d\d?))?"
    rf"((?: \w{{2,15}}=[cmw/]{{1,512}}){{,{MAX_TURNS}}}) (won|lost|open)(?:\s|\0|$)"
)


def format_entry(game: Game) -> str:
    """The line for a game. Its state comes last, so a torn line never passes for a whole one."""
    version, boards = (1, []) if game.boards == 1 else (2, [f"boards={game.boards}"])
    rules = ["hard" if game.hard else "normal", f"turns={game.turns}", *boards]
    puzzle = puzzle_text(game.day, game.is_daily, game.name)
    return " ".join(
        [f"{SIGNATURE}{version}", puzzle, *rules, *map("=".join, game.rows), _state(game)]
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
    version, day, kind, name, mode, turns, count, played, state = match.groups()
    parts, boards = played.replace("=", " ").split(), int(count or 1)
    rows = tuple(zip(parts[::2], parts[1::2], strict=True))
    try:
        game = Game(
            date.fromisoformat(day), kind == "daily", name, mode == "hard", int(turns), rows, boards
        )
        each = by_board(rows, boards)
    except ValueError:
        return None
    if len(each) != boards or version != (
        "1" if count is None else "2" if 1 < boards <= MAX_BOARDS else ""
    ):
        return None
    if len(set(map(len, parts[::2]))) > 1 or not max(1, len(rows)) <= game.turns <= MAX_TURNS:
        return None
    is_possible = all(_is_possible(row) for board in each for row in board)
    return (
        game
        if is_possible and _state(game) == state and winning_turn(rows) in (None, len(rows))
        else None
    )


@lru_cache(maxsize=1 << 14)
def _is_possible(row: Row) -> bool:
    guess, pattern = row
    return guess.isalpha() and len(guess) == len(pattern) and not impossibility(guess, pattern)


def _state(game: Game) -> str:
    return "won" if game.is_won else "lost" if game.is_finished else "open"
