"""A group's leaderboard and its sheet."""

from datetime import date, timedelta

import pytest
from recording import from_today

from wordletools.chats.people import player_name
from wordletools.draw.leaderboard import leaderboard_lines, shared_lines
from wordletools.draw.style import Style
from wordletools.draw.widths import columns
from wordletools.formats.text import Source
from wordletools.record.leaderboard import leaderboard, sheet, with_live_streaks
from wordletools.record.pasted import read_shares
from wordletools.record.puzzles import nyt_puzzle
from wordletools.record.scorebook import puzzles_of

FIRST_DAY = date(2024, 3, 16)  # of puzzle 1,001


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


def test_an_open_puzzle_is_not_missed_and_lapses_no_streak():
    players = {
        name: {nyt_puzzle(from_today(day)): 4 for day in days}
        for name, days in {"Ahead": [-2, -1, 0, 1], "Dad": [-2, -1], "Late": [-2]}.items()
    }
    places = with_live_streaks(leaderboard(players, missed_cost=7), players)
    figures = [(place.missed, place.mean, place.streak) for place in places]
    assert figures == [(0, 4, 4), (0, 4, 2), (1, 5.5, 0)]


def shared(players):
    return shared_lines(leaderboard(players), puzzles_of(players), None, Style(width=20))


def test_the_board_to_paste():
    assert shared(WEEK | group(Ed="666666", Flo="666666")) == [
        "Wordle 1,001 to 1,006 (2024-03-16 to 2024-03-21)",
        "🥇 bo 4.50 (4 of 6)",
        "🥈 Ann 4.67 (6 of 6)",
        "🥉 Di 5.00 (2 of 6)",
        "4th Ed 6.00 (6 of 6)",
        "4th Flo 6.00 (6 of 6)",
        "",
        "Played under a third of the puzzles",
        "· Cy 2.00 (1 of 6)",
        "",
        "A loss counts 7 guesses.",
    ]


@pytest.mark.parametrize(
    "name, shown",
    [
        ("+44 7700 900123", "+44 7700 900123"),
        ("'Tis Bo_Li, with a rather long name ❤️", "'Tis Bo_Li, with a rather long name ❤️"),
        ("@everyone", "\uff20everyone"),
        ("<!here>", "\u2039!here\u203a"),
        ("*_Al_*", "\u2217\uff3fAl\uff3f\u2217"),
        ("Wordle 1,005 1/6", "Wordle 1,005 1\u22156"),
        ("Al\x1b[2J\u202e!", "Al \uff3b2J !"),
        ("שרה", "\u200eשרה\u200e"),
    ],
)
def test_a_name_stays_text_in_a_chat_and_the_board_holds_no_result(name, shown):
    lines = shared(group(**{player_name(name): "3"}))
    assert lines[1] == f"🥇 {shown} 3.00 (1 of 1)"
    source = Source("board")
    assert read_shares(lines, source) == source.notes == []
