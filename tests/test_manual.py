"""The README and the man pages: their examples run, and they match --help."""

import re

import pytest
from support import COMMANDS, ROOT

PAGES = sorted(ROOT.glob("man/man*/*"))


def examples(path):
    """Each line that starts with `$ `, and the output under it."""
    text = path.read_text("utf-8")
    if path.suffix == ".md":
        blocks = re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    else:
        blocks = re.findall(r"\.Bd -literal[^\n]*\n(.*?)\.Ed", text.replace("\\e", "\\"), re.DOTALL)
    return [example.partition("\n")[::2] for block in blocks for example in re.split(r"(?m)^\$ ", block)[1:]]


@pytest.mark.parametrize("path", [ROOT / "README.md", *PAGES], ids=lambda path: path.name)
def test_examples_print_what_they_show(sh, path):
    assert examples(path)
    for line, shown in examples(path):
        done = sh(line, status=None)
        assert done.returncode in (0, 1), line
        assert [row.split() for row in done.stdout.splitlines()] == [row.split() for row in shown.splitlines()], line


@pytest.mark.parametrize("command", COMMANDS)
def test_a_page_describes_exactly_the_options_of_its_command(out, command):
    page = (ROOT / "man" / "man1" / f"{command}.1").read_text("utf-8")
    items = " ".join(line for line in page.splitlines() if line.startswith(".It "))
    listed = re.findall(r"^  (-\S.*?)(?:  |$)", out(f"{command} --help"), re.MULTILINE)
    offered = {word.strip(",") for entry in listed for word in entry.split() if word.startswith("-")}
    assert {f"-{name}" for name in re.findall(r"Fl (\S+)", items)} == offered - {"-h", "--help", "--version"}
    assert ".Sh EXIT STATUS" in page and ".Sh EXAMPLES" in page


@pytest.mark.parametrize("command", COMMANDS)
def test_the_example_in_help_runs(sh, save, command):
    save("chat.txt", "Wordle 1,005 4/6")
    sh("wordle-log --add", "abbey ccccc\n")
    example = sh(f"{command} --help").stdout.splitlines()[-1]
    assert sh(example, status=None).returncode in (0, 1)


def test_the_readme_lists_every_command_and_shows_todays_game(out):
    readme = (ROOT / "README.md").read_text("utf-8")
    assert sorted(re.findall(r"^\| `(wordle[a-z-]*)` \|", readme, re.MULTILINE)) == COMMANDS
    assert out(f"'{ROOT}/tests/picture'") == (ROOT / "man" / "game.svg").read_text("utf-8")
