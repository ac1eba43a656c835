"""wordle-log."""

import pytest
from recording import PUZZLE, entry, from_today

from wordletools.record.lines import parse_entries

ADD = "log --add --nyt --date 1005"
SHOW = "log --nyt --date 1005"
THREE = entry("crane tired hiker")


@pytest.mark.parametrize(
    "arguments, stdin",
    [
        ("Crane tired HIKER", None),
        ("crane wmwwm tired .g1g. hiker ccccc", None),
        ("", "crane tired hiker\n"),
        ("", "\ufeffcrane\r\ntired\r\nhiker\r\n"),
        ("", "guess,pattern\n# Wordle 1,005 3/6\ncrane,wmwwm\ntired,wcmcw\nhiker,ccccc\n"),
    ],
)
def test_a_game_is_taken_in_any_form(run, record, arguments, stdin):
    run(f"{ADD} {arguments}", stdin)
    assert record.game(PUZZLE).plain == THREE


def test_after_a_loss_the_answer_is_one_word_more_and_is_kept(run):
    assert "too many" in run(f"{ADD} --turns 2 crane tired fixer hiker", status=2).stderr
    assert run(f"{ADD} --turns 2 crane tired hiker").stderr == ""
    assert run(SHOW).stdout == (
        "# 2024-03-20 --turns 2 --nyt --secret hiker\ncrane wmwwm\ntired wcmcw\n"
    )


def test_bare_words_are_counted_against_the_turns_that_the_day_began_with(run, record):
    run(f"{ADD} --turns 2 crane wmwwm")
    run(f"{ADD} crane tired hiker")
    assert (record.game(PUZZLE).score, record.game(PUZZLE).answer) == ("X/2", "hiker")


def test_slips_do_not_pass_in_silence(run, record):
    assert "unfinished" in run(f"{ADD} --turns 6 crane wmwwm").stderr
    said = run(f"{ADD} --hard crane tirde hiker").stderr
    assert "'tirde'" in said and "normal mode" in said
    assert "--replace" in run(f"{ADD} crane tired hiker", status=1).stderr
    assert run(f"{ADD} crane tired hiker --replace").stderr == ""
    assert record.game(PUZZLE).plain == THREE


def test_rows_that_do_not_fit_our_own_puzzle_leave_it_to_be_played(run, games_file):
    add = "log --add --date 2026-03-01"
    for game in "crane hiker", "crane wmwwm", "--turns 1 moist pasty":
        said = run(f"{add} {game}", status=2).stderr
        assert "--nyt" in said and "waste" not in said
    assert games_file.read_text() == ""
    assert run(f"{add} crane waste").stderr == ""


def test_six_bare_words_are_a_win_with_a_note_on_how_to_tell_a_loss(run, record):
    six = "crane batch latch match patch watch"
    assert "watch" in run(f"{ADD} {six}").stderr and record.last_game().score == "6/6"
    assert run(f"{ADD} --replace {six} hatch").stderr == "" and record.last_game().score == "X/6"


