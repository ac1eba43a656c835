"""Series of puzzles, and selections of them."""

from datetime import date
from itertools import product

import pytest
from recording import from_today

from wordletools.game import languages, lists
from wordletools.record.puzzles import NYT, Puzzle, bundled_list, bundled_series, series_of
from wordletools.record.selection import Selection


def test_a_bundled_list_is_known_by_its_series():
    assert bundled_series() == "f40e47975cf3"
    assert bundled_list(bundled_series("likely", 6)) == ("likely", 6, "en")
    assert bundled_list(bundled_series(lang="es")) == ("classic", 5, "es")
    assert bundled_list(NYT) is None


@pytest.mark.parametrize(
    "latest, until, period",
    [(-3, None, (-9, -3)), (1, None, (-6, 0)), (-5, -2, (-8, -2)), (-5, 9, (-6, 0))],
)
def test_days_end_on_until_or_at_the_latest_puzzle_but_never_after_today(latest, until, period):
    selection = Selection(until=until and from_today(until), days=7)
    settled = selection.settled([Puzzle(from_today(latest), True, NYT)])
    assert (settled.since, settled.until) == tuple(map(from_today, period))


def test_days_may_reach_back_beyond_the_calendar():
    assert Selection(until=date(2, 1, 1), days=100_000).settled([]).since == date.min


def test_a_day_later_than_tomorrow_is_in_no_period():
    slip = Puzzle(from_today(2), True, NYT)
    assert Selection().takes(slip)
    for period in {"since": date.min}, {"until": date.max}, {"days": 9}:
        assert not Selection(**period).takes(slip)


def test_a_bundled_list_has_the_series_of_its_words():
    for name, length, lang in product(lists.BUNDLED, lists.BUNDLED_LENGTHS, languages.codes()):
        if name == lists.HIDDEN or lang == languages.ENGLISH:  # the others may have been corrected
            assert bundled_series(name, length, lang) == series_of(lists.load(name, length, lang))
