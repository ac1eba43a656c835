"""`wins` against an unpruned brute force."""

import pytest
from brute_force import family_lists, kindred_lists, puzzle, tangled_lists
from proving import (
    SEEDS,
    every_mode,
    game_of,
    ranking,
    table_of,
    tree_after,
    useful,
    with_and_without_odds,
)

from wordletools import Game, Rules
from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.position import ENDLESS
from wordletools.engine.table import Table
from wordletools.engine.wins import Wins, lost_soon


@pytest.mark.slow
@every_mode
@with_and_without_odds
def test_wins_loses_the_least_that_can_be_lost(thresholds, mode, has_odds):
    for seed in SEEDS:
        truth = puzzle(seed, mode, has_odds)
        weight = truth.weigh(truth.answers)
        for turns in 1, 2, 3, 4:
            losses = truth.losses(turns)
            game = game_of(truth, mode, turns, has_odds)
            choices = ranking("wins", game, 2)
            found = [round((1 - choice.score) * weight) for choice in choices]
            best = sorted(useful(truth, losses).values())[:2]
            assert found == best == [losses[choice.word] for choice in choices], (seed, turns)
            opener = sorted(truth.guesses)[seed % len(truth.guesses)]
            late = [game[-1] for game in tree_after("wins", game, opener).games if game[turns:]]
            assert truth.weigh(late) == losses[opener], (seed, turns)


@pytest.mark.slow
@with_and_without_odds
def test_the_least_loss_is_found_whatever_limits_were_asked_before(has_odds):
    for seed in range(12):
        truth = puzzle(seed, "normal", has_odds, family_lists)
        made = table_of(truth, "normal", has_odds)
        for turns in 1, 2:
            key = made.all_candidates, turns, 0
            assert lost_soon(made, key) == min(truth.losses(turns).values()), seed
        for turns in 3, 4:
            key = made.all_candidates, turns, 0
            least = min(truth.losses(turns).values())
            search = Wins(made)
            assert search.lost(key, 1) >= min(1, least), seed
            for limit in least + 2, ENDLESS:
                assert Wins(made).lost(key, limit) == search.lost(key, limit) == least, seed


# In these, a guess that loses two games is tried before one that loses one.
@pytest.mark.slow
@pytest.mark.parametrize("seed", [18, 21])
def test_a_loss_that_is_nearly_the_least_does_not_end_the_search(seed):
    truth = puzzle(seed, "normal", lists=tangled_lists)
    made = table_of(truth, "normal")
    assert Wins(made).lost((made.all_candidates, 3, 0), ENDLESS) == min(truth.losses(3).values())


@pytest.mark.slow
@every_mode
@with_and_without_odds
def test_wins_is_exact_on_families(thresholds, mode, has_odds):
    for seed in range(16):
        truth = puzzle(seed, mode, has_odds, kindred_lists)
        for turns in 3, 4, 5:
            losses = useful(truth, truth.losses(turns))
            choices = ranking("wins", game_of(truth, mode, turns, has_odds), 3)
            found = [round((1 - chance) * truth.weigh(truth.answers)) for _, chance in choices]
            assert found == sorted(losses.values())[:3] == [losses[word] for word, _ in choices]


@pytest.mark.slow
@every_mode
@with_and_without_odds
def test_a_borrowed_bound_is_never_above_the_least_loss(mode, has_odds):
    borrowed = 0
    for seed in range(8):
        truth = puzzle(seed, mode, has_odds, kindred_lists)
        made = table_of(truth, mode, has_odds)
        search = Wins(made)
        search.lost((made.all_candidates, 3, 0), ENDLESS)
        for number, word in enumerate(made.candidates):
            key = made.all_candidates ^ (1 << number), 3, 0
            bound = search._borrowed(key, 1)
            assert bound <= truth.least_lost(truth.answers - {word}, truth.guesses, 3), seed
            borrowed += bound
    assert borrowed


def test_no_bound_is_borrowed_from_a_group_that_allowed_fewer_guesses():
    words = ["batch", "catch", "hatch", "latch", "match"]
    alphabet = Alphabet(5, "hard")
    made = Table(words, Index(["climb"], alphabet))
    search = Wins(made)
    assert search.lost((made.all_candidates, 3, alphabet["batch"] & alphabet["latch"]), 9) == 2
    assert search.lost((made.all_candidates, 3, 0), 1) == 0


@pytest.mark.slow
def test_hard_mode_does_not_search_each_hopeless_group_afresh(monkeypatch):
    splits = []
    split = Table.parts_of_three_or_more
    monkeypatch.setattr(Table, "parts_of_three_or_more", lambda *at: splits.append(1) or split(*at))
    [(_, chance)] = ranking("wins", Game(Rules(mode="hard"), ["raise mcwwm"]), 1)
    assert chance == pytest.approx(128 / 132) and len(splits) < 100_000
