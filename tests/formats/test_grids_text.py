"""Finding shared grids in any text."""

import json

import pytest

from wordletools.errors import BadInput
from wordletools.formats import text
from wordletools.formats.grids import read_grids

GRID = "Wordle 1,005 2/6\n\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩\n"
SLACK_NAMES = str.maketrans(
    {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}
)


@pytest.mark.parametrize(
    "content",
    [
        GRID,
        GRID + "so close!\n" + GRID.replace("1,005", "1.005"),
        GRID.replace("\n", " "),
        GRID.replace("⬛", "⬜\ufe0f"),
        GRID.replace("🟩", "🟧").replace("🟨", "🟦"),
        GRID.partition("\n")[2],
        json.dumps({"text": GRID.replace("⬛", "⬛\ufe0f")}),
        json.dumps({"text": GRID.translate(SLACK_NAMES)}),
        GRID + "🟩🟩🟩🟩\n🟩🟩🟩🟩🟩🟩\n🟪⬛⬛⬛🟩\n🟦🟩⬛⬛⬛\n",
    ],
)
def test_grids_are_found_in_any_text(file, content):
    source = file(content)
    assert read_grids(source, 5) == {"wmwcw", "ccccc"}
    assert not source.notes


@pytest.mark.parametrize(
    "other",
    [
        "Daily Quordle 12\n⬜⬜🟨🟨⬜ ⬜⬜⬜⬜⬜\n\n🟨⬜⬜⬜⬜ ⬛⬛⬛⬛⬛\n",
        "#Worldle #30 2/6 (100%)\n🟩🟩🟨⬜⬜➡️\n",
        "FoodWordle 99 2/6\n🟨🟨⬛⬛⬛\n",
        "Latin Wordle 42 2/6\n🟨🟨⬛⬛⬛\n",
        "Klingon Wordle 700 2/6\n🟨🟨⬛⬛⬛\n",
        "Wordle puzzle created by Sam 3/6\n🟨🟨⬛⬛⬛\n",
        "Wordle (ES) #805 3/6\n🟨🟨⬛⬛⬛\n",
        "Wordle Spanish 2026-03-01 3/6\n🟨🟨⬛⬛⬛\n",
        "Ordell 412 3/6\n🟨🟨⬛⬛⬛\n",
        "Archive March 21, 2024\nWordle 1,006 3/6\n🟨🟨⬛⬛⬛\n",
        "Scoredle 3/6*\n\n14,855\n🟨🟨⬛⬛⬛ CRANE 197\n🟨🟨🟨⬛⬛ TIRED 25\n",
    ],
)
def test_the_grid_of_another_game_is_left_out_with_a_note(file, other):
    source = file(f"{other}and mine:\n⬛🟨⬛🟩⬛\n{other}Wordle 1,005 1/6\n🟩🟩🟩🟩🟩\n")
    assert read_grids(source, 5) == {"wmwcw", "ccccc"}
    assert "other games" in source.notes[0]


@pytest.mark.parametrize("title", ["Wordle Spanish 2026-03-01 2/6", "Wordle (ES) #805 2/6"])
def test_in_another_language_the_english_grids_are_of_another_game(file, title):
    french = "Wordle French 2026-03-01 X/6\n🟨⬛⬛⬛⬛\n"
    source = file(f"{GRID}{title}\n🟨🟨⬛⬛⬛\n{french}")
    assert read_grids(source, 5, "Spanish") == {"mmwww"}
    assert source.notes[0].endswith("3 rows of other games")


@pytest.mark.parametrize("title", ["Wordle 2/6", "Wordle 6 letters custom 2026-03-01 2/6"])
def test_our_own_grids_count_under_any_rules(file, title):
    assert read_grids(file(f"{title}\n🟨🟨⬛⬛⬛⬛\n"), 6) == {"mmwwww"}


def test_grids_of_several_days_get_a_note_and_none_is_bad_input(file):
    source = file(GRID + GRID.replace("1,005", "1,006"))
    read_grids(source, 5)
    assert "2 puzzles" in source.notes[0]
    with pytest.raises(BadInput, match="file holds no row of 6 squares"):
        read_grids(source, 6)


def test_a_title_covers_only_its_own_grid_though_the_next_is_far_below(file):
    filler = "chat\n" * (text.BLOCK // len("chat\n"))
    padding = "\n" * (2 * text.BLOCK)
    source = file("Quordle 12\n🟨🟨⬛⬛⬛\n" + filler + padding + "🟩🟩🟩🟩🟩\n")
    assert read_grids(source, 5) == {"ccccc"}
