"""Ranking by a measure, against the plain scoring function."""

import pytest
from brute_force import SHAPES, lists_of_shape

from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.position import Position
from wordletools.solver.measures import MEASURES, best_by_measure, by_measure
from wordletools.solver.ranking import in_order_of_ties


@pytest.mark.parametrize("name", MEASURES)
@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: f"{shape[0]}-{len(shape[1])}")
def test_the_bounded_ranking_is_the_head_of_the_full_one(shape, name):
    answers, words, draw = lists_of_shape(*shape)
    guesses = Index(words, Alphabet(len(words[0])))
    for size, count in (2, 1), (4, 1), (9, 1), (9, 3), (len(answers), 5):
        pool = sorted(draw.sample(answers, size))
        full = by_measure(MEASURES[name], pool, in_order_of_ties(pool, words))[:count]
        best = best_by_measure(MEASURES[name], Position(pool, (), 6, 0), guesses, count)
        assert [word for word, _ in best] == [word for word, _ in full]
        assert [value for _, value in best] == pytest.approx([value for _, value in full])
