"""wordle-nyt, and what --nyt tells the other commands."""

from datetime import date

import pytest
from recording import PUZZLE

import wordletools as wt
from wordletools.record.past import past_of

NYT = "wordle nyt --date 1005"
SIX = "crane batch latch match patch watch"
ASSIST = "wordle-assist --hints --nyt --date 1005"
RIVER_OR_GIVER = "stare wwwmm liner wcwcc fiber wcwcc diver wcccc"


def test_the_past_ends_before_its_day():
    assert wt.past(date(2021, 6, 19)) == []
    assert wt.past(date(2024, 3, 21))[-1] == "lingo" and "lingo" not in wt.past(PUZZLE.day)
    assert len(wt.past(date(2026, 7, 1))) == len(wt.past(date.max)) == 1838
    with pytest.raises(wt.BadInput, match="date"):
        wt.past("2024-03-20")


def test_ones_own_earlier_answers_join_the_past(run):
    run("log --add --nyt --date 0 --turns 1 crane qajaq")
    run("log --add --nyt --date 1 xylyl")
    run("log --add --nyt --date 1 --replace zymic")
    run("log --add --nyt --date 2 abbey")
    run("log --add hiker")
    assert past_of(date(2021, 6, 21), print) == ["cigar", "rebut", "qajaq", "zymic"]


def test_only_nyt_lets_the_record_choose_a_guess(run, save):
    plain = run(f"solve {RIVER_OR_GIVER}").stdout
    run(f"log --add --nyt --date 0 {plain}")
    assert run(f"solve {RIVER_OR_GIVER}").stdout == plain
    assert run(f"solve --nyt --date 0 {RIVER_OR_GIVER}").stdout == plain
    other = run(f"solve --nyt --date 1 {RIVER_OR_GIVER}").stdout
    assert {plain, other} == {"river\n", "giver\n"}
    assert run(f"solve {RIVER_OR_GIVER} -t -", "# 2021-06-20 --turns 6 --nyt").stdout == other
    save("mine", other)
    assert run(f"solve --nyt --date 1 --past mine {RIVER_OR_GIVER}").stdout == plain


@pytest.mark.parametrize(
    "line, named",
    [
        ("solve --date 2024-03-20", "needs --nyt"),
        ("hint --nyt --lang es", "English"),
        ("solve --nyt marine wwwwww", "5 letters"),
    ],
)
def test_only_the_real_puzzle_has_a_past(run, line, named):
    assert named in run(line, status=2).stderr


def test_a_strategy_that_takes_no_odds_goes_without_the_past(run):
    line = "solve --by minimax crane wmwcw"
    assert run(f"{line} --nyt") == run(line)


def test_the_assistant_opens_at_once_with_the_stored_word(out):
    assert out("wordle-assist --nyt").splitlines()[1] == "Play slate, which may be the answer."


def test_the_assistant_saves_each_row_and_hint_and_takes_them_up_again(sh, record):
    assert "letters" in sh(ASSIST, "crane wmwcw\n?\n?\n?\nhorny wcmcw\n").stdout
    assert str(record.game(PUZZLE).game) == "# --turns 6 --hints 2\ncrane wmwcw\nhorny wcmcw"
    sh(ASSIST, "-u\n")
    assert record.game(PUZZLE).rows == (("crane", "wmwcw"),)
    assert "2/6" in sh(ASSIST, "?\nround ccccc\n").stdout
    assert record.game(PUZZLE).game.settings.hints == 3


def test_the_assistant_leaves_a_different_game_standing(sh, record):
    sh("wordle-log --add --nyt --date 1005 crane wmwwm")
    assert "not recorded" in sh(f"{ASSIST} moist wwmww", "hiker ccccc\n").stdout
    assert record.game(PUZZLE).rows == (("crane", "wmwwm"),)


@pytest.mark.slow
def test_a_morning_records_reviews_and_remembers_the_mode(sh, record):
    assert "--totals" in sh("wordle nyt --date 1004 --hard crane hiker").stdout
    told = sh(f"{NYT} crane tired hiker").stdout
    assert "TIRED" in told and "Streak 2" in told and "--totals" not in told
    assert record.game(PUZZLE).game.settings.mode == "hard"
    assert sh(NYT).stdout == told
    assert "--replace" in sh(f"{NYT} crane abbey", status=1).stderr
    assert "--normal" in sh("wordle nyt --date 1006 crane moist hiker", status=2).stderr
    sh(f"{NYT} --normal --replace")
    assert record.game(PUZZLE).game.settings.mode == "normal"


@pytest.mark.slow
def test_a_morning_with_hints_spoils_nothing_and_can_be_left(sh):
    told = sh(f"{NYT} crane wmwcw", "?\n", status=1).stdout.lower()
    assert "6 words" in told and "letter" in told and "round" not in told
    assert "Streak 1" in sh(NYT, "round ccccc\n").stdout


@pytest.mark.slow
@pytest.mark.parametrize("replies, score", [(["y"], "6/6"), (["n", "hatck", "hatch"], "X/6")])
def test_a_terminal_is_asked_whether_six_words_won(terminal, record, replies, score):
    term = terminal(f"{NYT} {SIX}", lines=60)
    for prompt, reply in zip(
        ["or else the answer:", "legal word:", "legal word:"], replies, strict=False
    ):
        term.answer(prompt, reply)
    assert term.finish() == 0 and record.game(PUZZLE).score == score
    assert "if it was lost" not in term.screen()


def test_a_day_with_only_a_result_shows_the_streak(sh):
    done = sh(f"wordle-log --add Wordle 1,005 4/6; {NYT}")
    assert "Streak 1" in done.stdout and "none of the guesses" in done.stderr


def test_the_game_points_to_the_morning_and_to_the_recipe(complaint):
    said = complaint("wordle --nyt")
    assert "wordle nyt" in said and "recipe" in said
