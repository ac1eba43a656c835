"""Facts and masks against the plain scoring function."""

import random

import pytest
from brute_force import (
    groups,
)
from support import hard_legal, rows_of, score

from wordletools.engine.facts import bit_list, bits, mask_of
from wordletools.game.clues import all_clues


def test_shared_facts_stand_for_patterns(lists):
    answers, guesses, _ = lists
    for guess in guesses.words:
        assert sorted(guesses.alphabet.split(answers, guess).values()) == groups(answers, guess)


def test_masks_select_the_words_that_fit_and_those_that_hard_mode_allows(lists):
    answers, index, draw = lists
    for answer in answers:
        rows = rows_of(draw.sample(index.words, 2), answer)
        has, lacks = index.alphabet.from_clues(all_clues(rows))
        assert index.select(index.matching(has, lacks)) == [
            word
            for word in index.words
            if all(score(guess, word) == pattern for guess, pattern in rows)
        ]
        assert index.select(index.matching(has)) == [
            word for word in index.words if all(hard_legal(word, *row) for row in rows)
        ]


@pytest.mark.parametrize("width, count", [(40, 2), (40, 30), (3000, 20), (3000, 900)])
def test_a_mask_lists_its_bits(width, count):
    places = sorted(random.Random(width).sample(range(width), count))
    assert bit_list(mask_of(places)) == list(bits(mask_of(places))) == places
