"""The daily game, the record and the statistics."""

import fcntl
import json
import shutil
import signal
import sys
from datetime import date, datetime, timezone

import pytest
from support import BIN, SAMPLES, bundled

from wordletools.game import pick
from wordletools.record.store import parse_entries

RECORD = ".local/share/wordletools/games"
PICK_AT_A_MOMENT = """
import datetime
class Day(datetime.date):
    today = classmethod(lambda cls: cls.fromtimestamp({now}))
datetime.date = Day
from wordletools.cli.commands import pick
pick.main()
"""


def word_of(day):
    return pick.daily(bundled("classic"), date.fromisoformat(day))[0] + "\n"


@pytest.fixture
def figures(out):
    def first_four(line="wordle-stats --json", stdin=None):
        sums = json.loads(out(line, stdin))
        return [sums["played"], sums["won"], sums["streak"], sums["best_streak"]]

    return first_four


@pytest.fixture
def record(tmp_path):
    (tmp_path / RECORD).parent.mkdir(parents=True)
    return tmp_path / RECORD


@pytest.mark.parametrize(
    "zone, utc, day",
    [
        ("EST5EDT,M3.2.0,M11.1.0", "2026-03-08T04:59", "2026-03-07"),
        ("EST5EDT,M3.2.0,M11.1.0", "2026-03-09T03:59", "2026-03-08"),  # a day of 23 hours
        ("EST5EDT,M3.2.0,M11.1.0", "2026-03-09T04:00", "2026-03-09"),
        ("EST5EDT,M3.2.0,M11.1.0", "2026-11-02T04:30", "2026-11-01"),  # and one of 25
        ("EAST-14", "2026-12-31T10:00", "2027-01-01"),
    ],
)
def test_the_word_changes_at_the_players_midnight(out, zone, utc, day):
    now = datetime.fromisoformat(utc).replace(tzinfo=timezone.utc).timestamp()
    line = f"'{sys.executable}' -c '{PICK_AT_A_MOMENT.format(now=now)}' --daily"
    assert out(line, TZ=zone, PYTHONPATH=str(BIN.parent)) == word_of(day)


def test_a_daily_game_fixes_its_date_at_the_start(sh):
    trace = sh("wordle -x --daily", "qajaq\nxylyl\n", status=1).stderr
    assert (
        "--daily" not in trace
        and len({part.split()[0] for part in trace.split("--date=")[1:]}) == 1
    )


def test_a_skipped_day_or_a_loss_ends_a_streak_and_a_win_counts_once(sh, figures):
    assert figures() == [0, 0, 0, 0]
    for day in "02", "01", "03", "05", "05":
        sh(f"wordle --date 2026-03-{day}", word_of(f"2026-03-{day}"))
    assert figures() == [4, 4, 1, 3]
    sh("wordle --date 2026-03-06 --turns 1", "qajaq\n", status=1)
    assert "finished" in sh("wordle --date 2026-03-06", word_of("2026-03-06"), status=1).stdout
    assert figures() == figures("{ wordle-log; wordle-log; } | wordle-stats --json") == [5, 4, 0, 3]


def test_only_random_and_daily_games_that_end_are_recorded(sh, figures):
    sh(
        "echo abbey | wordle --secret abbey; echo hymen | wordle --seed 1; echo qajaq | wordle",
        status=1,
    )
    sh("wordle --adversary --turns 1", "crane\n", status=1)
    assert figures()[0] == 0
    sh("echo qajaq | wordle --turns 1; echo qajaq | wordle --turns 1", status=1)
    assert figures() == [2, 0, 0, 0]


def test_a_killed_game_resumes_under_its_first_rules(terminal, out):
    term = terminal("exec wordle --date 2026-03-01 --hard --turns 4 --theme text")
    term.answer("1/4>", "slate")
    term.see("2/4>")
    term.process.send_signal(signal.SIGKILL)
    left = out("wordle --date 2026-03-01", "moist\n", status=1)
    assert "Resuming" in left and "Hard mode" in left and "waste" not in left
    term = terminal("exec wordle --date 2026-03-01 --turns 9 --theme text")
    term.answer("2/4>", "waste")
    assert term.finish() == 0
    assert "Wordle 2026-03-01 2/4*" in term.screen() and "Streak 1" in term.screen()
    assert out("wordle-log --last") == "# 2026-03-01 --turns 4 --hard\nslate mwmcc\nwaste ccccc\n"


def test_other_answers_make_another_series(sh, figures):
    sh("wordle --date 2026-03-01", "waste\n")
    assert (
        "finished" not in sh("wordle --date 2026-03-01 --answers <(echo abbey)", "abbey\n").stdout
    )
    sh(
        "wordle --date 2026-03-02 --answers <(wordle-words classic | sort -r)",
        word_of("2026-03-02"),
    )
    assert figures() == [3, 3, 2, 2]


