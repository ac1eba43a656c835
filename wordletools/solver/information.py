"""Ranking guesses by a measure of the groups that they make."""

from bisect import insort
from collections.abc import Iterable, Sequence
from operator import itemgetter

from wordletools.solver.bits import counters
from wordletools.solver.bits.index import (
    FEW,
    Alphabet,
    Facts,
    Index,
    Weights,
    best_member,
    bits,
    listed,
    split,
)
from wordletools.solver.bits.replies import Replies
from wordletools.solver.bits.table import Table
from wordletools.solver.strategies import Measure
from wordletools.terms import Word


def by_measure(
    measure: Measure, candidates: Sequence[Word], probes: Iterable[Word], after: Sequence[Word] = ()
) -> list[tuple[Word, float]]:
    """Every word with its score, best first, if played with those `after`. Ties go to candidates, then the alphabet."""
    words = sorted(candidates) + sorted(set(probes).difference(candidates))
    if measure.score is len:
        losses = [measure.loss(range(groups)) for groups in _group_counts(candidates, words, after)]
    else:
        losses = list(map(measure.loss, map(Replies(candidates, after=after).sizes, words)))
    return [
        (word, measure.sign * loss)
        for word, loss in sorted(zip(words, losses, strict=True), key=itemgetter(1))
    ]


def _group_counts(
    candidates: Sequence[Word], words: Sequence[Word], after: Sequence[Word]
) -> list[int]:
    """How many groups each word makes, which unlike their sizes can be counted for all words at once."""
    index, parts = Index(words, Alphabet(len(words[0]))), [list(candidates)]
    for guess in after:
        parts = [group for part in parts for group in split(part, guess, index.alphabet).values()]
    planes = []
    for table in (Table(part, index) for part in parts if len(part) > 1):
        planes.append(
            [plane >> table.offset for plane in table.extra_groups(listed(table.all_candidates))]
        )
    counts = [0] * len(words)
    for extra, level in counters.levels(counters.total(planes), index.everything):
        for number in listed(level):
            counts[number] = len(parts) + extra
    return counts


def best_by_measure(
    measure: Measure,
    candidates: Sequence[Word],
    probes: Index,
    required: Facts,
    count: int,
    weights: Weights = (),
) -> list[tuple[Word, float]]:
    """The head of by_measure for sorted words, less useless probes, without scoring most of them."""
    size = len(candidates)
    if size == 1 or (size <= FEW and count == 1):
        at, collisions, _ = best_member(candidates, (), probes.alphabet)
        if not collisions:  # nothing beats a candidate that tells all apart
            return [(candidates[at], measure.score(weights or [1] * size))]
    table, replies, members = (
        Table(candidates, probes, required),
        Replies(candidates, weights),
        set(candidates),
    )
    best: list[tuple[float, int]] = []  # candidates are numbered first, so the numbers break ties
    for extra, level in counters.levels(
        table.extra_groups(listed(table.all_candidates)), table.legal(required)
    ):
        share, larger = divmod(size, extra + 1)
        even = (
            [1] * (extra + 1) if weights else [share + 1] * larger + [share] * (extra + 1 - larger)
        )
        bound = measure.loss(even)
        if not extra or (len(best) == count and bound > best[-1][0]):
            break
        for guess in bits(level):
            if len(best) == count and (bound, guess) > best[-1]:
                break
            word = table.word(guess)
            if guess < size or word not in members:
                insort(best, (measure.loss(replies.sizes(word)), guess))
                del best[count:]
    return [(table.word(guess), measure.sign * loss) for loss, guess in best]
