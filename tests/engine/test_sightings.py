"""Sightings count every part, and never too few."""

import pytest
from support import partition

from wordletools.engine import counters, sightings
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers


@pytest.mark.slow
@pytest.mark.parametrize("most_bytes, least", [(1 << 30, 2), (600, 2), (1 << 30, 4)])
@pytest.mark.parametrize("weights", [(), [9] * 5 + [4] * 10 + [1] * 25], ids=["equal", "odds"])
def test_the_kept_weight_is_exact_unless_replies_are_left_out(
    lists, monkeypatch, weights, most_bytes, least
):
    monkeypatch.setattr(sightings, "MAX_BYTES", most_bytes)
    answers, guesses, draw = lists
    weights = weights[: len(answers)]
    weight_of = dict(zip(answers, weights or [1] * len(answers), strict=True))
    made = sightings.Sightings(Table(answers, guesses, weights=weights), Workers(), least)
    members = draw.sample(range(len(answers)), len(answers))
    for groups in [members[:2]], [members], [members[:1], members[1:6], members[6:]]:
        for kept, level in counters.levels(made.kept_weights(groups), made.guesses.everything):
            for guess in made.guesses.select(level):
                true = sum(
                    max(map(weight_of.get, part))
                    for group in groups
                    for part in partition([answers[at] for at in group], guess).values()
                )
                assert kept == true or (kept > true and (most_bytes < 1000 or least > 2))
