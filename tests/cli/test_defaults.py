"""What the commands take from their surroundings: the language, the locale and an empty stdin."""

import shutil

import pytest


@pytest.fixture
def in_spanish(monkeypatch):
    monkeypatch.setenv("WORDLE_LANG", "es")


@pytest.mark.parametrize(
    "line", ["words", "pick --seed a", "solve", "rank -n 1", "filter -c", "dodge niños"]
)
def test_the_language_has_a_default(run, monkeypatch, line):
    spanish, english = run(f"{line} --lang es"), run(f"{line} --lang en")
    monkeypatch.setenv("WORDLE_LANG", "es")
    assert (run(line), run(f"{line} --lang en")) == (spanish, english)


def test_a_transcript_and_the_real_puzzle_keep_their_own_language(run, in_spanish):
    assert run("hint", "# --turns 6\n").stdout.startswith("3299 ")
    assert run("hint --nyt").stdout.startswith("3299 ")
    run("log --add --nyt --date 1005 crane hiker")


def test_a_game_in_english_stays_so(out):
    assert "Winner" in out("wordle --lang en --secret abbey", "crane\nabbey\n", WORDLE_LANG="es")


def test_a_wrong_language_is_named(run, monkeypatch):
    monkeypatch.setenv("WORDLE_LANG", "xx")
    assert "WORDLE_LANG" in run("words", status=2).stderr


@pytest.mark.parametrize("line", ["filter crane wwwww -c", "groups crane", "rank"])
@pytest.mark.parametrize("nothing", ["", "\n"])
def test_a_filter_says_that_its_stdin_held_nothing(run, line, nothing):
    assert "--words" in run(line, nothing, status=1).stderr


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("localedef"), reason="needs localedef")
def test_a_latin_1_terminal_keeps_its_letters_in_utf_8_mode(sh, terminal, tmp_path):
    if sh("localedef -i es_ES -f ISO-8859-1 ./latin1", status=None).returncode:
        pytest.skip("needs the sources of locales")
    latin_1 = {"LOCPATH": str(tmp_path), "LC_ALL": "latin1", "PYTHONUTF8": "1"}
    assert sh("wordle-score -p $'se\\xf1or' señor", **latin_1).stdout == "ccccc\n"
    for looks in "grid", "text":
        term = terminal(f"wordle --lang es --secret señor --theme {looks}", **latin_1)
        term.see("leaves")
        term.type(b"se\xf1or\r")
        assert term.finish() == 0