def test_games_at_the_same_time_lose_nothing(sh, figures):
    sh("for day in $(seq 10 29); do wordle-log --add --date 2026-04-$day abbey & done; wait")
    assert figures() == [20, 20, 20, 20]


def test_a_finished_game_never_changes_and_a_stale_terminal_cannot_rewind(sh, out):
    add = "wordle-log --add --date 2026-03-01"
    sh(add, "crane wwmwc\nslate mwmcc\n")
    sh(add, "moist wwwmm\n")
    assert out("wordle-log --date 2026-03-01").endswith("slate mwmcc\n")
    sh(add, "crane wwmwc\nslate mwmcc\nwaste ccccc\n")
    assert "stands" in sh(add, "waste ccccc\n").stderr
    assert out("wordle-log").count("=") == 4


@pytest.mark.parametrize(
    "damage", [b"wordle-log/1 2026-04-\xff", b"\0" * 99, b"a note\n", b"wordle-log/3 new\n"]
)
def test_a_bad_line_is_skipped_with_a_warning_and_never_rewritten(sh, figures, record, damage):
    before = (SAMPLES / "record-1.txt").read_bytes() + damage
    record.write_bytes(before)
    sh("wordle-log --add", "abbey ccccc\n")
    assert record.read_bytes().startswith(before)
    assert "line 6" in sh("wordle-log").stderr
    assert figures()[0] == figures(f"wordle-stats --json {record}")[0] == 4


def test_a_line_can_be_commented_out(sh, figures, record):
    record.write_bytes(
        b"#wordle-log/1 torn\n#" + (SAMPLES / "record-1.txt").read_bytes().splitlines()[1]
    )
    assert sh("wordle-log").stderr == ""
    assert figures() == figures(f"wordle-stats --json {record}") == [0, 0, 0, 0]


def test_a_line_torn_anywhere_loses_only_itself():
    first, second = (SAMPLES / "record-1.txt").read_text("utf-8").splitlines()[1:3]
    for cut in range(len(first)):
        assert list(filter(None, parse_entries(first[:cut] + second))) == list(
            parse_entries(second)
        )


def test_a_record_of_format_1_opens_whole(out, record):
    shutil.copy(SAMPLES / "record-1.txt", record)
    assert json.loads(out("wordle-stats --json")) == {
        "played": 3,
        "won": 2,
        "streak": 0,
        "best_streak": 1,
        "distribution": {"2": 2},
        "mean": 2,
    }
    assert out("wordle-log --last") == "# 2026-12-25 --turns 6\ngroße ccwcc\ngröße ccccc\n"
    assert (
        out("wordle-log --date 2026-03-02")
        == "# 2026-03-02 --turns 2 --hard\ncrane wmwcw\nmoist wcwww\n"
    )
    assert out("wordle-log --date 2026-03-03").count("\n") == 3


def test_the_game_goes_on_when_the_record_cannot_be_written(sh):
    done = sh("wordle --date 2026-03-01", "crane\nwaste\n", XDG_DATA_HOME="/dev/null/x")
    assert "Winner" in done.stdout and done.stderr.count("not saved") == 1


@pytest.mark.parametrize(
    "options, stdin, status, named",
    [
        ("--add", "crane wwwww\n", 2, "unfinished"),
        ("--add --turns 1", "crane wwwww\nmoist ccccc\n", 2, "2 rows"),
        ("--last", None, 1, "no game"),
        ("--date 2026-03-01", None, 1, "2026-03-01"),
    ],
)
def test_log_says_what_is_wrong(sh, options, stdin, status, named):
    assert named in sh(f"wordle-log {options}", stdin, status).stderr


def test_shared_results_from_a_chat(figures):
    assert figures(f"wordle-stats --json '{SAMPLES}/chat.txt'") == [5, 4, 1, 3]
    assert figures(
        stdin=json.dumps(["hi\nWordle 1\u202f005 4/6", "Quordle 5 4/6", "Wordle 7 9/6"])
    ) == [1, 1, 1, 1]
    assert figures(stdin="<p>Wordle&nbsp;1,005 4/6</p>") == [1, 1, 1, 1]


def test_a_group_chat_gets_a_note(sh):
    done = sh("wordle-stats", "a: Wordle 1,005 4/6\nb: Wordle 1,005 X/6\n")
    assert (
        "Wordle 1,005" in done.stderr and "grep" in done.stderr and "(to 2024-03-20)" in done.stdout
    )


@pytest.mark.parametrize(
    "rows",
    ["6 crane=ccccm", "6 12345=wwwww", "6 ab=cw", "5000 crane=wwmwc", "6 crane=ccccc moist=wwwww"],
)
def test_an_impossible_line_does_not_block_its_day(sh, record, rows):
    state = "won" if "ccccc" in rows else "open"
    record.write_text(f"wordle-log/1 2026-03-01 daily:f40e47975cf3 normal turns={rows} {state}\n")
    done = sh("wordle --date 2026-03-01", "waste\n")
    assert "Winner" in done.stdout and "line 1" in done.stderr


