"""wordle-ask, alone and under the game, through a pseudo-terminal."""

import os
import signal

import pytest
from support import bundled

from wordletools.cli.commands.ask import Scene, edited
from wordletools.cli.options import LAYOUTS
from wordletools.draw.style import Style
from wordletools.game.scoring import reply_of_boards
from wordletools.game.transcript import Transcript


def test_typing_editing_and_keys_that_mean_nothing(terminal, tmp_path):
    term = terminal("wordle-ask crane wwmwm --text sp --message 'Your turn' >guess")
    term.spell("CRANE", "SP")
    assert "Your turn" in term.screen() and " Q  W  E " in term.screen()
    term.type("\x7f\x1b[A\x1bOD\x1b[1;5C\x1b[3~7 Ж")
    term.spell("CRANE", "SЖ")
    term.type("\x15\r\x1b[200~e\u0301LIRExyz\x1b[201~")
    term.spell("CRANE", "ÉLIRE")
    term.type("\r")
    assert term.finish() == 0 and term.is_as_it_was() and term.raw.endswith("\x1b[?25h")
    assert (tmp_path / "guess").read_text("utf-8") == "élire\n"


@pytest.mark.parametrize(
    "pressed, row",
    [("ΟΣΟΣ", "οσος"), ("οσος", "οσος"), ("οσοσ", "οσοσ"), ("שלום", "שלום"), ("שלוםא", "שלום")],
)
def test_typing_keeps_a_final_form(pressed, row):
    typed = ""
    for key in pressed:
        typed = edited(typed, key, 4)
    assert typed == row


@pytest.mark.parametrize(
    "boards, height, signs", [(8, 24, 8), (16, 24, 16), (32, 24, 0), (32, 40, 32)]
)
def test_the_keys_lose_their_signs_only_to_keep_the_boards_in_view(boards, height, signs):
    answers = [word for word in bundled("classic") if "q" not in word][:boards]
    scene = Scene(Transcript((("qajaq", reply_of_boards("qajaq", answers)),)), [])
    style = Style(color=True)
    style.layout = LAYOUTS["qwerty"].split()
    lines = scene.while_typing("", style, height)
    top_row = next(line for line in lines if "w" in line and "q" in line)
    assert top_row.partition("w")[0].count("100m") == signs and len(lines) <= height


def test_a_long_message_is_shown_whole():
    message = [f"line {number}" for number in range(7)]
    lines = Scene(Transcript(), message).while_typing("ab", Style(), height=16)
    assert lines[-7:] == message and len(lines) <= 16 and " A  B " in lines[0]


def test_a_question_mark_is_printed_at_once_and_a_finished_game_reads_nothing(terminal):
    term = terminal('mark=$(wordle-ask); wordle-ask abbey ccccc; echo "$mark $?"')
    term.spell()
    term.type("ab?")
    assert term.finish() == 0 and term.rows() == ["ABBEY"] and term.screen().endswith("┘\n? 1")


def test_when_fed_it_reads_exactly_one_line(sh):
    done = sh("wordle-ask crane wwmwm --message Hello; cat; wordle-ask", "speed\nabbey\n", status=1)
    assert done.stdout == "speed\nabbey\n" and "│(a)│" in done.stderr and "Hello" in done.stderr


@pytest.mark.slow
def test_a_game_at_the_bottom_of_the_screen(terminal):
    term = terminal("seq 30; exec wordle --date 2026-03-01")
    term.see("Ctrl-D leaves")
    top = term.screen().index("┌")
    term.type("zzzzz\r")
    term.see("Not a valid word!")
    assert term.rows() == ["ZZZZZ"] and term.screen().index("┌") == top
    term.type("\x15crane\rspeed\rmoisx\x7ft\rfight\rvivid\rwaste\r")  # typed ahead
    assert term.finish() == 0 and term.is_as_it_was()
    assert (
        term.everything().startswith("\n".join(map(str, range(1, 31))) + "\n┌")
        and "\x1b[2J" not in term.raw
    )
    assert (
        term.rows() == ["CRANE", "SPEED", "MOIST", "FIGHT", "VIVID", "WASTE"]
        and "48;5;28m W " in term.raw
    )
    for text in "┌", "Winner", "Streak 1", "6 │▇", "X │ 0", "Wordle 2026-03-01 6/6", "🟩" * 5:
        assert text in term.screen()


