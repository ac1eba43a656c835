"""Ranking guesses by a measure of the groups that they make."""

from bisect import insort
from collections.abc import Iterable, Sequence

from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Alphabet
from wordletools.solver.bits.index import Index
from wordletools.solver.bits.masks import bits, listed
from wordletools.solver.bits.replies import Replies
from wordletools.solver.bits.table import Table
from wordletools.solver.ranking.frequency import in_order_of_ties
from wordletools.solver.ranking.measures import MEASURES, Measure
from wordletools.solver.search.members import QUICK_GROUP, best_member
from wordletools.solver.search.problem import Problem
from wordletools.terms import Word


def by_measure(
    measure: Measure, candidates: Sequence[Word], probes: Iterable[Word], after: Sequence[Word] = ()
) -> list[tuple[Word, float]]:
    """Every word with its score, best first, if it is played together with those `after`."""
    words = in_order_of_ties(candidates, probes)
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
    measure: Measure, problem: Problem, probes: Index, count: int
) -> list[tuple[Word, float]]:
    """The head of by_measure, less useless probes, without scoring most of the words.

    Guesses are taken by their number of groups. Once even groups of that number would score worse
    than the words found so far, no further guess can do better.
    """
    candidates = problem.candidates
    size = len(candidates)
    if size == 1 or (size <= QUICK_GROUP and count == 1):
        member = best_member([probes.alphabet[word] for word in candidates], ())
        if not member.collisions:  # nothing beats a candidate that tells all apart
            return [(candidates[member.number], measure.score(problem.weights or [1] * size))]

    table = problem.full_table(probes)
    replies = Replies(candidates, problem.weights)
    members = set(candidates)
    planes = table.extra_groups(listed(table.all_candidates))
    best: list[tuple[float, int]] = []  # candidates are numbered first, so the numbers break ties
    for extra, level in counters.levels(planes, table.all_guesses, least=1):
        bound = measure.loss(_even_sizes(problem, groups=extra + 1))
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


def _even_sizes(problem: Problem, groups: int) -> list[int]:
    if problem.weights:
        return [1] * groups
    size, larger = divmod(len(problem.candidates), groups)
    return [size + 1] * larger + [size] * (groups - larger)
