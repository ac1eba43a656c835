"""What words mean: the look-up, the shipped files, and the rules that derive them."""

import doctest
import re
import runpy

import pytest
from support import ROOT

from wordletools.coach import meanings
from wordletools.coach.meanings import meaning
from wordletools.errors import BadInput

WORDS = ROOT / "share" / "words"
REBUILD = runpy.run_path(WORDS / "rebuild_meanings.py")


def listed(name):
    return (WORDS / "en" / name).read_text("utf-8").split()


def lines(name):
    text = (WORDS / "en" / name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


STORED = {word: text for name in meanings.FILES for word, text in lines(name)}
POINTED = {word: re.search("=([a-z]+)$", text) for word, text in STORED.items()}
TEXTS = {
    word: text.replace(POINTED[word][0], STORED[POINTED[word][1]]) if POINTED[word] else text
    for word, text in STORED.items()
}


def test_the_example_runs():
    failed, attempted = doctest.testmod(meanings)
    assert attempted and not failed


@pytest.mark.parametrize("name", ["likely", *(f"classic-{length}" for length in "4678")])
def test_every_word_that_a_game_may_hide_has_a_meaning(name):
    assert [word for word in listed(name) if not meaning(word)] == []


@pytest.mark.parametrize("name", meanings.FILES)
def test_the_search_finds_the_first_and_last_lines_and_those_between(name):
    table = lines(name)
    words = [word for word, _ in table]
    assert words == sorted(set(words))
    for word in [*words[::37], words[-1]]:
        assert meaning(word) == TEXTS[word]


def test_a_word_is_stored_once_and_a_pointer_leads_straight_to_a_text():
    assert len(STORED) == sum(len(lines(name)) for name in meanings.FILES)
    assert [found[1] for found in POINTED.values() if found and POINTED[found[1]]] == []


def test_a_meaning_is_a_short_whole_phrase():
    texts = TEXTS.values()
    assert [text for text in texts if not 3 <= len(text) <= 100] == []
    assert [text for text in texts if not (text.isascii() and text.isprintable())] == []
    assert [text for text in texts if text.count("(") != text.count(")")] == []
    assert [text for text in texts if re.search(r"( (an?|the|and|or)|[,:; ])$", text)] == []


@pytest.mark.parametrize(
    ("word", "part"),
    {
        "about": "on the subject of",
        "their": "belonging to them",
        "chess": "board game",
        "tiger": "wild cat",
        "donkey": "horse",
        "craned": "stretch the neck",
        "caned": "cane",
        "geese": "water bird",
        "does": "performs",
        "news": "reports",
        "lies": "false",
        "seed": "plant",
        "copse": "trees",
        "wispy": "feathery",
        "swain": "suitor",
        "babka": "yeast",
        "dented": "a hollow made by a blow",
    }.items(),
)
def test_the_sense_is_the_one_that_people_mean(word, part):
    assert part in meaning(word)


def test_an_inflection_names_its_base_with_the_senses_that_have_that_form():
    assert meaning("abbeys") == f'the plural of "abbey", {meaning("abbey")}'
    assert meaning("cranes").startswith('a form of "crane", a tall')
    assert meaning("awoke") == 'a past form of "awake", to stop sleeping'
    assert meaning("wiser").startswith('the comparative of "wise", ')
    assert meaning("heard").startswith('a past form of "hear", ')
    assert "bird" not in meaning("craned")
    assert meaning("founds") == 'a form of "found", to establish'


@pytest.mark.slow
def test_an_offensive_word_gets_a_neutral_line_or_its_innocent_sense():
    labelled = dict(lines("meanings-labelled"))
    derived = {meaning(word) for word in listed("offensive") if word not in labelled}
    assert derived == {"an offensive word"}
    assert meaning("chink").startswith("a narrow crack")
    demeaning = r"(?i)\bnegro|\bslut|subnormal|mental retardation|\bfuck"
    assert [text for text in TEXTS.values() if re.search(demeaning, text)] == []


def test_a_word_may_be_typed_in_any_way():
    assert meaning(" CRANE\n") == meaning("cra\u200bne") == meaning("crane")
    assert meaning("sauté") == meaning("saute") is not None


@pytest.mark.parametrize(
    "text", ["", "#", "a", "zzzzz", "abbe_", "abbeyss", "crane\ta", "=rose", "слово"]
)
def test_anything_else_is_not_known(text):
    assert meaning(text) is None


def test_a_word_is_text():
    with pytest.raises(BadInput, match="not int"):
        meaning(5)


@pytest.mark.parametrize(
    ("gloss", "part", "short"),
    [
        ('move fast; "he ran home"', "verb", "to move fast"),
        ("law: grant immunity", "verb", "(law) to grant immunity"),
        ("informal terms for a mother", "noun", "an informal word for a mother"),
        ("a heavy jacket (`windcheater' is a British term)", "noun", "a heavy jacket"),
        (
            "a large house in the country that stands in its own grounds, especially one "
            "that has been in the same family for centuries",
            "noun",
            "a large house in the country that stands in its own grounds",
        ),
    ],
)
def test_a_gloss_is_shortened_at_a_natural_boundary(gloss, part, short):
    assert REBUILD["shortened"](gloss, part) == short


@pytest.mark.parametrize(
    ("word", "part", "bases"),
    [
        ("caned", "verb", ["cane"]),
        ("boss", "noun", []),
        ("tidier", "adj", ["tidy", "tidie", "tidi"]),
    ],
)
def test_the_bases_of_a_regular_form(word, part, bases):
    assert list(REBUILD["regular_bases"](word, part)) == bases
