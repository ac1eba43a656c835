"""The share and the ending."""

import pytest

from wordletools.draw.ending import ending, plain_ending
from wordletools.draw.share import share_grid, title_of
from wordletools.draw.style import Style
from wordletools.game.transcript import parse_game

WON = "crane wwmwm\nabbey ccccc"
CHART = "Won 1 of 1\n2 │\x1b[32m▇\x1b[0m 1\nStreak 1, best 1."


def game_of(settings, rows=WON):
    return parse_game(f"# 2024-03-20 --turns 6 {settings}\n{rows}")


@pytest.mark.parametrize(
    "settings, title",
    [
        ("", "Wordle"),
        ("--nyt", "Wordle 1,005"),
        ("--answers classic", "Wordle"),
        ("--daily --answers classic", "Wordle 2024-03-20"),
        ("--daily --answers classic --lang es", "Wordle Spanish 2024-03-20"),
        ("--daily --answers likely", "Wordle custom 2024-03-20"),
        ("--adversary --answers classic", "Wordle adversary"),
    ],
)
def test_only_the_usual_puzzle_has_the_plain_title(settings, title):
    assert title_of(game_of(settings)) == title


def test_a_share_in_words_names_no_letter():
    style = Style()
    style.theme = "text"
    assert share_grid(game_of("--hard", "moist wwwww\nspeed wwwcw\n" + WON), style) == [
        "Wordle 4/6*",
        "",
        "Guess 1: all wrong.",
        "Guess 2: letter 4 correct.",
        "Guess 3: letters 3 and 5 misplaced.",
        "Guess 4: all correct.",
    ]


def test_a_daily_game_that_is_left_keeps_its_secret_and_its_meaning():
    game = game_of("--daily --answers classic --secret abbey", "crane wwmwm")
    told = ["The puzzle of 2024-03-20 will wait for you."]
    assert plain_ending(game, Style()) == ending(game, Style(), "", 24) == told


@pytest.mark.parametrize(
    "settings, has_meaning",
    [("--answers classic", True), ("--nyt", True), ("--answers own", False), ("--lang fr", False)],
)
def test_only_an_english_game_ends_with_the_meaning(settings, has_meaning):
    assert ending(game_of(settings), Style(), "", 24)[-1].startswith("ABBEY: ") == has_meaning


def test_the_chart_goes_beside_the_board_or_is_told_in_words():
    assert ending(game_of(""), Style(), CHART, 24)[2].endswith("    2 │▇ 1")
    narrow = " ".join(ending(game_of(""), Style(width=30), CHART, 24))
    assert "▇" not in narrow and "Won 1 of 1." in narrow and "best 1." in narrow


def test_the_chart_brings_no_control_code_but_its_colours():
    lines = ending(game_of(""), Style(color=True, encoding="ascii"), CHART + "\x1b[2J", 24)
    assert lines[2].endswith("2 |\x1b[32m#\x1b[0m 1") and lines[3].endswith("\\x1b[2J")
