"""wordle-render."""

import re

import pytest

from wordletools.cli.display.style import columns


def test_boxes_without_colour(out):
    assert out("wordle-render --turns 3", "crane wwmwm\nspeed wwwcw\n").splitlines() == [
        "┌───┬───┬───┬───┬───┐",
        "│ c │ r │(a)│ n │(e)│",
        "├───┼───┼───┼───┼───┤",
        "│ s │ p │ e │[e]│ d │",
        "├───┼───┼───┼───┼───┤",
        "│   │   │   │   │   │",
        "└───┴───┴───┴───┴───┘",
    ]


def test_colours(out):
    def drawn(options, **variables):
        return out(f"wordle-render --color always {options}", "cat cmw\n", **variables)

    assert "│ \x1b[32mc\x1b[0m │ \x1b[33ma\x1b[0m │ \x1b[31mt\x1b[0m │" in drawn("")
    assert drawn("", WORDLE_THEME="tiles").startswith(
        "1 \x1b[30;42m C \x1b[0m \x1b[30;43m A \x1b[0m \x1b[97;100m T "
    )
    for theme in "boxes", "tiles":
        contrast = drawn(f"--keyboard --theme {theme}", WORDLE_CONTRAST="1")
        assert "5;208m" in contrast and not re.search(r"[34][123]m", contrast.replace("5;33m", ""))


@pytest.mark.parametrize("theme", ["boxes", "tiles", "text"])
def test_a_pipe_gets_no_escape_code_and_still_shows_three_states(out, theme):
    drawings = {
        out(f"wordle-render --keyboard --theme {theme}", f"crane ww{mark}ww\n") for mark in "cmw"
    }
    assert len(drawings) == 3 and "\x1b" not in "".join(drawings)


def test_a_green_key_stays_green_and_other_letters_get_keys(out):
    keys = (
        out("wordle-render --keyboard", "sueño wwcww\ngeese wmwww\neñeña wmwww\n")
        .split("\n\n")[1]
        .splitlines()
    )
    assert keys[0].split() == ["q", "w", "[e]", "r", "t", "y", "·", "i", "·", "p"]
    assert keys[3] == "(ñ)"


@pytest.mark.parametrize(
    "options", ["", "--color always", "--theme tiles", "--theme tiles --color always"]
)
def test_it_fits_24_columns(out, options):
    drawn = out(f"wordle-render --keyboard {options}", "write mcmwc\n", COLUMNS="24")
    assert max(map(columns, drawn.splitlines())) <= 24


def test_each_letter_is_one_tile_and_wide_ones_line_up(out):
    assert (
        out("wordle-render --theme tiles --turns 1", "größı ccccc\n") == "1 [G] [R] [Ö] [ß] [ı]\n"
    )
    assert len(set(map(columns, out("wordle-render", "日本a cmw\n").splitlines()))) == 1


def test_an_encoding_without_boxes_gets_plain_lines(out):
    drawn = out("wordle-render --keyboard", "crane wwmwm\n", PYTHONIOENCODING="ascii")
    assert drawn.startswith("+---+---+") and "?" not in drawn


@pytest.mark.parametrize(
    "options, rows, expected",
    [
        (
            "--hard --title 'Day 1'",
            "crane wwmwm\nabbey ccccc\n",
            "Day 1 2/6*\n\n⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\n",
        ),
        ("--contrast", "crane wwmwc\n" * 6, "Wordle X/6\n\n" + "⬛⬛🟦⬛🟧\n" * 6),
        ("--turns 1", "crane wwwww\nmoist ccccc\n", "Wordle X/1\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"),
        ("--title $'\\e[2J'", "", "\\x1b[2J X/6\n\n"),
    ],
)
def test_the_share_grid_leaks_no_letter_and_shows_a_loss(out, options, rows, expected):
    assert out(f"wordle-render --share {options}", rows) == expected


def test_a_bad_theme_in_the_environment_is_named(complaint):
    assert "'neon'" in complaint("wordle-render", "", WORDLE_THEME="neon")


def test_the_grid_theme_fills_its_cells_and_is_not_the_default_in_a_pipe(out):
    drawn = out("wordle-render --color always --theme grid --turns 1", "cat cmw\n").splitlines()[1]
    assert (
        re.sub(r"1;38;5;\d+;", "", drawn)
        == "│\x1b[48;5;28m C \x1b[0m│\x1b[48;5;220m A \x1b[0m│\x1b[48;5;241m T \x1b[0m│"
    )
    assert "48;5" not in out("wordle-render --color always", "cat cmw\n")


@pytest.mark.parametrize(
    "options, rows",
    [
        ("", ["azertyuiop", "qsdfghjklm", "wxcvbn"]),
        ("--keys 'ЙЦУ фыв'", ["йцу", "фыв"]),
        ("--keys qwertz --alphabet yzéa", ["z", "a", "y", "é"]),
    ],
)
def test_layouts(out, options, rows):
    assert (
        out(f"wordle-render --keyboard {options}", WORDLE_KEYS="azerty")
        .split("\n\n")[1]
        .replace(" ", "")
        .split()
        == rows
    )


@pytest.mark.parametrize(
    "text, width",
    [
        ("👨\u200d👩\u200d👧", 2),
        ("🧑🏽\u200d🤝\u200d🧑🏻", 2),
        ("🏳\ufe0f\u200d🌈", 2),
        ("❤\ufe0f", 2),
        ("❤", 1),
        ("☝🏽", 2),
        ("a🏽", 3),
        ("🇬🇧🇫🇷", 4),
        ("1\ufe0f\u20e3", 2),
        ("\U0001fae9", 2),
        ("\ufe0fa\ufe0f\u200db", 2),
        ("🙂\u200d1", 3),
        ("e\u0301日\x1b[1;32m本\x1b[0m", 5),
        ("\u1112\u1161\u11ab", 2),
    ],
)
def test_columns_counts_what_the_reader_sees(text, width):
    assert columns(text) == width
