"""No bound that looks two guesses ahead overstates."""

import pytest
from brute_force import groups
from proving import WIDE
from support import bundled, partition

from wordletools import Game, Rules, Solver
from wordletools.engine import fewest
from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.supersets import Supersets
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers


def test_the_shortfall_of_a_guess_adds_up_each_of_its_parts_once():
    words = bundled("classic")[::13]
    made = Table(words, Index(words, Alphabet(5)))
    bounds = Supersets(made, Workers(), counts_own=False)
    bounds.gain(made.all_candidates)  # so that a large part has a rough bound before its own
    for guess in "fuzzy", "mummy":
        parts = [part for part in groups(words, guess) if len(part) > 2]
        most_groups = [max(len(partition(part, word)) for word in words) for part in parts]
        collisions = sum(map(len, parts)) - sum(most_groups)
        assert bounds.shortfall(guess, enough=len(words)) <= collisions


@pytest.mark.slow
@pytest.mark.parametrize(
    "by, options",
    [
        ("optimal", {}),
        ("optimal", {"mode": "hard"}),
        ("optimal", {"past": bundled("classic")[::26]}),
        ("wins", {"turns": 3}),
        ("wins", {"turns": 3, "past": bundled("classic")[::26]}),
    ],
)
def test_a_wide_proof_ranks_real_words_as_a_plain_one_does(monkeypatch, by, options):
    words = bundled("classic")[::13]
    game = Game(Rules(words, words, **options))
    monkeypatch.setattr(fewest, "SIFTED", 10**9)
    plain = Solver(by).rank(game, 12)
    monkeypatch.setattr(fewest, "SIFTED", 1)
    assert Solver(by).rank(game, 12) == plain
    for change in WIDE:
        monkeypatch.setattr(*change)
    assert Solver(by).rank(game, 12) == Solver(by, jobs=2).rank(game, 12) == plain
