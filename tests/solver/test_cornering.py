"""The shortest win against the adversary."""

from math import inf

import pytest
from brute_force import allows, tangled_lists

from wordletools import Game, Rules, Solver
from wordletools.game.adversary import dodge
from wordletools.solver import cornering
from wordletools.terms import MODES


def fewest_turns(words, legal, mode):
    def after(guess, words, legal):
        pattern, left = dodge(guess, words)
        return tuple(left), tuple(word for word in legal if allows(mode, word, guess, pattern))

    positions = {(tuple(words), tuple(legal))}
    for turns in range(1, len(words) + 1):
        if any(len(left) == 1 for left, _ in positions):
            return turns
        positions = {after(guess, *at) for at in positions for guess in at[1]}
    return inf


def played(solver, game):
    """The game in which the solver's advice meets the adversary's replies."""
    while not game.is_won:
        guess = solver.best(game)
        assert game.refusal(guess) is None
        game = game.after(guess, dodge(guess, game.candidates)[0])
    return game


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_the_adversary_is_cornered_in_the_fewest_turns(mode):
    for seed in range(4):
        answers, guesses = tangled_lists(seed)
        game = Game(Rules(answers, guesses, mode=mode, adversary=True))
        fewest = fewest_turns(answers, guesses, mode)
        for solver in Solver("search"), Solver("optimal"):
            [(_, promised)] = solver.rank(game, 1)
            assert not solver.notes
            assert len(played(solver, game).rows) == promised == fewest, seed


@pytest.mark.slow
@pytest.mark.parametrize("answers", ["classic", "likely"])
def test_a_bundled_list_falls_in_four_turns_and_provably_in_no_fewer(answers):
    game = Game(Rules(answers, adversary=True))
    solver = Solver()
    [(guess, promised)] = solver.rank(game, 1)
    assert (promised, solver.notes) == (4, ())
    game = game.after(guess, dodge(guess, game.candidates)[0])
    assert len(played(solver, game).rows) == 4


def test_a_search_that_ran_out_of_work_still_wins_and_says_so(monkeypatch):
    monkeypatch.setattr(cornering, "CHAIN_WORK", 0)
    game = Game(Rules(adversary=True), ["crane wwwww"])
    solver = Solver()
    [(_, promised)] = solver.rank(game, 1)
    assert solver.notes == (cornering.UNPROVEN,)
    assert len(played(solver, game).rows) <= 1 + promised
