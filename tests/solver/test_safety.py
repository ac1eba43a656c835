"""Advice keeps a win that `sure` can prove."""

import pytest
from support import bundled

from wordletools import Game, Rules, Solver

KNOWN = {*bundled("common"), *bundled("familiar"), *bundled("likely")}


@pytest.mark.slow
@pytest.mark.parametrize(
    "mode, row, is_known",
    [
        ("hard", "audio wwwwm", True),
        ("hard", "stare wwwmm", True),  # only a deep search finds perch
        ("hard", "fuzzy wwwww", True),  # too many words for one search
        ("hard", "arise wmwwm", True),  # `sure` itself plays redly
        ("hard", "lolls wwwww", False),
        ("strict", "mosso wwwww", True),
    ],
)
def test_no_game_is_lost_where_a_win_is_sure(mode, row, is_known):
    game = Game(Rules(mode=mode), [row])
    solver = Solver()
    opener = solver.best(game)
    assert (opener in KNOWN) == is_known
    assert solver.play(game, opener).losses == 0


@pytest.mark.slow
def test_where_no_win_is_sure_the_fewest_games_are_lost():
    """A guess tries one letter of cater, dater, hater, later, mater and water, so one is lost."""
    assert Solver().play(Game(Rules(mode="hard"), ["stare wmmmm"])).losses == 1


@pytest.mark.slow
def test_a_strict_opener_for_other_odds_is_still_sure_to_win():
    game = Game(Rules(mode="strict", past=bundled("classic")[::2]))
    tree = Solver().play(game)
    assert tree.losses == 0 and tree.weighted_mean < 3.55
