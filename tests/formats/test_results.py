"""Results as people paste them, and as wordle-chat lists them."""

from datetime import date

import pytest
from chat_samples import (
    RESULT,
)

from wordletools.formats.results import holds_result
from wordletools.formats.text import Source
from wordletools.formats.titles import OTHER_GAME, game_after
from wordletools.record.pasted import read_shares


def parse_results(line):
    return [share.result for share in read_shares([line], Source("text"))]


def test_a_result_tells_its_day_mode_and_turns():
    real, own = parse_results("Wordle 1005 x/6* and Wordle Spanish 2026-03-01 8/9")
    assert (real.day, real.is_own, real.guesses) == (date(2024, 3, 20), False, None)
    assert (own.day, own.is_own, own.guesses, own.turns) == (date(2026, 3, 1), True, 8, 9)
    assert [real.text, own.text] == ["Wordle 1,005 X/6*", "Wordle Spanish 2026-03-01 8/9"]


@pytest.mark.parametrize(
    "line, text",
    [
        ("**Wordle 1,005 4/6**", RESULT),
        ("**Wordle 1,005 4/6\\***", RESULT + "*"),
        ("*Wordle* 1,005 4/6*", RESULT + "*"),
        ("Wordle&nbsp;1,005 :+1: 4\\/6", RESULT),
        ("phew Wordle 1,005 4/6", RESULT),
        ("Wordle: 1,005 4/6", RESULT),
        ("Wordle no. 1005 4/6", RESULT),
        ("<https://example.org|Wordle> 1,005 4/6", RESULT),
        ("my wordle today Wordle 1,005 4/6", RESULT),
        ("Wordle 1\\u202f005 \\ud83c\\udf89 4/6", RESULT),
        ("CrackingWordle 1,005 4/6", RESULT),
        ("phewWordle 700 4/6", "Wordle 700 4/6"),
        ("Cracking Wordle 180 4/6", "Wordle 180 4/6"),
        ("Today\u2019s Wordle 99 4/6", "Wordle 99 4/6"),
        ("Ann\tWordle 99 4/6", "Wordle 99 4/6"),
        ("off to Latin\\nWordle 99 4/6", "Wordle 99 4/6"),
        ("今日のWordle 700 4/6", "Wordle 700 4/6"),
        ("Spanish Wordle 2026-03-01 4/6", "Wordle 2026-03-01 4/6"),
    ],
)
def test_spellings_of_a_result(line, text):
    assert [result.text for result in parse_results(line)] == [text]


@pytest.mark.parametrize(
    "line",
    [
        "Latin Wordle 42 2/6",
        "latin wordle 1,042 2/6",
        "Not Wordle 31 X/6",
        "FoodWordle 99 2/6",
        "BirdWordle 412 2/6",
        "Bird-Wordle 412 2/6",
        "Harry Potter Wordle #179 2/6",
        "Wordle6 500 5/6",
        "Wordle (ES) #805 3/6",
        "Wordle ES 805 3/6",
        "Wordle 🇪🇸 805 3/6",
        "Wordle Türkçe 1.005 3/6",
        "Wordle Spanish 805 4/6",
        "Wordle 6 letters 2026-03-01 4/6",
        "Wordle 700 7/6",
        "Wordle 700 3/6/2024",
        "Wordle 2026-02-30 3/6",
        "Wordle 2026-03-01 5/4",
        "Wordle 2026-03-01 0/4",
    ],
)
def test_other_games_and_impossible_results(line):
    assert list(parse_results(line)) == []


def test_another_games_name_is_seen_however_long_the_line():
    chatter = " and so on" * 9
    assert not list(parse_results(f"Latin Wordle 700 2/6{chatter}"))
    assert not list(parse_results(f"{chatter} Latin Wordle 700 2/6"))


@pytest.mark.parametrize(
    "line, holds",
    [
        (RESULT, True),
        ("Wordle #1005 4/6", True),
        (f"Mum got {RESULT}", True),
        (f"Al #2\t2024-03-20\t{RESULT}", True),
        (f"crane wmwww  # {RESULT}", False),
        (f"# {RESULT}", False),
        (f"crane wmwww #{RESULT}", False),
        (f"crane\twmwww\t# {RESULT}", False),
        (f"### {RESULT}", True),
        (f"#{RESULT}", True),
        ("Woordle 925 4/6", True),
        ("#Worldle #30 2/6", True),
        ("crane", False),
        ("Candle 012010", False),
        ("idle 0120/2216", False),
    ],
)
def test_a_comment_holds_no_result(line, holds):
    assert holds_result(line) == holds


@pytest.mark.parametrize(
    "before, is_other",
    [("Latin ", True), ("Food", True), ("Latin\n", False), ("phew ", False), ("", False)],
)
def test_only_its_own_line_marks_a_title(before, is_other):
    assert (game_after(before, "700") == OTHER_GAME) == is_other
