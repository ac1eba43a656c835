"""wordle-solve, -sim and -dodge, from outside."""

import os
import signal
import subprocess

import pytest
from support import as_arguments, bundled, partition, replay, rows_of

from wordletools.cli.progress import Stage, seconds_left
from wordletools.solver.strategies import GUESSING


@pytest.mark.slow
@pytest.mark.parametrize("hard", ["", "--hard"])
@pytest.mark.parametrize("strategy", GUESSING)
def test_sim_plays_one_legal_strategy_and_it_is_that_of_solve(out, save, strategy, hard):
    answers = bundled("classic")[::9]
    save("answers", "\n".join(answers))
    save("targets", "\n".join([*answers, "guano", "xylyl"]))
    options = f"--by {strategy} {hard} --answers answers"
    games = [
        line.split()
        for line in out(f"wordle-sim {options} --targets targets --games mummy").splitlines()
    ]
    total, worst = replay(games, bundled("all"), bool(hard)), max(map(len, games))
    assert [game[-1] for game in games] == [*answers, "guano", "xylyl"]
    losses = sum(len(game) > 6 for game in games)
    line = f"mummy\t{len(games)}\t{total}\t{total / len(games):.4f}\t{worst}\t{losses}\n"
    assert out(f"wordle-sim {options} --targets targets -j 2 mummy") == line
    game = max(games[:-2], key=len)
    asks = [
        f"wordle-solve {options} {as_arguments(rows_of(game[:turn], game[-1]))}"
        for turn in range(1, len(game))
    ]
    assert out("; ".join(asks)).split() == game[1:]


@pytest.mark.slow
@pytest.mark.parametrize("strategy", GUESSING)
def test_the_best_guess_does_not_depend_on_the_count_or_on_jobs(out, strategy):
    line = f"wordle-solve -s --by {strategy} salet wwwmw"
    several = out(f"{line} -n 3 -j 2").splitlines()
    assert [out(line).strip()] == several[:1] and len(set(several)) == 3


def test_a_probe_saves_a_game_that_a_candidate_would_lose(out, save):
    family = ["batch", "catch", "hatch", "latch", "match"]
    save("family", "\n".join(family))
    probe = out("wordle-solve --answers family --turns 2").strip()
    assert len(partition(family, probe)) == 5
    for strategy in "search", "entropy":
        assert out(f"wordle-solve --answers family --turns 1 --by {strategy}") == "batch\n"


@pytest.mark.slow
def test_optimal_says_when_no_strategy_is_sure_to_win(sh):
    done = sh("wordle-solve --by optimal --turns 2 crane wwwww", status=1)
    assert not done.stdout and "2 turns" in done.stderr
    done = sh("wordle-sim --by optimal --hard --targets <(echo abbey) slate salet", status=1)
    assert done.stdout.startswith("salet\t1\t") and "slate: no strategy" in done.stderr


def test_widening_is_noted(sh):
    done = sh("wordle-score guano slate groan | wordle-solve --by entropy --answers classic")
    assert (done.stdout, done.stderr.count("widening to all")) == ("guano\n", 1)
    assert sh("wordle-solve qajaq ccccw zzzzq wwwww", status=1).stderr.count("widening") == 0


@pytest.mark.parametrize(
    "rows, tile, fix",
    [
        ("crane wwwwm abled ccwcw", "tile 3 of row 1", "crane wwmwm"),
        ("crqne wwmwm abled ccwcw", "tile 3 of row 1", "crane wwmwm"),
    ],
)
def test_a_dead_end_points_to_the_mistyped_tile(sh, rows, tile, fix):
    done = sh(f"wordle-solve {rows}", status=1)
    assert not done.stdout and tile in done.stderr and done.stderr.splitlines()[1] == fix


