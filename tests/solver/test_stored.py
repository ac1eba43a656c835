"""Which games get a stored opener under a past."""

import random
from datetime import date

import pytest
from support import bundled

from wordletools import Game, Rules, Solver, past
from wordletools.solver.stored import safe_openers, stored_openers
from wordletools.terms import MODES

SHIPPED = past(date.max)
FRESH = sorted(set(bundled("likely")).difference(SHIPPED))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("days", [1, 2, 400, len(SHIPPED)])
def test_the_past_of_any_day_has_a_stored_opener(days, mode):
    assert stored_openers(Rules(past=SHIPPED[:days], mode=mode))


@pytest.mark.parametrize("games", [1, 200, 1000])
def test_later_games_keep_it(games):
    assert stored_openers(Rules(past=SHIPPED + random.Random(0).sample(FRESH, games)))


@pytest.mark.parametrize(
    "rules",
    [
        {"past": bundled("classic")[::2]},
        {"past": SHIPPED + [word for word in FRESH if "s" in word]},
        {"past": SHIPPED + [word for word in FRESH if "e" not in word]},
        {"past": bundled("likely")},
        {"past": SHIPPED, "answers": "classic"},
        {"past": SHIPPED, "boards": 2},
    ],
)
def test_any_other_past_has_none(rules):
    assert stored_openers(Rules(**rules)) == []


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_opener_of_the_real_past_has_the_best_score(mode):
    rules = Rules(past=past(date(2026, 1, 1)), mode=mode)
    choices = Solver().rank(Game(rules), 4, scored=False)
    assert [choices[0].word] == stored_openers(rules)
    assert len(choices) == 4 and choices == sorted(choices, key=lambda choice: choice.score)


def test_the_usual_opener_is_trusted_only_on_words_of_likely():
    assert safe_openers(Rules("classic", mode="hard")) == stored_openers(Rules(mode="hard"))[:1]
    assert safe_openers(Rules("all", mode="hard")) == []
    assert safe_openers(Rules(guesses="likely", mode="hard")) == []
    assert safe_openers(Rules(turns=5, mode="hard")) == []
