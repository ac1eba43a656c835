"""A group's leaderboard and its sheet."""

import json
from datetime import date, timedelta

import pytest

from wordletools.draw.leaderboard import leaderboard_lines
from wordletools.draw.style import Style, columns
from wordletools.record.leaderboard import leaderboard, puzzles_of, sheet, with_live_streaks
from wordletools.record.puzzles import nyt_puzzle

FIRST_DAY = date(2024, 3, 16)  # of puzzle 1,001
LINES = (
    "=Ann\t2024-03-19\tWordle 1,004 3/6\n"
    "Bo Li\t2024-03-19\tWordle 1,004 X/6\n"
    "=Ann\t2024-03-20\tWordle 1,005 4/6*\n"
    "Bo Li\t2026-03-01\tWordle 2026-03-01 2/4\n"
)


def group(**days_of):
    """A day for each sign: its guesses, X for a loss, or - for none."""
    return {
        player: {
            nyt_puzzle(FIRST_DAY + timedelta(number)): None if sign == "X" else int(sign)
            for number, sign in enumerate(signs)
            if sign != "-"
        }
        for player, signs in days_of.items()
    }


WEEK = group(Ann="34X4X3", bo="44-3X-", Cy="--2---", Di="55----")


def drawn(players, style=None, missed=None):
    places = leaderboard(players, missed)
    return leaderboard_lines(places, puzzles_of(players), missed, style or Style())


def test_the_columns():
    assert leaderboard(WEEK) == [
        ("Cy", 1, 1, 2, 1, 1, 1, 5),
        ("bo", 4, 3, 18 / 4, 0, 2, 2, 2),
        ("Ann", 6, 4, 28 / 6, 1, 2, 3, 0),
        ("Di", 2, 2, 5, 2, 2, 0, 4),
    ]


def test_a_missed_puzzle_may_have_a_price():
    means = [(place.player, place.mean * 6) for place in leaderboard(WEEK, missed_cost=8)]
    assert means == [("Ann", 28), ("bo", 34), ("Di", 42), ("Cy", 42)]


def test_a_streak_lapses_once_a_day_is_skipped():
    players = group(Ann="333", Bo="44-", Cy="5--")
    assert [place.streak for place in with_live_streaks(leaderboard(players), players)] == [3, 2, 0]


def test_the_sheet():
    rows = list(sheet(WEEK))
    assert rows[0] == ["date", "Ann", "bo", "Cy", "Di"]
    assert rows[3] == ["2024-03-18", "X", "", "2", ""]
    assert len(rows) == 7


def test_those_who_played_under_a_third_stand_below():
    assert drawn(WEEK) == [
        "Wordle 1,001 to 1,006: 6 puzzles, 2024-03-16 to 2024-03-21",
        "",
        "                                        best            best",
        "   player  mean  played  won  missed  of day  streak  streak",
        "🥇 bo      4.50       4    3       2       2       0       2",
        "🥈 Ann     4.67       6    4       0       3       1       2",
        "🥉 Di      5.00       2    2       4       0       2       2",
        "",
        "Played under a third of the puzzles:",
        "   Cy      2.00       1    1       5       1       1       1",
        "",
        "A loss counts 7 guesses.",
    ]


def test_equal_means_share_a_rank():
    lines = drawn(group(A="2", B="3", C="3", D="4"), Style(encoding="ascii"), missed=8)
    assert [line.split()[0] for line in lines[4:8]] == ["1", "2", "2", "4"]
    assert lines[-1].endswith("a missed puzzle 8.")


@pytest.mark.parametrize("width", [24, 36, 50, 80])
@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_any_names_stay_in_line_at_any_width(width, encoding):
    names = ["👨\u200d👩\u200d👧" * 20, "Mum ❤️", "山田太郎", "🇬🇧 Al", "Bartholomew " * 9]
    lines = drawn(group(**dict.fromkeys(names, "34")), Style(encoding=encoding, width=width))
    rows = [line for line in lines if "3.50" in line]
    assert len(rows) == len(names) and len(set(map(columns, rows))) == 1
    assert max(map(columns, lines)) <= width
    assert "".join(lines).isascii() == (encoding == "ascii")


def test_each_output_counts_a_game_once_and_keeps_a_name_text(out):
    assert out("wordle-stats --players", LINES * 2) == (
        "'=Ann\t2\t2\t3.50\t2\t2\t2\t1\nBo Li\t2\t1\t4.50\t1\t1\t1\t1\n"
    )
    assert out("wordle-stats --sheet --nyt", LINES) == (
        "date\t'=Ann\tBo Li\n2024-03-19\t3\tX\n2024-03-20\t4\t\n"
    )
    (only,) = json.loads(out("wordle-stats --players --json --nyt --days 1", LINES))
    assert only == {
        "player": "'=Ann",
        "played": 1,
        "won": 1,
        "mean": 4,
        "streak": 1,
        "best_streak": 1,
        "best_of_day": 1,
        "missed": 0,
    }


def test_a_result_with_no_player_is_left_out_with_a_note(sh):
    done = sh("wordle-stats --players --nyt --days 1", LINES + "Wordle 1,100 1/6\n")
    assert done.stdout.startswith("'=Ann\t1\t") and done.stdout.count("\n") == 1
    assert "no player" in sh("wordle-stats --players", "Wordle 1,100 1/6\n").stderr


def test_a_terminal_gets_the_table_or_hears_that_there_is_none(terminal, save):
    save("lines", LINES)
    term = terminal("wordle-stats --players lines; wordle-stats --players --boards 2 lines")
    assert term.finish() == 0
    assert "Wordle: 3 puzzles" in term.screen() and "no player's result" in term.screen()