@pytest.mark.slow
@pytest.mark.parametrize("options, columns", [("--theme text", 80), ("", 40)])
def test_a_daily_game_ends_with_its_own_series_and_its_hints(sh, terminal, save, options, columns):
    save("one", "sator")
    sh("echo sator | wordle --answers one --date 2026-02-28")
    sh("wordle-pick --words classic --date 2026-02-27 | wordle --date 2026-02-27")
    term = terminal(f"exec wordle --answers one --date 2026-03-01 {options}", columns)
    term.see("Ctrl-D")
    term.type("?\rsator\r")
    assert term.finish() == 0
    ending = "Winner You took 1 hint. Won 2 of 2. Streak 2, best 2."
    assert ending in " ".join(term.screen().split())


@pytest.mark.slow
@pytest.mark.parametrize(
    "columns, lines, turns", [(24, 24, 6), (80, 24, 30), (40, 10, 6), (12, 24, 6)]
)
def test_a_small_terminal_keeps_one_board_in_view(terminal, columns, lines, turns):
    term = terminal(f"exec wordle --secret abbey --turns {turns}", columns, lines)
    term.see("_")
    term.type("crane\rzzzzz\r")
    term.see("Not a valid")
    letters = "".join(filter(str.isalpha, term.everything()))
    assert letters.count("CRANEZZZZZ") == 1 and len(term.cells()) <= lines


def test_a_resized_window_is_drawn_again(terminal):
    term = terminal("exec wordle-ask --text mo")
    term.see(" Q  W  E ")
    term.until(lambda: term.raw.endswith("A"))  # the cursor is back at the top
    term.raw = ""
    term.resize(24, 24)
    term.see(" Q W E ")
    assert term.rows() == ["MO"]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["wordle --secret abbey", "wordle-ask"])
@pytest.mark.parametrize(
    "ending, status", [("\x03", -signal.SIGINT), ("\x04", 1), (signal.SIGTERM, 143)]
)
def test_leaving_keeps_the_board_and_restores_the_terminal(terminal, command, ending, status):
    term = terminal(f"exec {command}")
    term.spell()
    term.type("cra")
    term.spell("CRA")
    term.type(ending) if isinstance(ending, str) else os.kill(term.process.pid, ending)
    assert term.finish() == status and term.is_as_it_was() and "Traceback" not in term.raw
    assert term.raw.rindex("\x1b[?25h") > term.raw.rindex("\x1b[?25l") and "└" in term.screen()


@pytest.mark.slow
def test_ctrl_z_gives_the_terminal_back_and_fg_takes_the_game_up(terminal):
    term = terminal("set -m; wordle --secret abbey; echo stopped; read -r; fg >/dev/null")
    term.spell()
    term.type("mo\x1a")
    term.see("stopped")
    term.until(term.is_as_it_was)
    term.raw = ""
    term.type("\r")
    term.spell("MO")
    term.type("ist\rabbey\r")
    assert term.finish() == 0 and term.is_as_it_was() and term.rows() == ["MOIST", "ABBEY"]


@pytest.mark.slow
@pytest.mark.parametrize("boards", [2, 16])
def test_several_boards_fit_80_by_24_with_the_row_being_typed(terminal, boards):
    term = terminal(f"exec wordle --boards {boards} --seed 1")
    term.see("_")
    term.type("qajaq\rxylyl\rzoppo\rfuffy\rjugum\rvvv")
    term.until(lambda: "".join(filter(str.isalpha, term.screen())).count("VVV") == boards)
    assert (
        "".join(filter(str.isalpha, term.screen())).count("JUGUM") == boards
        and len(term.cells()) <= 24
    )


@pytest.mark.slow
def test_a_bare_review_takes_the_last_game_and_statistics_are_fuller(terminal):
    term = terminal(
        "wordle-score abbey crane abbey | wordle-log --add --nyt; wordle-review; wordle-stats",
        lines=40,
    )
    assert term.finish() == 0
    for text in (
        "reviewing Wordle ",
        "Solved in 2 guesses",
        "Mean of wins 2.00",
        "X │ 0",
    ):
        assert text in term.screen()


def test_a_typed_accent_comes_off_as_the_language_says():
    assert edited("arb", "ó", 5, "es") == "arbo"
    assert edited("suen", "\u0303", 5, "es") == "sueñ"
    assert edited("e", "\u0301", 5, "fr") == "e"
    assert edited("gru", "ß", 5, "de") == "gruss"
    assert edited("groe", "ß", 5, "de") == "groe"


def test_a_line_is_shown_and_can_be_mended_though_a_script_turned_that_off(terminal):
    ask = 'guess=$(NO_COLOR=1 wordle-ask); echo "got $guess"'
    term = terminal(f'stty -echo -icanon; modes=$(stty -g); {ask}; test "$modes" = "$(stty -g)"')
    term.see("1/6>")
    term.type("crx\x7fane")
    term.see("1/6> crane")
    term.type("\r")
    assert term.finish() == 0 and "got crane" in term.screen()
