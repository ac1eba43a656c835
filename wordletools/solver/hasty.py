"""Playing a guess out in haste, with no search.

That takes a tenth of the time, and the mean goes closely with that of `search`.
"""

from collections import Counter
from itertools import chain, islice
from math import fsum

from wordletools.engine import counters
from wordletools.engine.facts import Facts, bits
from wordletools.engine.position import Position, least_excess, weights_of
from wordletools.solver.chooser import Chooser
from wordletools.terms import Word

HASTY_WIDTH = 60  # probes that it tries for its first guess
LATER_HASTY_WIDTH = 20
HOPEFULS = 15  # candidates that it tries too, the likeliest
MANY = 40  # words, among which winning at once hardly counts
FEW = 6  # words, whose total needs no shortlist
FULL_BIT = 15  # what a fact is worth if just half of the words have it


def hasty_mean(chooser: Chooser, position: Position, guess: Word) -> float:
    """The mean guesses of a player who starts with this one, and never looks ahead."""
    alphabet = chooser.alphabet
    totals = []
    waiting = [(guess, position.candidates, position.required)]
    while waiting:
        word, words, required = waiting.pop()
        totals.append(chooser.odds_of(words))
        width = HASTY_WIDTH if words is position.candidates else LATER_HASTY_WIDTH
        others = [other for other in words if other != word]
        for shown, group in alphabet.split(others, word).items():
            if len(group) <= FEW:
                totals.append(_total_of_few(chooser, group))
            else:
                needs = required | alphabet.required_after(alphabet[word], shown)
                waiting.append((_hasty_guess(chooser, group, needs, width), group, needs))
    return fsum(totals) / totals[0]


def _total_of_few(chooser: Chooser, words: list[Word]) -> float:
    """The least guesses that a few words can take, each times its odds."""
    first = chooser.odds.get(words[0], 1)
    if len(words) == 1:
        return first
    total = 2 * chooser.odds_of(words) - first
    if len(words) == 2:
        return total
    weights = weights_of(words, chooser.odds)
    excess, _ = least_excess([chooser.alphabet[word] for word in words], weights)
    return total + excess * first / (weights[0] if weights else 1)


def _hasty_guess(chooser: Chooser, words: list[Word], required: Facts, width: int) -> Word:
    """Of a shortlist, the guess that is likeliest to win now or on the next turn."""
    alphabet = chooser.alphabet
    odds = {word: chooser.odds.get(word, 1) for word in reversed(words)}
    facts = [alphabet[word] for word in odds]

    def quick_wins(guess: Word) -> float:
        # Each group ends up with the odds of its likeliest word, which is entered last.
        replies = map(alphabet[guess].__and__, facts)
        likeliest = dict(zip(replies, odds.values(), strict=True))
        return sum(likeliest.values()) + odds.get(guess, 0)

    hopefuls = words[:HOPEFULS] if len(words) <= MANY else words[:1]
    return max([*hopefuls, *_telling(chooser, words, required, width)], key=quick_wins)


def _telling(chooser: Chooser, words: list[Word], required: Facts, count: int) -> list[Word]:
    """The probes whose facts, each taken by itself, tell most about the words."""
    probes = chooser.probes
    having = Counter(chain.from_iterable(map(chooser.alphabet.numbers, words)))
    shares = {fact: number / len(words) for fact, number in having.items() if number < len(words)}
    worths = [round(FULL_BIT * counters.bits_in(share)) for share in shares.values()]
    scores = counters.add([probes[fact] for fact in shares], worths)
    levels = counters.levels(scores, probes.matching(required))
    best_first = (probes.words[number] for _, level in levels for number in bits(level))
    return list(islice(best_first, count))
