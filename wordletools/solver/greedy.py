"""The strategies that play the best guess by a measure, such as entropy, and never look ahead."""

from bisect import insort

from wordletools.engine import counters
from wordletools.engine.facts import Index, bit_list, bits
from wordletools.engine.position import QUICK_GROUP, Position, best_member
from wordletools.engine.replies import Replies
from wordletools.solver.measures import Measure
from wordletools.terms import Scored


def best_by_measure(measure: Measure, position: Position, probes: Index, count: int) -> Scored:
    """The best guesses that a position allows, under its odds, without scoring most of them.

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
    planes = table.extra_groups(bit_list(table.all_candidates))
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
