"""The wordle driver, from a pipe and at a terminal."""

import re
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from support import BIN, bundled

from wordletools.game.lists import BUNDLED


@pytest.mark.slow
def test_refused_guesses_cost_no_turn(out):
    said = out(
        "wordle --secret abbey --turns 2",
        "zzzzz\ncat\n--help\n\ncrane\ncrane\n" + "x" * 300_000 + "\n ABBEY \n",
    )
    assert (
        said.count("Not a valid word!") == 4
        and "already played" in said
        and said.endswith("Winner\n")
    )
    assert "\x1b" not in said and ">" not in said


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_daily_game_resumes_in_strict_mode(out):
    out("wordle --strict --date 2026-03-01", "crane\n", status=1)
    said = out("wordle --date 2026-03-01", "cable\nwaste\n")
    assert "(6 turns, strict mode)" in said and "Strict mode: after crane" in said


def test_yesterday_is_fixed_as_a_date(sh):
    before = date.today() - timedelta(1)
    done = sh("wordle -x --date yesterday", status=1)
    days = {str(before), str(date.today() - timedelta(1))}  # midnight may pass meanwhile
    assert done.stdout.split()[3] in days and "yesterday" not in done.stderr


def test_a_word_typed_without_its_final_form_is_shown_as_the_list_spells_it(out, save):
    save("greek", "λογος σοφος")
    line = "wordle --answers greek --secret λογοσ --theme text --turns 1"
    said = out(line, "σοφοσ\n", status=1)
    assert "Guess 1, σοφος:" in said and said.endswith("The word was λογος.\n")


@pytest.mark.slow
def test_own_lists_are_read_once_and_leave_nothing_behind(sh, tmp_path):
    (tmp_path / "tmp").mkdir()
    line = "wordle --answers <(printf 'sue\\303\\261o\\n') --guesses <(echo sator)"
    done = sh(
        line,
        "crane\nsator\nSuen\u0303o\n",
        TMPDIR=str(tmp_path / "tmp"),
        LC_ALL="C",
        PYTHONUTF8="0",
    )
    assert done.stdout.count("Not a valid word!") == 1
    assert not list((tmp_path / "tmp").iterdir())


@pytest.mark.parametrize(
    "options, named",
    [
        ("--secret zzzzz", "'zzzzz'"),
        ("--secret ab3ey", "'ab3ey'"),
        ("--secret cat", "3 letters"),
        ("--answers -", "--answers"),
        ("--daily --seed 1", "--daily"),
        ("--turns 0", "'0'"),
        ("--turns six", "'six' is not a number"),
        ("--date tomorrow", "'tomorrow'"),
        ("--date 2026-02-30", "'2026-02-30'"),
        ("--date=", "''"),
        ("--boards 2 --strict", "--strict"),
        ("--nyt", "--secret"),
        ("--nyt --secret planet", "5 letters"),
        ("--nyt --secret hiker --lang es", "--lang"),
        ("--secret hiker --date today", "--date"),
        ("nonesuch", "wordle-nonesuch"),
    ],
)
def test_bad_usage(complaint, options, named):
    said = complaint(f"wordle {options}")
    assert said.startswith("wordle: ") and named in said


@pytest.mark.slow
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


@pytest.mark.slow
def test_hints_grow_stronger_and_start_again_each_turn(out):
    said = out("wordle --secret round --turns 3", "crane\n?\n?\n?\nburnt\n?\nround\n")
    hints = [line for line in said.splitlines() if line.startswith("Hint")]
    guess = out("wordle-solve --answers classic --turns 3 crane wmwcw").strip().upper()
    assert "4 words" in hints[0] and "letter" in hints[1] and "1 word " in hints[3]
    assert hints[2] == f"Hint: Try {guess}."
    assert said.endswith("You took 4 hints.\nWinner\n")


@pytest.mark.slow
def test_seeing_the_last_hint_again_is_not_counted(out):
    assert "You took 3 hints." in out("wordle --answers <(echo abbey)", "??\n?\n?\nabbey\n")


def test_the_hinted_guess_is_legal_among_the_games_own_guesses(out, save):
    save("few", "crane")
    said = out("wordle --guesses few --secret round", "crane\n???\n", status=1)
    assert re.search(r"Try (\w+)", said)[1].lower() in bundled("classic")


@pytest.mark.slow
def test_hints_count_the_guesses_when_no_answer_fits(out):
    assert "1 word left" in out("wordle --secret guano", "slate\ngroan\n?\n", status=1)


@pytest.mark.slow
def test_the_adversary_can_be_cornered_and_names_a_word_that_fits(out, save):
    save("few", "bumpy dumpy jumpy")
    assert "Winner" in out("wordle --adversary --answers few --turns 3", "bumpy\ndumpy\njumpy\n")
    assert "The word was jumpy." in out(
        "wordle --adversary --answers few --turns 2", "bumpy\ndumpy\n", status=1
    )


@pytest.mark.slow
@pytest.mark.parametrize("variables", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_without_colour_a_terminal_gets_no_escape_code(terminal, variables):
    term = terminal("exec wordle --secret abbey", **variables)
    term.answer("1/6>", "abbey")
    assert term.finish() == 0 and "[a]" in term.raw and "\x1b" not in term.raw


@pytest.mark.slow
def test_other_lengths_are_bundled(out):
    for length in 4, 6, 7, 8:
        classic, likely, every = (
            set(out(f"wordle-words --length {length} {name}").split()) for name in BUNDLED
        )
        assert len(classic) > 500 and classic < likely < every and set(map(len, every)) == {length}
        assert not [word for word in classic if re.search("[^sui]s$", word)] and not likely & set(
            bundled("offensive")
        )
    assert "Not a valid" not in out("wordle --secret planet", "houses\nplanet\n")
    assert "Not a valid" in out("wordle --answers <(echo planet)", "houses\nplanet\n")


@pytest.mark.slow
def test_a_missing_accent_is_pointed_out_and_can_be_folded_away(out):
    assert "élire?" in out("wordle --answers <(echo élire)", "elire\nélire\n")
    assert out("wordle-words --fold --keep Ñ -", "élire sueño søren elire 한국어한국").split() == [
        "elire",
        "sueño",
        "soren",
        "한국어한국",
    ]


def test_a_game_shows_the_keys_of_its_own_list(out):
    said = out(
        "wordle --answers <(echo στομα θαρρω) --secret στομα --theme text", "θαρρω\n", status=1
    )
    assert "Untried letters: μ, ο, σ, τ." in said


@pytest.mark.slow
@pytest.mark.parametrize(
    "options, guesses, last",
    [
        ("--length 6 --secret butter", "buffer", "BUTTER"),
        ("--hard --secret covey", "rider onset golem", "COVEY"),
    ],
)
def test_every_hint_is_of_the_games_own_list(out, options, guesses, last):
    said = out(f"wordle {options}", "\n".join([*guesses.split(), *"???"]), status=1)
    assert "1 word left" in said and f"Try {last}." in said


@pytest.mark.slow
def test_a_hint_keeps_to_the_games_mode_and_turns(out):
    rules = "--strict --turns 9"
    guess = out(f"wordle-solve --adversary {rules} crane wwwww").strip().upper()
    assert f"Try {guess}." in out(f"wordle --adversary {rules}", "crane\n???\n", status=1)
