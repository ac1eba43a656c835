"""The wordle driver, from a pipe and at a terminal."""

import signal
import sys
from pathlib import Path

import pytest
from support import BIN

TOP = "┌───┬───┬───┬───┬───┐"


def test_refused_guesses_cost_no_turn(out):
    said = out(
        "wordle --secret abbey --turns 2", "zzzzz\ncat\n--help\n\ncrane\ncrane\n" + "x" * 300_000 + "\n ABBEY \n"
    )
    assert said.count("Not a valid word!") == 4 and "already played" in said and said.endswith("Winner\n")
    assert "\x1b" not in said and ">" not in said


def test_a_loss_and_leaving_show_the_answer(out):
    assert out("wordle --secret abbey --turns 1", "crane\nabbey\n", status=1).endswith(
        "Game over :(\nThe word was abbey.\n"
    )
    assert out("wordle --secret abbey", "exit\nabbey\n", status=1) == "The word was abbey.\n"
    assert out("wordle --seed 1", status=1) == "The word was hymen.\n"


def test_exit_is_a_guess_where_it_is_legal(out):
    assert "Winner" in out("wordle --answers <(echo exit)", "exit\n")


def test_hard_mode(out):
    assert "'c' 2 times" in out("wordle --secret cubic --hard --turns 2", "cecum\ncandy\ncubic\n")


def test_own_lists_are_read_once_and_leave_nothing_behind(sh, tmp_path):
    (tmp_path / "tmp").mkdir()
    line = "wordle --answers <(printf 'sue\\361o\\n') --guesses <(echo sator)"
    done = sh(line, "crane\nsator\nSuen\u0303o\n", TMPDIR=str(tmp_path / "tmp"), LC_ALL="C", PYTHONUTF8="0")
    assert done.stdout.count("Not a valid word!") == done.stderr.count("Windows-1252") == 1
    assert not list((tmp_path / "tmp").iterdir())


@pytest.mark.parametrize(
    "options, named",
    [
        ("--secret zzzzz", "'zzzzz'"),
        ("--secret ab3ey", "'ab3ey'"),
        ("--secret marine", "6 letters"),
        ("--answers -", "--answers"),
        ("--daily --seed 1", "--daily"),
        ("--turns 0", "'0'"),
        ("nonesuch", "wordle-nonesuch"),
    ],
)
def test_bad_usage(complaint, options, named):
    said = complaint(f"wordle {options}")
    assert said.startswith("wordle: ") and named in said


def test_the_trace_shows_the_commands_and_masks_the_answer(sh):
    trace = sh("wordle -x --seed 1; wordle -x --secret HYMEN", "crane\n", status=1).stderr
    assert "hymen" not in trace.lower()
    assert "+ wordle-score ***** crane\n" in trace
    assert all(f"+ wordle-{name} " in trace for name in ("pick", "check", "render"))


def test_it_runs_its_own_commands_and_those_on_path(out, save, tmp_path):
    save("wordle-hello", '#!/bin/sh\necho hello "$@"\n')
    assert (
        out("chmod +x wordle-hello; PATH=$PATH:$PWD; wordle hello -x; wordle score -p abbey crane")
        == "hello -x\nwwmwm\n"
    )


def test_it_finds_its_commands_through_a_symlink_with_no_path(out, tmp_path):
    (tmp_path / "play").symlink_to(BIN / "wordle")
    assert "Winner" in out(f"unset PATH; '{Path(sys.executable)}' ./play --secret abbey", "abbey\n")


def test_hints_grow_stronger_and_start_again_each_turn(out):
    said = out("wordle --secret round --turns 3", "crane\n?\n?\n?\nburnt\n?\nround\n")
    hints = [line for line in said.splitlines() if line.startswith("Hint")]
    assert "4 words" in hints[0] and "letter o" in hints[1] and "1 word " in hints[3]
    assert hints[2].removeprefix("Hint: try ").strip(".") in ("burnt", "horny", "rhino", "round")


def test_hints_count_the_guesses_when_no_answer_fits(out):
    assert "1 word left" in out("wordle --secret guano", "slate\ngroan\n?\n", status=1)


def test_the_adversary_can_be_cornered_and_names_a_word_that_fits(out, save):
    save("few", "bumpy dumpy jumpy")
    assert "Winner" in out("wordle --adversary --answers few --turns 3", "bumpy\ndumpy\njumpy\n")
    assert "The word was jumpy." in out("wordle --adversary --answers few --turns 2", "bumpy\ndumpy\n", status=1)


def test_a_game_at_a_terminal(terminal):
    term = terminal("seq 30; exec wordle --secret abbey")
    term.see("1/6>")
    assert all(text in term.screen() for text in (TOP, "q w e r t y", "Ctrl-D leaves", "?", "--daily"))
    term.answer("1/6>", "zzzzz")
    term.see("Not a valid word!\n1/6>")
    term.type("rane\x01c\r")  # Ctrl-A goes to the start of the line
    term.answer("2/6>", "speed\rmoist\rfight\rvivid\rabbey")  # typed ahead
    assert term.finish() == 0 and term.is_as_it_was()
    assert term.everything().startswith("\n".join(map(str, range(1, 31))) + "\n" + TOP)
    assert term.everything().count(TOP) == 1 and "\x1b[2J" not in term.raw
    for text in TOP, "│ c │ r │ a │ n │ e │", "Winner", "Wordle 6/6", "🟩" * 5, "Played", "--daily", "| wordle-review":
        assert text in term.screen()


@pytest.mark.parametrize("columns, lines, turns", [(24, 24, 6), (80, 24, 30), (40, 12, 6)])
def test_a_small_terminal_keeps_one_board(terminal, columns, lines, turns):
    term = terminal(f"exec wordle --secret abbey --turns {turns}", columns, lines)
    term.answer(f"1/{turns}>", "crane")
    term.answer(f"2/{turns}>", "a line so long that it wraps")
    term.see("Not a valid")
    term.answer(f"2/{turns}>", "speed")
    term.see(f"3/{turns}>")
    assert term.everything().count("│ c │ r │") == 1 and "wraps" not in term.everything()


@pytest.mark.parametrize("variables", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_without_colour_a_terminal_gets_no_escape_code(terminal, variables):
    term = terminal("exec wordle --secret abbey", **variables)
    term.answer("1/6>", "abbey")
    assert term.finish() == 0 and "[a]" in term.raw and "\x1b" not in term.raw


@pytest.mark.parametrize("key, status", [("\x03", -signal.SIGINT), ("\x04", 1)])
def test_leaving_keeps_the_board_and_restores_the_terminal(terminal, key, status):
    term = terminal("exec wordle --secret abbey")
    term.answer("1/6>", "crane")
    term.see("2/6>")
    while term.process.poll() is None:  # readline can miss a key that comes as it starts to listen
        term.type(key)
        term.wait(0.5)
    assert term.finish() == status and term.is_as_it_was()
    assert "│ c │ r │" in term.screen() and "Traceback" not in term.raw


def test_the_last_board_stays_on_a_narrow_screen(terminal):
    term = terminal("exec wordle --secret abbey", columns=24)
    term.answer("1/6>", "crane\rabbey")
    assert term.finish() == 0
    assert TOP in term.screen() and "Winner" in term.screen() and "Played" in term.everything()
