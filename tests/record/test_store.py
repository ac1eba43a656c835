"""The file: merging copies of it, and what damage and other writers can do to it."""

import fcntl
import os
import random
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from recording import DAY, PUZZLE, counting, entry, game, result
from support import ROOT, SAMPLES

from wordletools.errors import Unanswered
from wordletools.record.lines import parse_entries
from wordletools.record.standing import by_puzzle, contenders

TWO = "crane hiker"
THREE = "crane tired hiker"
FOUR = "crane tired fixer hiker"
BEGUN = "crane"
OLDER = f"wordle-log/1 {DAY} daily:nyt normal turns=6"
OLDER_LINES = [
    f"{OLDER} crane=wmwwm open\n",
    f"{OLDER} tired=wcmcw open\n",
    f"{OLDER} crane=wmwwm hiker=ccccc won\n",
    f"{OLDER} tired=wcmcw hiker=ccccc won\n",
    f"{OLDER} hiker=ccccc won\n",
    f"{OLDER} score:2 won\n".replace("/1", "/3"),
    f"{OLDER} score:2 replaces:47c35251 won\n".replace("/1", "/3"),
    f"{OLDER} replaces:47c35251 removed\n".replace("/1", "/3"),
]


@pytest.fixture
def copy(record, games_file, monkeypatch):
    """The text of a record after some steps. None removes; words or a score replace."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)

    def make(start, *steps, replace=True):
        games_file.write_text(start)
        for step in steps:
            if step is None:
                record.remove(PUZZLE)
            elif isinstance(step, int):
                record.add_results([result(step)], replace=replace)
            else:
                record.add(PUZZLE, game(step), replace=replace)
        return games_file.read_text()

    return make


def in_any_order(*copies):
    """What counts once the copies are merged. Order and repeats must make no difference."""
    lines = "".join(copies).splitlines() * 2
    draw = random.Random(1)
    (only,) = {counting("\n".join(draw.sample(lines, len(lines)))) for _ in range(20)}
    return only


def test_a_correction_outlives_an_older_copy(copy):
    older = copy("", BEGUN, TWO)
    assert in_any_order(older, copy(older, THREE)) == entry(THREE)
    assert in_any_order(older, copy(older, THREE, TWO)) == entry(TWO)
    assert in_any_order(older, copy(older, BEGUN)) == entry(BEGUN)
    assert in_any_order(older, copy(older, None)) is None


def test_of_two_corrections_the_one_that_replaces_more_counts(copy):
    older = copy("", TWO)
    assert in_any_order(copy(older, THREE), copy(older, FOUR)) in (entry(THREE), entry(FOUR))
    assert in_any_order(copy(older, THREE), copy(older, 5, FOUR)) == entry(FOUR)
    assert in_any_order(copy(older, FOUR), copy(older, 5, THREE)) == entry(THREE)
    assert in_any_order(copy(older, THREE), copy(older, None)) == entry(THREE)
    assert in_any_order(copy(older, BEGUN), copy("", "tired fixer")) == entry(BEGUN)


def test_a_bare_result_never_hides_words_that_agree(copy):
    assert in_any_order(copy("", TWO), copy("", 5, 2)) == entry(TWO)
    assert in_any_order(copy("", THREE), copy("", 5, 2)) == result(2)


def test_a_game_comes_back_even_if_only_its_removal_is_left(copy):
    _, removal = copy("", TWO, None).splitlines()
    assert in_any_order(copy(removal, TWO, replace=False)) == entry(TWO)


def test_one_more_correction_settles_a_dispute(copy):
    older = copy("", TWO)
    merged = copy(older, THREE) + copy(older, FOUR)
    for wanted in THREE, FOUR:
        settled = copy(merged, wanted)
        assert len(settled) > len(merged) and in_any_order(settled) == entry(wanted)


def test_a_removal_spares_a_game_that_was_played_on_another_copy(copy):
    assert in_any_order(copy("", TWO, None), copy("", THREE)) == entry(THREE)


def test_a_removal_outlives_an_older_listing(copy, run):
    corrected = copy("", TWO, THREE)
    listing = run("log").stdout
    assert in_any_order(copy(corrected, None), listing) is None


@pytest.mark.slow
def test_any_two_copies_merge_alike_in_either_order(copy, record, games_file):
    draw = random.Random(25)
    steps = [None, 2, 3, BEGUN, "tired", TWO, "tired hiker", THREE]

    def history(text):
        text += "".join(draw.sample(OLDER_LINES, draw.randrange(3)))
        for step in draw.choices(steps, k=draw.randrange(3)):
            with suppress(Unanswered):
                text = copy(text, step, replace=draw.random() < 0.5)
        return text

    def games(text):
        games_file.write_text(text)
        return record.game(PUZZLE), record.finished_games()

    for _ in range(200):
        shared = history("") if draw.random() < 0.5 else ""
        laptop, desktop = history(shared), history(shared)
        stands, finished = games(laptop + desktop)
        assert games(desktop + laptop) == (stands, finished)
        assert finished == ([stands] if stands and stands.is_finished else [])
        if stands and stands.is_only_result:
            entries = [
                each for line in (laptop + desktop).split("\n") for each in parse_entries(line)
            ]
            rivals = contenders(by_puzzle(entries)[PUZZLE])
            assert not [each for each in rivals if each.rows and each.guesses == stands.guesses]
        assert counting(copy(laptop + desktop, FOUR)) == entry(FOUR)


def test_a_torn_correction_changes_nothing(copy):
    older = copy("", TWO)
    for step in "crane opens hiker", None:
        line = copy(older, step).removeprefix(older).rstrip()
        for cut in range(len(line)):
            assert counting(older + line[:cut]) == entry(TWO)
        assert counting(older + line) == (step and entry(step))


def test_a_line_torn_anywhere_loses_only_itself():
    first, second = str(entry(TWO)), OLDER_LINES[2].strip()
    for cut in range(len(first)):
        assert list(filter(None, parse_entries(first[:cut] + second))) == parse_entries(second)


@pytest.mark.parametrize(
    "damage", [b"wordle-log/1 2026-04-\xff", b"\0" * 99, b"a note\n", b"wordle-log/5 new\n"]
)
def test_a_bad_line_is_skipped_with_a_note_and_never_rewritten(record, games_file, damage):
    before = (SAMPLES / "record-1.txt").read_bytes() + damage
    games_file.write_bytes(before)
    record.add(PUZZLE, game(TWO))
    assert games_file.read_bytes().startswith(before)
    assert len(record.finished_games()) == 4 and "line 6:" in record.notes[0]


def test_a_line_can_be_commented_out(record, games_file):
    games_file.write_text(f"#wordle-log/1 torn\n#{entry(TWO)}")
    assert record.finished_games() == record.notes == []


def test_damage_far_into_a_record_is_named_by_its_line(record, games_file):
    games_file.write_text("# padding\n" * 20_000 + f"wordle-log/1 {DAY} daily:nyt torn\n")
    assert record.game(PUZZLE) is None
    assert "line 20001:" in record.notes[0]


def test_racing_corrections_each_replace_all_before_them(sh, games_file):
    sh("for n in 1 2 3 4 5 6; do wordle-log --add --replace Wordle 1005 $n/6 & done; wait")
    *earlier, last = games_file.read_text().splitlines()
    assert len(earlier) == 5 and in_any_order(games_file.read_text()) == counting(last)


def test_of_racing_turns_one_is_saved_and_every_player_is_given_it(out, games_file):
    turn = "echo $word wwwww | wordle-log --resume --nyt | tail -1"
    printed = out(f"for word in jumpy stand blots waltz; do {turn} & done; wait")
    assert len(set(printed.splitlines())) == len(games_file.read_text().splitlines()) == 1


WRITER = """
from datetime import date
from wordletools.game.transcript import Transcript
from wordletools.record.record import Record
from wordletools.record.puzzles import nyt_puzzle
for day in range(738000, 739000):
    Record(print).add(nyt_puzzle(date.fromordinal(day)), Transcript((("hiker", "ccccc"),)))
    print(flush=True)
