"""Finding shared grids in any text."""

import json
import random

import pytest
from support import random_words, score

from wordletools.errors import BadInput
from wordletools.formats import text
from wordletools.formats.grids import read_grids
from wordletools.solver.grids import Grids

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
    ],
)
def test_the_grid_of_another_game_is_left_out_with_a_note(file, other):
    source = file(f"{other}and mine:\n⬛🟨⬛🟩⬛\n{other}Wordle 1,005 1/6\n🟩🟩🟩🟩🟩\n")
    assert read_grids(source, 5) == {"wmwcw", "ccccc"}
    assert "other games" in source.notes[0]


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


@pytest.mark.parametrize("length, letters", [(3, "abc"), (5, "abcd"), (5, "aßñσж")])
def test_grids_keep_the_answers_for_which_some_guess_gives_each_row(length, letters):
    draw = random.Random(length)
    guesses = random_words(draw, 12, length, letters)
    answers = random_words(draw, 40, length, letters)
    possible = {
        answer: {score(guess, answer) for guess in [*guesses, answer]} for answer in answers
    }
    for patterns in possible.values():
        rows = draw.sample(sorted(patterns), 2)
        kept = list(filter(Grids(rows, guesses).could_come_from, answers))
        assert kept == [answer for answer in answers if possible[answer].issuperset(rows)]