@pytest.mark.slow
def test_split_runs_give_the_same_lines(out, save):
    save("openers", "\n".join(bundled("all")[::1500]))
    whole = out("wordle-sim --by frequency - <openers")
    assert [line.split("\t")[0] for line in whole.splitlines()] == bundled("all")[::1500]
    assert out("wordle-sim --by frequency -j 3 - <openers") == whole
    assert out("xargs -P 2 -n 3 wordle-sim --by frequency <openers | sort") == whole


@pytest.mark.slow
def test_a_huge_list_is_searched_within_bounds(out):
    games = [
        line.split()
        for line in out("wordle-sim --games --answers <(wordle-words | head -1100)").splitlines()
    ]
    assert replay(games, bundled("all")) < 3.4 * 1100


@pytest.mark.parametrize(
    "line, named",
    [
        ("wordle-sim zzzzz", "'zzzzz'"),
        ("wordle-sim --targets <(echo zzzzz)", "'zzzzz'"),
        ("wordle-sim - --targets -", "stdin"),
        ("printf 'crane\\nslatee\\n' | wordle-sim -", "'slatee'"),
        ("wordle-solve crane ccccm", "ccccm"),
        ("wordle-solve cat www", "--answers"),
        ("wordle-solve --by luck", "luck"),
        ("wordle-dodge crane cat", "'cat'"),
    ],
)
def test_bad_input_is_named(complaint, line, named):
    assert named in complaint(line)


def test_the_chart(out):
    chart = out("wordle-sim --chart --targets <(echo crane abbey) crane").splitlines()
    assert chart[0].split()[:2] == ["opener", "games"] and chart[3].endswith("▇ 1")


def group_is_gone(group):
    listing = subprocess.run(
        ["ps", "-A", "-o", "pgid=,stat="], capture_output=True, text=True
    ).stdout
    return not any(
        line.split()[0] == str(group) and "Z" not in line for line in listing.splitlines()
    )


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_long_proof_shows_progress_and_its_workers_end_with_it(terminal, ending):
    term = terminal(
        "trap '' HUP; "
        "exec wordle-solve --by optimal -j 2 --answers <(wordle-words classic | head -800)"
    )
    term.see("best so far")
    os.kill(term.process.pid, ending)
    assert term.finish() == -ending
    term.until(lambda: group_is_gone(term.process.pid))
    assert "Traceback" not in term.raw and (ending == signal.SIGKILL or not term.screen())


def test_a_shortlist_says_so_and_is_in_order(sh):
    done = sh("wordle-solve --answers classic -s -n 6 crane wwwww")
    scores = [float(line.split()[1]) for line in done.stdout.splitlines()]
    assert "shortlist" in done.stderr and scores[1:] == sorted(scores[1:])
    assert not sh("wordle-solve --by optimal -n 3 crane wmwcw").stderr


@pytest.mark.slow
def test_a_family_that_each_guess_only_peels_is_settled_at_once(out, sh, save):
    save("huge", "\n".join(chr(0x4E00 + number) + "atch" for number in range(340)))
    assert out("wordle-solve -s --answers huge") == "一atch\t170.5000\n"
    save("family", "\n".join(letter + "atch" for letter in "abcdefghijklmnopqrstuvwxyz"))
    assert (
        "10 turns" in sh("wordle-solve --by optimal --turns 10 --answers family", status=1).stderr
    )
    assert out("wordle-solve --by optimal --turns 26 -s --answers family") == "aatch\t13.5000\n"


@pytest.mark.slow
def test_search_ends_where_guesses_peel_two_words_at_a_time(out, save):
    letters = [chr(0x4E00 + number) for number in range(640)]
    save("family", "\n".join(letter + "atch" for letter in letters))
    save(
        "probes",
        "\n".join(
            one + other + "xxx" for one, other in zip(letters[::2], letters[1::2], strict=True)
        ),
    )
    assert len(out("wordle-solve --answers family --guesses probes").strip()) == 5


def test_the_time_left_follows_the_pace_so_far():
    stage = Stage(done=30, total=100, best="", first=10, begun=5)
    assert seconds_left("games", stage, now=15) == 35