def test_a_row_stored_while_final_sigma_was_its_own_letter_resumes(sh, record):
    sh("wordle-log --add --date 2026-03-01 --answers <(echo λογος)", "λογοι ccccw\n")
    record.write_text(record.read_text("utf-8").replace("λογοι=ccccw", "σοφος=wwwwm"), "utf-8")
    assert "Winner" in sh("wordle --date 2026-03-01 --answers <(echo λογος)", "λογος\n").stdout


def test_two_terminals_share_one_daily_game(terminal, out):
    first, second = (
        terminal("exec wordle --date 2026-03-01 --turns 3", NO_COLOR="1") for _ in range(2)
    )
    second.see("1/3>")
    first.answer("1/3>", "crane")
    first.see("2/3>")
    second.answer("1/3>", "moist")
    second.answer("3/3>", "fight")
    assert second.finish() == 1
    first.answer("2/3>", "waste")
    assert first.finish() == 1
    assert out("wordle-log --last").split()[4::2] == ["crane", "moist", "fight"]


def test_a_held_lock_is_announced_and_then_waited_for(terminal, figures, record):
    with record.open("w") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        term = terminal("echo abbey ccccc | wordle-log --add")
        term.see("waiting for")
        game = terminal("echo waste | wordle --date 2026-03-01")
        game.see("wordle: waiting for")
    assert term.finish() == game.finish() == 0 and figures()[0] == 2


def test_a_full_disk_is_reported_and_loses_no_earlier_game(sh, complaint, figures, record):
    record.write_bytes((SAMPLES / "record-1.txt").read_bytes().ljust(1000, b"\n"))
    assert "cannot write the record" in complaint("ulimit -f 1; wordle-log --add", "abbey ccccc\n")
    sh("wordle-log --add", "abbey ccccc\n")
    assert figures()[0] == 4


def test_the_record_follows_the_xdg_rules(sh, tmp_path):
    sh("wordle-log --add", "abbey ccccc\n", XDG_DATA_HOME="relative")
    assert not (tmp_path / "relative").exists()
    assert {folder.stat().st_mode & 0o777 for folder in list((tmp_path / RECORD).parents)[:3]} == {
        0o700
    }
    assert "make it absolute" in sh("wordle-log", XDG_DATA_HOME=".local/share").stderr


def test_a_real_puzzle_that_is_logged_and_pasted_counts_once(sh, out, figures):
    assert not sh(
        "wordle-score hiker crane hiker | wordle-log --add --nyt --date 2024-03-20"
    ).stderr
    assert out("wordle-log --nyt --date 2024-03-20").endswith("hiker ccccc\n")
    sh("wordle-log --date 2024-03-20", status=1)
    both = "{ wordle-log; echo Wordle 1,005 2/6; echo Wordle 1,006 5/6; }"
    assert figures(f"{both} | wordle-stats --json") == [2, 2, 2, 2]
    assert "--nyt" in sh("wordle-log --add --date 2026-03-01", "hiker ccccc\n").stderr
    assert not sh(
        "wordle-log --add --date 2026-03-02", word_of("2026-03-02").strip() + " ccccc\n"
    ).stderr


def test_a_stray_result_from_the_future_leaves_the_streak_alone(sh):
    done = sh("wordle-stats --json", "Wordle 700 3/6\nWordle 701 4/6\nWordle 100600 3/6\n")
    assert json.loads(done.stdout)["streak"] == 2 and "100,600" in done.stderr
    assert "holds no game" in sh("wordle-stats", "4/6: ann\n").stderr


def test_rows_that_fit_no_puzzle_of_ours_are_said_to_be_recorded_only_if_they_are(sh):
    line = "wordle-score hiker crane hiker | wordle-log --add --date 2026-03-01"
    assert "--remove" in sh(line).stderr
    assert "recorded" not in sh(line.replace("crane", "moist")).stderr


def test_our_own_share_line_is_the_game_in_the_record(sh, figures):
    sh("wordle-log --add --date 2026-03-01 --turns 4 crane waste")
    shared = "Bo\t2026-03-01\tWordle 2026-03-01 2/4\nWordle 2026-03-02 3/6\n"
    assert figures("{ wordle-log; cat; } | wordle-stats --json", shared) == [1, 1, 1, 1]


def test_an_import_names_each_result_that_it_could_not_take(sh):
    sh("wordle-log --add", "Wordle 700 3/6\nWordle 701 4/6\n")
    said = sh("wordle-log --add", "Wordle 700 2/6\nWordle 701 X/6\n", status=None).stderr
    assert "was finished already, as 3/6, and that stands against this 2/6\n" in said
    assert "against this X/6" in said and said.count("--replace") == 1
