"""The README and the man pages: their examples run, and they match --help."""

import doctest
import re

import pytest
from support import COMMANDS, ROOT

import wordletools

README = ROOT / "README.md"
SHELL_PAGES = sorted(ROOT.glob("man/man[17]/*"))
LIBRARY_PAGE = ROOT / "man" / "man3" / "wordletools.3"
ESCAPES = {
    r"\&": "",
    r"\e": "\\",
    r"\-": "-",
    r"\(aq": "'",
    r"\(ga": "`",
    r"\(ha": "^",
    r"\(ti": "~",
}
# The exit status of each command's example in --help, and something that it must print.
HELP_EXAMPLES = {
    "wordle": (1, "will wait for you"),
    "wordle-ask": (1, "Your turn"),
    "wordle-assist": (0, "Play least"),
    "wordle-chat": (0, "Ann\t1\t1\t4.00"),
    "wordle-check": (1, "must contain 'c' 2 times"),
    "wordle-completion": (0, "complete -o filenames"),
    "wordle-define": (0, "wading bird"),
    "wordle-dodge": (0, "moist wcwww"),
    "wordle-filter": (0, "rhino"),
    "wordle-groups": (0, "wwmww"),
    "wordle-hint": (0, "Try the letters O, U and H."),
    "wordle-judge": (0, "crane\t2315\t7956"),
    "wordle-log": (0, "abbey\tccccc"),
    "wordle-nyt": (0, "Streak 1"),
    "wordle-pick": (0, "tibia"),
    "wordle-rank": (0, "horny\t2.5850"),
    "wordle-render": (0, "│ s │ p │ e │[e]│ d │"),
    "wordle-review": (0, "hiker\tccccc"),
    "wordle-score": (0, "speed wwwcw"),
    "wordle-sim": (0, "salet\t2315\t7943"),
    "wordle-solve": (0, "horny"),
    "wordle-stats": (0, "Ann 4.00 (1 of 1)"),
    "wordle-tree": (0, "crane wwwww\tslipt\t263"),
    "wordle-words": (0, "2315"),
}


def literal_blocks(path):
    return re.findall(r"(?s)\.Bd -literal[^\n]*\n(.*?)\.Ed", path.read_text("utf-8"))


def blocks(path):
    """The literal blocks of a page, as a reader sees them."""
    if path.suffix == ".md":
        return re.findall(r"(?s)```(?:console|pycon)\n(.*?)```", path.read_text("utf-8"))
    escape = "|".join(map(re.escape, ESCAPES))
    return [re.sub(escape, lambda found: ESCAPES[found[0]], each) for each in literal_blocks(path)]


@pytest.mark.parametrize("path", [*SHELL_PAGES, LIBRARY_PAGE], ids=lambda path: path.name)
def test_examples_have_no_sign_that_groff_would_make_typographic(path):
    for block in literal_blocks(path):
        assert not re.search(r"(?<!\\)-|['`^~]", block), block


def examples(path):
    """Each line that starts with `$ `, and the output under it."""
    found = [example for block in blocks(path) for example in re.split(r"(?m)^\$ ", block)[1:]]
    return [example.partition("\n")[::2] for example in found]


def fields(text):
    return [line.split() for line in text.splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize("path", [README, *SHELL_PAGES], ids=lambda path: path.name)
def test_examples_print_what_they_show(sh, path):
    assert examples(path)
    for line, shown in examples(path):
        done = sh(line, status=None)
        assert done.returncode in (0, 1), f"{line}: {done.stderr}"
        assert fields(done.stdout) == fields(shown), line


@pytest.mark.slow
@pytest.mark.parametrize("path", [README, LIBRARY_PAGE], ids=lambda path: path.name)
def test_python_examples_give_what_they_show(path):
    session = "\n".join(block for block in blocks(path) if block.startswith(">>>"))
    test = doctest.DocTestParser().get_doctest(session, {}, path.name, str(path), 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted and not failed


def test_the_package_opens_with_an_example_that_runs_and_its_page_has_every_name():
    failed, attempted = doctest.testmod(wordletools)
    assert attempted and not failed
    page = LIBRARY_PAGE.read_text("utf-8")
    assert [name for name in wordletools.__all__ if not re.search(rf"\b{name}\b", page)] == []


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_page_describes_exactly_the_options_of_its_command(out, command):
    page = (ROOT / "man" / "man1" / f"{command}.1").read_text("utf-8")
    items = " ".join(line for line in page.splitlines() if line.startswith(".It "))
    described = {f"-{name}" for name in re.findall(r"Fl (\S+)", items.replace("\\-", "-"))}
    entries = re.findall(r"(?m)^  (-\S.*?)(?:  |$)", out(f"{command} --help"))
    offered = {word.strip(",") for word in " ".join(entries).split() if word.startswith("-")}
    assert described == offered - {"-h", "--help", "--version"}
    assert ".Sh EXIT STATUS" in page and ".Sh EXAMPLES" in page


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_the_example_in_help_runs(sh, save, command):
    save("chat.txt", "1/3/26, 08:12 - Ann: Wordle 1,005 4/6")
    sh("wordle-log --add", "abbey ccccc\n")
    example = sh(f"{command} --help").stdout.splitlines()[-1]
    status, expected = HELP_EXAMPLES[command]
    done = sh(example, status=status)
    assert expected in done.stdout + done.stderr


@pytest.mark.slow
def test_the_readme_lists_every_command_and_shows_todays_game(out):
    readme = (ROOT / "README.md").read_text("utf-8")
    assert sorted(re.findall(r"^\|[^|]*\| `(wordle[a-z-]*)` \|", readme, re.MULTILINE)) == COMMANDS
    assert out(f"'{ROOT}/tests/picture'") == (ROOT / "man" / "game.svg").read_text("utf-8")


def script(page):
    """The shell script that a page shows."""
    return next(block for block in blocks(ROOT / "man" / page) if block.startswith("#!/bin/sh"))


@pytest.mark.slow
def test_the_game_in_fifteen_lines_of_sh_can_be_played(terminal, save):
    game = script("man7/wordle.7")
    assert game.count("\n") <= 15
    save("game.sh", game.replace("--words classic", "--words classic --seed office"))
    term = terminal("sh game.sh")
    term.see("┌")
    term.type("zzzzz\r")
    term.see("Not a valid word!")
    term.type("\x15crane\rtibia\r")
    assert term.finish() == 0 and term.is_as_it_was()
    assert term.rows() == ["CRANE", "TIBIA"] and "Wordle 2/6" in term.screen()


@pytest.mark.slow
def test_the_bot_in_sh_plays_as_its_filters_would(out, save):
    save("bot", script("man1/wordle-judge.1"))
    save("few", "abbey round hound mound crane")
    assert out("wordle-judge --answers few --bot 'sh bot few'") == out(
        "wordle-sim --by frequency --answers few"
    )
