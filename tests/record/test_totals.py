"""Totals: the New York Times's page of statistics, and the games that add to it."""

import json
import shutil

import pytest
from recording import from_today
from support import SAMPLES

PAGE = "329 37 112 0 12 98 140 60 15"
ADD = "log --add --nyt --date"


@pytest.fixture
def figures(run):
    def of(options="", stdin=None):
        found = json.loads(run(f"stats --json {options}", stdin).stdout)
        return [found[key] for key in ("played", "won", "streak", "best_streak")]

    return of


def test_later_games_add_to_totals_and_earlier_ones_do_not(run, figures):
    run(f"{ADD} 1005 --totals {PAGE}")
    assert figures() == [329, 325, 37, 112]
    run("log --add --nyt", "date,score\n1004,3\n1005,4\n1006,2\n")
    assert figures() == figures("--nyt") == figures("", run("log").stdout) == [330, 326, 38, 112]
    assert run("stats --brief").stdout.split("\n")[2].endswith(" 13")
    run("log --add --nyt", "date,score\n1007,X\n")
    assert figures() == [331, 326, 0, 112]


def test_a_streak_goes_on_to_be_the_best_and_ends_at_a_gap(run, figures):
    run(f"{ADD} 1005 --totals 5 5 5 0 0 5 0 0 0")
    run(f"{ADD} 1006 hiker")
    assert figures() == [6, 6, 6, 6]
    run(f"{ADD} 1008 hiker")
    assert figures() == [7, 7, 1, 6]


@pytest.mark.parametrize(
    "options, played",
    [("--since 1000 --nyt", 1), ("--days 9", 1), ("--daily", 0), ("--boards 2", 0)],
)
def test_a_period_and_another_series_have_no_totals(run, figures, options, played):
    run(f"{ADD} 1005 --totals {PAGE}")
    run(f"{ADD} 1004 hiker")
    assert figures(options)[0] == played


@pytest.mark.parametrize(
    "arguments, named",
    [
        (f"1005 --totals 329 99 {PAGE[4:]}", "no Win %"),
        ("1005 --totals 1 1 1 1 0 0 0 0 x", "nine whole numbers"),
        (f"100 --totals {PAGE}", "there had been 101"),
        ("1005 --totals 3 1 1 0 0 4 0 0 0", "only 3 played"),
        ("1005 --totals 9 3 2 0 0 9 0 0 0", "longer than the best"),
        ("1005 --totals 9 4 6 0 0 9 0 0 0", "take 10 wins"),
        ("1005 --totals 9 0 0 0 0 9 0 0 0", "best streak is 0"),
        (f"{from_today(2)} --totals {PAGE}", "later than tomorrow"),
    ],
)
def test_figures_that_cannot_be_true_are_refused(run, games_file, arguments, named):
    assert named in run(f"{ADD} {arguments}", status=2).stderr
    assert games_file.read_text() == ""


def test_totals_need_their_day(run):
    assert "--date" in run(f"log --add --nyt --totals {PAGE}", status=2).stderr


def test_a_slip_in_the_figures_is_replaced(run, figures, games_file):
    run(f"{ADD} 1005 --totals 9{PAGE[1:]}")
    assert "--replace" in run(f"{ADD} 1005 --totals {PAGE}", status=1).stderr
    for options in "--replace", "--replace", "":
        run(f"{ADD} 1005 --totals {PAGE} {options}")
    assert figures()[0] == 329 and games_file.read_text().count("\n") == 2


def test_a_slip_in_the_day_is_removed_and_can_be_put_back(run, figures):
    run(f"{ADD} 1050 --totals 9{PAGE[1:]}")
    assert "--remove --totals" in run(f"{ADD} 1005 --totals {PAGE}").stderr
    removed = run("log --remove --totals").stdout
    assert figures()[0] == 329
    run("log --add", removed)
    assert figures()[0] == 929 and run("log --totals").stdout == removed


def test_copies_merge_in_either_order(run, figures, games_file):
    copies = []
    for day, played in (1004, 400), (1005, 500), (1005, 600):
        games_file.write_text("")
        run(f"{ADD} {day} --totals {played}{PAGE[3:]}")
        copies.append(games_file.read_text())
    assert figures("", "".join(copies)) == figures("", "".join(reversed(copies)))
    assert figures("", copies[1] + copies[0])[0] == 500
    games_file.write_text("".join(copies))
    run(f"{ADD} 1005 --totals {PAGE} --replace")
    assert figures("", games_file.read_text() + "".join(copies))[0] == 329


def test_a_record_of_version_5_opens_whole(run, figures, games_file, record):
    shutil.copy(SAMPLES / "record-5.txt", games_file)
    assert figures() == [330, 326, 38, 112]
    assert [game.answer for game in record.finished_games()] == ["toxin", "snort", "hiker"]
    assert not record.notes


def test_no_torn_line_of_totals_counts(figures):
    line = (SAMPLES / "record-5.txt").read_text().split("\n")[2]
    assert figures("", line)[0] == 339
    assert {figures("", line[:end])[0] for end in range(40, len(line))} == {0}
