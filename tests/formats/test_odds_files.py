"""Odds, from a file as people save it or from a map in Python."""

import json
import string
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType

import pytest

from wordletools.errors import BadInput
from wordletools.formats import odds as odds_module
from wordletools.formats.odds import checked_odds, read_odds
from wordletools.formats.text import Source

ODDS = {"bumpy": 1, "dumpy": 1, "jumpy": 98}
TEN_WORDS = [letter + "umpy" for letter in string.ascii_lowercase[:10]]


@pytest.fixture
def table(tmp_path):
    """A file with this text, in which | ends a line."""

    def write(text):
        (tmp_path / "odds").write_text(text.replace("|", "\n") + "\n", "utf-8")
        return Source(str(tmp_path / "odds"), "odds")

    return write


def doubts(source):
    return [note for note in source.notes if "skipping the heading" not in note]


@pytest.mark.parametrize(
    "text",
    [
        "word,count|bumpy,1|dumpy,1|jumpy,98|lumpy,0",
        "rank;word;frequency|1;jumpy;9.8e1|2;bumpy;1.0|3;dumpy;10e-1",
        "JUMPY 90|bumpy 1|dumpy 1|jumpy 8|the 500",
        "      1 bumpy|      1 dumpy|     98 jumpy",
        "bumpy,1%|dumpy,1%|jumpy,98%",
        "id,word,score|1,bumpy,1|2,dumpy,1|3,jumpy,98",
        "word,freq_rank,freq|jumpy,1,98|bumpy,2,1|dumpy,3,1",
        "#,Word,Count|1,bumpy,1|2,dumpy,1|3,jumpy,98",
        "#,Term,Score|1,bumpy,1|2,dumpy,1|3,jumpy,98",
        "Word,# of uses|bumpy,1|dumpy,1|jumpy,98",
        "word,count # by rank|bumpy,1|dumpy,1|jumpy,98",
        "Date,Word,Count|2022-01-01,bumpy,1|2022-01-02,dumpy,1|2022-01-03,jumpy,98",
        'word,count,note|bumpy,1,"a road, or a ride"|dumpy,1,|jumpy,98,,',
        "1. jumpy 98|2. bumpy 1|3. dumpy 1",
        json.dumps(ODDS),
        json.dumps([{"word": word, "n": count} for word, count in ODDS.items()]),
        json.dumps(list(ODDS.items())),
        json.dumps({word: {"count": count} for word, count in ODDS.items()}),
        f"const odds = {ODDS};",
    ],
)
def test_odds_in_each_form(table, text):
    source = table(text)
    assert read_odds(source, None) == ODDS
    assert not doubts(source)


@pytest.mark.parametrize(
    "text, numbers",
    [
        ("guess,odds|batch,0.010|catch,0.002", [0.01, 0.002]),  # these look like patterns
        ("batch .5|catch 0.2", [0.5, 0.2]),
        ("batch 1,200|catch 1,000,000", [1200, 1_000_000]),
        ("batch 1|catch 2", [1, 2]),
        ("crane;1.200|slate;2.500", [1.2, 2.5]),  # as thousands, they have the same proportions
        ("3 batch|2 catch|1 hatch", [3, 2, 1]),  # as from uniq -c
        ("word,count|batch,196|catch,197|hatch,198", [196, 197, 198]),
        ("2022-01-01,batch,0.5|2022-01-02,catch,0.25", [0.5, 0.25]),
        ("batch 9|total 15|catch 5", [9, 15, 5]),  # total is a word, and this is no sum
        ("batch 2|catch 1|hatch 1", [2, 1, 1]),
        ("march 12|april 2022", [12, 2022]),
    ],
)
def test_odds_that_look_like_something_else(table, text, numbers):
    source = table(text)
    assert list(read_odds(source, None).values()) == numbers
    assert not doubts(source)


