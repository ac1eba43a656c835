"""wordle-stats."""

import json
import shutil

import pytest
from recording import from_today
from support import SAMPLES

from wordletools.formats.days import parse_day, puzzle_of_day

RECORD = SAMPLES / "record-3.txt"
TWO = "wordle-log/1 2024-03-20 daily:nyt normal turns=6 crane=wmwwm hiker=ccccc won\n"
ONE = "wordle-log/1 2024-03-20 daily:nyt normal turns=6 hiker=ccccc won\n"
LINES = (
    "=Ann\t2024-03-19\tWordle 1,004 3/6\n"
    "Bo Li\t2024-03-19\tWordle 1,004 X/6\n"
    "=Ann\t2024-03-20\tWordle 1,005 4/6*\n"
    "Bo Li\t2026-03-01\tWordle 2026-03-01 2/4\n"
)


@pytest.fixture
def figures(run):
    def first_four(options="", stdin=None):
        sums = json.loads(run(f"stats --json {options}", stdin).stdout)
        return [sums["played"], sums["won"], sums["streak"], sums["best_streak"]]

    return first_four


def test_a_record_that_disagrees_with_itself_gets_a_note_and_one_answer(run):
    done = run("stats --json", TWO + ONE)
    assert done == run("stats --json", ONE + TWO) and "--replace" in done.stderr


def test_a_listing_sums_up_as_its_record_does(run, games_file):
    shutil.copy(RECORD, games_file)
    printed = run("stats --json").stdout
    assert (
        run("stats --json", run("log").stdout)
        == run(f"stats --json '{games_file}'")
        == (printed, "")
    )
    assert json.loads(printed)["distribution"] == {"2": 3, "3": 2}


@pytest.mark.parametrize(
    "options, played",
    [
        ("--nyt --since 1,002 --until 1004", 3),
        ("--daily --until 2026-03-09 --days 9", 1),
        ("--daily --until 2026-03-10 --days 9", 0),
        ("--daily --lang es", 0),
        ("--daily --answers likely", 0),
        ("--daily --length 6", 0),
    ],
)
def test_the_options_choose_the_games(run, options, played):
    assert json.loads(run(f"stats --json '{RECORD}' {options}").stdout)["played"] == played


@pytest.mark.parametrize(
    "options, named",
    [
        ("--answers likely", "--daily"),
        ("--lang es", "--daily"),
        ("--missed 7", "--players"),
        ("--share", "--players"),
        ("--players --share --json", "together"),
        ("--brief --players", "together"),
        ("--since 1005", "--nyt"),
        ("--since today --until yesterday", "later"),
        (".", "wordle-chat"),
    ],
)
def test_what_cannot_be_meant_is_refused(run, options, named):
    assert named in run(f"stats {options}", status=2).stderr


def test_each_output_counts_a_game_once_and_keeps_a_name_text(run):
    assert run("stats --players", LINES * 2).stdout == (
        "'=Ann\t2\t2\t3.50\t2\t2\t2\t0\nBo Li\t2\t1\t4.50\t1\t1\t1\t1\n"
    )
    assert run("stats --sheet --nyt", LINES).stdout == (
        "date\t'=Ann\tBo Li\n2024-03-19\t3\tX\n2024-03-20\t4\t\n"
    )
    (only,) = json.loads(run("stats --players --json --nyt --days 1", LINES).stdout)
    assert only == {
        "player": "'=Ann",
        "played": 1,
        "won": 1,
        "mean": 4,
        "streak": 1,
        "best_streak": 1,
        "best_of_day": 1,
        "missed": 0,
    }


def test_a_result_with_no_player_is_left_out_with_a_note(run):
    done = run("stats --players --nyt --days 1", LINES + "Wordle 1,100 1/6\n")
    assert done.stdout.startswith("'=Ann\t1\t") and done.stdout.count("\n") == 1
    assert "no player" in run("stats --players", "Wordle 1,100 1/6\n").stderr


