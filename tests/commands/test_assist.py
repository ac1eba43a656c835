"""wordle-assist: the conversation, its hints and its record."""

from datetime import date

import pytest
from support import as_arguments, rows_of

from wordletools import Game, Rules, Solver
from wordletools.coach.adviser import Adviser, words_left
from wordletools.coach.draft import Draft
from wordletools.errors import DeadEnd

HIKER = as_arguments(rows_of(["crane", "tired", "fixer"], "hiker"))
SIX_MISSES = "".join(f"{letter}ight wcccc\n" for letter in "flmnrt")


def draft_of(*rows, **rules):
    game = Game(Rules(**rules), rows)
    return Draft(game)


def test_it_takes_each_form_of_reply(out):
    second = out("wordle-solve crane wwmwm").strip()
    [(_, pattern)] = rows_of([second], "abbey")
    said = out("wordle-assist", f"crane\nwwmwm\n{pattern}\nabbey 🟩🟩🟩🟩🟩\nignored\n")
    assert f"Play {second}, which" in said
    assert said.endswith("Solved in 3 guesses: abbey.\n")


@pytest.mark.parametrize(
    "slip",
    [
        "nonsense here",
        "moist wwww",
        "moist ccccm",
        "wwwwq",
        "-z",
        "burnt wwwww",
        "moist ccccc",
        "moist wcwww\n-u",
        "-r\n-u",
        "moist\n-u",
    ],
)
def test_a_slip_never_costs_the_game_so_far(out, slip):
    said = out("wordle-assist", f"crane wmwcw\n{slip}\n-l\n-q\n-r\n")
    listed = said.rpartition("left: ")[2].splitlines()[0]
    assert sorted(listed.split()) == ["burnt", "horny", "rhino", "round"]


@pytest.mark.parametrize("order", ["q", "Q", "-q", "quit", "exit"])
def test_quitting(out, order):
    said = out("wordle-assist", f"{order}\nabbey ccccc\n")
    assert "Solved" not in said and "Not taken" not in said


def test_an_earlier_row_is_corrected_by_typing_it_again(out):
    said = out("wordle-assist", "crane wwwwm\nabled ccwcw\ncrane wwmwm\n")
    assert "tile 3 of row 1" in said
    assert "1 word left: abbey\nPlay abbey, which is " in said


def test_a_refused_row_takes_its_colours_again(out):
    said = out("wordle-assist", "crane wmwcw\nhorny wwwww\nwcmcw\n")
    assert "1 word left: round\nPlay round, which is " in said


def test_the_last_word_is_the_answer_only_if_the_list_was_named(out):
    line = "wordle-assist slate wwmww crony wwwww madam wcwmw"
    assert "Play kappa, which is the only likely word, but 11 rarer ones fit." in out(line)
    assert "Play kappa, which is the answer." in out(f"{line} --answers likely")


def test_words_that_have_been_used_are_listed_apart(out):
    said = out("wordle-assist crane wmwcw --past <(echo horny round)")
    assert "6 words left: burnt rhino\nLess likely: ruing runny\nUsed before: horny round" in said


def test_a_win_must_agree_with_the_other_rows():
    draft = draft_of("crane wmwcw")
    with pytest.raises(DeadEnd):
        draft.take(["moist", "ccccc"])
    assert draft.game.rows == (("crane", "wmwcw"),)
    assert draft.take(["zorny", "ccccc"]) == ["zorny is not a legal guess here"]
    assert draft.game.is_won


@pytest.mark.slow
def test_it_notes_broken_rules(out):
    said = out("wordle-assist --hard --turns 2", "crane wmwcw\nmoist wcwww\n")
    assert "moist breaks hard mode" in said and "used up" in said


@pytest.mark.parametrize("mode, remarks", [("normal", 0), ("hard", 0), ("strict", 1)])
def test_strict_mode_forbids_a_grey_letter(mode, remarks):
    assert len(draft_of("crane wmwcw", mode=mode).take(["corny", "wcmcw"])) == remarks


def test_it_names_the_less_likely_and_takes_orders_as_words(out):
    lines = "crane\n-y--y\nhelp\ntired wcmcw\nmoist wwmww\nundo\nfixer -g-gg\nquit\nlist\n"
    said = out("wordle-assist", lines)
    assert "-u undoes" in said and "Not taken" not in said
    *_, likely, less, play, _ = said.splitlines()
    assert "giver" in likely and "hiker" not in likely
    assert less.startswith("Less likely:") and "hiker" in less
    assert "only narrows" in play


def test_the_list_adds_legal_words_unless_the_answers_were_named(out):
    assert "liger" in out(f"wordle-assist {HIKER}", "-l\n").partition("Legal, but unlikely:")[2]
    assert "liger" not in out(f"wordle-assist --answers likely {HIKER}", "-l\n")


@pytest.mark.parametrize("by", ["search", "entropy", "optimal", "sure", "frequency"])
def test_of_two_words_it_offers_only_those(by):
    game = Game(Rules(["fight", "light"]))
    *_, play, other = Adviser(Solver(by), 4, with_scores=True, gives_hints=False).advise(game)
    assert "ight" in play and other.startswith("The other one is")
    *_, play = Adviser(Solver(by), 1, with_scores=False, gives_hints=False).advise(game)
    assert play.endswith("ight, which may be the answer.")


def test_two_words_with_their_scores(out):
    assert out("wordle-assist -s --answers <(echo fight light)").splitlines()[1:] == [
        "Play fight (1.5000), which may be the answer.",
        "The other one is light (1.5000).",
    ]


