"""Ways to score a guess by the sizes of the groups that it makes."""

from bisect import insort
from collections.abc import Callable, Collection, Sequence
from math import fsum, log2
from operator import mul

from wordletools.engine import counters
from wordletools.engine.facts import Alphabet, Index, bits, listed
from wordletools.engine.position import QUICK_GROUP, Position, best_member
from wordletools.engine.replies import Replies
from wordletools.engine.table import Table
from wordletools.terms import TIE_DIGITS, Word

Sizes = Collection[int]


class Measure:
    """A score, and whether more is better. Of splits into k groups, the even one must be best."""

    def __init__(self, score: Callable[[Sizes], float], highest_wins: bool = False) -> None:
        self.score = score
        self.sign = -1 if highest_wins else 1

    def loss(self, sizes: Sizes) -> float:
        """The score, turned so that less is better."""
        return round(self.sign * self.score(sizes), TIE_DIGITS)


def entropy(sizes: Sizes) -> float:
    """Bits of information in the reply."""
    total = sum(sizes)
    return log2(total) - fsum(map(mul, sizes, map(log2, sizes))) / total


def expected(sizes: Sizes) -> float:
    """Candidates left, on average."""
    return sum(map(mul, sizes, sizes)) / sum(sizes)


MEASURES = {
    "entropy": Measure(entropy, highest_wins=True),
    "expected": Measure(expected),
    "minimax": Measure(max),
    "groups": Measure(len, highest_wins=True),
}


# Ranking guesses by a measure of the groups that they make.


def by_measure(
    measure: Measure, candidates: Sequence[Word], words: Sequence[Word], after: Sequence[Word] = ()
) -> list[tuple[Word, float]]:
    """The words with their scores, best first, if each is played together with those `after`."""
    if measure is MEASURES["groups"]:
        losses = [measure.loss(range(groups)) for groups in _group_counts(candidates, words, after)]
    else:
        replies = Replies(candidates, after=after)
        losses = [measure.loss(replies.sizes(word)) for word in words]
    ranked = sorted(zip(words, losses, strict=True), key=lambda choice: choice[1])
    return [(word, measure.sign * loss) for word, loss in ranked]


def _group_counts(
    candidates: Sequence[Word], words: Sequence[Word], after: Sequence[Word]
) -> list[int]:
    """How many groups each word makes. Unlike their sizes, that is counted for all at once."""
    alphabet = Alphabet(len(words[0]))
    index = Index(words, alphabet)
    parts = [list(candidates)]
    for guess in after:
        parts = [group for part in parts for group in alphabet.split(part, guess).values()]
    extra_by_part = []
    for part in parts:
        if len(part) > 1:
            table = Table(part, index)
            planes = table.extra_groups(listed(table.all_candidates))
            extra_by_part.append([plane >> table.offset for plane in planes])
    counts = [0] * len(words)
    for extra, level in counters.levels(counters.total(extra_by_part), index.everything):
        for number in listed(level):
            counts[number] = len(parts) + extra
    return counts


def best_by_measure(
    measure: Measure, position: Position, probes: Index, count: int
) -> list[tuple[Word, float]]:
    """The head of by_measure, less useless probes, without scoring most of the words.

    Guesses are taken by their number of groups. Once even groups of that number would score worse
    than the words found so far, no further guess can do better.
    """
    candidates = position.candidates
    size = len(candidates)
    if size == 1 or (size <= QUICK_GROUP and count == 1):
        member = best_member([probes.alphabet[word] for word in candidates], ())
        if not member.collisions:  # nothing beats a candidate that tells all apart
            return [(candidates[member.number], measure.score(position.weights or [1] * size))]

    table = position.full_table(probes)
    replies = Replies(candidates, position.weights)
    members = set(candidates)
    planes = table.extra_groups(listed(table.all_candidates))
    best: list[tuple[float, int]] = []  # candidates are numbered first, so the numbers break ties
    for extra, level in counters.levels(planes, table.all_guesses, least=1):
        bound = measure.loss(_even_sizes(position, groups=extra + 1))
        if len(best) == count and bound > best[-1][0]:
            break
        for guess in bits(level):
            if len(best) == count and (bound, guess) > best[-1]:
                break
            word = table.word(guess)
            if guess < size or word not in members:  # a candidate is among the probes too
                insort(best, (measure.loss(replies.sizes(word)), guess))
                del best[count:]
    return [(table.word(guess), measure.sign * loss) for loss, guess in best]


def _even_sizes(position: Position, groups: int) -> list[int]:
    if position.weights:
        return [1] * groups
    size, larger = divmod(len(position.candidates), groups)
    return [size + 1] * larger + [size] * (groups - larger)
