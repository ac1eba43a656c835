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
    ("de", 1159, "ee14fa880064"),
    ("de-ae", 1079, "908d89804a33"),
    ("es", 1080, "39b41235263f"),
    ("fr", 1113, "b070deedf765"),
    ("it", 803, "4295ea6bff08"),
    ("nl", 862, "5e96172194de"),
    ("pt", 1113, "629ea049ba99"),
]

# For each language: words of `classic`, of the rest of `likely`, and of the rest of `all`.
SAMPLES = {
    "de": ("apfel küche gruss spass", "autos tages farce raser", "ozons"),
    "de-ae": ("apfel gruen kaese fuenf suess", "autos kuehe haelt", "ozons"),
    "es": ("perro arbol sueño", "casas tiene niños kayak samba tarot futon", "ajada"),
    "fr": ("pomme ecole coeur", "chats etait jours belle", "hersa"),
    "it": ("acqua citta capra", "gatti vedra nocca istmo istmi litio gotta bioma", "aerai"),
    "nl": ("appel ijzer ruine", "loopt bomen autos fotos", "aasde"),
    "pt": ("amigo irmao braco", "casas temos macas drone", "apeei"),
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


@pytest.mark.parametrize("code, size, digest", FROZEN)
def test_classic_never_changes(code, size, digest):
    text = "".join(f"{word}\n" for word in lines(code, "classic"))
    assert len(lines(code, "classic")) == size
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
    assert classic < common | familiar < likely < every
    assert common.isdisjoint(familiar)
    assert offensive < every
    assert offensive.isdisjoint(likely)


@pytest.mark.parametrize("code", DERIVED)
def test_the_inflections_that_people_know_are_likely(code):
    plain, known, rare = (set(text.split()) for text in SAMPLES[code])
    assert plain <= words(code, "classic")
    assert known <= words(code, "likely") - words(code, "classic")
    assert rare <= words(code, "all") - words(code, "likely")


@pytest.mark.parametrize("code, junk", [("pt", "mvdol leops fimpi"), ("de", "gmbhs bwler")])
def test_what_is_no_word_is_not_legal(code, junk):
    assert words(code, "all").isdisjoint(junk.split())


@pytest.mark.parametrize(
    "code, screened", [("pt", "nazis"), ("de", "zicke"), ("fr", "nabot sucer jouir")]
)
def test_words_that_offend_are_screened(code, screened):
    assert set(screened.split()) <= words(code, "offensive")


def test_the_two_german_spellings_agree_on_words_without_an_umlaut():
    for name in "classic", "likely", "all", "offensive":
        assert set(filter(str.isascii, words("de", name))) <= words("de-ae", name)


@pytest.mark.parametrize("code", DERIVED)
def test_a_spelling_is_of_a_legal_word_with_those_tiles(code, script):
    spellings = table(code, "spellings")
    rule = table(code, "language")
    assert spellings.keys() <= words(code, "all")
    for word, [written] in spellings.items():
        assert script("rebuild_languages").tiles(written, rule) == word != written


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
        "known": known,
        "likely": words(code, "likely"),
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
        ("nl", "auto's", "autos"),
        ("de-ae", "süß", "suess"),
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
