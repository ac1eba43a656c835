"""What rows say about the answer."""

import random

import pytest
from support import hard_legal, random_words, rows_of

from wordletools.game.clues import all_clues
from wordletools.game.matcher import Matcher
from wordletools.game.modes import binds, objection
from wordletools.game.scoring import reply as score

SHAPES = [(2, "abc"), (3, "ab"), (5, "abcd"), (5, "aßñıж"), (8, "abcde"), (15, "abc")]


@pytest.mark.parametrize("length, letters", SHAPES)
def test_clues_keep_exactly_the_words_that_score_alike(length, letters):
    draw = random.Random(2)
    words = random_words(draw, 150, length, letters)
    for _ in range(40):
        # Now and then the rows come from two answers, and so may contradict each other.
        answers = draw.sample(words, draw.choice([1, 1, 2]))
        rows = [
            row
            for answer in answers
            for row in rows_of(draw.sample(words, draw.randint(0, 2)), answer)
        ]
        fits = [
            word for word in words if all(score(guess, word) == pattern for guess, pattern in rows)
        ]
        legal = [word for word in words if all(hard_legal(word, *row) for row in rows)]
        lines = "".join(f"{word}\n" for word in words)
        for mode, expected in ("strict", fits), ("hard", legal), ("normal", words):
            binding = [(fact, holds) for fact, holds in all_clues(rows) if binds(holds, mode)]
            assert Matcher(binding, length).fitting(lines) == expected
            assert [word for word in words if not objection(word, rows, mode)] == expected


@pytest.mark.parametrize(
    "word, row, demand",
    [
        ("xxxxx", ("crane", "cmwww"), "letter 1 must be 'c'"),  # before the missing r
        ("xxaxx", ("crane", "wmwww"), "the word must contain 'r'"),  # before the grey a
        ("xraxx", ("crane", "wmwww"), "the word has no 'a'"),  # before the r in its old place
        ("xrxxx", ("crane", "wmwww"), "letter 2 cannot be 'r'"),
    ],
)
def test_of_several_broken_clues_the_plainest_is_told(word, row, demand):
    assert objection(word, [row]) == (row, demand)
