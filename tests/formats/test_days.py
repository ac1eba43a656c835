"""Days, as people name them."""

from datetime import date

import pytest

from wordletools.errors import BadInput
from wordletools.formats.days import parse_day


@pytest.mark.parametrize("text", ["1005", "1,005", "#1.005", "1\u202f005", "2024-03-20"])
def test_a_day_may_be_a_puzzles_number(text):
    assert parse_day(text, is_nyt=True) == date(2024, 3, 20)


def test_a_number_needs_the_new_york_times():
    assert (parse_day("today") - parse_day(" Yesterday")).days == 1
    with pytest.raises(BadInput, match="1005"):
        parse_day("1005")


def test_a_weekday_is_the_latest_such_day_and_may_be_today():
    names = ["Monday", "tuesday", "WEDNESDAY", "thursday", "friday", "saturday", "sunday"]
    days = list(map(parse_day, names))
    assert [day.weekday() for day in days] == list(range(7))
    assert sorted((date.today() - day).days for day in days) == list(range(7))
