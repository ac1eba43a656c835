"""Transcripts, as people type and save them."""

import random

import pytest
from support import random_words, rows_of

from wordletools.formats import text
from wordletools.game.transcript import read_comment, read_game


def read_transcript(source):
    _, lines = read_comment(text.read_lines(source), source)
    return list(read_game(lines, source).rows)


@pytest.mark.parametrize(
    "layout",
    [
        "guess,pattern\ncrane,wwmwm\nspeed,wwwcw\n",
        '"crane";"wwmwm";;\n;;;\n"speed";"wwwcw";;\n',
        "# my game\ncrane\twwmwm # not bad\n\nspeed: WWWCW",
        "crane ⬛ ⬛ 🟨 ⬛ 🟨\nspeed ⬜️⬜️⬜️🟩⬜️\n",
    ],
)
def test_layouts_of_a_transcript(file, layout):
    assert read_transcript(file(layout.encode())) == [("crane", "wwmwm"), ("speed", "wwwcw")]


def test_a_bad_row_is_named_by_file_and_line(complaint, save):
    save("game", "crane wwmwm\r\n\r\nspeed wwwcq\r\n")
    assert "game: line 3: pattern 'wwwcq'" in complaint("wordle-filter -t game")


def test_any_game_survives_being_written_and_read(file):
    draw = random.Random(7)
    for length in range(2, 16):
        words = random_words(draw, 6, length, "abñßж")
        rows = rows_of(words, words[0])
        signs = str.maketrans("cmw", draw.choice(["cmw", "GYB", "210", "🟩🟨⬛", "🟧🟦⬜"]))
        saved = "".join(
            f"{guess}{draw.choice(' ,;')}{pattern.translate(signs)}\n" for guess, pattern in rows
        )
        assert read_transcript(file(saved)) == rows
