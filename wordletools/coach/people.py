"""How many guesses people would take on an answer.

A model player opens with one of twenty favourite words, as often as people do, and then always
guesses a word that fits the clues. Well known words come to mind first, and words with a repeated
letter, plurals and past tenses come later. That finds the traps, such as the family of "hound".

People are slower than this player to think of an odd word. So the estimate is a weighted sum of
the player's mean and four measures of oddness. The weights, FITTED, are a least-squares fit to
the mean guesses on 644 puzzles of 2023 and 2024, as the New York Times's WordleBot reported them,
collected in github.com/crtez/is_wordle_harder_or_am_i_just_stupid (MIT). tests/fit_people derives
them again. Few of those answers were little known, so that weight is the least sure. The four
constants for how readily a word comes to mind are round figures, not fitted ones.

Nothing is drawn at random, so a word gets the same figure every time.
"""

import re
from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from math import log

from wordletools.engine.facts import Alphabet, Index, Mask
from wordletools.errors import BadInput
from wordletools.game.lists import load_shipped
from wordletools.terms import USUAL_LENGTH, USUAL_TURNS, Word

# People's favourite openers, in thousands of games on one day of March 2023.
FAVOURITES = {
    "adieu": 140, "stare": 70, "slate": 66, "audio": 64, "raise": 54,
    "crane": 35, "arise": 29, "irate": 27, "train": 23, "great": 16,
    "heart": 15, "arose": 14, "steam": 14, "aisle": 14, "house": 13,
    "salet": 13, "least": 13, "tears": 12, "crate": 12, "dream": 11,
}  # fmt: skip

# How readily a word comes to mind. One that is neither common nor familiar has odds of 1.
COMMON_ODDS = 4.0
FAMILIAR_ODDS = 2.0
REPEAT_FACTOR = 0.4
UNLIKELY_FACTOR = 0.2  # outside `likely`: mostly plurals and past tenses

# The weight of each of the `hardships`.
FITTED = {
    "base": 0.4776,
    "model player": 0.5640,
    "rarest letter": 0.1145,
    "rare places": 0.0649,
    "repeats": 0.1114,
    "little known": 0.1740,
}

# A sum has no bound of its own, and some people win on any word.
HARDEST = 6.5

# How many wrong guesses are followed up at each turn. Later turns follow one.
BRANCHES = {2: 10, 3: 2}


@cache
def people_take(answer: Word) -> float:
    """The mean guesses that people would take on an English answer, where a loss counts 7.

    >>> people_take("stare") < 3.5 < 4.5 < people_take("jazzy")
    True
    """
    return estimate(hardships(answer), FITTED)


def estimate(measured: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """The weighted sum of an answer's hardships, to two decimal places."""
    total = sum(weights[name] * value for name, value in measured.items())
    return round(min(total, HARDEST), 2)


def hardships(answer: Word) -> dict[str, float]:
    """What makes an answer hard, under the names that FITTED weighs."""
    if not re.fullmatch("[a-z]{5}", answer):
        raise BadInput(f"how people play is known only for five letters from a to z: {answer!r}")
    known = vocabulary()
    alphabet = known.alphabet
    anywhere = [alphabet.copies(letter, 1) for letter in answer]
    in_place = [alphabet.base(letter) + place for place, letter in enumerate(answer)]
    return {
        "base": 1,
        "model player": model_mean(answer),
        "rarest letter": max(map(known.rarity, anywhere)),
        "rare places": sum(map(known.rarity, in_place)),
        "repeats": len(answer) - len(set(answer)),
        "little known": answer not in known.common and answer not in known.familiar,
    }


def model_mean(answer: Word) -> float:
    """The mean guesses of the model player, over all the openers."""
    known = vocabulary()
    index = known.index
    hidden = known.alphabet[answer]
    own_odds = known.odds(answer)

    @cache
    def fitting(guess: Word) -> Mask:
        """The words that would give this guess the same colours as the answer does."""
        asked = known.alphabet[guess]
        return index.matching(asked & hidden, asked & ~hidden)

    @cache
    def mean_from(turn: int, rivals: Mask) -> float:
        """The mean length of a game that reaches this turn while these wrong words still fit."""
        if not rivals or turn > USUAL_TURNS:
            return turn
        words = index.select(rivals)
        running_odds = list(accumulate(map(known.odds, words)))
        guesses = _spread(words, running_odds, BRANCHES.get(turn, 1))
        later = [mean_from(turn + 1, rivals & fitting(guess)) for guess in guesses]
        hit = own_odds / (own_odds + running_odds[-1])
        return hit * turn + (1 - hit) * sum(later) / len(later)

    wrong = index.everything ^ fitting(answer)
    total = 0.0
    for opener, games in FAVOURITES.items():
        total += games * (1 if opener == answer else mean_from(2, wrong & fitting(opener)))
    return total / sum(FAVOURITES.values())


def _spread(words: Sequence[Word], running_odds: Sequence[float], count: int) -> list[Word]:
    """Words at even steps through the odds, which stand in for a random sample.

    >>> _spread(["bound", "found", "hound"], [1, 7, 8], 2)
    ['found', 'found']
    """
    step = running_odds[-1] / count
    return [words[bisect(running_odds, (number + 0.5) * step)] for number in range(count)]


class Vocabulary:
    """The words that the model player knows."""

    def __init__(self) -> None:
        self.common = set(load_shipped("common"))
        self.familiar = set(load_shipped("familiar"))
        self.likely = set(load_shipped("likely"))
        plain = self.common & self.likely  # they set what looks like an ordinary spelling
        others = (self.common | self.familiar | self.likely) - plain
        self.alphabet = Alphabet(USUAL_LENGTH)
        words = sorted(others, reverse=True) + sorted(plain, reverse=True)
        self.index = Index(words, self.alphabet)
        self._plain = Index(list(plain), self.alphabet)
        self.odds = cache(self._odds)

    def _odds(self, word: Word) -> float:
        """How readily a word comes to mind, whether or not it is in the vocabulary."""
        odds = 1.0
        if word in self.common:
            odds = COMMON_ODDS
        elif word in self.familiar:
            odds = FAMILIAR_ODDS
        if len(set(word)) < len(word):
            odds *= REPEAT_FACTOR
        if word not in self.likely:
            odds *= UNLIKELY_FACTOR
        return odds

    def rarity(self, fact: int) -> float:
        """Minus the logarithm of the share of plain, common words that have a fact."""
        count = self._plain[fact].bit_count() + 1  # never 0
        return log(len(self._plain.words) / count)


@cache
def vocabulary() -> Vocabulary:
    """The one vocabulary, which is read when it is first needed."""
    return Vocabulary()
