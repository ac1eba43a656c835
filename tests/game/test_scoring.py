"""Seeded properties of scoring."""

import random
from collections import Counter
from itertools import product

import pytest
from support import partition, random_words

from wordletools.game.scoring import by_reply, impossibility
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


@pytest.mark.parametrize("length, letters", [*SHAPES, (4, "σςab")])
def test_groups_are_those_of_scoring_each_word(length, letters):
    words = random_words(random.Random(3), 60, length, letters + "xy")
    for guess in words[::7]:
        assert by_reply([guess], words) == partition(words, guess)
