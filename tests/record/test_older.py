"""Whatever a release stored opens whole, for ever.

Each folder of samples/records has the `games` that one release wrote, and what it `printed`.
"""

import json
import re
import shutil

import pytest
from recording import PUZZLE, counting, entry, game
from support import SAMPLES

from wordletools.record.lines import parse_entries

RECORDS = SAMPLES / "records"
RELEASES = ["95fb9d3", "08f2bd3", "3e8d2f4", "27dd538"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_record_gives_what_it_gave(run, games_file, tmp_path, release):
    shutil.copy(RECORDS / release / "games", games_file)
    for name in "latin", "greek":
        shutil.copy(RECORDS / name, tmp_path)
    printed = (RECORDS / release / "printed").read_text("utf-8")
    for line, shown in re.findall(r"(?m)^\$ (.*)\n([^$]*)", printed):
        if release == "95fb9d3" and "likely" in line:
            continue  # that list was another then. Its game is among those that are listed
        done = run(line, status=0 if shown else 1)
        assert "skipping" not in done.stderr
        if line == "wordle-log":
            assert games_in(done.stdout) == games_in(shown)
        elif "--json" in line:
            now, then = json.loads(done.stdout), json.loads(shown)
            if line.endswith("--json"):
                del then["streak"]  # it was that of the game of 2062, which is in no streak now
            assert {key: now[key] for key in then} == then, line
        elif shown:
            (comment, *rows), (old_comment, *old_rows) = done.stdout.split("\n"), shown.split("\n")
            assert rows == old_rows and comment.startswith(old_comment), line
    assert games_file.read_bytes() == (RECORDS / release / "games").read_bytes()


def games_in(listing):
    return [each.plain for line in listing.splitlines() for each in parse_entries(line)]


@pytest.mark.parametrize(
    "options, comment",
    [
        ("--date 2026-05-02", "--turns 2 --daily --answers classic --secret gaunt"),
        ("--date 2026-05-02 --length 6", "--turns 6 --daily --answers classic --length 6"),
        ("--date 2026-05-02 --answers likely", "--turns 6 --daily --answers likely"),
        (
            f"--date 2026-05-02 --answers '{RECORDS}/latin'",
            "--turns 6 --daily --answers bc8c96e33308",
        ),
        ("--date 2026-05-02 --nyt", "--turns 6 --nyt"),
    ],
)
def test_an_older_daily_game_tells_its_list(run, games_file, options, comment):
    shutil.copy(RECORDS / "3e8d2f4" / "games", games_file)
    assert run(f"log {options}").stdout.startswith(f"# 2026-05-02 {comment}\n")


@pytest.mark.parametrize("release", RELEASES)
def test_every_older_game_can_be_removed_without_a_line_being_rewritten(
    record, games_file, release
):
    stored = (RECORDS / release / "games").read_bytes()
    games_file.write_bytes(stored)
    for each in record.finished_games():
        assert record.remove(each.puzzle) == each
    assert record.finished_games() == []
    assert games_file.read_bytes().startswith(stored)


def test_a_record_of_version_3_opens_whole(record, games_file):
    shutil.copy(SAMPLES / "record-3.txt", games_file)
    games = record.finished_games()
    assert [
        (str(each.puzzle.day), each.game.settings.mode, each.score, len(each.rows))
        for each in games
    ] == [
        ("2024-03-16", "normal", "X/6", 0),
        ("2024-03-17", "hard", "3/6", 0),
        ("2024-03-18", "normal", "2/6", 2),
        ("2024-03-19", "normal", "3/6", 3),
        ("2024-03-21", "normal", "2/6", 2),
        ("2026-03-01", "strict", "2/6", 2),
    ]
    assert record.notes == []
    for line in games_file.read_text().splitlines():
        assert str(*parse_entries(line)) == line


def test_a_correction_knows_a_line_that_was_edited_by_how_a_release_wrote_it():
    edited = (
        "wordle-log/1 2024-03-20 daily:nyt normal turns=06 boards=1 crane=wmwwm hiker=ccccc won !"
    )
    removal = "wordle-log/3 2024-03-20 daily:nyt normal turns=6 replaces:47c35251 removed"
    assert counting(edited) == entry("crane hiker")
    assert counting(f"{edited}\n{removal}") is None


def test_an_older_game_that_is_added_again_writes_nothing(run, games_file):
    shutil.copy(RECORDS / "3e8d2f4" / "games", games_file)
    before = games_file.read_bytes()
    for day in "--date 2026-05-01", "--nyt --date 1001":
        run(f"log --add {day}", run(f"log {day}").stdout)
    assert games_file.read_bytes() == before


def test_a_row_from_when_final_sigma_was_its_own_letter_resumes(record, games_file):
    games_file.write_text(
        f"wordle-log/1 {PUZZLE.day} daily:nyt normal turns=6 σωστο=wwwwm open", "utf-8"
    )
    assert record.resume(PUZZLE, game("", secret="λογος")).rows == (("σωστο", "wwwwm"),)
