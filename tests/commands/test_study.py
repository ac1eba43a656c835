"""Openings, groups, trees and the judge."""

import shutil
import subprocess

import pytest
from support import bundled, partition

from wordletools import Game, Solver
from wordletools.game.scoring import reply as score

TREE = """\
round BBBBB1 abbey GGGGG2
      BGGGG1 hound BGGGG2 mound GGGGG3
                   GGGGG2
      GGGGG1
"""
GAMES = "round abbey\nround hound mound\nround hound\nround\n"


@pytest.fixture
def four(save):
    save("four", "abbey mound hound round")


def test_a_fixed_opening_is_played_whatever_the_replies(out):
    games = out("wordle-sim --games --targets <(echo parse clint plant) -", "parse+clint\n")
    assert games == "parse\nparse clint\nparse clint plant\n"


@pytest.mark.parametrize(
    "line, named",
    [
        ("wordle-sim --hard parse+clint", "forbids clint after parse c"),
        ("wordle-sim --hard -t <(echo salet wwwcw) frond", "frond after salet wwwcw"),
        ("wordle-sim crane+crane", "played already"),
        ("wordle-sim crane++", "'crane+'"),
        ("wordle-sim --hard crane+", "no one word can follow every reply to crane"),
        ("wordle-sim --under nan crane", "nan"),
        ("wordle-sim +", "'+'"),
        ("wordle-sim --by random --targets all -j 2 crane slate moist fight", "only the answers"),
        ("wordle-judge --targets classic", "--bot"),
        ("wordle-rank --after crane", "frequency"),
        ("printf 'crane abbey\\nslate round\\n' | wordle-tree", "line 2"),
        ("echo round BBBBB1 abbey GGGGG3 | wordle-tree", "GGGGG3"),
        ("wordle-score abbey crane | wordle-tree", "transcript"),
    ],
)
def test_bad_input_is_named(complaint, line, named):
    assert named in complaint(line)


@pytest.mark.parametrize("by", ["optimal", "sure"])
def test_a_word_that_is_known_only_after_the_last_turn_is_no_sure_win(sh, save, by):
    save("two", "abbey round")
    line = f"wordle-sim --by {by} --answers two crane --turns"
    assert "no strategy is sure" in sh(f"{line} 1", status=1).stderr
    assert sh(f"{line} 2").stdout == "crane\t2\t4\t2.0000\t2\t0\n"


@pytest.mark.slow
def test_a_plus_gets_the_best_next_word_and_the_line_names_it(out):
    lines = out("wordle-sim --by optimal CRANE+ - | cut -f1,3", "parse+\nparse+clint+\n")
    assert lines.split()[:4] == ["crane+spilt", "8335", "parse+clint", "8325"]
    assert lines.split()[4].count("+") == 2


@pytest.mark.slow
def test_search_adds_a_known_word_and_never_sees_the_targets(out):
    opening, _, total, *_ = out("wordle-sim crane+").split()
    assert int(total) <= 8380 and opening.removeprefix("crane+") in bundled("likely")
    few = out("wordle-sim --answers classic --targets <(echo crane fuzzy) crane+")
    assert few.split()[:2] == [opening, "2"]


@pytest.mark.parametrize("by", ["random", "entropy", "sure"])
def test_any_strategy_takes_a_plus(out, save, by):
    save("four", "batch catch hatch latch")
    line = f"wordle-sim --by {by} --answers four --guesses <(echo fuzzy climb belch) fuzzy+"
    assert out(line).split()[0::3] == ["fuzzy+climb", "3.0000"]


def test_the_next_word_is_none_that_was_played(out, save):
    save("one", "hatch")
    line = "wordle-sim --by optimal --answers one --guesses <(echo abbey fuzzy) -t - hatch+"
    assert out(line, "abbey mwwww").split()[:3] == ["hatch+fuzzy", "1", "2"]


