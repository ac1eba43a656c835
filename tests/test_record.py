"""The record: adding, correcting and removing games, and merging copies."""

import random
import shutil
from datetime import date, timedelta

import pytest
from support import SAMPLES, rows_of

from wordletools.errors import BadInput
from wordletools.formats.days import parse_day
from wordletools.formats.text import Source
from wordletools.record.checks import fits_own_puzzle
from wordletools.record.entry import (
    entry_of_result,
    entry_of_rows,
    format_entry,
    parse_entries,
)
from wordletools.record.log import Record, undated_puzzle
from wordletools.record.pasted import own_results
from wordletools.record.puzzles import NYT, Puzzle, bundled_list, bundled_series, nyt_puzzle
from wordletools.record.standing import standing

DAY = date(2024, 3, 20)
PUZZLE = nyt_puzzle(DAY)
ADD = "wordle-log --add --nyt --date 1005"
SHOW = "wordle-log --nyt --date 1005"


def game(words, mode="normal", puzzle=PUZZLE, turns=6):
    return entry_of_rows(puzzle, mode, turns, rows_of(words.split(), "hiker"))


def result(guesses, mode="normal"):
    return entry_of_result(PUZZLE, mode, 6, guesses)


TWO = game("crane hiker")
THREE = game("crane tired hiker")
FOUR = game("crane tired fixer hiker")
BEGUN = game("crane")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / ".local/share/wordletools/games"
    path.parent.mkdir(parents=True)
    path.touch()
    return path


@pytest.fixture
def record(file, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(file.parent.parent))
    return Record()


@pytest.fixture
def copy(record, file):
    """The text of a record after some steps. None removes; every other step replaces."""

    def make(start, *steps):
        file.write_text(start)
        for step in steps:
            if step:
                record.add(step, replace=True)
            else:
                record.remove(PUZZLE)
        return file.read_text()

    return make


def counting(text):
    entries = [entry for line in text.split("\n") for entry in parse_entries(line) if entry]
    found = standing(entries)
    return found and found.plain


def in_any_order(*copies):
    """What counts once the copies are merged. Order and repeats must make no difference."""
    lines = "".join(copies).splitlines() * 2
    draw = random.Random(1)
    (only,) = {counting("\n".join(draw.sample(lines, len(lines)))) for _ in range(20)}
    return only


def versions(file):
    return [line[len("wordle-log/")] for line in file.read_text().splitlines()]


def test_a_finished_game_is_kept_until_it_is_replaced(record):
    assert record.add(TWO) == record.add(TWO) == TWO
    assert record.notes == []
    assert record.add(THREE) is None
    assert "2/6" in record.notes[0]
    assert record.add(THREE, replace=True).plain == THREE
    assert [each.plain for each in record.finished_games()] == [THREE]


def test_replacing_a_game_with_itself_writes_nothing(record, file):
    for each in THREE, THREE, result(3):
        record.add(each, replace=True)
    assert versions(file) == ["1"]


def test_a_correction_outlives_an_older_copy(copy):
    older = copy("", BEGUN, TWO)
    assert in_any_order(older, copy(older, THREE)) == THREE
    assert in_any_order(older, copy(older, THREE, TWO)) == TWO
    assert in_any_order(older, copy(older, BEGUN)) == BEGUN
    assert in_any_order(older, copy(older, None)) is None


def test_two_copies_that_were_both_corrected_merge_alike_in_either_order(copy):
    older = copy("", TWO)
    assert in_any_order(copy(older, THREE), copy(older, FOUR)) in (THREE, FOUR)
    assert in_any_order(copy(older, THREE), copy(older, result(5), FOUR)) == FOUR
    assert in_any_order(copy(older, FOUR), copy(older, result(5), THREE)) == THREE
    assert in_any_order(copy(older, THREE), copy(older, None)) == THREE


def test_so_do_two_copies_in_which_a_day_was_removed_and_added_again(record, file, copy):
    removed = copy("", TWO, None)
    copies = []
    for again in THREE, FOUR:
        file.write_text(removed)
        record.add(again)
        copies.append(file.read_text())
    assert versions(file) == ["1", "3", "1"]
    assert in_any_order(*copies) in (THREE, FOUR)


def test_of_plain_lines_the_first_finish_and_the_last_save_count():
    assert standing([THREE, TWO]) == THREE and standing([TWO, THREE]) == TWO
    other = game("tired")
    assert standing([BEGUN, other]) == other and standing([other, BEGUN]) == BEGUN