@pytest.mark.parametrize(
    "line, stdin, named",
    [
        (f"{ADD} crane wmwww tired wcmcw hiker ccccc", None, "crane gets wmwwm"),
        (f"{ADD} crane wmwwm hikre ccccc", None, "'hikre'"),
        (f"{ADD} crane wmwwn", None, "'wmwwn' is neither"),
        (f"{ADD} crane cwwww moist cwwww", None, "no word that we know fits"),
        (f"{ADD} --hard crane moist hiker", None, "moist breaks hard mode"),
        (f"{ADD} --strict crane rider cider hiker", None, "breaks strict mode"),
        (f"{ADD} hiker crane hiker", None, "was won"),
        (ADD, "# --turns 1 --secret abbey\ncrane wmwwm\n", "contradicts the answer"),
        (ADD, "# --turns 1 --secret hiker/abbey\ncrane wmwwm\n", "2 words"),
        (ADD, "# --turns 6 --hard\ncrane moist hiker\n", "hard mode"),
        (ADD, "", "no game"),
        (f"{ADD} --replace", None, "--remove"),
        (f"{ADD} marine nature", None, "5 letters"),
        (f"{ADD} --lang es casas", None, "English"),
        ("log --add crane wwwwm/wcwww seedy ccccc/wmwmw drier /ccccc", None, "against drier"),
        (f"log --add --date {from_today(2)} crane", None, "later than tomorrow"),
        ("log --add", "# --turns 6 --answers etc/words\nhiker ccccc\n", "'etc/words'"),
        ("log --add", "crane wwwww\n", "unfinished"),
        ("log --add --turns 1", "crane wwwww\nmoist ccccc\n", "2 rows"),
        ("log --add Wordle 1,006 3/6 crane tired hiker", None, "'crane'"),
        ("log --add hiker Wordle 1,006 3/6", None, "'hiker'"),
        ("log --add 'Wordle 1,006 3/6 crane tired hiker'", None, "'crane'"),
        ("log --add", "Wordle 1,005 2/6\ncrane wmwwm\nhiker ccccc\n", "'crane'"),
        ("log --add", '[{"user":"U1","text":"Wordle 1,005 3/6"}]', "wordle-chat"),
        ("log --add --date 2024-03-21 Wordle 1005 4/6", None, "2024-03-20"),
        ("log --add --nyt Wordle 2026-03-01 4/6", None, "leave out --nyt"),
        ("log --add --lang es Wordle 2026-03-01 4/6", None, "leave out --lang"),
        ("log --add --replace crane hiker", None, "--date"),
        ("log --add --normal --hard hiker", None, "together"),
        ("log --resume --last", "", "together"),
        ("log --replace", None, "--add"),
        ("log --remove", None, "--last"),
        ("log crane hiker", None, "--add"),
    ],
)
def test_what_cannot_be_meant_or_cannot_have_happened_is_refused(
    run, games_file, line, stdin, named
):
    assert named in run(line, stdin, status=2).stderr
    assert games_file.read_text() == ""


@pytest.mark.parametrize("options, named", [("--last", "no game"), ("--date 2026-03-01", "--nyt")])
def test_a_game_that_is_not_there_is_no_answer(run, options, named):
    assert named in run(f"log {options}", status=1).stderr


def test_a_pasted_result_is_shown_and_removed(run):
    run("log --add --nyt --date 1005 'Wordle #1005 4/6*\n\nSkill 93/99\ngreat stuff'")
    shown = run(SHOW)
    assert (
        shown.stdout == "# 2024-03-20 --turns 6 --hard --nyt --score 4\n" and "4/6" in shown.stderr
    )
    assert "removed Wordle 1,005" in run("log --remove --last").stderr
    run("log --remove --last", status=1)


def test_an_import_adds_what_it_can_and_names_each_result_that_it_could_not_take(run, record):
    run("log --add", "Wordle 700 3/6\nWordle 701 4/6\n")
    said = run("log --add", "Wordle 700 2/6\nWordle 701 X/6\nWordle 702 1/6", status=1).stderr
    assert "was finished already, as 3/6, and that stands against this 2/6\n" in said
    assert "against this X/6" in said and said.count("--replace") == 1
    assert [each.score for each in record.finished_games()] == ["3/6", "4/6", "1/6"]


def test_a_replacement_keeps_the_mode_unless_it_is_given_another(run):
    run(f"{ADD} --hard crane biker")
    run(f"{ADD} --replace crane hiker")
    assert "--hard" in run(SHOW).stdout
    assert "--normal" in run(f"{ADD} --replace crane moist hiker", status=2).stderr
    run(f"{ADD} --replace --normal crane moist hiker")
    assert "--hard" not in run(SHOW).stdout
    run(f"{ADD} --replace --hard crane hiker")
    run(f"{ADD} --replace", "# 2024-03-19 --turns 6 --nyt\nhiker ccccc\n")
    assert "--hard" not in run(SHOW).stdout


