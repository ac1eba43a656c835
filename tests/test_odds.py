"""Likely answers: odds, past answers, and the words that search will not offer."""

import json
import math

import pytest
from support import bundled, partition

from wordletools import Game, Rules, Solver


def test_winning_in_time_comes_before_the_odds(out):
    probe = out("wordle-solve --odds - --turns 2", "bumpy 1\ndumpy 1\njumpy 98\n").strip()
    assert len(partition(["bumpy", "dumpy", "jumpy"], probe)) == 3


def test_entropy_is_weighted(out):
    odds = {word: 1 + number % 7 for number, word in enumerate(bundled("classic")[::90])}

    def entropy(guess):
        shares = [
            sum(map(odds.get, part)) / sum(odds.values())
            for part in partition(odds, guess).values()
        ]
        return -sum(share * math.log2(share) for share in shares)

    guess, bits = out(
        "wordle-solve --by entropy -s --odds - --guesses classic", json.dumps(odds)
    ).split()
    assert f"{entropy(guess):.4f}" == bits == f"{max(map(entropy, bundled('classic'))):.4f}"


def test_a_past_answer_stays_possible_at_a_twentieth(out):
    assert (
        out("wordle-solve -s --answers <(echo bumpy dumpy) --past <(echo bumpy)")
        == f"dumpy\t{22 / 21:.4f}\n"
    )


def test_search_never_probes_with_a_slur_though_it_stays_legal(out, save):
    assert not set(bundled("offensive")) & set(bundled("likely")) - set(bundled("classic"))
    save("few", "waste haste taste baste")
    options = "--answers few --guesses <(echo bitch)"
    assert out(f"wordle-solve {options} --by optimal; wordle-check bitch") == "bitch\n"
    assert "bitch" not in out(f"wordle-solve {options} -n 9")


def test_of_equal_guesses_search_takes_the_known_one(out, save):
    few = ["grace", "grade", "grape", "grave"]
    save("few", " ".join(few))
    equal = [word for word in bundled("all") if len(partition(few, word)) == len(few)]
    assert equal[0] not in bundled("common")
    assert out("wordle-solve --answers few").strip() in set(equal) & set(bundled("common"))


def known(length=""):
    return {*bundled(f"common{length}"), *bundled(f"familiar{length}")}


@pytest.mark.parametrize(
    "rules, most", [({}, 3.605), ({"mode": "hard"}, 3.71), ({"guesses": "all"}, 3.572)]
)
def test_the_default_loses_no_word_of_likely(rules, most):
    tree = Solver().play(Game(Rules(**rules)), targets="likely")
    assert (len(tree.games), tree.losses) == (len(bundled("likely")), 0) and tree.mean <= most
    everyday = known() | set(bundled("likely"))
    with_obscure_guess = sum(not everyday.issuperset(game) for game in tree.games)
    if "guesses" in rules:
        assert with_obscure_guess == len(tree.games)  # it opens with tarse
    else:
        assert with_obscure_guess < 0.01 * len(tree.games)


@pytest.mark.parametrize(
    "rules, rows",
    [
        ({}, ["crane wmwwm", "tired wcmcw", "fixer wcwcc"]),
        ({"boards": 2}, ["crane wwmwm/wwwwm"]),
        ({"length": 6}, ["planet wwmwww"]),
    ],
)
def test_advice_and_its_runners_up_are_known_words_or_may_be_the_answer(rules, rows):
    game = Game(Rules(**rules), rows)
    advised = {word for word, _ in Solver().rank(game, 4)}
    assert len(advised) == 4
    assert advised <= known("-6" if "length" in rules else "") | set(game.candidates)


def test_an_obscure_word_is_advised_only_to_be_sure_of_winning():
    rows = ["crane wcwwm", "moist wwwww"]
    left = Game(rows=rows).candidates
    parting = {word for word in bundled("all") if len(partition(left, word)) == len(left)}
    assert parting and not parting & known()
    assert Solver().best(Game(Rules(turns=4), rows)) in parting
    assert Solver().best(Game(Rules(turns=5), rows)) in known() | set(left)


def test_the_weighted_mean_is_a_last_column(out):
    odds = "word,count\nbumpy,1\ndumpy,1\njumpy,98\nlumpy,0\n"
    for by in "search", "optimal":
        assert out(f"wordle-sim --by {by} --odds -", odds) == "jumpy\t3\t6\t2.0000\t3\t0\t1.0300\n"


@pytest.mark.parametrize(
    "options, named",
    [("--by sure", "sure"), ("--answers classic", "--answers"), ("--adversary", "adversary")],
)
def test_odds_are_refused_where_they_mean_nothing(complaint, options, named):
    assert named in complaint(f"wordle-solve --odds - {options}", "bumpy,1\n")