def test_so_do_corrections_that_left_the_game_unfinished(copy):
    older = copy("", TWO)
    assert in_any_order(copy(older, BEGUN), copy(older, game("tired"))) is not None
    assert in_any_order(copy(older, BEGUN), copy("", game("tired fixer"))) == BEGUN


def test_a_game_comes_back_even_if_only_its_removal_is_left(record, file, copy):
    _, removal = copy("", TWO, None).splitlines()
    file.write_text(removal)
    assert record.add(TWO).plain == TWO
    assert in_any_order(file.read_text()) == TWO


def test_one_more_correction_settles_such_a_merge(copy):
    older = copy("", TWO)
    merged = copy(older, THREE) + copy(older, FOUR)
    for wanted in THREE, FOUR:
        settled = copy(merged, wanted)
        assert len(settled) > len(merged) and in_any_order(settled) == wanted


def test_a_removal_spares_a_game_that_was_played_on_another_copy(copy):
    assert in_any_order(copy("", TWO, None), copy("", THREE)) == THREE


def test_a_removal_outlives_an_older_listing(copy):
    assert in_any_order(copy("", TWO, THREE, None), format_entry(THREE)) is None


@pytest.mark.parametrize("again", [TWO, BEGUN, result(2)], ids=format_entry)
def test_a_removed_day_can_be_added_again_and_again(record, file, again):
    for _ in range(3):
        record.add(again)
        assert in_any_order(file.read_text()) == again
        assert record.remove(PUZZLE).plain == again
        assert record.remove(PUZZLE) is None


def test_a_torn_correction_changes_nothing(copy):
    older = copy("", TWO)
    for step in game("crane opens hiker"), None:
        line = copy(older, step).removeprefix(older).rstrip()
        for cut in range(len(line)):
            assert counting(older + line[:cut]) == TWO
        assert counting(older + line) == step


def test_what_version_1_can_say_is_written_in_it(record, file):
    record.add(result(4))
    record.add(FOUR)
    assert versions(file) == ["3", "1"]
    file.write_text("")
    record.add(result(4))
    record.add(THREE, replace=True)
    assert versions(file) == ["3", "3", "1"]
    assert len(record.finished_games()) == 1
    record.add(TWO, replace=True)
    assert versions(file) == ["3", "3", "1", "3"]


def test_words_fill_in_a_result_only_if_they_agree(record):
    record.add(result(3, "hard"))
    assert record.add(TWO) is record.add(BEGUN) is record.add(result(None)) is None
    assert record.add(THREE) == game("crane tired hiker", "hard")
    assert record.add_results([result(3)]) == []
    assert record.game(PUZZLE).rows == THREE.rows


def test_words_may_tell_a_mode_that_their_result_could_not(record):
    record.add(result(3, "hard"))
    assert record.add(game("crane tired hiker", "strict")).mode == "strict"


def test_many_results_are_added_once_and_the_first_ten_refusals_are_named(record):
    assert record.add_results([result(3), result(3), *[result(4)] * 11]) == [result(3)]
    *named, rest = record.notes
    assert len(named) == 10
    assert all("as 3/6" in note and "against this 4/6" in note for note in named)
    assert "1 other puzzle" in rest


def test_fewer_rows_or_too_many_are_refused(record):
    record.add(game("crane tired"))
    assert record.add(BEGUN) is None and "2 rows" in record.notes[0]
    with pytest.raises(BadInput, match="2 turns"):
        record.add(game("crane tired hiker", turns=2), replace=True)


def test_tomorrows_puzzle_is_the_last_that_can_be_played():
    assert nyt_puzzle(date.today() + timedelta(1)).name == NYT
    with pytest.raises(BadInput, match="no puzzle"):
        nyt_puzzle(date.today() + timedelta(3))


def test_a_result_ends_an_unfinished_game(record):
    record.add(BEGUN)
    assert record.add_results([result(None)]) == [result(None)]
    assert record.game(PUZZLE).score == "X/6"


def test_a_strict_game_goes_on_in_its_mode(record, file):
    record.add(game("crane", "strict", turns=4))
    assert record.add(game("tired")).plain == game("tired", "strict", turns=4)
    assert record.add(game("tired hiker")) == game("tired hiker", "strict", turns=4)
    assert set(versions(file)) == {"3"}