def test_a_terminal_gets_the_table_or_hears_that_there_is_none(terminal, save):
    save("lines", LINES)
    term = terminal("wordle-stats --players lines; wordle-stats --players --boards 2 lines")
    assert term.finish() == 0
    assert "Wordle: 3 puzzles" in term.screen() and "no player's result" in term.screen()


def test_the_summary_is_the_same_in_a_pipe_as_at_a_terminal(run, terminal):
    line = f"wordle-stats '{RECORD}' --nyt --days 30 --color never"
    term = terminal(line, lines=40)
    assert term.finish() == 0
    piped = run(line).stdout
    assert (
        piped.startswith("The 30 days to 2024-03-21\n") and term.screen().split() == piped.split()
    )


def test_the_brief_is_of_the_record_even_if_stdin_is_fed(run, games_file):
    shutil.copy(RECORD, games_file)
    lines = run("stats --brief --nyt", "Wordle 700 3/6\n").stdout.splitlines()
    assert (lines[0], lines[-1]) == ("Won 4 of 5", "Streak 1, best 3.")
    assert "\x1b[38;5;208m" in run("stats --brief --color always --contrast").stdout


def test_the_last_full_week_as_a_board_to_paste(run):
    days = [from_today(-ago) for ago in range(20)]
    lines = "".join(f"Ann\t{day}\tWordle {puzzle_of_day(day)} 3/6\n" for day in days)
    title, first, *_ = run("stats --players --days 7 --until sunday --share", lines).stdout.split(
        "\n"
    )
    assert title.endswith(f" to {parse_day('sunday')})") and first == "🥇 Ann 3.00 (7 of 7)"


def test_shared_results_in_any_text(figures):
    assert figures(f"'{SAMPLES}/chat.txt'") == [5, 4, 1, 3]
    escaped = json.dumps(["hi\nWordle 1\u202f005 4/6", "Quordle 5 4/6", "Wordle 7 9/6"])
    assert figures(stdin=escaped) == figures(stdin="<p>Wordle&nbsp;1,005 4/6</p>") == [1, 1, 1, 1]


def test_a_group_chat_gets_a_note(run):
    said = run("stats", "a: Wordle 1,005 4/6\nb: Wordle 1,005 X/6\n").stderr
    assert "Wordle 1,005" in said and "wordle-chat" in said and "grep" in said


def test_a_real_puzzle_that_is_logged_and_pasted_counts_once(figures):
    assert figures(stdin=TWO + "Wordle 1,005 2/6\nWordle 1,006 5/6\n") == [2, 2, 2, 2]


def test_a_stray_result_from_the_future_leaves_the_streak_alone(run):
    done = run("stats --json", "Wordle 700 3/6\nWordle 701 4/6\nWordle 100600 3/6\n")
    assert json.loads(done.stdout)["streak"] == 2 and "100,600" in done.stderr
    assert "holds no game" in run("stats", "4/6: ann\n").stderr


def test_a_slip_in_the_year_on_record_hides_no_streak(figures):
    days = [from_today(-1), from_today(0), "2962-03-01"]
    lines = "".join(ONE.replace("2024-03-20", str(day)) for day in days)
    assert figures(stdin=lines) == [3, 3, 2, 2]
    assert figures("--days 30", lines) == [2, 2, 2, 2]


def test_our_own_share_line_is_the_game_in_the_record(run, figures):
    run("log --add --date 2026-03-01 --turns 4 crane waste")
    shared = "Bo\t2026-03-01\tWordle 2026-03-01 2/4\nWordle 2026-03-02 3/6\n"
    assert figures(stdin=run("log").stdout + shared) == [1, 1, 1, 1]


def test_a_dispute_names_its_player(run):
    again = "Bo Li\t2024-03-19\tWordle 1,004 2/6\n"
    assert "(Bo Li)" in run("stats --players", LINES + again).stderr
