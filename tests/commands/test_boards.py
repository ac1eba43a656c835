"""Several boards at once."""

import json
import random
from datetime import date

import pytest
from support import bundled

from wordletools import Game, Rules, Solver
from wordletools.draw.widths import columns
from wordletools.game import pick
from wordletools.game.scoring import reply_of_boards


def test_the_filters_take_a_pattern_for_each_board(out):
    assert out("wordle-score abbey/round crane abbey") == "crane wwmwm/wmwcw\nabbey ccccc/wwwww\n"
    assert out("wordle-filter --board 2 --words classic crane --y-y/-y-g-").split() == [
        "burnt",
        "horny",
        "rhino",
        "round",
    ]
    for ignored in "", "ccccm":
        assert (
            out(f"wordle-solve crane wwmwm/wmwcw abbey ccccc/wwwww moist {ignored}/wcwww")
            == "round\n"
        )


@pytest.mark.parametrize(
    "line, named",
    [
        ("wordle-filter crane wwmwm/wmwcw", "--board"),
        ("wordle-filter --board 3 crane wwmwm/wmwcw", "2 boards"),
        ("wordle-solve crane wwmwm/wmwcw moist wwwww", "'moist wwwww' has 1 pattern"),
        ("wordle-solve --boards 3 crane wwmwm/wmwcw", "crane"),
        ("wordle-solve crane /wmwcw", "board 1"),
        ("wordle-solve --boards 2 --by entropy", "one board"),
        ("wordle-review crane wwmwm/wmwcw", "one board"),
        ("wordle-rank --boards 2", "one board"),
        ("wordle-dodge abbey/round", "one board"),
        ("wordle-pick --boards 2 | wordle-sim --targets -", "one board"),
        ("wordle-sim --boards 3 --targets <(echo abbey/round)", "line 1"),
        ("wordle-score abbey/abbey crane", "different"),
        ("wordle --boards 2 --hard", "--hard"),
        ("wordle --boards 2 --adversary", "--adversary"),
        ("wordle --boards 3 --secret abbey/round", "--boards"),
    ],
)
def test_bad_input_is_named(complaint, line, named):
    assert named in complaint(line)


def test_boards_wrap_to_the_width_and_a_solved_one_stops(out):
    drawn = out(
        "wordle-score abbey/round/moist crane abbey fight | wordle-render --turns 3 --keyboard",
        COLUMNS="50",
    )
    assert max(map(columns, drawn.splitlines())) <= 50
    assert "".join(filter(str.isalpha, drawn.partition("\n\n")[0])).count("fight") == 2
    assert " r+. " in drawn  # misplaced on the second board, and not on the third
    shared = out("wordle-score ab/cd ab cd | wordle-render --share", PYTHONIOENCODING="ascii")
    assert shared == "Wordle 2/7\n\n## ..\n   ##\n"


@pytest.mark.slow
def test_a_game_with_hints(out):
    said = out("wordle --secret abbey/round", "crane\n?\n??\nround\n?\nabbey\n")
    assert "46 words left on board 1, 4 on board 2" in said and "33 words left on board 1." in said
    assert said.endswith("Winner\n")
    assert "abbey, round" in out(
        "wordle --secret abbey/round --turns 2", "abbey\ncrane\n", status=1
    )


@pytest.mark.slow
def test_the_daily_boards_are_fixed_resume_and_count_apart(sh, out):
    assert out("wordle-pick --words classic --date 2026-03-01 --boards 2") == "seedy/drier\n"
    sh("wordle --boards 2 --date 2026-03-01", "seedy\n", status=1)
    sh("wordle --date 2026-03-01", "waste\n")
    assert "Winner" in out("wordle --boards 2 --date 2026-03-01", "drier\n")
    sums = [
        json.loads(out(f"wordle-stats --json {boards}"))["distribution"]
        for boards in ("", "--boards 2")
    ]
    assert sums == [{"1": 1}, {"2": 1}]
    nearby = pick.daily(bundled("classic"), date(2025, 9, 1), 365)
    assert not set(pick.daily_boards(bundled("classic"), date(2026, 3, 1), 32)) & set(nearby)


@pytest.mark.slow
@pytest.mark.parametrize(
    "boards, options, most", [(2, "", 4.95), (4, "--answers classic", 7.05), (8, "", 10.95)]
)
def test_sim_plays_one_strategy_that_wins_and_is_that_of_solve(out, save, boards, options, most):
    draw, chosen = random.Random(boards), {}
    targets = [draw.sample(bundled("classic"), boards) for _ in range(60)]
    save("targets", "\n".join(map("/".join, targets)))
    games = [
        line.split()
        for line in out(
            f"wordle-sim --boards {boards} --targets targets --games {options}"
        ).splitlines()
    ]
    for answers, game in zip(targets, games, strict=True):
        assert (
            set(answers) <= set(game) <= set(bundled("all"))
            and game[-1] in answers
            and len(game) <= boards + 5
        )
        rows = [f"{guess} {reply_of_boards(guess, answers)}" for guess in game]
        assert all(
            chosen.setdefault(tuple(rows[:turn]), guess) == guess for turn, guess in enumerate(game)
        )
    assert sum(map(len, games)) / len(games) < most
    asks = (
        f"wordle-solve --boards {boards} {options} {' '.join(rows[:turn])}" for turn in range(4)
    )
    assert out("; ".join(asks)).split() == game[:4]


def test_a_miss_is_not_risked_when_none_is_to_spare(out, save):
    save("few", "batch catch hatch latch match round")
    assert out("wordle-sim --boards 2 --answers few --turns 3").split()[-1] == "0"


def test_one_guess_cannot_win_two_boards(complaint):
    assert "wins two boards" in complaint("wordle-solve crane ccccc/ccccc")


def test_a_probe_is_played_only_with_a_turn_to_spare():
    answers = ["batch", "catch", "hatch", "latch", "mound", "pound", "round"]
    rows = [("jiffy", "wwwww/wwwww"), ("tatty", "wccww/wwwww")]

    def best(turns):
        [choice] = Solver().rank(Game(Rules(answers, boards=2, turns=turns), rows), 1)
        return choice.word

    assert best(turns=4) in answers
    assert best(turns=7) not in answers


def test_a_row_may_have_a_pattern_for_each_of_the_most_boards(sh, complaint):
    row = "crane " + "/".join(["wwwww"] * 32)
    assert "moist" in sh(f"wordle-filter --board 32 {row}").stdout
    assert "the limit is 32" in complaint(f"wordle-filter --board 32 {row}/wwwww")