def test_with_no_sure_win_it_falls_back_on_search(out):
    said = out("wordle-assist --by optimal --turns 2 light wcccc")
    assert "Alas, no strategy is sure to win within 2 turns" in said
    assert "ight, which may be the answer" in said


def test_it_takes_several_boards(out):
    lines = "crane wwmwm wmwcw\nmoist wwwww/ccccw\nabbey\nccccc/wwwww\n-u\n"
    said = out("wordle-assist --boards 2", lines)
    assert "Board 2: 6 words left: " in said
    assert "No word fits board 2" in said and "Board 1" in said


@pytest.mark.parametrize("patterns", ["wwmmw/wwcww", "wwmmw wwcww", "wwmmw//wwcww"])
def test_a_won_board_needs_no_pattern(patterns):
    draft = draft_of("crane wmwww/ccccc/wmwww", boards=3)
    draft.take(["shout", *patterns.split()])
    assert draft.game.rows[-1] == ("shout", "wwmmw//wwcww")


def test_patterns_of_open_boards_may_come_on_the_next_line(out):
    start = "wordle-assist crane wmwww/ccccc/wmwww"
    assert out(start, "shout\nwwmmw/wwcww\n") == out(start, "shout wwmmw//wwcww\n")


def test_hints_grow_when_asked_and_start_again_each_turn(out):
    levels = [out(f"wordle-hint crane wmwcw --level {level}").strip() for level in (1, 2, 3)]
    said = out("wordle-assist --hints crane wmwcw", "hint\nhint\nhint\nmoist wcwww\nhint\n")
    sentences = [line for line in said.splitlines() if line.endswith(".")]
    assert sentences[:4] == [*levels, levels[2]]
    assert sentences[4] == "2 words left." and sentences[5].startswith("Try the letter")
    assert len(sentences) == 6


def test_with_hints_a_lone_pattern_needs_a_guess_that_was_shown(out):
    start = "wordle-assist --hints --answers <(echo abbey)"
    assert "needs its guess" in out(start, "ccccc\n")
    assert "Solved in 1 guess: abbey" in out(start, "hint\nhint\nccccc\n")


def test_hint_asks_for_one_even_where_it_is_a_word(out):
    said = out("wordle-assist --hints --length 4 tare mwww", "hint\nhint cccc\n")
    assert "Try the letters" in said and "Not taken" not in said


@pytest.mark.slow
def test_a_win_is_recorded_in_its_mode(out):
    said = out("wordle-assist --nyt --date 1,005 --strict", "crane wmwwm\nhiker ccccc\n")
    assert said.endswith("Recorded Wordle 1,005 of 2024-03-20: 2/6.\n")
    assert out("wordle-log --nyt --date 1005").splitlines() == [
        "# 2024-03-20 --turns 6 --strict --nyt",
        "crane wmwwm",
        "hiker ccccc",
    ]


def test_a_loss_is_recorded_at_the_last_turn(out):
    said = out("wordle-assist --nyt --hints", SIX_MISSES + "sight ccccc\n")
    assert "Not solved in 6 guesses." in said and said.endswith(f"{date.today()}: X/6.\n")
    assert out("wordle-log --nyt").endswith("tight wcccc\n")


@pytest.mark.slow
def test_an_unfinished_game_is_not_recorded(out):
    assert "not recorded" in out("wordle-assist --nyt", "crane wmwcw\nq\n")
    assert out("wordle-log") == ""


def test_a_recorded_day_stands(sh, out):
    sh("wordle-assist --nyt crane wmwwm hiker ccccc")
    done = sh("wordle-assist --nyt hiker ccccc")
    assert "--replace" in done.stderr and "not recorded" in done.stdout
    assert "crane" in out("wordle-log --nyt")


@pytest.mark.parametrize(
    "arguments, named",
    [
        ("crane ccccc moist wwwww", "won with crane"),
        ("--date today", "--nyt"),
        ("--nyt --date 2020-01-01", "no puzzle"),
        ("--nyt --boards 2", "one board"),
        ("--nyt --length 6", "5 letters"),
        ("-t -", "stdin"),
    ],
)
def test_bad_input_is_named_before_the_game(sh, arguments, named):
    done = sh(f"wordle-assist {arguments}", status=2)
    assert named in done.stderr and done.stdout == ""


def test_a_guess_that_is_typed_twice_is_said_to_correct_its_row():
    draft = draft_of("crane wmwww", "shout wwmww")
    [remark] = draft.take(["crane", "wcwww"])
    assert remark == "crane was played already, so row 1 is changed from wmwww to wcwww"
    assert draft.take(["crane", "wcwww"]) == ["crane was played already, so row 1 stays wcwww"]


def test_the_unlikely_words_are_legal_fit_and_are_no_answers():
    game = Game(rows=["crane wmwcw", "moist wcwww"])
    *_, unlikely = words_left(game)
    assert unlikely == "Legal, but unlikely: rodny rownd"  # and no obscenity


def test_at_a_terminal_it_ends_with_the_meaning(terminal, out):
    term = terminal("wordle-assist abbey ccccc", 200)
    assert term.finish() == 0 and term.screen().endswith(
        out("wordle-define abbey").split("\t")[1].strip()
    )


@pytest.mark.slow
def test_a_win_is_spelt_with_its_accents(out):
    assert "Solved in 1 guess: maçãs." in out("wordle-assist --lang pt macas ccccc")
    assert "MAÇÃS" in out("wordle-review --explain --lang pt macas")
