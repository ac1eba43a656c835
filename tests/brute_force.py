"""Plain, unpruned answers to the questions that the solver proves, and small lists to ask."""

import random
from fractions import Fraction
from functools import cache
from math import inf

from support import hard_legal, partition, random_words, score

FAMILY = ["batch", "catch", "hatch", "latch"]
MANY_LETTERS = "".join(map(chr, range(0x4E00, 0x4E00 + 300))) + "\U00020000a" * 80
SHAPES = [
    (2, "abcd"),
    (5, "abcde"),
    (5, "aßñıж"),
    (6, "abc"),
    (10, "abc"),
    (11, "ab"),
    (15, "ab"),
    (3, MANY_LETTERS),
]


def allows(mode, word, guess, pattern):
    """Each mode, stated afresh."""
    if mode == "hard":
        return hard_legal(word, guess, pattern)
    return mode == "normal" or score(guess, word) == pattern


class Puzzle:
    """Tries every legal guess in every position, even those that tell nothing."""

    def __init__(self, answers, guesses, mode="normal", odds=None):
        self.answers = frozenset(answers)
        self.guesses = frozenset(guesses)
        self.odds = odds or dict.fromkeys(answers, 1)
        self.allowed = cache(
            lambda *row: frozenset(word for word in guesses if allows(mode, word, *row))
        )
        self.replies = cache(self._replies)
        self.least_total = cache(self._least_total)
        self.least_lost = cache(self._least_lost)

    def weigh(self, words):
        return sum(map(self.odds.get, words))

    def _replies(self, words, guess):
        parts = partition(words - {guess}, guess)
        return [(frozenset(part), self.allowed(guess, pattern)) for pattern, part in parts.items()]

    def _least_total(self, words, legal, turns):
        if not turns:
            return inf
        if len(words) == 1:
            return self.weigh(words)
        return min(self.total_after(guess, words, legal, turns) for guess in legal)

    def total_after(self, guess, words, legal, turns):
        parts = self.replies(words, guess)
        later = sum(self.least_total(part, legal & allowed, turns - 1) for part, allowed in parts)
        return self.weigh(words) + later

    def _least_lost(self, words, legal, turns):
        if not turns:
            return self.weigh(words)
        if len(words) == 1:
            return 0
        return min(self.lost_after(guess, words, legal, turns) for guess in legal)

    def lost_after(self, guess, words, legal, turns):
        parts = self.replies(words, guess)
        return sum(self.least_lost(part, legal & allowed, turns - 1) for part, allowed in parts)

    def totals(self, turns):
        """The least total after each first guess; infinite if a game would be lost."""
        start = self.answers, self.guesses, turns
        return {guess: self.total_after(guess, *start) for guess in self.guesses}

    def losses(self, turns):
        """The least weight that is lost after each first guess."""
        start = self.answers, self.guesses, turns
        return {guess: self.lost_after(guess, *start) for guess in self.guesses}


def lengths_at_random(words, answer):
    """The chance of each number of guesses, for a player who guesses any candidate."""
    chances = {1: Fraction(1, len(words))}
    for guess in set(words) - {answer}:
        left = partition(words, guess)[score(guess, answer)]
        for length, chance in lengths_at_random(left, answer).items():
            chances[length + 1] = chances.get(length + 1, 0) + chance / len(words)
    return chances


def small_lists(seed):
    """Answers that differ in few places, so that traps and repeated letters are common."""
    draw = random.Random(seed)
    shapes = [(2, "abcdefg"), (3, "abcde"), (3, "abcdefg"), (4, "abc"), (5, "abcd")]
    length, letters = draw.choice(shapes)
    stem = "".join(draw.choices(letters, k=draw.randint(0, length - 2)))
    endings = random_words(draw, draw.randint(5, 22), length - len(stem), letters)
    answers = [stem + ending for ending in endings]
    probes = random_words(draw, draw.randint(0, 10), length, letters + "z")
    return answers, sorted({*answers, *probes})


def tangled_lists(seed):
    """Larger ones, with more guesses for a mode to forbid."""
    draw = random.Random(seed)
    shapes = [(3, "abcdefg"), (3, "abcdefghi"), (4, "abcde"), (4, "abcdefg")]
    length, letters = draw.choice(shapes)
    stem = "".join(draw.choices(letters, k=draw.randint(1, length - 2)))
    endings = random_words(draw, draw.randint(8, 24), length - len(stem), letters)
    strangers = random_words(draw, draw.randint(0, 6), length, letters)
    answers = sorted({*(stem + ending for ending in endings), *strangers})
    probes = random_words(draw, draw.randint(5, 25), length, letters + "z")
    return answers, sorted({*answers, *probes})


def family_lists(seed):
    """Words that differ in one place, and a few probes that each try some of those letters."""
    draw = random.Random(seed)
    answers = [letter + "xy" for letter in "abcdefghi"[: draw.randint(6, 9)]]
    probes = {"".join(draw.sample("abcdefghizzzzzz", 3)) for _ in range(draw.randint(0, 4))}
    return answers, sorted({*answers, *probes})


def kindred_lists(seed):
    """Two families and some strays, with probes that a mode may forbid. They need many turns."""
    draw = random.Random(seed)
    answers = {letter + "xy" for letter in draw.sample("abcdefgxy", draw.randint(5, 7))}
    answers |= {"a" + letter + "y" for letter in draw.sample("abcdefg", draw.randint(0, 4))}
    answers |= set(random_words(draw, draw.randint(0, 2), 3, "abcxy"))
    probes = random_words(draw, draw.randint(0, 4), 3, "abcdefgxyz")
    return sorted(answers), sorted({*answers, *probes})


def lists_of_shape(length, letters):
    """Some answers, some guesses, and the source of chance that drew them."""
    draw = random.Random(length)
    return random_words(draw, 40, length, letters), random_words(draw, 70, length, letters), draw


def groups(words, guess):
    return sorted(partition(words, guess).values())


def uneven_odds(answers, seed):
    """By turns a few classes of odds, and many."""
    choices = [1, 4, 20] if seed % 4 else range(1, 99)
    return {word: random.Random(word).choice(choices) for word in answers}


@cache
def puzzle(seed, mode, has_odds=False, lists=small_lists):
    answers, guesses = lists(seed)
    return Puzzle(answers, guesses, mode, uneven_odds(answers, seed) if has_odds else None)
