"""The past of a day: the answers that the New York Times had used by then."""

from datetime import date

from wordletools.errors import BadInput
from wordletools.game.past import past
from wordletools.record.puzzles import NYT
from wordletools.record.standing import by_puzzle, standing
from wordletools.record.store import Listener, Store
from wordletools.terms import Word


def past_of(day: date, note: Listener) -> list[Word]:
    """The shipped answers before a day, and those of the player's own games before it."""
    try:
        entries = by_puzzle(Store(note).read(f" daily:{NYT} "))
    except BadInput as error:  # the record never stops advice
        note(f"{error}; going on without the answers of your own games", "")
        entries = {}
    games = [standing(entries[puzzle]) for puzzle in entries if puzzle.is_nyt and puzzle.day < day]
    return past(day) + [game.answer for game in games if game and game.answer]
