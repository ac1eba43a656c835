"""What every command promises, under bad conditions too."""

import os
import runpy
import signal
import subprocess
import sys

import pytest
from support import BIN, COMMANDS

from wordletools.cli import options
from wordletools.cli.parser import Parser, exclusive
from wordletools.errors import BadInput

CAP = "ulimit -v 1000000 2>&-; "
# For each command: a line that writes something, and one that reads the file named after it.
USES = {
    "wordle": ("wordle --secret abbey", "wordle --answers"),
    "wordle-assist": ("wordle-assist", "wordle-assist -t"),
    "wordle-ask": ("wordle-ask --help", "wordle-ask -t"),
    "wordle-chat": ("wordle-chat <<<'1/3/26, 08:12 - Ann: Wordle 700 3/6'", "wordle-chat"),
    "wordle-groups": ("wordle-groups crane", "wordle-groups crane --words"),
    "wordle-hint": ("wordle-hint", "wordle-hint -t"),
    "wordle-judge": ("wordle-judge --answers <(echo abbey) <<<abbey", "wordle-judge"),
    "wordle-tree": ("wordle-tree <<<abbey", "wordle-tree"),
    "wordle-check": ("wordle-check zzzzz", "wordle-check crane --guesses"),
    "wordle-completion": ("wordle-completion bash", None),
    "wordle-define": ("wordle-define crane", None),
    "wordle-dodge": ("wordle-dodge crane", "wordle-dodge crane --answers"),
    "wordle-filter": ("wordle-filter", "wordle-filter crane wwwww --words"),
    "wordle-log": ("wordle-log --help", "wordle-log --date 2026-03-01 --answers"),
    "wordle-nyt": ("wordle-nyt --help", None),
    "wordle-pick": ("wordle-pick", "wordle-pick --words"),
    "wordle-rank": ("wordle-rank", "wordle-rank --words"),
    "wordle-render": ("wordle-render", None),
    "wordle-review": ("wordle-review tarse wwwww", "wordle-review -t"),
    "wordle-score": ("wordle-score abbey crane", None),
    "wordle-sim": ("wordle-sim --by frequency -j 2 crane", "wordle-sim --targets"),
    "wordle-solve": ("wordle-solve", "wordle-solve -t"),
    "wordle-stats": ("wordle-stats", "wordle-stats"),
    "wordle-words": ("wordle-words", "wordle-words"),
}
READS_STDIN = {
    **{
        name: name
        for name in ("wordle", "wordle-assist", "wordle-dodge", "wordle-render", "wordle-review")
    },
    **{
        name: f"{name} -"
        for name in (
            "wordle-sim",
            "wordle-stats",
            "wordle-words",
            "wordle-chat",
            "wordle-tree",
            "wordle-judge",
        )
    },
    **{
        name: f"{name} --words -"
        for name in ("wordle-filter", "wordle-pick", "wordle-rank", "wordle-groups crane")
    },
    **{name: f"{name} -t -" for name in ("wordle-check crane", "wordle-solve", "wordle-ask")},
    "wordle-define": "wordle-define",
    "wordle-hint": "wordle-hint -t -",
    "wordle-log": "wordle-log --add",
    "wordle-score": "wordle-score abbey",
}
every_command = pytest.mark.parametrize("command", COMMANDS)
every_reader = pytest.mark.parametrize("line", READS_STDIN.values())


def is_complaint(said, line):
    return said.startswith(line.split()[0] + ": ") and said.count("\n") == 1


@pytest.mark.slow
@every_command
def test_help_version_and_an_unknown_option(out, complaint, command):
    assert out(f"{command} --help").splitlines()[-2] == "example:"
    assert out(f"{command} --version").startswith(f"{command} (wordletools) ")
    assert "--vers" in complaint(f"{command} --vers")


@every_command
def test_an_old_python_is_told_what_is_needed(monkeypatch, capsys, command):
    monkeypatch.setattr(sys, "hexversion", 0x030912F0)
    with pytest.raises(SystemExit, match="2"):
        runpy.run_path(BIN / command)
    said = capsys.readouterr().err
    assert is_complaint(said, command) and "3.10" in said


