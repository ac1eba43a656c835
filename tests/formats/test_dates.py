"""A column of dates, however it is spelt."""

from datetime import date

import pytest

from wordletools.errors import BadInput
from wordletools.formats.dates import read_days

SPELLINGS = """2024-03-20|2024/3/20|20240320|2024-03-20 00:00:00|2024-03-20T08:15:00Z|20/03/2024
3/20/24|3/20/2024 8:15 PM|20.03.2024|20. 3. 2024|20-Mar-24|March 20, 2024|20th March 2024
Wed, 20 Mar 2024|Wednesday, March 20th, 2024|2024-Mar-20|45371|1005|1,005|1.005|1 005|#1005
Wordle 1,005|1005.0"""


@pytest.mark.parametrize("cell", SPELLINGS.replace("\n", "|").split("|"))
def test_the_spellings_of_a_day(cell):
    assert read_days([cell], "file") == [date(2024, 3, 20)]


@pytest.mark.parametrize(
    "cell", ["", "Mon", "20 March", "2024-02-30", "2020-03-20", "1/1/" + "9" * 30, "20 Mxr 2024"]
)
def test_what_is_no_puzzle_s_day(cell):
    assert read_days([cell, "1005"], "file")[0] is None
    with pytest.raises(BadInput, match="is no date"):
        read_days([cell], "file")


@pytest.mark.parametrize(
    "cells, first",
    [
        (["03/04/24", "18/04/24"], date(2024, 4, 3)),
        (["03/04/24", "03/18/24"], date(2024, 3, 4)),
        (["24-03-04", "24-03-18"], date(2024, 3, 4)),
        (["03/04/24", "13/04/24", "14/04/24", "04/15/24"], date(2024, 4, 3)),
        (["04/04/2024"], date(2024, 4, 4)),
    ],
)
def test_the_whole_column_settles_the_order(cells, first):
    assert read_days(cells, "file")[0] == first


@pytest.mark.parametrize("cells", [["03/04/24", "04/05/24"], ["13/04/24", "04/15/24"]])
def test_a_column_that_cannot_tell_is_refused(cells):
    with pytest.raises(BadInput, match="the day or the month"):
        read_days(cells, "file")


def test_the_puzzles_numbers_settle_it_too():
    assert read_days(["03/04/24"], "file", {date(2024, 3, 4)}) == [date(2024, 3, 4)]
