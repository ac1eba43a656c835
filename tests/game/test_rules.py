"""Rules: one puzzle has one list, whoever plays it."""

import pytest
from support import bundled

from wordletools import BadInput, Game, Rules, Solver
from wordletools.solver.strategies import GUESSING

KNOWN = {*bundled("common"), *bundled("familiar"), *bundled("classic")}


@pytest.mark.parametrize("by", GUESSING)
def test_every_strategy_counts_and_plays_the_same_words(by):
    game = Game(rows=["crane wmwcw"])
    assert Solver(by).hint(game) == f"{len(game.candidates)} words left." == "6 words left."
    assert sorted(words[-1] for words in Solver(by).play(game).games) == sorted(game.candidates)


def test_a_strategy_without_odds_counts_the_words_alike():
    rows = ["crane wmwww"]
    assert Solver("minimax").rank(Game(rows=rows)) == Solver("minimax").rank(
        Game(Rules("likely"), rows)
    )


@pytest.mark.parametrize("answers", [None, "classic", bundled("classic")[::2]])
def test_search_keeps_to_known_words_whatever_the_answers(answers):
    game = Game(Rules(answers), ["crane wwwww"])
    assert KNOWN.issuperset(word for word, _ in Solver().rank(game, 4))


def test_named_guesses_let_search_use_any_of_them():
    assert Solver().best(Game(Rules("classic", "all"), ["salet wwwww"])) not in KNOWN


def test_advice_is_always_legal():
    rules = Rules(guesses=["crane", "slate"])
    for rows in ["crane wmwww"], ["slate wwcww", "groan cwmmm"], ["crane wmwwm", "hider ccwcc"]:
        game = Game(rules, rows)
        assert [game.refusal(word) for word, _ in Solver().rank(game)] == [None] * len(
            Solver().rank(game)
        )


def test_the_list_widens_once_no_word_of_it_fits():
    game = Game(Rules("classic"), ["slate wwcww", "groan cwmmm"])
    assert (game.candidates, game.notes) == (
        ["guano"],
        ("no word in classic fits; widening to all",),
    )
    assert Game(rows=game.rows).notes == ()


def test_the_adversary_has_the_words_that_a_game_hides():
    assert Rules(adversary=True).answers == Rules("classic").answers
    assert Rules("likely", adversary=True).answers == Rules().answers


def test_a_map_is_not_a_list_of_answers():
    with pytest.raises(BadInput, match="odds"):
        Rules({"bumpy": 1, "jumpy": 98})


def test_a_widened_list_prefers_the_words_that_people_know():
    game = Game(rows=[("raise", "mwwwc"), ("trope", "mmwwc")])
    assert game.candidates[0] == "metre"
    assert game.rules.all_odds["metre"] == 4
    assert "entre" in game.candidates
    assert "entre" not in game.rules.all_odds
    assert Solver().hint(game, 3) == "Try METRE."


def test_the_odds_are_those_of_the_answers():
    classic = Rules("classic")
    assert classic.odds == dict.fromkeys(classic.answers, 1)
    assert tuple(Rules(past=["crane"]).odds) == Rules().answers
