"""The daily game, and what it keeps in the record."""

import fcntl
import json
import signal
import sys
from datetime import date, datetime, timezone

import pytest
from support import BIN, bundled

from wordletools.game import pick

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


@pytest.mark.slow
def test_a_daily_game_fixes_its_date_at_the_start(sh):
    trace = sh("wordle -x --daily", "qajaq\nxylyl\n", status=1).stderr
    assert (
        "--daily" not in trace
        and len({part.split()[0] for part in trace.split("--date=")[1:]}) == 1
    )


@pytest.mark.slow
def test_a_skipped_day_or_a_loss_ends_a_streak_and_a_win_counts_once(sh, figures):
    assert figures() == [0, 0, 0, 0]
    for day in "02", "01", "03", "05", "05":
        sh(f"wordle --date 2026-03-{day}", word_of(f"2026-03-{day}"))
    assert figures() == [4, 4, 1, 3]
    sh("wordle --date 2026-03-06 --turns 1", "qajaq\n", status=1)
    assert "finished" in sh("wordle --date 2026-03-06", word_of("2026-03-06"), status=1).stdout
    assert figures() == figures("{ wordle-log; wordle-log; } | wordle-stats --json") == [5, 4, 0, 3]


@pytest.mark.slow
def test_only_random_and_daily_games_that_end_are_recorded(sh, figures):
    sh(
        "echo abbey | wordle --secret abbey; echo hymen | wordle --seed 1; echo qajaq | wordle",
        status=1,
    )
    sh("wordle --adversary --turns 1", "crane\n", status=1)
    assert figures()[0] == 0
    sh("echo qajaq | wordle --turns 1; echo qajaq | wordle --turns 1", status=1)
    assert figures() == [2, 0, 0, 0]


@pytest.mark.slow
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
    assert (
        out("wordle-log --last")
        == "# 2026-03-01 --turns 4 --hard --daily --answers classic\nslate mwmcc\nwaste ccccc\n"
    )


@pytest.mark.slow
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


@pytest.mark.slow
def test_the_game_goes_on_when_the_record_cannot_be_written(sh):
    done = sh("wordle --date 2026-03-01", "crane\nwaste\n", XDG_DATA_HOME="/dev/null/x")
    assert "Winner" in done.stdout and done.stderr.count("not saved") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "rows",
    ["6 crane=ccccm", "6 12345=wwwww", "6 ab=cw", "5000 crane=wwmwc", "6 crane=ccccc moist=wwwww"],
)
def test_an_impossible_line_does_not_block_its_day(sh, record, rows):
    state = "won" if "ccccc" in rows else "open"
    record.write_text(f"wordle-log/1 2026-03-01 daily:f40e47975cf3 normal turns={rows} {state}\n")
    done = sh("wordle --date 2026-03-01", "waste\n")
    assert "Winner" in done.stdout and "line 1" in done.stderr


@pytest.mark.slow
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
    assert out("wordle-log --last").partition("\n")[2].split()[::2] == ["crane", "moist", "fight"]


@pytest.mark.slow
def test_a_held_lock_is_announced_and_then_waited_for(terminal, figures, record):
    with record.open("w") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        term = terminal("echo abbey ccccc | wordle-log --add")
        term.see("waiting for")
        game = terminal("echo waste | wordle --date 2026-03-01")
        game.see("wordle: waiting for")
    assert term.finish() == game.finish() == 0 and figures()[0] == 2


@pytest.mark.slow
def test_a_resumed_game_remembers_its_hints(out):
    out("wordle --date 2026-03-01", "?\n?\n", status=1)
    out("wordle --date 2026-03-01", "crane\n?\n", status=1)
    assert out("wordle --date 2026-03-01", "waste\n").endswith("You took 3 hints.\nWinner\n")


@pytest.mark.slow
def test_the_real_puzzle_resumes_counts_and_is_shared_by_its_number(out, terminal, figures):
    line = "wordle --nyt --date 1005 --secret hiker"
    left = out(line, "crane\n?\n", status=1)
    assert "197 words left" in left and "hiker" not in left  # its list is likely
    term = terminal(f"exec {line}", lines=40)
    term.see("Resuming")
    term.type("tired\rhiker\r")
    assert term.finish() == 0 and "Wordle 1,005 3/6" in term.screen()
    assert figures("wordle-stats --json --nyt") == [1, 1, 1, 1]


@pytest.mark.slow
def test_a_day_that_has_not_come_is_played_and_not_recorded(out, figures):
    assert "Winner" in out("wordle --date 2999-01-01", word_of("2999-01-01"))
    assert figures()[0] == 0