@pytest.mark.parametrize(
    "text",
    [
        "--turns 1 --strict --nyt --secret hiker --hints 2\ncrane wmwwm",
        "--turns 6 --hard --nyt --score X",
        "--turns 6 --daily --answers classic\ncrane wwmwc",
        "--turns 6 --answers classic --lang es\nseñor ccccc",
        "--turns 6 --answers classic --length 6\nnature cccccc",
        "--turns 1 --answers likely --secret seedy/drier --boards 2\ncrane wwwwm/wcwwm",
        "--turns 6 --daily --answers bc8c96e33308\nsator ccccc",
    ],
)
def test_a_transcript_carries_everything(run, games_file, text):
    run("log --add", f"# 2026-03-01 {text}\n")
    [added] = parse_entries(games_file.read_text())
    assert str(added.transcript) == f"# 2026-03-01 {text}"


@pytest.mark.parametrize(
    "line",
    [
        "2024-03-20 daily:nyt hard turns=6 score:4 won",
        "2024-03-20 daily:nyt normal turns=6 crane=wmwww tired=wcmcw hiker=ccccc won",
        "2026-03-01 daily:f40e47975cf3 normal turns=6 list:classic hiker=ccccc won",
        "2062-03-01 daily:nyt normal turns=6 hiker=ccccc won",
        "2024-03-20 game:ab12 normal turns=6 hiker=ccccc won",
    ],
)
def test_whatever_was_removed_can_be_put_back(run, games_file, record, line):
    games_file.write_text(f"wordle-log/4 {line}\n")
    stored = record.last_game().plain
    run("log --add", run("log --remove --last").stdout)
    assert [each.plain for each in record.finished_games()] == [stored]


def test_an_option_gives_another_day_and_the_comment_the_series(run, record):
    run("log --add --date 1005", "# 2026-03-01 --turns 6 --nyt\nhiker ccccc\n")
    assert record.game(PUZZLE).score == "1/6"


def test_the_last_real_puzzle_is_that_of_the_latest_day(run):
    run("log --add --nyt --date 1006 abbey")
    run("log --add --nyt --date 1005 hiker")
    run("log --add round")
    assert run("log --last --nyt").stdout.endswith("abbey ccccc\n")


@pytest.mark.parametrize("torn", ["", "#", "# "])
@pytest.mark.parametrize("cut", [4, 11, 24, 37])
def test_a_line_that_is_glued_to_a_torn_one_counts(run, games_file, torn, cut):
    line = str(THREE)
    games_file.write_text(f"{torn}{line[:cut]}{line}\n# {entry('crane hiker')}\n")
    assert run("log").stdout == f"{line}\n"
    assert '"played": 1' in run("stats --json -", games_file.read_text()).stdout


def test_options_count_before_the_comment(run):
    text = "# 2026-03-01 --turns 4 --hard --daily --answers likely\nhiker ccccc\n"
    run(f"{ADD} --normal --turns 5", text)
    assert run(SHOW).stdout == "# 2024-03-20 --turns 5 --nyt\nhiker ccccc\n"


def test_a_game_can_be_moved_to_its_right_day(run, record):
    run("log --add --nyt --hard crane hiker")
    run(ADD, run("log --remove --nyt").stdout)
    assert [each.plain for each in record.finished_games()] == [entry("crane hiker", mode="hard")]


def test_each_language_has_its_series_and_takes_off_accents(run):
    word = run("pick --words classic --date 2026-03-01 --lang fr").stdout.strip()
    run(f"log --add --date 2026-03-01 --lang fr école {word}")
    run("log --date 2026-03-01", status=1)
    assert "--lang fr\necole " in run("log --date 2026-03-01 --lang fr").stdout


def test_a_list_of_ones_own_goes_by_its_series(run, save):
    save("latin", "sator\narepo\ntenet\n")
    run("log --add arepo", status=2)
    run("log --add --answers latin arepo")
    assert "--answers bc8c96e33308" in run("log --last").stdout


