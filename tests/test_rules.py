"""Seeded properties of scoring and of the clues that rows give."""

import random
from collections import Counter
from itertools import product

import pytest
from support import hard_legal, random_words, rows_of

from wordletools.game.clues import Matcher, all_clues, objection
from wordletools.game.scoring import impossibility
from wordletools.game.scoring import reply as score

SHAPES = [(2, "abc"), (3, "ab"), (5, "abcd"), (5, "aßñıж"), (8, "abcde"), (15, "abc")]


@pytest.mark.parametrize("length, letters", SHAPES)
def test_each_letter_is_shown_as_often_as_both_words_have_it(length, letters):
    words = random_words(random.Random(1), 40, length, letters)
    for guess, answer in product(words, repeat=2):
        pattern = score(guess, answer)
        assert [mark == "c" for mark in pattern] == [
            a == b for a, b in zip(guess, answer, strict=True)
        ]
        shown = Counter(letter for letter, mark in zip(guess, pattern, strict=True) if mark != "w")
        assert shown == Counter(guess) & Counter(answer)
        for letter in letters:
            marks = "".join(
                mark for other, mark in zip(guess, pattern, strict=True) if other == letter
            )
            assert "wm" not in marks.replace("c", "")


@pytest.mark.parametrize(
    "guess", ["aaaaa", "aaaab", "aabab", "abbca", "abcab", "abcda", "abcde", "baaab"]
)
def test_a_pattern_is_impossible_exactly_when_no_string_gives_it(guess):
    given = {score(guess, "".join(answer)) for answer in product(set(guess) | {"z"}, repeat=5)}
    patterns = map("".join, product("cmw", repeat=5))
    assert {pattern for pattern in patterns if not impossibility(guess, pattern)} == given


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
            assert Matcher(all_clues(rows, mode), length).fitting(lines) == expected
            assert [word for word in words if not objection(word, rows, mode)] == expected
