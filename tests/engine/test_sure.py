"""`sure` against an unpruned brute force."""

import pytest
from brute_force import family_lists, kindred_lists, puzzle
from proving import SEEDS, every_mode, game_of, ranking, table_of, tree_after, useful

from wordletools import Game, Rules
from wordletools.engine import sure
from wordletools.engine.position import Position
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers


@pytest.mark.slow
@every_mode
def test_sure_finds_exactly_the_guesses_that_always_win(thresholds, mode):
    for seed in SEEDS:
        truth = puzzle(seed, mode)
        for turns in 2, 3, 4, 5:
            losses = truth.losses(turns)
            game = game_of(truth, mode, turns)
            winners = {word for word, _ in ranking("sure", game, 99)}
            assert winners == {word for word, lost in useful(truth, losses).items() if not lost}
            opener = sorted(truth.guesses)[seed % len(truth.guesses)]
            tree = tree_after("sure", game, opener)
            assert tree is None if losses[opener] else tree.worst <= turns, (seed, turns)


def test_a_group_is_unsure_if_all_its_guesses_are(monkeypatch):
    made = table_of(puzzle(0, "normal", lists=family_lists), "normal")
    monkeypatch.setattr(sure, "lost_families", lambda *_: [])
    monkeypatch.setattr(sure.Sure, "after", lambda *_: (sure.UNSURE, made.all_guesses))
    assert sure.Sure(made).verdict((made.all_candidates, 5, 0)) == sure.UNSURE


def test_sure_guesses_the_only_word_on_the_last_turn():
    assert ranking("sure", Game(Rules(["crane"], turns=1)), 1) == [("crane", 1)]


@pytest.mark.slow
@every_mode
def test_sure_is_exact_on_families(thresholds, mode):
    outcomes = set()
    for seed in range(16):
        truth = puzzle(seed, mode, lists=kindred_lists)
        for turns in 4, 5, 6:
            losses = useful(truth, truth.losses(turns))
            winners = {word for word, _ in ranking("sure", game_of(truth, mode, turns), 99)}
            assert winners == {word for word, lost in losses.items() if not lost}, (seed, turns)
            outcomes.add(bool(winners))
    assert outcomes == {True, False}


@every_mode
@pytest.mark.parametrize("by, found", [("sure", []), ("wins", [pytest.approx(9 / 13)])])
def test_a_family_is_not_tried_in_every_order(monkeypatch, mode, by, found):
    words = [letter + "ater" for letter in "cdeghlmoprstw"]
    splits = []
    split = Table.parts_of_three_or_more
    monkeypatch.setattr(Table, "parts_of_three_or_more", lambda *at: splits.append(1) or split(*at))
    choices = ranking(by, Game(Rules(words, words, mode=mode, turns=9)), 1)
    assert [choice.score for choice in choices] == found
    assert len(splits) < len(words) ** 2


@pytest.mark.slow
@every_mode
@pytest.mark.parametrize("splits", [1, 5, 30, 10**9])
def test_a_quick_sure_win_is_one_however_few_the_splits(thresholds, mode, splits):
    for seed in range(8):
        truth = puzzle(seed, mode, lists=kindred_lists)
        for turns in 3, 4, 5:
            table = table_of(truth, mode)
            position = Position(table.candidates, (), turns, 0)
            search = sure.Sure(table)
            search.most_splits = splits
            winners = set(sure.winning_guesses(search, position.key, Workers()))
            winners |= {word for word in truth.guesses if search.wins_after(position.key, word)}
            losses = truth.losses(turns)
            assert not any(losses[word] for word in winners)
            assert winners or splits < 10**9 or min(losses.values()) > 0