@pytest.mark.parametrize("by", ["optimal", "search"])
@pytest.mark.parametrize(
    "options, kept",
    [
        ("--under 2.25", ["climb"]),  # which is just the mean of belch
        ("--under 2.26", ["belch", "climb"]),
        ("--under 2", []),
        ("--under 2.01 --targets <(echo batch latch)", ["belch", "climb"]),
        ("--under 3.1 -t <(echo fuzzy wwwww)", ["climb"]),
    ],
)
def test_a_cutoff_leaves_out_the_openers_that_are_not_under_it(sh, save, by, options, kept):
    save("four", "batch catch hatch latch")
    line = f"wordle-sim --by {by} --answers four {options} dowdy belch climb"
    done = sh(line, status=0 if kept else 1)
    assert [line.split()[0] for line in done.stdout.splitlines()] == kept
    [note] = done.stderr.splitlines()
    assert f"{3 - len(kept)} opener" in note


def test_the_headings_stand_above_the_first_line_that_is_printed(terminal, save):
    save("four", "batch catch hatch latch")
    term = terminal("wordle-sim --answers four --under 3.1 fuzzy+dowdy dowdy+ belch climb")
    assert term.finish() == 0
    heading, *lines, _ = term.screen().splitlines()
    assert heading.startswith("opener") and [len(line) for line in lines] == [len(heading)] * 3


def test_a_starting_position_counts_from_the_first_turn(out):
    games = [
        game.split()
        for game in out("wordle-sim --by optimal --games -t - courd", "salet wwwww").splitlines()
    ]
    assert (len(games), sum(map(len, games))) == (221, 830) and {
        tuple(game[:2]) for game in games
    } == {("salet", "courd")}


@pytest.mark.parametrize(
    "method, formula", [("groups", len), ("minimax", lambda groups: max(map(len, groups)))]
)
@pytest.mark.parametrize("after", ["parse", "qajaq+fuzzy"])
def test_rank_after_scores_the_joint_split(out, method, formula, after):
    pool = bundled("classic")[::7]
    lines = out(f"wordle-rank -s --by {method} --after {after}", "\n".join(pool)).splitlines()
    assert sorted(line.split()[0] for line in lines) == pool
    for line in lines[::20]:
        word, value = line.split()
        groups = [pool]
        for guess in [*after.split("+"), word]:
            groups = [part for group in groups for part in partition(group, guess).values()]
        assert float(value) == formula(groups)


def test_groups_come_largest_first(out):
    lines = [
        line.split("\t") for line in out("wordle-groups salet+round --words classic").splitlines()
    ]
    assert lines == sorted(lines, key=lambda line: (-int(line[1]), line[0]))
    assert sorted(word for _, _, words in lines for word in words.split()) == bundled("classic")
    assert all(
        f"{score('salet', word)}+{score('round', word)}" == key
        for key, _, words in lines
        for word in words.split()
    )


@pytest.mark.parametrize(
    "strategy", [TREE, GAMES, GAMES.upper().replace(" ", ",").replace("\n", "\r\n")]
)
def test_every_form_of_a_strategy_reads_alike(out, four, strategy):
    sheet = (
        "\tround\t4\nround wcccc\thound\t2\n"
        "round wcccc hound wcccc\tmound\t1\nround wwwww\tabbey\t1\n"
    )
    assert out("wordle-tree", strategy) == sheet
    assert out("wordle-judge --answers four --turns 2", strategy) == "round\t4\t8\t2.0000\t3\t1\n"


def test_a_terminal_gets_a_tree_and_bars(terminal, save):
    save("games", GAMES)
    term = terminal("wordle-tree games; echo batch catch hatch | wordle-groups belch", NO_COLOR="1")
    assert term.finish() == 0
    assert term.screen().startswith(
        "round (4)\n├─ wcccc hound (2)\n│  └─ wcccc mound\n└─ wwwww abbey\nwwwcc 2 ▇▇"
    )


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_dot_draws_the_graph_even_of_its_own_keywords(out):
    svg = out("wordle-tree --dot | dot -Tsvg", "node edge\nnode\nnode édgy\n")
    assert svg.count('class="node"') == 3 and ">édgy<" in svg


