"""wordle-review: the table, the sentences, and games from the record."""

import pytest
from support import bundled, partition, rows_of

from wordletools import Game, Rules, Solver
from wordletools.coach.story import story
from wordletools.draw.style import Style

SOLVER = Solver()
LATIN = "sator arepo tenet opera rotas"


def told(words, answer=None, **rules):
    """The review of bare words, or of guesses at an answer, as one line."""
    guesses = words.split()
    game = Game(Rules(**rules), rows_of(guesses, answer or guesses[-1]))
    return " ".join(" ".join(story(SOLVER, game, answer is None, Style())).split())


def test_the_table(out):
    table = out("wordle-score round crane qajaq round | wordle-review --answers classic")
    first, *others = table.splitlines()
    opener = SOLVER.best(Game(Rules("classic")))
    best = SOLVER.best(Game(Rules("classic"), ["crane wmwcw"]))
    assert first.split("\t")[:5] == ["crane", "wmwcw", "2315", "4", opener]
    assert others == [f"qajaq\twwwww\t4\t4\t{best}\t0\t50", f"round\tccccc\t4\t1\t{best}\t99\t87"]


def test_the_table_of_an_answer_outside_classic():
    turns = SOLVER.review(Game(rows=rows_of(["slate", "groan", "guano"], "guano")))
    assert turns[0].before == len(bundled("likely"))
    assert turns[2] == ("guano", "ccccc", 1, 1, "guano", 99, 50)


def test_bare_words(out):
    table = out("wordle-score hiker crane tired hiker | wordle-review")
    assert out("wordle-review crane tired hiker") == table
    assert out("wordle-review", "CRANE, tired, hiker\n") == table


@pytest.mark.parametrize(
    "arguments, named",
    [
        ("", "no game"),
        ("abbey ccccc crane wwmwm", "won with abbey"),
        ("crane wmwcq", "wmwcq"),
        ("crane wwmwm/wmwcw", "one board"),
        ("--nyt crane hiker", "give no words"),
        ("--date 1005", "--nyt"),
    ],
)
def test_bad_input_is_named(complaint, arguments, named):
    assert named in complaint(f"wordle-review {arguments}")


def test_a_guess_that_breaks_the_mode_is_noted(sh):
    assert (
        "moist breaks hard mode: after crane" in sh("wordle-review --hard crane moist round").stderr
    )
    assert "corny breaks strict mode" in sh("wordle-review --strict crane corny round").stderr
    assert not sh("wordle-review --hard crane corny round").stderr


def test_a_terminal_gets_the_sentences(terminal):
    term = terminal("wordle-review crane crank", columns=50)
    assert term.finish() == 0
    assert "Solved in 2 guesses" in term.screen() and "150 groups" in " ".join(
        term.screen().split()
    )


def test_the_groups_are_those_of_the_solvers_words():
    said = told("adieu", answer="hiker")
    best = SOLVER.best(Game())
    for guess, verb in ("adieu", "split the 3299 words into"), (best, "makes"):
        sizes = [len(group) for group in partition(bundled("likely"), guess).values()]
        assert f"{guess.upper()} {verb} {len(sizes)} groups, the largest with {max(sizes)}" in said


def test_every_number_of_a_wasted_turn_is_explained():
    said = told("crane tubed bread dream great break")
    for sentence in (
        "left 2 words: break and, less likely, bream.",
        "BREAD ccccw skill 0, luck 50 BREAD kept the 2 words in 1 group",
        "The only possible reply",
        "DREAM wcccw skill 20, luck 40 DREAM split the 2 words into 2 groups of one.",
        "had an 80% chance of winning at once. On average BREAK saves 0.8 of a turn.",
        "DREAM could not win: TUBED had shown that the answer must contain 'b'.",
        "The expected reply, with an 80% chance, left 1 word: break.",
        "The solver had only BREAK left",
        "BREAK was the only word left, and you found it.",
        "Solved in 6 guesses",
        "The costliest guess was BREAD",
    ):
        assert sentence in said