def test_resuming_prints_the_game_that_stands_and_never_an_open_games_answer(run):
    resume = "log --resume --date 2026-03-01"
    comment = "# 2026-03-01 --turns 4 --hard --daily --answers classic --hints 1\n"
    done = run(resume, "# --turns 4 --hard --secret waste --hints 1\ncrane wwmwc\n")
    assert done == (comment + "crane wwmwc\n", "")
    assert run(resume, "# --turns 6 --secret waste\n") == done
    assert "hiker" not in run(resume, "# --turns 6 --secret hiker\n", status=2).stderr


def test_resuming_a_game_with_no_row_tells_its_shape(run, games_file):
    shown = run("log --resume --date 2026-03-01 --length 6 --boards 2", "").stdout
    assert shown == "# 2026-03-01 --turns 7 --daily --answers classic --length 6 --boards 2\n"
    assert games_file.read_text() == ""


@pytest.mark.parametrize("rows", ["6 crane=ccccm", "6 12345=wwwww", "6 ab=cw", "5000 crane=wwmwc"])
def test_an_impossible_line_does_not_block_its_day(run, record, games_file, rows):
    games_file.write_text(f"wordle-log/1 2026-03-01 daily:f40e47975cf3 normal turns={rows} open\n")
    done = run("log --resume --date 2026-03-01", "# --turns 6 --secret waste\nwaste ccccc\n")
    assert "line 1" in done.stderr and record.last_game().score == "1/6"


def test_a_terminal_is_told_what_was_recorded(terminal):
    term = terminal(f"wordle-{ADD} crane hiker")
    assert term.finish() == 0 and "Recorded Wordle 1,005 of 2024-03-20: 2/6." in term.screen()


def test_a_turn_loads_nothing_that_is_slow(sh):
    line = "python3 -v $(command -v wordle-log) --resume --date 2026-03-01"
    said = sh(line, "# --turns 6 --secret waste\ncrane wwmwc\n").stderr
    assert "import 'wordletools.record.store'" in said
    for slow in "typing", "json", "wordletools.formats.results", "wordletools.game.rules":
        assert f"import '{slow}'" not in said


def test_a_game_may_come_from_a_file(run, save, record):
    save("game", "crane wmwwm\nhiker ccccc\n")
    run("wordle-log --add --nyt --date 1005 -t game")
    assert record.last_game().rows == (("crane", "wmwwm"), ("hiker", "ccccc"))


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,005 2/6 crane hiker",
        "Wordle 1,005 3/6\nMy guesses: crane tired hiker",
        "Wordle 1,005 3/6\n1. crane\n2. tired\n3. hiker",
        "Wordle 1,005 3/6\ncrane tired hiker\nWordle 1,006 2/6\ncrane abbey",
    ],
)
def test_words_beside_results_are_not_passed_over(run, text):
    assert "passed over" in run("log --add", text, status=2).stderr
    assert run("log").stdout == ""


def test_a_removal_tells_the_words_that_bring_the_game_back(run):
    run("log --add --nyt --date 1005 crane tired hiker")
    assert "(crane tired hiker)" in run("log --remove --nyt --date 1005").stderr


def test_a_result_gives_its_mode_to_the_game_that_it_agrees_with(run):
    run("log --add", "Wordle 1,004 3/6")
    run("log --add", "Wordle 1,004 3/6*")
    run("log --add --nyt --date 1005 crane tired hiker")
    run("log --add --replace", "Wordle 1,005 3/6*")
    assert [line.split()[3] for line in run("log").stdout.splitlines()] == ["hard", "hard"]
    run("log --add --replace --normal", "Wordle 1,005 3/6")
    assert "normal turns=6 crane=" in run("log").stdout


@pytest.mark.parametrize("other", ["hiker ccccc", "moist abbey", "Wordle 1,005 1/6"])
def test_rows_that_do_not_go_on_from_the_days_are_another_game(run, other):
    run(f"{ADD} crane wmwwm")
    assert "crane wmwwm" in run(f"{ADD} {other}", status=1).stderr
    run(f"{ADD} --replace {other}")


