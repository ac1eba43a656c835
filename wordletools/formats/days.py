"""Days, as people name them: by date, as today, yesterday or a weekday, or by a puzzle's number."""

import re
from datetime import date, timedelta

from wordletools.errors import BadInput
from wordletools.wording import quoted

PUZZLE_ZERO = date(2021, 6, 19)  # the New York Times counts its puzzles from this day
DAYS_AGO = {"today": 0, "yesterday": 1}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
ISO_DATE = r"\d{4}-\d\d-\d\d"
PUZZLE_NUMBER = r"#?(\d{1,5}|\d{1,2}[,.\s]\d{3})"  # 1005, 1,005, 1.005 or 1 005


def parse_day(text: str | None, is_nyt: bool = False) -> date:
    """The day that the text names, or else today. Only the New York Times's puzzles have numbers.

    A weekday is the latest such day, which may be today.

    >>> print(parse_day("1,005", is_nyt=True))
    2024-03-20
    """
    today = date.today()
    if text is None:
        return today
    name = text.strip().lower()
    if name in DAYS_AGO:
        return today - timedelta(DAYS_AGO[name])
    if name in WEEKDAYS:
        return today - timedelta((today.weekday() - WEEKDAYS.index(name)) % len(WEEKDAYS))
    if re.fullmatch(ISO_DATE, name):
        try:
            return date.fromisoformat(name)
        except ValueError:
            raise BadInput(f"{quoted(text)} is no day of the calendar") from None
    is_number = re.fullmatch(PUZZLE_NUMBER, name)
    if is_number and is_nyt:
        digits = re.sub(r"\D", "", name)
        return day_of_puzzle(int(digits))
    remedy = "a puzzle's number needs --nyt" if is_number else ""
    kinds = "a date as YYYY-MM-DD, today, yesterday or a weekday's name"
    raise BadInput(f"{quoted(text)} is not {kinds}", remedy)


def day_of_puzzle(number: int) -> date:
    """The day of one of the New York Times's puzzles."""
    return PUZZLE_ZERO + timedelta(number)


def puzzle_of_day(day: date) -> int:
    """The number of the New York Times's puzzle of a day."""
    return (day - PUZZLE_ZERO).days
