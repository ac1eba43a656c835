"""Facts and plain helpers that several test files use."""

import random
from collections import Counter
from functools import cache
from pathlib import Path

from wordletools.game.scoring import reply as score

ROOT = Path(__file__).resolve().parent.parent
BIN = ROOT / "bin"
SAMPLES = ROOT / "tests" / "samples"
COMMANDS = sorted(path.name for path in BIN.glob("wordle*"))


@cache
def bundled(name):
    return (ROOT / "share" / "words" / "en" / name).read_text().split()


def random_words(draw: random.Random, count, length, letters):
    """Up to `count` sorted words. Few letters make many repeats."""
    return sorted({"".join(draw.choices(letters, k=length)) for _ in range(count)})


def rows_of(guesses, answer):
    return [(guess, score(guess, answer)) for guess in guesses]


def as_arguments(rows):
    return " ".join(f"{guess} {pattern}" for guess, pattern in rows)


def partition(words, guess):
    parts = {}
    for word in words:
        parts.setdefault(score(guess, word), []).append(word)
    return parts


def hard_legal(word, guess, pattern):
    """Hard mode, stated afresh."""
    tiles = list(zip(word, guess, pattern, strict=True))
    shown = Counter(tried for _, tried, mark in tiles if mark != "w")
    return not shown - Counter(word) and all(
        letter == tried for letter, tried, mark in tiles if mark == "c"
    )


def replay(games, legal, hard=False):
    """The total of some games, once they are shown to be one legal strategy that never peeks."""
    legal, chosen = set(legal), {}
    for game in games:
        rows = ()
        for guess in game:
            assert guess in legal
            assert chosen.setdefault(rows, guess) == guess
            assert not hard or all(hard_legal(guess, *row) for row in rows)
            rows += ((guess, score(guess, game[-1])),)
    return sum(map(len, games))