def test_an_unfinished_puzzle_is_not_shared_as_a_loss(run):
    run("log --add --nyt --date 1005 crane wmwwm")
    assert run("review --nyt --date 1005 --share").stdout.startswith("Wordle 1,005 ?/6\n")


def test_a_day_that_was_played_in_another_series_is_not_called_unplayed(run):
    word = run("pick --words likely --date 2026-03-01").stdout
    run(f"log --add --date 2026-03-01 --answers likely {word}")
    assert "--answers" in run("log --date 2026-03-01", status=1).stderr


@pytest.mark.parametrize("heading", ["# ", "### ", "#"])
def test_a_diary_with_its_results_as_headings(run, record, heading):
    run("log --add", f"{heading}Wordle 245 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n")
    run("log --add", f"{heading}Wordle 246 3/6\nA hard one.\n\n{heading}Wordle 1,005 X/6\n")
    assert [each.score for each in record.finished_games()] == ["2/6", "3/6", "X/6"]


@pytest.mark.parametrize("lang, name", [("es", "Spanish"), ("de-ae", "German ae")])
def test_our_own_share_in_a_language_is_recorded_in_that_series(run, lang, name):
    for options in "", f"--lang {lang}":
        run(f"log --add {options}", f"Wordle {name} 2026-03-01 4/6\n")
    assert f"lang:{lang} score:4" in run("log").stdout
    assert '"played": 1' in run(f"stats --json --daily --lang {lang}").stdout
    assert '"played": 0' in run("stats --json --daily").stdout


@pytest.mark.parametrize(
    "result", ["Woordle 925 4/6", "Le Mot #805 3/6", "Scoredle 3/6*", "Daily Quordle 123"]
)
def test_another_games_result_is_refused_as_that(run, result):
    assert "of another game" in run("log --add", f"{result}\n", status=2).stderr


@pytest.mark.parametrize(
    "text, named",
    [
        (
            "# 2024-03-20 --turns 6 --nyt --score 4\n# 2024-03-21 --turns 6 --nyt --score 3",
            "several",
        ),
        ("# 2024-03-19 --nyt --totals 1 1 1 1 0 0 0 0 0\n" + str(THREE.transcript), "several"),
        ("joguei term.ooo #800 *3/6", "another game"),
    ],
)
def test_what_is_not_one_game_of_wordle_is_refused_as_that(run, games_file, text, named):
    assert named in run("log --add", text, status=2).stderr
    assert games_file.read_text() == ""


def test_day_lines_with_remarks_are_named_and_the_rest_are_added(run, record):
    lines = "2024-03-18 crane unity - so close\n2024-03-19 4 break\n2024-03-20 crane tired hiker\n"
    said = run("log --add --nyt", lines, status=1).stderr
    assert "line 1" in said and "line 2" in said
    assert [each.plain for each in record.finished_games()] == [THREE]


def test_a_table_may_tell_of_hard_mode_and_is_told_what_its_first_number_means(run, record):
    said = run("log --add --nyt", "Day,Score,Hard mode\n1,4,yes\n2,3,no\n").stderr
    assert "Wordle 1 of 2021-06-20" in said
    assert [each.game.settings.mode for each in record.finished_games()] == ["hard", "normal"]


def test_merged_copies_with_different_totals_of_one_day_get_a_note(sh):
    add = "wordle-log --add --nyt --date 1005 --totals"
    sh(f"XDG_DATA_HOME=$PWD/laptop {add} 9 1 2 0 1 2 3 0 0; {add} 8 1 2 0 1 2 3 0 0")
    sh("cat laptop/wordletools/games >>.local/share/wordletools/games")
    assert "different results for the totals of 2024-03-20" in sh("wordle-stats").stderr
    settled = sh(f"{add} 9 1 2 0 1 2 3 0 0 --replace; wordle-stats --json")
    assert '"played": 9' in settled.stdout and not settled.stderr
