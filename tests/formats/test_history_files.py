"""What the rows of a history or of a score sheet say."""

from datetime import date

import pytest

from wordletools.errors import BadInput
from wordletools.formats.history import find_history, read_history
from wordletools.formats.structured import refuse_json_or_yaml
from wordletools.formats.text import Source

DAY = date(2024, 3, 20)


def read(text, by_player=False):
    return read_history(find_history(text), [text], Source("file"), by_player)


@pytest.mark.parametrize(
    "text, score, guesses, answer",
    [
        ("Date,Guesses,Word\n2024-03-20,X,hiker\n2024-03-21,,\n", "X", "", "hiker"),
        ("My 2024 Wordles;;\n;;\nWORDLE #;Notes;# of tries\n1.005;hard;4/6\n", "4/6", "", ""),
        ("| Day | Date | Score |\n|-|-|-|\n| Wed | 20 Mar 2024 | 4 |\n", "4", "", ""),
        ("id,date,score\n1,2024-03-20,4\n,Total,4\nid,date,score\n2,2024-03-21,-\n", "4", "", ""),
        ("Date,Number,Tries\n3/20/24,1005,4\nAverage,,4\n", "4", "", ""),
        ("Date Guesses\n2024-03-20 crane hiker\n", "", "crane hiker", ""),
        ("#,Guess 1,Guess 2,Guess 3,Score\n1005,crane,hiker,,2\n", "2", "crane hiker", ""),
        ("Date,Tries,Won?\n2024-03-20,6,FALSE\n2024-03-21,,FALSE\n", "X", "", ""),
        ("Date,Notes,Score\n2024-03-20,my # one,3\n#2024-03-21,,4\n", "3", "", ""),
        ("Date,Score,Word,Share\n2024-03-20,4,hiker,Wordle 1005 4/6*\n", "4*", "", "hiker"),
        ("2024-03-20,4\n", "4", "", ""),
        ("1005 cran hiker\n", "", "cran hiker", ""),
        ("2024-03-20 crane hiker\n", "", "crane hiker", ""),
        ("My games\n- March 20, 2024: crane, hiker\n", "", "crane hiker", ""),
        ("1,005 crane hiker # lucky\n", "", "crane hiker", ""),
    ],
)
def test_the_shapes_of_a_history(text, score, guesses, answer):
    (game,) = read(text)
    assert (game.day, game.score, game.guesses, game.answer) == (DAY, score, guesses, answer)


def test_a_row_knows_its_line():
    text = 'Title\n\ndate,score,notes\n1003,4,"two\nlines"\n\n# a remark\n1004,3,\n'
    assert [game.line for game in read(text)] == [4, 8]


def test_a_sheet_has_a_player_in_each_column_of_scores():
    games = read("Number,Word,Ann,Bo,Cy,Best,Mean\n1005,hiker,4,7,,4,5.5\n")
    assert [(game.player, game.score) for game in games] == [("Ann", "4"), ("Bo", "7")]


def test_our_own_sheet_keeps_every_name():
    names = ["'=Ann", "Day", "Score", "Jo # 2"]
    games = read("\t".join(["date", *names]) + "\n2024-03-20" + "\t4" * 4 + "\n", by_player=True)
    assert [game.player for game in games] == names


def test_a_column_may_name_the_player():
    games = read("Date,Player,Score\n1005,Ann,4\n1005,Bo,3\n", by_player=True)
    assert [(game.player, game.score) for game in games] == [("Ann", "4"), ("Bo", "3")]


@pytest.mark.parametrize(
    "text",
    [
        "crane wmwwm\nhiker ccccc\n",
        "1 crane wmwwm\n2 hiker ccccc\n",
        "Wordle 1005 4/6\n",
        "### Wordle 1,005 4/6\n\n2024-03-20: very lucky\n",
        "Date,Score\n2024-03-20,Wordle 1005 4/6\n",
        "Wordle 1,005 3/6\n\n14,855\n",
        "Date,Result\n2024-03-20,Wordle 1005 4/6\n",
        "20/03/2024, 09:00 - Ann: happy times\n",
        "Ann\t2024-03-20\tWordle 1,005 4/6\n",
        "",
    ],
)
def test_other_text_is_no_history(text):
    assert find_history(text) is None
    refuse_json_or_yaml(text, "file")


@pytest.mark.parametrize(
    "text",
    [
        '[{"day": 1005, "turns": 4}]\n',
        '{\n"2024-03-20": {"words": ["crane", "hiker"]}\n}\n',
        "- date: 2024-03-20\n  score: 4\n",
        "2024-03-20:\n  - crane\n  - hiker\n",
        "---\n2024-03-20: 4\n",
    ],
)
def test_json_and_yaml_are_refused_with_the_line_to_make(text):
    assert find_history(text) is None
    with pytest.raises(BadInput, match="2024-03-18 crane moist fight"):
        refuse_json_or_yaml(text, "file")


def test_a_column_of_other_numbers_is_passed_over_with_a_note():
    source = Source("file")
    text = "Date,Number,Word,Ann,Bo\n2024-03-20,1005,hiker,4 tries,3\n"
    assert len(read_history(find_history(text), [text], source, by_player=True)) == 1
    assert len(source.notes) == 1 and "'Ann'" in source.notes[0]


@pytest.mark.parametrize(
    "text, named",
    [
        ("Date,Word\n2024-03-20,hiker\n", "no rows with a score"),
        ("2024-03-19,round\n2024-03-20,hiker\n", "all of a game's guesses"),
        ("Date,Guess\n2024-03-20,crane\n2024-03-20,hiker\n", "all of a game's guesses"),
        ("Date,Guesses,Word\n", "no rows with a score"),
        ("Date,Score\n20 March,4\n", "'20 March' is no date"),
    ],
)
def test_a_table_without_games_is_refused_with_the_cause(text, named):
    with pytest.raises(BadInput, match=named):
        read(text)
