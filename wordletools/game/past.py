"""The past answers of the New York Times's puzzle, as far as they are shipped.

They are only ever odds. record/past.py carries them on with the player's own games.
"""

from datetime import date

from wordletools.errors import BadInput
from wordletools.game.languages import ENGLISH, shipped_text
from wordletools.terms import Word


def past(day: date | None = None) -> list[Word]:
    """The answers before a day, by default today, oldest first. They are for `Rules(past=...)`.

    >>> past(date(2021, 6, 21))
    ['cigar', 'rebut']
    """
    if not isinstance(day, date | None):
        raise BadInput(f"day is a datetime.date, not {day!r}")
    first_unknown = date.isoformat(day or date.today())  # of a datetime too, this is just the day
    puzzles = map(str.split, shipped_text(ENGLISH, "past").splitlines())
    return [answer for played, answer in puzzles if played < first_unknown]