"""


def test_a_writer_that_is_killed_loses_nothing_that_it_had_added_and_blocks_no_one(record):
    with subprocess.Popen(
        [sys.executable, "-c", WRITER], stdout=subprocess.PIPE, cwd=ROOT
    ) as writer:
        told = writer.stdout.read(20)
        writer.send_signal(signal.SIGKILL)
        told += writer.stdout.read()
    record.add(PUZZLE, game(TWO))
    assert len(record.finished_games()) > len(told) >= 20


@pytest.mark.slow
def test_a_held_lock_is_announced_and_then_waited_for(terminal, record, games_file):
    with games_file.open("w") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        term = terminal("echo abbey ccccc | wordle-log --add")
        term.see("waiting for")
    assert term.finish() == 0 and len(record.finished_games()) == 1


def test_a_full_disk_is_reported_and_loses_no_earlier_game(complaint, run, record, games_file):
    games_file.write_bytes((SAMPLES / "record-1.txt").read_bytes().ljust(1000, b"\n"))
    assert "cannot write the record" in complaint("ulimit -f 1; wordle-log --add", "abbey ccccc\n")
    run("log --add abbey")
    assert len(record.finished_games()) == 4


def test_the_record_follows_the_xdg_rules(run, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    run("log --add abbey")
    assert not (tmp_path / "relative").exists()
    folders = list((tmp_path / "home/.local/share/wordletools/games").parents)[:3]
    assert {folder.stat().st_mode & 0o777 for folder in folders} == {0o700}