def test_games_are_found_by_day_and_by_recency(record):
    ours = game("hiker", puzzle=Puzzle(DAY, True, bundled_series()))
    other = game("hiker", puzzle=undated_puzzle(1))
    record.add(ours)
    record.add(other)
    record.add(result(3))
    assert record.last_game() == result(3)
    assert record.last_game(with_rows=True) == other
    assert record.last_game(boards=2) is None
    assert record.games_of_day(DAY) == [ours, result(3)]
    assert record.games_of_day(date.today()) == []
    assert record.add_nyt(DAY, THREE.rows) == record.last_game() == THREE
    with pytest.raises(BadInput, match="no puzzle of 2020"):
        record.add_nyt(date(2020, 1, 1), THREE.rows)


def test_a_bundled_list_is_known_by_its_series():
    assert bundled_series() == "f40e47975cf3"
    assert bundled_list(bundled_series("likely", 6)) == ("likely", 6)
    assert bundled_list(NYT) is None


def test_a_record_of_format_3_opens_whole(record, file):
    shutil.copy(SAMPLES / "record-3.txt", file)
    games = record.finished_games()
    assert [(str(each.puzzle.day), each.mode, each.score, len(each.rows)) for each in games] == [
        ("2024-03-16", "normal", "X/6", 0),
        ("2024-03-17", "hard", "3/6", 0),
        ("2024-03-18", "normal", "2/6", 2),
        ("2024-03-19", "normal", "3/6", 3),
        ("2024-03-21", "normal", "2/6", 2),
        ("2026-03-01", "strict", "2/6", 2),
    ]
    assert record.notes == []
    for line in file.read_text().splitlines():
        assert format_entry(*parse_entries(line)) == line


@pytest.mark.parametrize(
    "version, rest",
    [
        (1, "strict turns=6 hiker=ccccc won"),
        (1, "normal turns=6 score:3 won"),
        (2, "normal turns=6 hiker=ccccc won"),
        (1, "normal turns=6 hiker=ccccc crane=wmwwm won"),
        (3, "normal turns=6 score:7 won"),
        (3, "normal turns=6 score:0 lost"),
        (3, "normal turns=6 score:X won"),
        (3, "normal turns=6 removed"),
        (2, "normal turns=6 boards=2 hiker=ccccc won"),
    ],
)
def test_a_line_that_contradicts_itself_is_damage(version, rest):
    assert parse_entries(f"wordle-log/{version} {DAY} daily:nyt {rest}") == [None]


def test_damage_far_into_a_record_is_named_by_its_line(record, file):
    file.write_text("# padding\n" * 20_000 + f"wordle-log/1 {DAY} daily:nyt torn\n")
    assert record.game(PUZZLE) is None
    assert "line 20001:" in record.notes[0]


@pytest.mark.parametrize("text", ["1005", "1,005", "#1.005", "1\u202f005", "2024-03-20"])
def test_a_day_may_be_a_puzzles_number(text):
    assert parse_day(text, is_nyt=True) == DAY


def test_a_number_needs_the_new_york_times():
    assert (parse_day("today") - parse_day(" Yesterday")).days == 1
    with pytest.raises(BadInput, match="1005"):
        parse_day("1005")


@pytest.mark.parametrize(
    "text, named",
    [
        ("Ann\t2024-03-20\tWordle 1,005 2/6|Bo\t2024-03-21\tWordle 1,006 3/6", "'Ann', 'Bo'"),
        ("Ann: Wordle 1,005 2/6|Bo: Wordle 1,006 3/6", "'Ann', 'Bo'"),
        ("1/3/26, 8:12 - +44 7: hi|Wordle 700 2/6|2/3/26, 8:12 - Bo: Wordle 701 3/6", "44 7"),
        ('  "text": "Wordle 1,005 2/6",', "export"),
        ("Wordle 1,005 2/6|Wordle 1,005 3/6", "2/6 and 3/6"),
    ],
)
def test_a_groups_results_are_not_taken_for_ones_own(text, named):
    with pytest.raises(BadInput, match=named):
        own_results(text.split("|"), Source("text"))


def test_a_diary_is_one_players():
    source = Source("diary")
    lines = ["20 March: Wordle 1,005 2/6*", "21 March: Wordle 99,999 3/6", "Mum got Wordle 700 4/6"]
    assert own_results(lines, source) == [result(2, "hard")]
    assert "Wordle 700" in source.notes[0] and "Wordle 99,999" in source.notes[1]


