"""wordle-review: giving a game, finding one in the record, --share and --games."""

import pytest

LATIN = "sator arepo tenet opera rotas"
ADD = "wordle-log --add --nyt --date"
MVDOL = (
    "wordle-log/4 2026-03-01 daily:6f2695bc0111 normal turns=6 list:all lang:pt "
    "torca=wmwww mvdol=ccccc won"
)
LOST = "slate crony mound pound hound bound wound"


def cells(text):
    return [line.split("\t") for line in text.splitlines()]


def test_bare_words_and_rows_give_one_table(out):
    table = out("wordle-score round crane round | wordle-review")
    assert [row[:4] for row in cells(table)] == [
        ["crane", "wmwcw", "3299", "6"],
        ["round", "ccccc", "6", "1"],
    ]
    assert out("wordle-review crane round") == table
    assert out("wordle-review", "CRANE, round\n") == table


def test_the_answer_after_a_loss_has_a_line_but_is_no_turn(out, save):
    save("latin", LATIN)
    line = "wordle-review --answers latin --turns 2 sator arepo tenet"
    assert len(cells(out(line))) == 3
    said = out(f"{line} --explain")
    assert "Not solved in 2 guesses" in said and "3. TENET" not in said


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments, named",
    [
        ("", "no game"),
        ("--share abbey ccccc crane wwmwm", "won with abbey"),
        ("crane wmwcq", "wmwcq"),
        ("crane wwmwm/wmwcw", "one board"),
        ("--daily crane hiker", "give no words"),
        ("--date 1005", "--nyt"),
        ("--share --explain crane", "together"),
        ("--since today", "--since needs --games"),
        ("--games crane hiker", "give no words"),
        ("--games --hard", "needs a FILE"),
        ("--games - --nyt", "give no FILE"),
        ("--games - --past -", "both --past and the input"),
        ("--games /dev/null", "holds no game"),
        ("--games nowhere", "nowhere"),
        ("--games --lang es", "--daily"),
    ],
)
def test_bad_input_is_named(complaint, arguments, named):
    assert named in complaint(f"wordle-review {arguments}")


def test_rows_that_no_word_fits(sh):
    assert "no word" in sh("wordle-review --share crane ccccw crane wwwww", status=1).stderr


def test_a_guess_that_breaks_the_mode_is_noted(sh):
    line = "wordle-review --share crane corny round"
    assert "corny breaks strict mode: after crane" in sh(f"{line} --strict").stderr
    assert not sh(f"{line} --hard").stderr


def test_a_terminal_gets_the_sentences_and_then_the_meaning(terminal, out):
    term = terminal("wordle-review crane crank", columns=50, lines=40)
    assert term.finish() == 0
    screen = " ".join(term.screen().split())
    meaning = out("wordle-define crank").split("\t")[1].strip()
    assert "Solved in 2 guesses" in screen and screen.endswith(f"CRANK: {meaning}")
    assert meaning not in " ".join(out("wordle-review --explain crane crank").split())


def test_a_share_has_the_words_left(out):
    won = out("wordle-review --share crane tired hiker")
    assert won == "Wordle 3/6\n\n⬛🟨⬛⬛🟨 197\n⬛🟩🟨🟩⬛ 25\n🟩🟩🟩🟩🟩\n"
    assert out("wordle-review --share --turns 1 crane hiker") == "Wordle X/1\n\n⬛🟨⬛⬛🟨 197\n"


@pytest.mark.slow
def test_a_recorded_game_keeps_its_mode_and_answer(sh, out):
    sh(f"{ADD} 1005 --hard crane corny round; {ADD} 1006 {LOST}")
    assert out("wordle-review --nyt --date 1005") == out(
        "wordle-review --nyt --date 1005 --hard crane corny round"
    )
    done = sh("wordle-review --nyt --date 1005 --share --strict")
    assert done.stdout.startswith("Wordle 1,005 3/6*\n") and "breaks strict" in done.stderr
    said = out("wordle-review --explain --nyt --date 1006")
    assert "The answer was WOUND." in " ".join(said.split())
    assert out("wordle-log --nyt --date 1006 | wordle-review --explain") == said
    assert "add --nyt" in sh("wordle-review --date 2024-03-20", status=1).stderr
    assert "not on record" in sh("wordle-review --nyt", status=1).stderr


def test_a_bare_result_cannot_be_reviewed(sh):
    sh("wordle-log --add", "Wordle 1,005 4/6\n")
    assert "none of the guesses" in sh("wordle-review --nyt --date 1005", status=1).stderr


@pytest.mark.slow
def test_the_lists_choose_among_the_games_of_a_day(sh, out, complaint, save):
    save("latin", LATIN)
    day = "--date 2026-03-01"
    sh(f"wordle-log --add {day} --answers latin sator tenet")
    for others in "", "--answers likely":
        assert "--answers" in complaint(f"wordle-review {day} {others}")
    sh(f"wordle-log --add {day} --lang es $(wordle-pick --words classic --lang es {day})")
    spanish = out(f"wordle-review --explain {day}")
    assert "Solved in 1 guess" in spanish and "People" not in spanish
    sh(f"wordle-log --add {day} waste")
    assert out(f"wordle-review {day}").startswith("waste\tccccc\t2315\t")
    assert out(f"wordle-review --explain {day} --lang es") == spanish
    assert out(f"wordle-review {day} --answers <(cat latin)").startswith("sator\twwmww\t5\t")


