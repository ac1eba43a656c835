"""An entry, its line and its transcript."""

from datetime import date

import pytest
from recording import DAY, PUZZLE, entry, game, result

from wordletools.game.settings import Settings
from wordletools.game.transcript import Transcript
from wordletools.record.checks import fits
from wordletools.record.entry import entry_of_game
from wordletools.record.lines import parse_entries
from wordletools.record.puzzles import Puzzle, bundled_series

EVERYTHING = entry_of_game(
    Puzzle(DAY, False, "ab12", 2),
    Transcript(
        (("casas", "wwmww/ccwww"),),
        settings=Settings(turns=1, answers="likely", lang="es", hints=3, secret="señor/calle"),
    ),
)


def test_a_line_holds_everything():
    assert str(EVERYTHING) == (
        "wordle-log/4 2024-03-20 game:ab12 normal turns=1 boards=2 list:likely lang:es hints:3 "
        "casas=wwmww/ccwww secret:señor/calle lost"
    )
    assert str(EVERYTHING.transcript) == (
        "# 2024-03-20 --turns 1 --answers likely --lang es --secret señor/calle "
        "--boards 2 --hints 3\ncasas wwmww/ccwww"
    )


@pytest.mark.parametrize(
    "written",
    [EVERYTHING, entry("turns hints hiker", mode="strict"), entry("", hints=1), result(None)],
    ids=str,
)
def test_a_line_reads_back_whole_or_not_at_all(written):
    line = str(written)
    (read,) = parse_entries(line)
    assert read.plain == written and str(read) == line
    assert not any(any(parse_entries(line[:cut])) for cut in range(len(line)))


def test_the_answer_of_an_open_game_is_kept_nowhere():
    begun = entry("crane", secret="hiker")
    assert "hiker" not in f"{begun} {begun.transcript}"


def test_a_lost_daily_puzzle_knows_its_answer_unless_its_rows_are_of_another():
    puzzle = Puzzle(date(2026, 3, 1), True, bundled_series())
    for answer, secret in ("waste", "waste"), ("hiker", None):
        lost = entry_of_game(puzzle, game("crane", answer, turns=1, answers=puzzle.name))
        settings = lost.transcript.settings
        assert (settings.answers, settings.secret) == ("classic", secret)


def test_a_language_that_this_release_lacks_still_opens():
    line = "wordle-log/4 2026-03-01 daily:ab normal turns=1 list:classic lang:zz crane=wwwww lost"
    assert parse_entries(line)[0].transcript.settings.lang == "zz"


def test_one_row_that_differs_shows_that_a_game_is_of_another_answer():
    rows = game("jumpy crane").rows
    assert fits(rows, "hiker")
    assert not any(fits(rows, other) for other in ["abbot", "hikers", "hiker/hiker"])


@pytest.mark.parametrize(
    "version, rest",
    [
        (1, "normal turns=6 hiker=ccccc crane=wmwwm won"),
        (3, "normal turns=6 score:7 won"),
        (3, "normal turns=6 score:0 lost"),
        (3, "normal turns=6 score:X won"),
        (3, "normal turns=6 removed"),
        (2, "normal turns=6 boards=2 hiker=ccccc won"),
        (4, "normal turns=6 cr4ne=wmwwm hiker=ccccc won"),
        (4, "normal turns=6 crane=wmwwm secret:hiker open"),
        (4, "normal turns=6 crane=ccccm open"),
        (4, "normal turns=5000 crane=wmwwm open"),
        (6, "normal turns=6 hiker=ccccc won"),
        (5, "normal turns=6 figures:1,1,1,1,0,0,0,0,0 summed"),
    ],
)
def test_a_line_that_contradicts_itself_is_damage(version, rest):
    assert parse_entries(f"wordle-log/{version} {PUZZLE.day} daily:nyt {rest}") == [None]