@pytest.mark.parametrize("count, is_listed", [(20, True), (21, False)])
def test_up_to_twenty_words_are_named(count, is_listed):
    words = partition(bundled("classic"), "fuzzy")["wwwww"][:count]
    said = told("fuzzy", answer=words[0], answers=words)
    assert all(word in said for word in words) == is_listed


@pytest.mark.parametrize(
    "words, answer, turn, whole",
    [
        ("crane crank", None, "A kind reply", "kind"),
        ("fuzzy vivid", "space", "An unkind reply", "unkind"),
    ],
)
def test_it_says_whether_the_replies_were_kind(words, answer, turn, whole):
    said = told(words, answer)
    assert turn in said and f"The replies were {whole} " in said


def test_a_lucky_win_is_a_gamble():
    said = told("crane tired hiker")
    assert "It had a 1 in 61 chance, not 1 in 25, as one of the less likely words." in said
    assert "HIKER was a gamble that paid off" in said


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_it_ends_with_the_solvers_game(mode):
    [game] = SOLVER.play(Game(Rules(mode=mode)), targets=["round"]).games
    ending = f"The solver would have taken {len(game)} guesses: {', '.join(game).upper()}."
    assert told("crane round", mode=mode).endswith(ending)
    assert "Every guess was sound." in told(" ".join(game), mode=mode)


def test_the_answer_after_a_loss_is_no_turn():
    said = told("light fight night", turns=2)
    assert "Not solved in 2 guesses" in said and "3. NIGHT" not in said
    assert "The solver would" in said and said.endswith("NIGHT.")


def test_the_last_turn_has_no_later_one_to_save():
    assert "If play went on, BREAK would save" in told("crane tubed dream", "break", turns=3)
    assert "If play went on" not in told("crane tubed dream", "break")


def test_a_tiny_chance_is_put_in_words():
    assert "one chance in a million" in told("light", odds={"light": 1, "night": 1e90})


def test_an_open_game_has_no_known_answer():
    said = told("crane", answer="round")
    assert "Still open after 1 guess" in said and "If the answer is " in said


def test_an_answer_outside_the_solvers_list():
    said = told("crane tired fixer liger")
    assert "liger" in said.partition("Legal, but unlikely:")[2]
    assert "not on the solver's list" in said and "of which 34 words fitted" in said
    assert "Legal, but" not in told("crane tired fixer hiker")


def test_a_game_from_the_record_keeps_its_mode(sh, out):
    sh("wordle-log --add --nyt --date 1005 --hard crane moist round")
    done = sh("wordle-review --nyt --date 2024-03-20")
    assert done.stdout == out("wordle-review --hard crane moist round")
    assert "breaks hard mode" in done.stderr
    assert "add --nyt" in sh("wordle-review --date 2024-03-20", status=1).stderr
    assert "not on record" in sh("wordle-review --nyt", status=1).stderr


def test_a_bare_result_cannot_be_reviewed(sh):
    sh("wordle-log --add", "Wordle 1,005 4/6\n")
    assert "only the result" in sh("wordle-review --nyt --date 1005", status=1).stderr


def test_a_game_of_another_list_needs_that_list(sh, out, complaint, save):
    save("latin", LATIN)
    sh("wordle-log --add --date 2026-03-01 --answers latin sator tenet")
    for others in "", "--answers likely":
        assert "another list" in complaint(f"wordle-review --date 2026-03-01 {others}")
    sh("wordle-log --add --date 2026-03-01 waste")
    assert out("wordle-review --date 2026-03-01").startswith("waste\tccccc\t2315\t")
    assert out("wordle-review --date 2026-03-01 --answers <(cat latin)").startswith(
        "sator\twwmww\t5\t"
    )


@pytest.mark.parametrize("day", ["", "--date 2026-03-01"])
def test_so_does_the_last_game(sh, terminal, save, day):
    save("latin", LATIN)
    sh(f"wordle-log --add {day} --answers latin arepo tenet")
    term = terminal("wordle-review || wordle-review --answers latin", lines=40)
    assert term.finish() == 0
    screen = " ".join(term.screen().split())
    assert "another list" in screen and "the 5 words" in screen and "3299" not in screen
