"""A language is a folder of data, and every command takes it."""

import shutil
import unicodedata

import pytest
from support import ROOT

from wordletools import BadInput, Game, Rules, Solver, words
from wordletools.game.languages import codes, language


@pytest.mark.parametrize(
    "code, typed, tiles",
    [
        ("fr", "École", "ecole"),
        ("fr", unicodedata.normalize("NFD", "élève"), "eleve"),
        ("fr", "cœur", "coeur"),
        ("es", "ÁRBOL", "arbol"),
        ("es", "sueño", "sueño"),
        ("de", "Gruß", "gruss"),
        ("de", "KÜCHE", "küche"),
        ("de-ae", "Grün", "gruen"),
        ("de-ae", "gruen", "gruen"),
    ],
)
def test_a_typed_word_is_spelt_in_the_languages_tiles(code, typed, tiles):
    game = Game(Rules(lang=code))
    assert game.refusal(typed) is None
    assert game.after(typed, "ccccc").rows == ((tiles, "ccccc"),)


@pytest.mark.parametrize(
    "code, tiles, written",
    [
        ("fr", "ecole", "école"),
        ("fr", "coeur", "cœur"),
        ("pt", "macas", "maçãs"),  # which is more frequent than macas
        ("pt", "forca", "força"),
        ("es", "logro", "logro"),  # the noun is in `classic`, though logró is more frequent
        ("de", "fluss", "fluss"),
        ("de", "sosse", "soße"),
        ("de-ae", "kaese", "käse"),
        ("nl", "autos", "auto's"),
        ("en", "crane", "crane"),
    ],
)
def test_a_word_gets_its_accents_back(code, tiles, written):
    assert language(code).written(tiles) == written


@pytest.mark.slow
def test_an_ending_has_the_accents(sh, save):
    lost = sh("echo casas | wordle --lang pt --secret macas --turns 1", status=1).stdout
    assert lost.endswith("The word was maçãs.\n")
    won = sh("echo ecole | wordle --lang fr --secret ecole").stdout
    assert won.endswith("The word was école.\nWinner\n")
    assert "The word" not in sh("echo pomme | wordle --lang fr --secret pomme").stdout
    save("own", "sable\ncôtes\n")
    own = sh("echo sable | wordle --lang fr --answers own --secret cotes --turns 1", status=1)
    assert own.stdout.endswith("The word was cotes.\n")


@pytest.mark.slow
def test_a_review_of_a_loss_has_the_accents(out):
    said = out("wordle-review --explain --lang fr --turns 1 chats ecole")
    assert "ÉCOLE" in said


def test_an_offensive_word_is_advised_only_when_no_other_fits():
    game = Game(Rules(lang="fr")).after("taire", "wwwww").after("colon", "wcmcw")
    assert {"gogol", "logos"} <= set(game.candidates)
    assert "gogol" not in dict(Solver().rank(game, 20))
    assert Solver().best(game.after("mogol", "wcccc")) == "gogol"


@pytest.mark.slow
@pytest.mark.parametrize("code", [code for code in codes() if code != "en"])
def test_no_likely_word_is_lost(code, out):
    *_, lost = out(f"wordle-sim --lang {code} --targets likely").split()
    assert lost == "0"


def test_in_english_an_accent_counts():
    assert words(["élire", "elire"]) == ["élire", "elire"]
    assert words(["élire", "elire"], lang="fr") == ["elire"]
    assert dict(Rules(odds={"élire": 2, "elire": 3}, lang="fr").odds) == {"elire": 5}


@pytest.mark.parametrize("code", codes())
def test_each_language_has_keys_for_its_words_and_an_opener_that_people_know(code):
    rules = Rules(lang=code)
    assert set("".join(rules.guesses)) <= set(language(code).keys)
    known = words(ROOT / "share/words" / code / "common") + words(
        ROOT / "share/words" / code / "familiar"
    )
    assert Solver().best(Game(rules)) in known


def test_what_is_not_bundled_is_refused():
    with pytest.raises(BadInput, match="es, fr"):
        Rules(lang="../en")
    with pytest.raises(BadInput, match="5 tiles, not 6"):
        Rules(lang="es", length=6)
    with pytest.raises(BadInput, match="English"):
        Solver("people").play(Game(Rules(lang="es")))


def test_the_filters_take_the_flag(out):
    assert out("wordle-filter --lang fr École ccccc") == "ecole\n"
    assert out("wordle-filter --lang de Gruß ccccc", "Gruß\ngross\n") == "gruss\n"
    assert out("wordle-check --spell --lang es Árbol") == "arbol\n"
    assert out("wordle-groups --lang fr école", "école\n") == "ccccc\t1\tecole\n"
    assert out("wordle-dodge --lang de gruß").startswith("gruss ")
    assert out("wordle-sim --by frequency --lang de gruß").startswith("gruss\t")
    assert " ñ" in out("wordle-render --keyboard --lang es --keys qwerty")


@pytest.mark.slow
def test_a_new_language_needs_no_change_to_the_code(out, tmp_path):
    for part in "bin", "wordletools":
        shutil.copytree(ROOT / part, tmp_path / part)
    folder = tmp_path / "share/words/la"
    shutil.copytree(ROOT / "share/words/en", folder.with_name("en"))
    folder.mkdir()
    (folder / "language").write_text("name: Latin\nkeys: aenop rst\nkeep:\nwrite: æ=ae\n", "utf-8")
    for name in "classic", "likely", "all", "common":
        (folder / name).write_text("rosae\nsator\ntenet\n")
    said = out("bin/wordle --lang la --secret rosæ", "sātor\n???\nrosæ\n")
    assert "Try ROSAE." in said and said.endswith("Winner\n")


def test_score_takes_accents_off_as_the_game_does(sh):
    assert sh("wordle-score --lang fr crane CRÂNE").stdout == "crane ccccc\n"
    assert sh("echo SEÑOR sénor | wordle-score --lang es --pairs -p").stdout == "ccwcc\n"


def test_a_length_that_a_language_lacks_is_named(sh):
    assert "Spanish lists have words of 5" in sh("wordle --lang es --length 6", status=2).stderr


def test_odds_count_a_words_tiles_and_not_its_letters(out):
    assert Rules(odds={"gruß": 900, "apfel": 3}, lang="de").odds == {"gruss": 900, "apfel": 3}
    assert out("wordle-solve --lang fr --odds -", "cœur,900\ntable,3\n") == "coeur\n"


def test_a_strategy_may_open_with_a_word_of_fewer_letters_than_tiles(out, save):
    save("answers", "cœur\ntable\n")
    assert out("wordle-judge --lang fr --answers answers", "cœur\ncœur table\n").startswith("coeur")
