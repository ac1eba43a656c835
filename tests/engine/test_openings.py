"""The best next word and the cutoff, against an unpruned brute force."""

from math import inf

import pytest
from brute_force import puzzle, small_lists
from proving import every_mode, game_of, with_and_without_odds
from support import bundled

from wordletools import BadInput, Game, Rules, Solver
from wordletools.engine import openings, table


def total_of(truth, opening, turns):
    """The least total with an opening; None if a mode forbids one of its words after some reply."""
    total = 0
    positions = [(truth.answers, truth.guesses)]
    for guess in opening:
        if any(guess not in legal for _, legal in positions):
            return None
        total += sum(truth.weigh(words) if turns > 0 else inf for words, _ in positions)
        turns -= 1
        positions = [
            (part, legal & allowed)
            for words, legal in positions
            for part, allowed in truth.replies(words, guess)
        ]
    return total + sum(truth.least_total(*position, max(0, turns)) for position in positions)


def with_a_dud(seed):
    """Lists whose last guess tells nothing, so that even strict mode allows a word after it."""
    answers, guesses = small_lists(seed)
    return answers, [*guesses, "z" * len(answers[0])]


def outcome(game, opener, under=None):
    [tree] = Solver("optimal").compare(game, [opener], under=under)
    return tree and (tree.opener, pytest.approx(tree.weighted_mean))


@pytest.fixture
def prepared(thresholds, monkeypatch):
    """Where the thresholds make a small list wide, even one opening is then prepared for."""
    monkeypatch.setattr(openings, "MANY", 1)
    monkeypatch.setattr(openings, "COMMON_REPLY", 3)


@pytest.mark.slow
@every_mode
@with_and_without_odds
def test_the_best_next_word_equals_brute_force(prepared, mode, has_odds):
    seen = set()
    for seed in range(16):
        truth = puzzle(seed, mode, has_odds, with_a_dud)
        weight = truth.weigh(truth.answers)
        guesses = sorted(truth.guesses)
        turns = 2 + seed % 4
        game = game_of(truth, mode, turns, has_odds)
        for fixed in *([word] for word in guesses[::-5]), guesses[:-3:-1]:
            opener = "+".join([*fixed, ""])
            totals = {word: total_of(truth, [*fixed, word], turns) for word in guesses}
            ranked = sorted((totals[w], w) for w in set(guesses) - set(fixed) if totals[w])
            if not ranked:
                seen.add("refused")
                with pytest.raises(BadInput):
                    outcome(game, opener)
                continue
            total, word = ranked[0]
            best = (opener + word, total / weight) if total < inf else None
            seen.add(bool(best))
            assert outcome(game, opener) == best, (seed, opener)
            assert outcome(game, opener, under=(total + 0.5) / weight) == best, (seed, opener)
            assert outcome(game, opener, under=(total - 0.5) / weight) is None, (seed, opener)
    assert seen >= {True, False} and (mode == "normal" or "refused" in seen)


@pytest.mark.slow
@every_mode
@with_and_without_odds
def test_a_cutoff_keeps_just_the_openers_under_it(prepared, mode, has_odds):
    for seed in range(12):
        truth = puzzle(seed, mode, has_odds)
        weight = truth.weigh(truth.answers)
        turns = 3 + seed % 3
        totals = truth.totals(turns)
        game = game_of(truth, mode, turns, has_odds)
        middle = sorted(totals.values())[len(totals) // 3]
        for cutoff in middle - 0.5, middle + 0.5:
            trees = Solver("optimal").compare(game, totals, under=cutoff / weight)
            found = [round(tree.weighted_mean * weight) if tree else None for tree in trees]
            assert found == [total if total < cutoff else None for total in totals.values()], seed


def test_an_opener_that_is_not_under_is_never_played_out():
    stages = set()
    solver = Solver("optimal", progress=lambda stage, *_: stages.add(stage))
    trees = solver.compare(Game(Rules("classic")), ["qajaq", "crane+"], under=3.42)
    assert list(trees) == [None, None]
    assert stages == {"openers"}


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"past": bundled("classic")[::26]}], ids=["equal", "odds"])
def test_many_openers_get_the_trees_that_each_gets_alone(monkeypatch, options):
    words = bundled("classic")[::13]
    game = Game(Rules(words, words, **options))
    openers = [word + sign for word in words[::12] for sign in ("", "+")]
    alone = [Solver("optimal").play(game, opener) for opener in openers]
    cutoff = sorted(tree.weighted_mean for tree in alone)[20]
    monkeypatch.setattr(table, "WIDE", range(5, 1000))
    monkeypatch.setattr(openings, "MANY", 2)
    found = Solver("optimal", jobs=2).compare(game, openers, under=cutoff)
    assert list(found) == [tree if tree.weighted_mean < cutoff else None for tree in alone]