@pytest.mark.parametrize(
    "strategy, options, named",
    [
        (GAMES.replace("round abbey\n", ""), "", "no game for abbey"),
        (GAMES + "round abbey\n", "", "line 5: abbey was played on line 1"),
        (GAMES + "round crane\n", "", "line 5: crane is not among"),
        (GAMES.replace("hound mound", "zzzzz mound"), "", "line 2: 'zzzzz'"),
        (
            GAMES.replace("hound mound", "mound"),
            "",
            "line 3: it plays hound after round wcccc, but line 2",
        ),
        (GAMES.replace("round abbey", "round abbey abbey"), "", "line 1: the game goes on"),
        (
            "round abbey\nround\nround humph hound\nround humph mound\n",
            "--hard",
            "line 3: humph breaks hard mode",
        ),
        (TREE.replace("BBBBB1", "BBBBY1"), "", "line 1: round gets wwwww"),
    ],
    ids=range(8),
)
def test_the_judge_names_each_fault(sh, four, strategy, options, named):
    done = sh(f"wordle-judge --answers four {options}", strategy, status=1)
    assert named in done.stderr and not done.stdout


def test_a_program_and_a_function_may_both_repeat_a_guess(out, save):
    words = ["crane", "crane", "hiker", "abbey"]
    save(
        "bot",
        f"while :; do for word in {' '.join(words)}; do echo $word; read -r row || exit; "
        "case $row in *ccccc) break; esac; done; done",
    )
    games = out("wordle-judge --bot 'sh bot' --games --targets -", "hiker abbey")
    function = Solver(lambda game: words[len(game.rows)])
    assert games == "crane crane hiker\ncrane crane hiker abbey\n"
    assert games == f"{function.play(Game(), targets=['hiker', 'abbey'])}\n"


def test_a_bot_may_vary_its_guesses(out, save, four):
    save(
        "bot",
        "while :; do for word in abbey round hound mound; do "
        "echo $word; read -r row || exit; done; done",
    )
    assert out("wordle-judge --answers four --bot 'sh bot'").split()[:2] == ["*", "4"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "bot, named",
    [
        ("true", "ended early"),
        ("echo zzzzz", "'zzzzz'"),
        ("yes crane", "100 turns"),
        ("cat /dev/zero", "no end of line"),
        ('trap \\"\\" TERM; sleep 100', "no guess for 2 s"),
    ],
)
def test_a_bad_bot_gets_a_fault_and_leaves_no_process(sh, four, tmp_path, bot, named):
    said = sh(
        f'''wordle-judge --answers four --timeout 2 --bot "sleep 99 >&- & echo \\$! >pid; {bot}"''',
        status=1,
    ).stderr
    assert named in said and "with the answer" in said
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", (tmp_path / "pid").read_text().strip()], capture_output=True
    )
    assert state.stdout.strip()[:1] in (b"", b"Z")


def test_a_summary_is_not_a_strategy(complaint):
    assert "--games" in complaint("wordle-tree", "crane\t2315\t7928\t3.4246\t6\t0\n")


@pytest.mark.parametrize(
    "first, probe, answer",
    [("crane", "moist", "hurry"), ("error", "rhyme", "hurry"), ("geese", "elbow", "elder")],
    ids=["a yellow is dropped", "a green is dropped", "one of two yellow copies is dropped"],
)
def test_the_judge_holds_hard_mode_to_what_was_shown(sh, save, first, probe, answer):
    save("one", answer)
    game = f"{first} {probe} {answer}\n"
    assert sh("wordle-judge --answers one", game).stdout.startswith(first)
    assert (
        f"{probe} breaks hard mode"
        in sh("wordle-judge --answers one --hard", game, status=1).stderr
    )
