"""One word, in any alphabet."""

import json
import unicodedata

import pytest

from wordletools.errors import BadInput
from wordletools.formats.odds import read_odds
from wordletools.formats.word import parse_answers, parse_word
from wordletools.game import lists

JAMO = unicodedata.normalize("NFD", "감자")


def test_a_final_form_is_its_letter_and_a_list_keeps_its_spelling(out):
    assert out("wordle-score -p --pairs", "ΣΤΟΜΑ ΗΛΙΟΣ\nשלום מלכה\n").split() == ["wwwmm", "mcww"]
    assert out("wordle-filter στομα mwmww | wordle-words -", "ηλιος\nθαρρω\n") == "ηλιος\n"
    assert out("wordle-check ΗΛΙΟΣ --answers -", "ηλιοσ") == ""
    assert out("wordle-score λόγος σοφός") == "σοφός wmwmc\n"


def test_two_spellings_of_a_word_are_one_answer():
    assert parse_answers("ηλιος/στομα") == ["ηλιος", "στομα"]
    with pytest.raises(BadInput, match="different answer"):
        parse_answers("ηλιος/ηλιοσ")


@pytest.mark.parametrize("form", ["{}\n", "n,word\n1,{}\n", '["{}"]', "crane\n{}\n"])
def test_a_list_in_conjoining_jamo_is_refused_with_both_ways_out(file, form):
    with pytest.raises(BadInput, match=r"^file: .*jamo.*감자.*ㄱㅏㅁㅈㅏ"):
        lists.load(file(form.format(JAMO)))


def test_conjoining_jamo_are_refused_in_a_word_in_odds_and_from_python(file):
    for read in (
        lambda: parse_word(JAMO),
        lambda: lists.load([JAMO]),
        lambda: read_odds(file(f"{JAMO},3\n"), None),
        lambda: read_odds(file(json.dumps({JAMO: 3})), None),
    ):
        with pytest.raises(BadInput, match="jamo"):
            read()


def test_korean_plays_by_syllables_or_by_separate_letters(out):
    assert out("wordle-score -p 감자 감사; wordle-score -p ㄱㅏㅁㅈㅏ ㅅㅏㄱㅈㅏ") == "cw\nwcmcc\n"
    words = "ㄱㅏㅁㅈㅏ\nㄱㅏㅁㅅㅏ\n"
    assert out("wordle-filter ㅅㅏㄱㅈㅏ wcmcc", words) == "ㄱㅏㅁㅈㅏ\n"
