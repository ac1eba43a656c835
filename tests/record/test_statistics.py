"""One player's statistics: series, periods and streaks."""

from datetime import date, timedelta

import pytest
from recording import from_today
from support import SAMPLES

from wordletools.draw.statistics import brief_lines, summary_lines
from wordletools.draw.style import Style
from wordletools.formats.text import Source
from wordletools.record.puzzles import NYT, Puzzle, bundled_series
from wordletools.record.scorebook import NOBODY, Scorebook
from wordletools.record.selection import Selection
from wordletools.record.statistics import Streak, tally

START = date(2026, 5, 1)
RECORD = SAMPLES / "record-3.txt"
TWO = "wordle-log/1 2024-03-20 daily:nyt normal turns=6 crane=wmwwm hiker=ccccc won\n"
ONE = "wordle-log/1 2024-03-20 daily:nyt normal turns=6 hiker=ccccc won\n"


def day(number):
    return START + timedelta(number)


def scores(series, text):
    """A day for each sign: its guesses, X for a loss, or - for none."""
    return {
        Puzzle(day(number), True, series): None if sign == "X" else int(sign)
        for number, sign in enumerate(text)
        if sign != "-"
    }


@pytest.fixture
def read(tmp_path):
    """The book of some texts, each in a file of its own, and the notes on them."""

    def book_of(*texts, **selection):
        book = Scorebook(Selection(**selection), by_player=False)
        source = Source(str(tmp_path / "text"))
        for text in texts:
            (tmp_path / "text").write_text(text, "utf-8")
            book.read(source)
        book.close()
        return book, " ".join(source.notes)

    return book_of


def guesses(book):
    return [score for _, score in sorted(book.players[NOBODY].items())]


def test_each_series_has_its_own_streak():
    sums = tally(scores(NYT, "333X44-55") | scores("b", "2222") | scores("c", "--------X"))
    assert sums.streaks == [
        Streak(NYT, current=2, best=3, latest=day(8)),
        Streak("c", current=0, best=0, latest=day(8)),
        Streak("b", current=4, best=4, latest=day(3)),
    ]
    assert (sums.played, sums.won, sums.streak, sums.best_streak) == (13, 11, 2, 4)
    assert sums.mean == 35 / 11


def test_the_summary_tells_when_a_streak_has_lapsed():
    played = scores(NYT, "3434") | scores(bundled_series("classic", 6), "222") | scores("b", "X")
    lines = summary_lines(tally(played), Style(), boards=1, today=day(4))
    assert lines[:15] == [
        "Played          8",
        "Won             7 (87%)",
        "Mean of wins 2.86",
        "",
        "The New York Times",
        "Streak          4 (to 2026-05-04)",
        "Best streak     4",
        "",
        "Daily puzzles, 6 letters",
        "Streak          0 (lapsed; it was 3 on 2026-05-03)",
        "Best streak     3",
        "",
        "Daily puzzles of your list b",
        "Streak          0 (lost on 2026-05-01)",
        "Best streak     0",
    ]
    assert lines[-1].startswith("X") and lines[-1].endswith(" 1")


@pytest.mark.parametrize(
    "selection, wanted",
    [
        ({}, [None, 3, 2, 3, 2, 2]),
        ({"series": NYT}, [None, 3, 2, 3, 2]),
        ({"series": bundled_series()}, [2]),
        ({"boards": 2}, []),
        ({"since": date(2024, 3, 17), "until": date(2024, 3, 19)}, [3, 2, 3]),
        ({"days": 3}, [2]),
        ({"days": 3, "series": NYT}, [3, 2]),
        ({"days": 2, "until": date(2024, 3, 20)}, [3]),
    ],
)
def test_a_series_and_a_period_of_a_raw_record(read, selection, wanted):
    book, notes = read(RECORD.read_text(), **selection)
    assert guesses(book) == wanted
    assert not (notes or book.disputed or book.disputed_in_record)


def test_a_correction_reaches_into_another_file(read):
    book, _ = read(*reversed(RECORD.read_text().splitlines()))
    assert guesses(book) == [None, 3, 2, 3, 2, 2]


def test_of_a_line_and_a_pasted_result_the_first_counts(read):
    for texts, first in ((TWO, "Wordle 1,005 5/6"), 2), (("Wordle 1,005 5/6", TWO), 5):
        book, _ = read(*texts)
        assert guesses(book) == [first] and len(book.disputed) == 1


def test_a_dispute_outside_the_period_is_not_mentioned(read):
    book, _ = read(TWO + ONE + "Wordle 1,005 5/6\nWordle 1,006 4/6\n", days=1)
    assert guesses(book) == [4]
    assert not (book.disputed or book.disputed_in_record)


@pytest.mark.parametrize(
    "text, is_chat",
    [
        (
            "20/03/2024, 08:12 - Ann: Wordle 1,005 3/6\n20/03/2024, 08:13 - Bo: Wordle 1,005 3/6",
            True,
        ),
        ("Ann: Wordle 1,005 3/6\nBo: Wordle 1,005 3/6", True),
        ('[{"user":"U1","text":"Wordle 1,005 3/6"}]', True),
        ("Note: a hard one\n20 March: Wordle 1,005 3/6", False),
        ("Wordle 1,005 3/6: phew", False),
        ("Ann\t2024-03-20\tWordle 1,005 3/6", False),
    ],
)
def test_a_group_that_is_read_as_one_player_is_noticed(read, text, is_chat):
    book, notes = read(text)
    assert guesses(book) == [3] and ("read as one" in notes) == is_chat


@pytest.mark.parametrize(
    "days, streak",
    [([-2, -1, 1], 3), ([-3, -2, 0], 1), ([-2, 1], 1), ([-1, 0, 2, 3, 4], 2), ([-1, 0, 1], 3)],
)
def test_an_open_puzzle_ends_no_streak_and_a_later_one_is_in_none(days, streak):
    sums = tally({Puzzle(from_today(each), True, NYT): 3 for each in days})
    assert (sums.streak, sums.played) == (streak, len(days))


def test_a_series_is_named_by_its_language():
    lines = summary_lines(tally(scores(bundled_series(lang="es"), "3")), Style(), 1, day(0))
    assert "Daily puzzles in Spanish" in lines


def test_the_brief_is_narrow_and_tells_the_streak_at_the_latest_puzzle():
    lines = brief_lines(tally(scores(NYT, "33333X444" * 20)), Style(), boards=1)
    assert (lines[0], lines[-1]) == ("Won 160 of 180", "Streak 3, best 8.")
    assert [line[0] for line in lines[1:-1]] == list("123456X")
    assert max(map(len, lines)) <= 24
    assert "Streak" not in "".join(brief_lines(tally({}), Style(), boards=1))
