"""wordle-assist --nyt."""

from datetime import date

from wordletools.cli.streams import note
from wordletools.errors import BadInput, Unanswered
from wordletools.formats.days import parse_day
from wordletools.game.game import Game
from wordletools.game.rules import Rules
from wordletools.record import Record
from wordletools.record.puzzles import latest_day, nyt_puzzle


def day_of(text: str | None, rules: Rules) -> date:
    """The puzzle's day. A game that could not be recorded is refused now, before it is played."""
    day = date.today() if text is None else parse_day(text, is_nyt=True)
    if day > latest_day():
        raise BadInput(f"the New York Times has no puzzle of {day}")
    return nyt_puzzle(day, rules.length, rules.boards).day


def record(day: date, game: Game) -> str:
    """Record the game if it is over. Returns what to tell the player."""
    if not game.is_over:
        return "The game is unfinished, so it is not recorded."
    try:
        entry = Record(note).add_nyt(day, game)
    except Unanswered as error:
        note(str(error), error.remedy)
        return "This game is not recorded."
    return f"Recorded {entry.summary}."
