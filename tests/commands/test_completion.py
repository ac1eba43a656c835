"""Completions, tried in each shell."""

import shutil

import pytest

CASES = [
    ("wordle-filter --pl", "--playable"),
    ("wordle-solve --by opt", "optimal"),
    ("wordle-rank --words cla", "classic"),
    ("wordle-stats my-", "my-chat"),
    ("wordle-rank --words my-", "my-chat"),
    ("wordle-words lik", "likely"),
    ("wordle words my-", "my-chat"),
    ("wordle rev", "review"),
    ("wordle render --theme ti", "tiles"),
    ("wordle --adv", "--adversary"),
    ("wordle --str", "--strict"),
    ("wordle --date yes", "yesterday"),
    ("wordle hin", "hint"),
    ("wordle-hint --adv", "--adversary"),
    ("wordle-stats --since tod", "today"),
]
STARTS = {
    "bash": "wordle-completion bash >script; "
    "echo '. ./script; PS1=ready:' >rc; exec bash --rcfile rc",
    "zsh": "mkdir f; wordle-completion zsh >f/_wordletools; "
    "echo 'fpath+=$PWD/f; autoload compinit; compinit -u; PS1=ready:' >.zshrc; exec zsh -d",
}


def need(shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")


@pytest.mark.slow
@pytest.mark.parametrize("shell", STARTS)
def test_tab_completes(terminal, save, shell):
    need(shell)
    save("my-chat", "")
    term = terminal(STARTS[shell])
    for typed, word in CASES:
        term.until(lambda: term.screen().endswith("ready:"))
        term.type(typed + "\t")
        term.see(f"{typed.rpartition(' ')[0]} {word}")
        assert term.screen().endswith(word)
        term.type("\x15")  # Ctrl-U clears the line


def test_fish_completes(out, save):
    need("fish")
    save("my-chat", "")
    asks = "; ".join(f'complete -C "{typed}"' for typed, _ in CASES)
    offers = out(f"fish -c 'wordle-completion fish | source; {asks}'")
    assert [line.split("\t")[0] for line in offers.splitlines()] == [word for _, word in CASES]


def test_bash_takes_no_command_for_a_folder_of_that_name(terminal, sh):
    need("bash")
    sh("mkdir log")
    term = terminal(STARTS["bash"])
    term.see("ready:")
    term.type("wordle lo\t; wordle-stats lo\tend")
    term.see("end")
    assert term.screen().endswith("wordle log ; wordle-stats log/end")


@pytest.mark.parametrize(
    "words, before", [("--by = opt", "="), ("--by=opt", "wordle-solve")], ids=["bash 4", "bash 3.2"]
)
def test_bash_completes_after_an_equals_sign_however_it_splits_the_line(out, words, before):
    line = f"COMP_WORDS=(wordle-solve {words}); COMP_CWORD={len(words.split())}"
    call = f"{line}; _wordletools wordle-solve opt {before}"
    assert out(f'eval "$(wordle-completion bash)"; {call}; echo ${{COMPREPLY[@]}}') == "optimal\n"