def read(*argv):
    parser = Parser("wordle-test", "[options]", "", "")
    options.add(parser, "seed", "transcript", "turns", "color", "scores")
    return parser.read(argv)


def test_two_dashes_may_be_the_value_of_an_option():
    args = read("--seed=--", "-t--", "--", "--turns")
    assert (args.seed, args.transcript, args.operands) == ("--", "--", ["--turns"])
    for refused in "--turns=--", "--color=--":
        with pytest.raises(BadInput, match="'--'"):
            read(refused)


def test_a_pattern_that_starts_with_a_dash_is_no_option():
    assert read("crane", "-y--g/-----", "-s").operands == ["crane", ".y..g/....."]
    with pytest.raises(BadInput, match="unknown option '-y-g'"):
        read("crane", "-y-g")


def test_an_empty_value_still_excludes_another_option():
    with pytest.raises(BadInput, match="--seed and --turns"):
        exclusive(read("--seed=", "--turns=1"), "seed", "scores", "turns")


def test_help_is_never_coloured(out):
    assert "\x1b" not in out("wordle --help", FORCE_COLOR="1", PYTHON_COLORS="1")


@pytest.mark.slow
@pytest.mark.parametrize("line", [reads for _, reads in USES.values() if reads])
def test_bad_files(complaint, save, line):
    save("picture", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    for path in "no-such-file", "folder", "picture", "/dev/zero":
        said = complaint(f"mkdir -p folder; {CAP}{line} {path}")
        assert is_complaint(said, line) and path in said


@pytest.mark.slow
@every_reader
def test_bad_stdin(complaint, line):
    assert "16 MiB" in complaint(f"{CAP}tr '\\0' a </dev/zero 2>&- | {line}")
    assert "binary" in complaint(f"{CAP}{line} </dev/zero")
    assert is_complaint(complaint(f"{line} <&-"), line)


@pytest.mark.slow
@every_command
def test_a_full_disk_a_closed_pipe_and_a_bare_environment(sh, complaint, command):
    line = USES[command][0]
    for broken in [">&-"] + [">/dev/full"] * os.path.exists("/dev/full"):
        assert is_complaint(complaint(f"{line} {broken}"), line)
    closed = sh(
        f"mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; {line} >&4; exit $?", status=128 + signal.SIGPIPE
    )
    assert closed.stderr == ""
    bare = sh(f"unset HOME LC_ALL TERM; LANG=C XDG_DATA_HOME=$PWD {line} 2>&-", status=None)
    assert bare.returncode in (0, 1) and bare.stdout


@pytest.mark.slow
@every_reader
def test_control_codes_never_reach_the_terminal(sh, line):
    done = sh(
        f"{line}; {line} $'\\e[2J\\x9b'; {line} --$'\\e]0;'",
        "\x1b[2Jab wwwww\n\x07\x9b\u202e\n",
        status=2,
    )
    assert all(char.isprintable() or char in "\n\t" for char in done.stdout + done.stderr)


@pytest.mark.slow
@every_reader
def test_ctrl_c_ends_it_silently(environment, line):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        line.split(), env=environment, preexec_fn=hear_ctrl_c, **pipes
    ) as process:
        process.stdin.write(b" " * 300_000)  # more than a pipe holds, so it has begun to read
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        # Python misses a signal that lands just before a read, until the read ends.
        process.stdin.close()
        assert (process.wait(30), process.stderr.read()) == (-signal.SIGINT, b"")


@pytest.mark.slow
def test_limits_are_named(complaint):
    endless = (
        f"'{sys.executable}' -c 'for n in range(10**8, 10**9): print(n)' 2>&- | tr 0-9 a-j 2>&-"
    )
    assert "1,000,000" in complaint(f"{CAP}{endless} | wordle-rank")
    assert "100,000" in complaint(f"{CAP}{endless} | head -100001 | wordle-rank --by entropy")
    assert "100,000" in complaint(f"{CAP}yes crane wwwww 2>&- | wordle-render")


@pytest.mark.slow
def test_with_no_home_the_game_goes_on_and_says_so(sh):
    done = sh("wordle --date 2026-03-01", "waste\n", HOME="")
    assert "Winner" in done.stdout and "XDG_DATA_HOME" in done.stderr
