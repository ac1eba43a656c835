"""The answers that could have given some rows of squares."""

import random

import pytest
from support import random_words, score

from wordletools.solver.grids import Grids


@pytest.mark.parametrize("length, letters", [(3, "abc"), (5, "abcd"), (5, "aßñσж")])
def test_grids_keep_the_answers_for_which_some_guess_gives_each_row(length, letters):
    draw = random.Random(length)
    guesses = random_words(draw, 12, length, letters)
    answers = random_words(draw, 40, length, letters)
    possible = {
        answer: {score(guess, answer) for guess in [*guesses, answer]} for answer in answers
    }
    for patterns in possible.values():
        rows = draw.sample(sorted(patterns), 2)
        kept = list(filter(Grids(rows, guesses).could_come_from, answers))
        assert kept == [answer for answer in answers if possible[answer].issuperset(rows)]
