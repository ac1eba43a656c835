"""A history or a score sheet, in the record and in the statistics."""

import json
import random
from contextlib import suppress
from datetime import date

import pytest
from recording import PUZZLE, entry, from_today

from wordletools.errors import BadInput
from wordletools.formats.text import Source
from wordletools.record.imported import import_games
from wordletools.record.lines import parse_entries
from wordletools.record.past import past_of

ADD = "log --add --nyt"
HEADING = "date,score,guesses,word\n"
SIX = "slate crony mound pound hound bound"


@pytest.mark.parametrize(
    "row, line",
    [
        ("4,,", "4 2024-03-20 daily:nyt normal turns=6 score:4 won"),
        ("4/6*,,", "4 2024-03-20 daily:nyt hard turns=6 score:4 won"),
        ("7,,Hiker", "4 2024-03-20 daily:nyt normal turns=6 score:X secret:hiker lost"),
        ("4,,hiker", "5 2024-03-20 daily:nyt normal turns=6 score:4 secret:hiker won"),
        (",CRANE HIKER,", "4 2024-03-20 daily:nyt normal turns=6 crane=wmwwm hiker=ccccc won"),
        ("2,crane,hiker", "4 2024-03-20 daily:nyt normal turns=6 crane=wmwwm hiker=ccccc won"),
    ],
)
def test_a_row_becomes_one_line_however_often_it_is_added(run, games_file, row, line):
    for _ in range(2):
        assert run(ADD, f"{HEADING}1005,{row}\n").stderr == ""
    assert games_file.read_text() == f"wordle-log/{line}\n"


@pytest.mark.parametrize(
    "text, score, rows, note",
    [
        (f"1005 {SIX} wound", "X/6", 6, ""),
        (f"{HEADING}1005,,{SIX},wound", "X/6", 6, ""),
        (f"{HEADING}1005,X,{SIX},", "X/6", 0, "without its guesses"),
        (f"1005 {SIX}", "6/6", 6, "a win with bound"),
    ],
)
def test_six_words_are_a_loss_only_if_the_row_tells(run, record, text, score, rows, note):
    said = run(ADD, text).stderr
    assert (record.game(PUZZLE).score, len(record.game(PUZZLE).rows)) == (score, rows)
    assert note in said and bool(said) == bool(note)


@pytest.mark.parametrize(
    "row, named",
    [
        ("1005,9,,", "'9' is no score"),
        ("1005,,crane tirde hiker,", "'tirde'"),
        ("1005,4,,hikr", "'hikr'"),
        ("1005,4,crane hiker,", "make it 2/6"),
        ("1005,,crane tired,hiker", "do not end in the answer"),
        ("1005,,hiker crane hiker,", "follows"),
        ("1005,3/6*,crane moist hiker,", "hard"),
        (f"1005,,{SIX} found wound,", "too many"),
        ("1004,5,,", "above already"),
        ("2024-02-30,4,,", "'2024-02-30'"),
        (f"{from_today(2)},4,,", "later than tomorrow"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_kept(run, record, row, named):
    text = f"{HEADING}1004,3,,\n{row}\n1006,2,,\n"
    said = run(ADD, text, status=1).stderr
    assert "line 3" in said and named in said
    assert [game.guesses for game in record.finished_games()] == [3, 2]
    assert json.loads(run("stats --json", text, status=1).stdout)["played"] == 2


def test_a_row_that_stands_twice_counts_once(run, record):
    assert "line 3" in run(ADD, "date,score\n1005,4\n1005,4\n").stderr
    assert len(record.finished_games()) == 1


def test_a_game_gains_its_answer_and_then_its_words_and_loses_neither(run, record):
    for row, status in ("2,,", 0), ("2,,hiker", 0), ("2,,", 0), ("2,,abbey", 1):
        run(ADD, f"{HEADING}1005,{row}\n", status=status)
    assert record.game(PUZZLE).answer == "hiker"
    for row, status in (",crane abbey,", 1), (",crane hiker,", 0), ("2,,hiker", 0), ("2,,abbey", 1):
        run(ADD, f"{HEADING}1005,{row}\n", status=status)
    assert record.game(PUZZLE).plain == entry("crane hiker")


def test_an_answer_joins_the_past_and_survives_a_removal(run):
    run(ADD, "date,score,word\n2026-08-01,4,qajaq\n")
    run("log --add", run("log --remove --nyt --date 2026-08-01").stdout)
    assert "qajaq" in past_of(date(2026, 8, 2), print)
    assert "qajaq" not in past_of(date(2026, 8, 1), print)


def test_imported_words_can_be_reviewed(run):
    run(ADD, "2024-03-20 crane tired hiker\n")
    assert "tired" in run("review --nyt --date 1005").stdout


@pytest.mark.parametrize(
    "line, text, named",
    [
        ("log --add", "date,score\n1005,4\n", "--nyt"),
        (ADD, "date,Ann,Bo\n1005,4,3\n", "2 players"),
        (ADD, "date,score\n03/04/2024,4\n", "the month"),
        (ADD, 'date,score,notes\n1004,4,\n1005,3,"open\n', "quote"),
        (ADD, '[{"day": 1005, "turns": 4}]', "JSON"),
        ("stats", "- date: 2024-03-20\n  score: 4\n", "YAML"),
    ],
)
def test_a_file_that_is_refused_adds_nothing(run, games_file, line, text, named):
    assert named in run(line, text, status=2).stderr
    assert games_file.read_text() == ""


def test_our_own_sheet_gives_the_leaderboard_that_it_came_from(run):
    names = [
        "=Ann",
        "+44 7700 900123",
        '"Bo"',
        "Jo # 2",
        "Smith, Cy",
        "Max",
        "Di:",
        "Score",
        "Name",
    ]
    chat = "".join(
        f"{name}\t2024-03-{day}\tWordle {day + 985} {'3X45'[(at + day) % 4]}/6\n"
        for at, name in enumerate(names)
        for day in range(19, 21 + at % 2)
    )
    board = run("stats --players", chat).stdout
    assert len(board.splitlines()) == len(names)
    assert run("stats --players", run("stats --sheet", chat).stdout).stdout == board


def test_a_damaged_history_is_read_or_refused():
    draw = random.Random(35)
    seeds = [
        f"Mine\n{HEADING}18/03/24,3,crane moist fight,fight\n1004,X,,round\n",
        "date\tAnn\tBo\n2024-03-18\t4\tX\n",
        "2024-03-18 crane moist fight\n1004 crane round\n",
    ]
    read = 0
    for _ in range(600):
        text = list(draw.choice(seeds))
        for _ in range(draw.randint(1, 4)):
            at = draw.randrange(len(text))
            text[at : at + draw.randint(0, 3)] = draw.choice('\n\t ,"#-/*09\u00b2\u0663x')
        damaged = "".join(text) + "\n"
        with suppress(BadInput):
            imported = import_games(damaged, [damaged], Source("file"), draw.random() < 0.2)
            for each in imported.entries.values() if imported else ():
                assert each.is_finished and parse_entries(str(each))[0].plain == each
                read += 1
    assert read > 200