@pytest.mark.parametrize(
    "arguments, stdin",
    [
        ("Crane tired HIKER", None),
        ("crane wmwwm tired .g1g. hiker ccccc", None),
        ("", "crane tired hiker\n"),
        ("", "crane\ntired\nhiker\n"),
        ("", "guess,pattern\n# Wordle 1,005 3/6\ncrane,wmwwm\ntired,wcmcw\nhiker,ccccc\n"),
    ],
)
def test_a_game_is_taken_in_any_form(sh, record, arguments, stdin):
    sh(f"{ADD} {arguments}", stdin)
    assert record.game(PUZZLE) == THREE


def test_after_a_loss_the_answer_is_one_word_more(sh, record):
    assert "too many" in sh(f"{ADD} --turns 2 crane tired fixer hiker", status=2).stderr
    assert sh(f"{ADD} --turns 2 crane tired hiker").stderr == ""
    assert record.game(PUZZLE) == game("crane tired", turns=2)


def test_slips_do_not_pass_in_silence(sh, complaint, record):
    assert "'wmwwn' is neither" in complaint(f"{ADD} crane wmwwn")
    assert "unfinished" in sh(f"wordle-score crane tired hiker | {ADD}").stderr
    said = sh(f"{ADD} --hard crane tirde hiker").stderr
    assert "'tirde'" in said and "normal mode" in said
    assert "--replace" in sh(f"{ADD} crane tired hiker").stderr
    assert sh(f"{ADD} crane tired hiker --replace").stderr == ""
    assert record.game(PUZZLE).plain == THREE


def test_only_a_save_of_our_own_puzzle_is_unfinished_in_silence(sh, out):
    add = "wordle-log --add --date 2026-03-01 --strict slate mwmcc"
    assert "unfinished" in sh(add).stderr
    assert sh(f"{add} --turns 6").stderr == ""
    assert out("wordle-log --date 2026-03-01") == "# 2026-03-01 --turns 6 --strict\nslate mwmcc\n"


def test_a_pasted_result_is_shown_and_removed(sh):
    sh("wordle-log --add Wordle '#1005' '4/6*'")
    shown = sh(SHOW)
    assert shown.stdout == "# 2024-03-20 --turns 6 --hard\n" and "4/6" in shown.stderr
    assert "removed Wordle 1,005" in sh("wordle-log --remove --last").stderr
    sh("wordle-log --remove --last", status=1)


def test_a_game_can_be_moved_to_its_right_day(sh, record):
    sh(f"wordle-log --add --nyt crane hiker; wordle-log --remove --nyt | {ADD}")
    assert record.finished_games() == [TWO]


def test_racing_corrections_each_replace_all_before_them(sh, record, file):
    sh("for n in 1 2 3 4 5 6; do wordle-log --add --replace Wordle 1005 $n/6 & done; wait")
    *_, last = file.read_text().splitlines()
    assert len(versions(file)) == 6
    assert in_any_order(file.read_text()) == counting(last)


@pytest.mark.parametrize(
    "options, named",
    [
        ("--replace", "--add"),
        ("--remove", "--last"),
        ("crane hiker", "--add"),
        ("--add --replace crane hiker", "--date"),
        ("--add --replace --nyt", "--remove"),
        ("--add --date 2024-03-21 Wordle 1005 4/6", "2024-03-20"),
        ("--add --nyt Wordle 2026-03-01 4/6", "--nyt"),
        ("--add --nyt marine nature", "5 letters"),
    ],
)
def test_what_cannot_be_meant_is_refused(complaint, file, options, named):
    assert named in complaint(f"wordle-log {options}")
    assert file.read_text() == ""


def test_a_stored_guess_that_is_no_word_is_damage():
    assert parse_entries(format_entry(TWO).replace("crane", "cr4ne")) == [None]


def test_one_row_that_differs_shows_that_a_game_is_of_another_puzzle():
    puzzle = Puzzle(DAY, True, "series")
    rows = rows_of(["jumpy", "crane"], "hiker")
    assert fits_own_puzzle(rows, puzzle, ["hiker"])
    assert not fits_own_puzzle(rows, puzzle, ["abbot"])


def test_a_pasted_result_must_agree_with_nyt_only_if_that_is_given(sh, complaint):
    own = "Wordle 2026-03-01 2/6\n"
    assert "leave out --nyt" in complaint("wordle-log --add --nyt", own)
    sh("wordle-log --add --nyt", "Wordle 1,005 3/6\n")
    assert "2024-03-20" in sh("wordle-log").stdout


def test_a_record_in_the_current_folder_is_no_stray_one(sh, tmp_path):
    (tmp_path / "wordletools").mkdir()
    (tmp_path / "wordletools/games").touch()
    assert "XDG_DATA_HOME" not in sh("wordle-log").stderr
