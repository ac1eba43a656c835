"""wordle-review --games: which games, their lines, and the report for a terminal."""

from datetime import date, timedelta

import pytest
from support import rows_of

from wordletools import Game, Rules, Solver
from wordletools.draw.charts import trend
from wordletools.draw.scorecards import Scorecard, cells, report, scorecard
from wordletools.draw.style import Style
from wordletools.draw.widths import widest
from wordletools.game.transcript import Transcript
from wordletools.record.entry import entry_of_game
from wordletools.record.puzzles import Puzzle, nyt_puzzle

DAY = date(2025, 1, 1)
IGHT = ["light", "might", "night"]


def card(number, opener="crane", turns=4, **more):
    guesses = [opener] + ["round"] * (min(turns, 6) - 1)
    known = {"solver": 4, "people": 4.0, "skill": 60 + number % 30, "luck": 50} | more
    return Scorecard(str(DAY + timedelta(number)), "round", guesses, turns, **known)


def said(games):
    return " ".join(" ".join(report(games, Style())).split())


def test_several_boards_are_listed_but_not_added_up():
    rows = [("abbey", "ccccc/wwwww"), ("round", "/ccccc")]
    entry = entry_of_game(Puzzle(DAY, False, "id", 2), Transcript(tuple(rows)))
    game = scorecard(entry.transcript.under(secret=entry.answer), None)
    assert cells(game) == ["2025-01-01", "abbey/round", "2", "", "", "", "", "abbey round"]
    assert "In 1 game you took 4.00" in said([game, card(1)])
    assert len(report([game], Style())) == 2


@pytest.mark.parametrize(
    "answer, is_told, expected",
    [
        ("night", True, ["night", "X", "X"]),
        ("light", True, ["light", "X", "1"]),
        ("light", False, ["", "X", ""]),
        ("might", False, ["might", "1", "X"]),
    ],
)
def test_the_solver_plays_only_against_an_answer_that_is_known(answer, is_told, expected):
    rows = rows_of(["might"], answer)
    secret = answer if is_told else None
    entry = entry_of_game(nyt_puzzle(DAY), Transcript(tuple(rows)).under(turns=1, secret=secret))
    found = Solver().explain(Game(Rules(IGHT, turns=1), rows), secret)
    assert cells(scorecard(entry.transcript.under(secret=entry.answer), found))[1:4] == expected


def test_the_means_compare_like_with_like():
    pasted = Scorecard(str(DAY), None, [], 2)
    games = [pasted, card(1, turns=3), card(2, turns=4), card(3, "adieu", turns=7, people=5.5)]
    text = said(games)
    assert "In 4 games you took 4.00 guesses on average, counting a loss as 7." in text
    assert "Your skill was 62 and your luck 50." in text
    assert "The solver took 4.00 to your 4.67 in 3 games: you beat it in 1, and drew in 1." in text
    assert "People would take about 4.5 to your 4.67 in 3 games." in text
    assert text.endswith("opener games mean crane 2 3.50 adieu 1 7.00")
    assert "The solver took 4.00: you beat it in 0" in said([card(1)])
    assert "loss" not in said([card(1)])


def test_rare_openers_share_a_line():
    games = [card(number, f"word{letter}") for number, letter in enumerate("aabcdefghi")]
    assert said(games).endswith("wordg 1 4.00 2 others 2 4.00")


@pytest.mark.parametrize("count", [1, 5, 30, 400])
@pytest.mark.parametrize("width", [80, 50, 30])
def test_the_report_fits_its_terminal(count, width):
    lines = report([card(number, turns=6) for number in range(count)], Style(width=width))
    assert widest(lines) < width or (width, widest(lines)) == (30, 32)  # no column is left to drop
    assert lines[1].endswith("crane round round ...") == (width == 80)
    assert "skill" in lines[0] and ("guesses" in lines[0]) == (width == 80)


def test_the_chart_rises_with_the_skill():
    assert trend("Skill", [60, 70, 90], ("then", "now"), Style()) == [
        "Skill, by game",
        "90 │          ████",
        "   │          ████",
        "   │     ████ ████",
        "50 │████ ████ ████",
        "    then       now",
    ]


def test_many_games_share_a_bar_and_ascii_will_do():
    lines = trend(
        "Skill", [10] + [40, 60] * 2 + [90] * 2, ("a", "b"), Style(False, False, "ascii", 9)
    )
    assert lines[0] == "Skill, 2 games to a bar" and "".join(lines).isascii()
    assert lines[1].startswith("90 |") and lines[4] == " 0 |.:::"
