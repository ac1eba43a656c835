"""wordle-assist --nyt."""

from datetime import date

from wordletools.cli.streams import note
from wordletools.formats.days import parse_day
from wordletools.game.game import Game
from wordletools.game.rules import Rules
from wordletools.record.log import Record
from wordletools.record.puzzles import nyt_puzzle, puzzle_name


def day_of(text: str | None, rules: Rules) -> date:
    """The puzzle's day. A game that could not be recorded is refused now, before it is played."""
    day = date.today() if text is None else parse_day(text, is_nyt=True)
    return nyt_puzzle(day, rules.length, rules.boards).day


def record(day: date, game: Game) -> str:
    """Record the game if it is over. Returns what to tell the player."""
    if not game.is_over:
        return "The game is unfinished, so it is not recorded."
    rules = game.rules
    entry = Record(note).add_nyt(day, game.rows[: rules.turns], rules.mode, rules.turns)
    if entry is None:
        return "This game is not recorded."  # a note has said why
    return f"Recorded {puzzle_name(entry.puzzle)}: {entry.score}."
