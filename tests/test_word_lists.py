"""The files of each language in share/words, and the scripts that derive them."""

import hashlib
import importlib
import unicodedata
from pathlib import Path

import pytest

WORDS = Path(__file__).parent.parent / "share" / "words"
CODES = sorted(file.parent.name for file in WORDS.glob("*/language"))
DERIVED = [code for code in CODES if code != "en"]
LISTS = ("classic", "likely", "all", "common", "familiar", "offensive")

# Seeds, dates and records depend on these lists, so a released digest must never be updated.
FROZEN = [
    ("de", "classic", 1159, "ee14fa880064"),
    ("de", "likely", 1724, "da6d5ff95972"),
    ("de", "all", 8637, "359213ba8086"),
    ("es", "classic", 1080, "39b41235263f"),
    ("es", "likely", 1664, "9e17a6109c48"),
    ("es", "all", 10379, "15598788fa5b"),
    ("fr", "classic", 1113, "b070deedf765"),
    ("fr", "likely", 1653, "997ccc2c61dc"),
    ("fr", "all", 7126, "27254ff44ac0"),
    ("it", "classic", 803, "4295ea6bff08"),
    ("it", "likely", 1162, "37bb484052fc"),
    ("it", "all", 5363, "0d3b15bfce93"),
    ("nl", "classic", 862, "5e96172194de"),
    ("nl", "likely", 1281, "de087aed43fa"),
    ("nl", "all", 5977, "bff2ee4219e9"),
    ("pt", "classic", 1113, "629ea049ba99"),
    ("pt", "likely", 1544, "28b313741e71"),
    ("pt", "all", 18223, "0f08f31e5c29"),
]

# For each language: answers, and words that are legal but no answers.
SAMPLES = {
    "de": ("apfel küche gruss spass", "autos meine ozons"),
    "es": ("perro arbol sueño", "casas tiene niños dedos"),
    "fr": ("pomme ecole coeur", "chats etait avons hersa"),
    "it": ("acqua citta capra", "gatti siamo vedra"),
    "nl": ("appel ijzer ruine", "loopt huilt bomen"),
    "pt": ("amigo irmao braco", "casas temos aulas"),
}


def lines(code, name):
    return (WORDS / code / name).read_text("utf-8").splitlines()


def words(code, name):
    return set(lines(code, name))


def table(code, name):
    pairs = (line.split(":") for line in lines(code, name) if not line.startswith("#"))
    return {key: value.split() for key, value in pairs}


@pytest.fixture
def script(monkeypatch):
    """Import one of the scripts beside the lists."""
    monkeypatch.syspath_prepend(WORDS)
    return importlib.import_module


@pytest.mark.parametrize("code, name, size, digest", FROZEN)
def test_the_lists_never_change(code, name, size, digest):
    text = "".join(f"{word}\n" for word in lines(code, name))
    assert len(lines(code, name)) == size
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


def test_every_language_is_frozen():
    assert sorted({code for code, *_ in FROZEN}) == DERIVED


@pytest.mark.parametrize("code", DERIVED)
@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_and_spelt_in_five_keys(code, name):
    keys = set("".join(table(code, "language")["keys"]))
    listed = lines(code, name)
    assert listed == sorted(set(listed))
    assert [word for word in listed if len(word) != 5 or not keys.issuperset(word)] == []


@pytest.mark.parametrize("code", DERIVED)
def test_the_keys_are_the_plain_letters_and_those_that_keep_their_accents(code):
    language = table(code, "language")
    kept = unicodedata.normalize("NFC", "".join(language["keep"]))
    assert sorted("".join(language["keys"])) == sorted("abcdefghijklmnopqrstuvwxyz" + kept)


@pytest.mark.parametrize("code", DERIVED)
def test_the_lists_nest(code):
    classic, likely, every, common, familiar, offensive = (words(code, name) for name in LISTS)
    assert len(classic) >= 700 and len(every) >= 4000
    assert classic < likely < common | familiar < every
    assert common.isdisjoint(familiar)
    assert offensive < every
    assert offensive.isdisjoint(likely)


@pytest.mark.parametrize("code", DERIVED)
def test_inflections_are_legal_but_are_no_answers(code):
    answers, inflections = (set(text.split()) for text in SAMPLES[code])
    assert answers <= words(code, "classic")
    assert inflections <= words(code, "all") - words(code, "likely")


@pytest.mark.parametrize("code", DERIVED)
def test_the_openers_are_known_words(code):
    known = words(code, "common") | words(code, "familiar")
    openers = table(code, "openers")
    assert {"usual known normal 1", "classic known hard 1"} <= openers.keys()
    assert all(best and known.issuperset(best) for best in openers.values())


@pytest.mark.parametrize("code", DERIVED)
def test_the_corrections_have_been_applied(code, script):
    known = words(code, "common") | words(code, "familiar")
    from_the_top = {
        "classic": words(code, "classic"),
        "likely": words(code, "likely"),
        "known": known,
        "all": words(code, "all"),
    }
    offensive = words(code, "offensive")
    assert "model-labelled" in lines(code, "corrections")[0]
    for word, step in script("rebuild_languages").corrections(code).items():
        highest = next((name for name, listed in from_the_top.items() if word in listed), "none")
        assert highest == step or word in offensive, word


@pytest.mark.parametrize(
    "code, written, spelt",
    [
        ("es", "añadió", "añadio"),
        ("fr", "cœur", "coeur"),
        ("de", "größe", "grösse"),
        ("de", "café", "cafe"),
        ("pt", "lição", "licao"),
        ("nl", "ĳzer", "ijzer"),
    ],
)
def test_the_rebuild_spells_words_in_tiles(code, written, spelt, script):
    assert script("rebuild_languages").tiles(written, table(code, "language")) == spelt


def test_a_spelling_dictionary_is_spelt_out(tmp_path, script):
    rules = """FLAG UTF-8
        NEEDAFFIX !
        FORBIDDENWORD *
        PFX R Y 1
        PFX R 0 re .
        SFX S Y 1
        SFX S 0 s [aeo]
        SFX V Y 2
        SFX V er o er
        SFX V er a/S er  # a suffix that takes another
    """
    (tmp_path / "xx.aff").write_text(rules)
    (tmp_path / "xx.dic").write_text("5\nleer/VR\nsol/S\ngato/S! po:noun\nLima/S\nkasa/S*\n")
    spelt_out = script("affixes").Hunspell(tmp_path / "xx").words()
    assert spelt_out == {"leer", "leo", "lea", "leas", "releo", "relea", "sol", "gatos"}
