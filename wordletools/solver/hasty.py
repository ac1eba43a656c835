"""The hasty player, who plays a guess out with no search.

That takes a third of the time of short searches, and the mean goes closely with that of `search`.
After crane it is 3.500, where `search` takes 3.494. It does not see the traps of hard mode.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, islice
from math import fsum

from wordletools.engine import counters
from wordletools.engine.counters import Planes, bits_in
from wordletools.engine.facts import Facts, Index
from wordletools.engine.position import Position, least_excess, weights_of
from wordletools.solver.chooser import Chooser
from wordletools.terms import Word

# Beside each is what other values do to that mean. After a change, run tests/fit_openers.
HASTY_WIDTH = 60  # probes to try for its first guess: 20 gives 3.523, and 200 gains nothing
LATER_HASTY_WIDTH = 20  # and for later ones: 5 gives 3.503, and 60 gives 3.499
HOPEFULS = 15  # candidates to try too, the likeliest: 5 gives 3.501, and 40 gains nothing
FEW_WORDS = 6  # that get a bound in place of a guess: 12 flatters the mean, at 3.489
FULL_BIT = 15  # steps to a bit of information, the most that four binary digits hold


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
            if len(group) <= FEW_WORDS:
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
    probes = chooser.probes
    telling = counters.ranked(information(probes, words, FULL_BIT), probes.matching(required))
    shortlist = words[:HOPEFULS] + [probes.words[number] for number in islice(telling, width)]
    return max(shortlist, key=quick_wins(chooser, words))


def quick_wins(chooser: Chooser, words: Sequence[Word]) -> Callable[[Word], float]:
    """Gives the odds of those words that a guess lets one win now or on the next turn."""
    alphabet = chooser.alphabet
    odds = {word: chooser.odds.get(word, 1) for word in reversed(words)}
    facts = [alphabet[word] for word in odds]

    def odds_won(guess: Word) -> float:
        # Each group ends up with the odds of its likeliest word, which is entered last.
        replies = map(alphabet[guess].__and__, facts)
        likeliest = dict(zip(replies, odds.values(), strict=True))
        return sum(likeliest.values()) + odds.get(guess, 0)

    return odds_won


def information(probes: Index, words: Sequence[Word], steps: float) -> Planes:
    """For every probe, what its facts tell about the words, each taken by itself.

    A fact that just half of the words have tells one bit, which counts as so many steps.
    """
    having = Counter(chain.from_iterable(map(probes.alphabet.numbers, words)))
    shares = {fact: number / len(words) for fact, number in having.items() if number < len(words)}
    worths = [round(steps * bits_in(share)) for share in shares.values()]
    return counters.add([probes[fact] for fact in shares], worths)