def test_a_terminal_gets_the_last_game_and_no_english_for_another_list(sh, terminal, save):
    save("latin", LATIN)
    sh("wordle-log --add --answers latin arepo tenet")
    term = terminal("wordle-review || wordle-review --answers latin", lines=40)
    assert term.finish() == 0
    screen = " ".join(term.screen().split())
    assert "a list of its own" in screen and "Solved in 2 guesses" in screen
    assert "People" not in screen and "TENET:" not in screen


@pytest.mark.slow
def test_games_gives_a_line_for_each(sh, out, save, terminal):
    assert "no finished game" in sh("wordle-review --games", status=1).stderr
    save("latin", LATIN)
    sh(f"{ADD} 1006 {LOST}; {ADD} 1005 crane round; wordle-log --add --answers latin arepo tenet")
    sh("wordle-log --add", "Wordle 1,007 4/6\n")
    won, lost, pasted, latin = cells(out("wordle-review --games"))
    skills = [int(row[5]) for row in cells(out("wordle-review crane round"))]
    assert won[:3] + won[7:] == ["2024-03-20", "round", "2", "crane round"]
    assert int(won[5]) == round(sum(skills) / 2) and 3 < float(won[4]) < 5
    assert lost[1:3] == ["wound", "X"] and lost[3].isdigit()
    assert pasted == ["2024-03-22", "", "4", "", "", "", "", ""]
    assert latin[1:] == ["tenet", "2", "", "", "", "", "arepo tenet"]
    assert cells(out("wordle-review --games --nyt --since 1007")) == [pasted]

    term = terminal("wordle-review --games", lines=40)
    assert term.finish() == 0
    assert "Skill, by game" in term.screen() and "In 4 games" in term.screen()


GAMES = (
    "crane tired hiker\n\ncrane crane round\n" + f"{LOST}\n{LOST.replace('crony', 'crony fuzzy')}\n"
)


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_each_line_of_a_file_is_graded_as_its_review_would_be(out, jobs):
    lines = cells(out(f"wordle-review --games - --answers classic -j {jobs}", GAMES))
    assert [line[:3] for line in lines] == [
        ["", "hiker", "3"],
        ["", "round", "3"],
        ["", "wound", "7"],
        ["", "wound", "8"],
    ]
    for line in lines[:2]:
        said = out(f"wordle-review --explain --answers classic {line[7]}")
        assert f"with skill {line[5]} and luck {line[6]}." in said


@pytest.mark.parametrize(
    "line, named",
    [
        ("crane zzzzz hiker", "'zzzzz' is not a legal guess"),
        ("crane hike", "hike"),
        ("tale mind", "'tale' is not a legal guess"),
        ("crane wmwwm", "wmwwm"),
        ("hiker crane hiker", "won with hiker"),
        ("crane moist hiker", "moist breaks hard mode"),
        ("hiker 4.73", "4.73"),
    ],
)
def test_a_bad_line_of_games_is_named(sh, line, named):
    done = sh("wordle-review --games - --hard", f"crane hiker\n{line}\n", status=2)
    assert "stdin: line 2: " in done.stderr and named in done.stderr and not done.stdout


@pytest.mark.slow
def test_a_recorded_answer_that_has_left_the_list_is_still_reviewed(sh, out):
    sh(f"mkdir -p ~/.local/share/wordletools; echo '{MVDOL}' >~/.local/share/wordletools/games")
    turns = cells(out("wordle-review --date 2026-03-01 --lang pt"))
    assert [turn[0] for turn in turns] == ["torca", "mvdol"]
    [game] = cells(out("wordle-review --games"))
    assert game[1:3] == ["mvdol", "2"] and game[5].isdigit()


def test_a_mistyped_guess_gets_a_note(sh):
    assert "'mosit' is not a legal guess" in sh("wordle-review crane mosit hiker").stderr


def test_every_command_counts_the_adversarys_list(out, save):
    save("game", "# --adversary\ncrane wwwww\n")
    assert cells(out("wordle-review -t game"))[0][3] == "263"
    assert out("wordle-filter -c -t game; wordle-hint -t game") == "263\n263 words left.\n"


def test_the_share_can_be_told_in_words(out):
    assert "Guess 1: letter 2 misplaced" in out("wordle-review --share --theme text brick round")


@pytest.mark.slow
def test_people_are_estimated_only_for_six_turns(out):
    assert "People" not in out("wordle-review --explain --turns 3 crane round")


def test_a_recorded_game_of_several_boards_is_listed_and_not_judged(run):
    run("log --add", "abbey ccccc/wwwww\nround /ccccc\n")
    assert cells(run("review --games").stdout)[0][1:6] == ["abbey/round", "2", "", "", ""]
