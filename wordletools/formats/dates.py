"""A column of dates or of puzzles' numbers, as people and spreadsheets spell them."""

import re
from collections.abc import Container, Sequence
from datetime import date, timedelta

from wordletools.errors import BadInput
from wordletools.formats.days import PUZZLE_ZERO, day_of_puzzle
from wordletools.wording import quoted

WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
NUMBER = r"(?:wordle|puzzle|day)?[ #]*(\d{1,2}[,.\s'\u2019]\d{3}|\d{1,5})(?:\.0)?"
NOT_THE_DAY = rf"\b{WEEKDAY}\b|(?<=\d)(?:st|nd|rd|th)\b|(?<=\d)(?:t|,? +)\d\d?:\d\d.*"
SPREADSHEET_ZERO = date(1899, 12, 30)  # a date that has lost its format is a count of days
FIRST_COUNT = (PUZZLE_ZERO - SPREADSHEET_ZERO).days
ORDERS = ("dmy", "mdy", "ymd")


def read_days(
    cells: Sequence[str], name: str, likely: Container[date | None] = ()
) -> list[date | None]:
    """The day of each cell, if it has one. The order of day and month that reads the most wins.

    Days that are `likely`, since another column has their numbers, count twice.

    >>> print(*read_days(["03/04/24", "03/18/24", "1,005", "18 Mar 2024", "soon"], "file"))
    2024-03-04 2024-03-18 2024-03-20 2024-03-18 None
    """
    readings = [[day_in(cell, order) for cell in cells] for order in ORDERS]
    votes = [sum(1 + (day in likely) for day in days if day) for days in readings]
    if cells and not any(votes):
        fault = f"{quoted(cells[0])} is no date such as 2024-03-18, and no puzzle's number"
        raise BadInput(f"{name}: {fault}")
    if votes[0] == votes[1] == max(votes):
        for cell, day_first, month_first in zip(cells, readings[0], readings[1], strict=True):
            if day_first != month_first:
                doubt = f"the day or the month may come first in dates such as {quoted(cell)}"
                raise BadInput(f"{name}: {doubt}; write them as 2024-03-18")
    return readings[votes.index(max(votes))]


def day_in(cell: str, order: str) -> date | None:
    """The day that a cell names. `order` serves where the cell itself does not tell."""
    text = cell.lower()
    number = re.fullmatch(NUMBER, text)
    if number:
        count = int(re.sub(r"\D", "", number[1]))
        return day_of_puzzle(count) if count < FIRST_COUNT else SPREADSHEET_ZERO + timedelta(count)
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", re.sub(NOT_THE_DAY, "", text))
    parts = re.findall(r"\d+|[a-z]+", text)
    if len(parts) != len(order):
        return None
    if parts[0].isalpha():
        order = "mdy"
    elif len(parts[0]) == len("2024"):
        order = "ymd"
    elif parts[1].isalpha():
        order = "dmy"
    year, month, day = (parts[order.index(field)] for field in "ymd")
    months = [bool(re.fullmatch(name, month)) for name in MONTH.split("|")]
    try:
        month_number = months.index(True) + 1 if month.isalpha() else int(month)
        found = date(int(year if len(year) > 2 else "20" + year), month_number, int(day))
    except (ValueError, OverflowError):
        return None
    return found if found >= PUZZLE_ZERO else None