@pytest.mark.parametrize(
    "text, named",
    [
        ("bumpy,1|dumpy,|jumpy,2", "dumpy has no number"),
        ("bumpy|dumpy", "not a table with one word and a number"),
        ("bumpy,1|dumpy,-1", "'-1'"),
        ("batch -1|catch 2|hatch 3", "batch has '-1'"),
        ("dumpy,1|bumpy,nan", "'nan'"),
        ("dumpy,1|bumpy,#N/A", "'#N/A'"),
        ('{"bumpy": true, "dumpy": 1}', "'True'"),
        ("batch 1e305|catch 2", "above the limit"),
        ("bumpy,0|dumpy,0", "above zero"),
        ("10007,1|10009,2", "tr can"),
        ("1,bumpy,7|2,dumpy,3", "cut"),
        ("word,count,count|bumpy,1,7|dumpy,2,3", "both hold numbers"),
        # Numbers that only order the words.
        ("word,rank|batch,1|catch,2", "'rank' only orders"),
        ("Wordle #,Word|196,batch|200,catch", "only orders"),
        ("Puzzle number,Word|196,batch|200,catch", "only orders"),
        ('[{"word": "batch", "id": 1}, {"word": "catch", "id": 2}]', "'id' only orders"),
        ("crane,1|slate,2|moist,3", "only orders"),
        ("1. crane|5. slate", "only orders"),
        ("1) crane|2) slate", "only orders"),
        ("1,crane|2,ox|3,slate", "only orders"),
        ("crane 198|slate 197|moist 196", "only orders"),
        ("|".join(f"{word},{rank}" for rank, word in enumerate(TEN_WORDS)), "only orders"),
        # Numbers with a comma, a space or a doubtful point.
        ("bumpy;1,5|dumpy;2", "'1,5'"),
        ("word;count;year|bumpy;1,5;2020|dumpy;2,5;2021", "'1,5'"),
        ("word count|crane 1|slate 0,25", "'0,25'"),
        ("word count|crane 0,250|slate 0,750", "'0,250'"),
        ("word,count|crane,1,200|slate,900", "more cells than the heading"),
        ("word,count,|slate,900,|crane,1,200", "more cells than the heading"),
        ("word count|slate 900|crane 1 200", "more cells than the heading"),
        ("count,word|900,slate|800,moist|1,200,crane", "more cells than the heading"),
        ("crane,1,200|slate,900", "no comma"),
        ("crane;1.200|slate;900", "may part thousands"),
        ("Batch,5|Catch,10|Total,115", "out of date"),
        ("crane,5%|slate,0.2", "percentage"),
    ],
)
def test_doubtful_odds_are_refused_with_the_cause(table, text, named):
    with pytest.raises(BadInput) as refusal:
        read_odds(table(text), None)
    assert named in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "Date,Number,Word|2022-01-01,196,bumpy|2022-01-09,204,dumpy",
        "1/31/22 bumpy 226|2/9/22 dumpy 235",
        "Jan 31, 2022\t226\tbumpy|Feb 9, 2022\t235\tdumpy",
        "31-Jan-22,bumpy|9-Feb-22,dumpy",
        "Date,Word,Tries|Monday,bumpy,4|Tuesday,dumpy,4",
        '[{"day": "2022-01-31", "n": 226, "word": "bumpy"}]',
    ],
)
def test_a_dated_list_is_sent_to_the_past_answers(table, text):
    with pytest.raises(BadInput, match="dated list") as refusal:
        read_odds(table(text), None)
    assert refusal.value.remedy.endswith("--past")


@pytest.mark.parametrize(
    "text",
    [
        "word,count|crane,9|slate,5|Total,14",
        "crane,9|slate,5|Total,115",
        "crane,9|Total,9|slate,5|Total,5",
        "TOTAL 20|crane 9|slate 5|ox 6",
        "crane,9|slate,5|Summe,14.1",
        '{"crane": 9, "slate": 5, "total": 14}',
    ],
)
def test_a_row_that_sums_the_others_is_skipped_with_a_note(table, text):
    source = table(text)
    assert read_odds(source, None) == {"crane": 9, "slate": 5}
    assert "sum of the others" in doubts(source)[0]


def test_a_total_does_not_set_the_length(table):
    assert read_odds(table("marine,9|nature,5|Total,14"), None) == {"marine": 9, "nature": 5}


def test_the_length_chooses_the_rows_and_only_those_need_numbers(table):
    source = table("crane,x|cat,7|dog,3")
    assert read_odds(source, 3) == {"cat": 7, "dog": 3}
    with pytest.raises(BadInput, match="no word of 4 letters"):
        read_odds(source, 4)


def test_the_rows_have_a_limit(table, monkeypatch):
    monkeypatch.setattr(odds_module, "MAX_WORDS", 2)
    assert len(read_odds(table("crane,7|slate,3"), None)) == 2
    with pytest.raises(BadInput, match="limit"):
        read_odds(table("crane,7|slate,3|moist,1"), None)


def test_a_map_takes_any_real_number_and_any_spelling():
    given = {"Crane": Fraction(1, 4), " crane\n": Decimal("0.5"), "\ufeffslate": 2, "moist": 0}
    odds = checked_odds(MappingProxyType(given | {"cat": 1.5, "can't": 1}), None)
    assert odds == {"crane": 0.75, "slate": 2}
    assert set(map(type, odds.values())) == {float}


@pytest.mark.parametrize(
    "number",
    [
        True,
        "12",
        None,
        [1],
        1j,
        -1,
        1e101,
        float("nan"),
        float("inf"),
        Decimal("sNaN"),
        Fraction(1, 10**400),
        10**5000,
    ],
    ids=range(12),
)
def test_a_map_refuses_what_is_no_amount(number):
    with pytest.raises(BadInput, match="the odds of 'crane'"):
        checked_odds({"slate": 1, "crane": number}, None)


@pytest.mark.parametrize(
    "odds, named",
    [([("crane", 1)], "list"), ({1: 1}, "keys"), ({}, "no word"), ({"crane": 0}, "above zero")],
)
def test_a_map_needs_words_with_odds(odds, named):
    with pytest.raises(BadInput, match=named):
        checked_odds(odds, None)


def test_the_word_total_with_no_count_is_no_sum(table):
    source = table("crane,0|total,0")
    with pytest.raises(BadInput):
        read_odds(source, None)
    assert not doubts(source)
    with pytest.raises(BadInput, match="total"):
        read_odds(table("word,count|crane,9|slate,5|moist,7|total,"), None)


def test_a_row_with_no_word_is_skipped_with_a_note(sh):
    done = sh("wordle-solve --odds -", "**crane**,120\nslate,30\nmoist,7\nabbey,2\n")
    assert done.stdout == "slate\n" and "1 row with no word, such as '**crane**'" in done.stderr


def test_a_count_of_letters_is_no_odds(table):
    odds = read_odds(table("word,letter count,uses|bumpy,5,1|jumpy,5,98"), None)
    assert odds == {"bumpy": 1, "jumpy": 98}
