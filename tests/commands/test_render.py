"""wordle-render."""

import re

import pytest
from support import bundled, rows_of

from wordletools.cli.options import LAYOUTS
from wordletools.draw.board import draw_boards
from wordletools.draw.keyboard import keyboard
from wordletools.draw.style import PLAIN_SIGNS, Style
from wordletools.draw.widths import columns, widest
from wordletools.game.transcript import Transcript


def styled(theme="boxes", layout=LAYOUTS["qwerty"], **settings):
    style = Style(**settings)
    style.theme = theme
    style.layout = layout.split()
    return style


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
        ("--strict", "abbey ccccc\n", "Wordle 1/6*\n\n🟩🟩🟩🟩🟩\n"),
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


@pytest.mark.parametrize("contrast", ["", "--contrast"])
@pytest.mark.parametrize("theme", ["grid", "tiles", "boxes"])
def test_the_linux_console_gets_three_of_its_own_colours_on_tiles_and_keys(out, theme, contrast):
    line = f"wordle-render --color always --keyboard --theme {theme} {contrast}"
    board, keys = out(line, "cat cmw\n", TERM="linux").upper().split("\n\n")
    layer = "3" if theme == "boxes" else "4"  # of the letter, or of what is behind it
    for drawn in board, keys:
        codes = [re.search(rf"\[([\d;]+)M ?{letter}", drawn)[1] for letter in "CAT"]
        colours = {re.search(rf"\b{layer}[0-7]\b", code)[0] for code in codes}
        assert len(colours) == 3 and "40" not in colours and "8;5;" not in drawn
        assert bool(contrast) != (f"{layer}2" in colours)


def test_the_linux_console_has_no_emoji_but_a_pipe_from_it_does(out):
    shared = "wordle-render --share"
    assert out(f"{shared} --color always", "cat cmw\n", TERM="linux").endswith("\n#+.\n")
    assert out(shared, "cat cmw\n", TERM="linux").endswith("\n🟩🟨⬛\n")


@pytest.mark.parametrize("count, width", [(2, 24), (6, 80), (7, 80), (8, 80), (16, 80), (32, 80)])
def test_every_board_has_its_sign_on_the_keys(count, width):
    boards = [rows_of(["crane"], answer) for answer in bundled("classic")[::70][:count]]
    lines = keyboard(boards, styled(width=width))
    signs = dict(re.findall(r"([a-z])([#+.]*)", " ".join(lines)))
    assert widest(lines) <= width and "".join(signs) == LAYOUTS["qwerty"].replace(" ", "")
    for place, letter in enumerate("crane"):
        assert signs[letter] == "".join(PLAIN_SIGNS[pattern[place]] for [(_, pattern)] in boards)


def test_keys_with_signs_keep_their_rows_where_those_fit():
    boards = [rows_of(["crane"], answer) for answer in bundled("classic")[:6]]
    assert [len(line.split()) for line in keyboard(boards, styled(width=79))] == [10, 9, 7]
    assert [len(line.split()) for line in keyboard(boards, styled(width=78))] == [9, 9, 8]


@pytest.mark.parametrize(
    "theme, word, tiles, layout, keys",
    [
        ("boxes", "σοφος", "σοφος", "σοφ", "[σ][ο][φ]"),
        ("tiles", "σοφος", "ΣΟΦΟΣ", "σοφ", "[Σ][Ο][Φ]"),
        ("grid", "שלום", "שלום", "שלומ", "[ש][ל][ו][מ]"),
    ],
)
def test_a_final_form_is_shown_as_spelt_and_lights_its_letters_key(
    theme, word, tiles, layout, keys
):
    boards = [[(word, "w" * (len(word) - 1) + "c")], [(word, "c" * len(word))]]
    style = styled(theme, layout)
    drawn = "".join(draw_boards(Transcript(boards[1]).under(turns=1), style))
    assert "".join(filter(str.isalpha, drawn)) == tiles
    assert keyboard(boards[1:], style) == [keys]
    assert keyboard(boards[:1], style)[0].count("[") == 1


def test_a_short_window_shows_the_latest_rows_and_the_one_being_typed():
    board = rows_of(["crane", "moist", "fight", "vivid"], "abbey")
    lines = draw_boards(Transcript(board), styled("tiles"), height=3, typed="ab")
    assert ["".join(line.split()) for line in lines] == ["3FIGHT", "4VIVID", "5AB___"]
