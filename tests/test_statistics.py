"""One player's statistics: series, periods and streaks."""

import json
from datetime import date, timedelta

import pytest
from support import SAMPLES

from wordletools.draw.statistics import terminal_statistics
from wordletools.draw.style import Style
from wordletools.formats.text import Source
from wordletools.record.puzzles import NYT, Puzzle, bundled_series
from wordletools.record.reading import read_scores
from wordletools.record.scores import NOBODY, Scorebook, Selection
from wordletools.record.tally import Streak, tally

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
            read_scores(source, book)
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


def test_a_terminal_is_told_when_a_streak_has_lapsed():
    played = scores(NYT, "3434") | scores(bundled_series("classic", 6), "222") | scores("b", "X")
    lines = terminal_statistics(tally(played), Style(), boards=1, today=day(4))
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
        ({"days": 2, "until": date(2024, 3, 20)}, [2, 3]),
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


def test_a_record_that_disagrees_with_itself_gets_a_note(sh):
    done = sh("wordle-stats --json", TWO + ONE)
    assert json.loads(done.stdout)["mean"] == 2 and "--replace" in done.stderr


@pytest.mark.parametrize(
    "text, is_chat",
    [
        ("20/03/2024, 08:12 - Ann: hi\nWordle 1,005 3/6", True),
        ("Ann: Wordle 1,005 3/6", True),
        ('[{"user":"U1","text":"Wordle 1,005 3/6"}]', True),
        ("Note: a hard one\n20 March: Wordle 1,005 3/6", False),
        ("Wordle 1,005 3/6: phew", False),
        ("Ann\t2024-03-20\tWordle 1,005 3/6", False),
    ],
)
def test_a_chat_is_noticed(read, text, is_chat):
    book, notes = read(text)
    assert guesses(book) == [3] and ("chat" in notes) == is_chat


def test_a_listing_sums_up_as_its_record_does(out):
    out(f"mkdir wordletools; cp '{RECORD}' wordletools/games")
    lines = ["wordle-stats", "wordle-log | wordle-stats", "wordle-stats wordletools/games"]
    (printed,) = {out(f"export XDG_DATA_HOME=~; {line} --json") for line in lines}
    assert json.loads(printed)["distribution"] == {"2": 3, "3": 2}


@pytest.mark.parametrize(
    "options, played",
    [
        ("--nyt --since 1,002 --until 1004", 3),
        ("--daily --until yesterday --days 9", 1),
        ("--daily --answers likely", 0),
        ("--daily --length 6", 0),
    ],
)
def test_the_options_choose_the_games(out, options, played):
    assert json.loads(out(f"wordle-stats --json '{RECORD}' {options}"))["played"] == played


@pytest.mark.parametrize(
    "options, named",
    [
        ("--answers likely", "--daily"),
        ("--missed 7", "--players"),
        ("--since 1005", "--nyt"),
        ("--since today --until yesterday", "later"),
        (".", "wordle-chat"),
    ],
)
def test_what_cannot_be_meant_is_refused(complaint, options, named):
    assert named in complaint(f"wordle-stats {options}")
