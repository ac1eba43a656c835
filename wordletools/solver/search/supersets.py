"""Ruling out first guesses by the thousand, in a proof over a whole list.

Nearly all of them fall to the bound that looks two guesses ahead. For that we need the *gain* of
each large part: the most weight that any guess keeps from colliding in it, plus that guess's own
weight if it is a member. A part's *shortfall* is how far its gain is under a perfect one.

No guess gains more in a part than in a set that holds it. So this first counts a somewhat larger
set, made by ignoring some of the guess's letters, which similar guesses will meet again. The
all-grey part of `crane` lies within the words that lack r, a, n and e, and so does that of `learn`.
"""

from itertools import pairwise

from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.masks import Mask, listed
from wordletools.solver.bits.sightings import Sightings
from wordletools.solver.bits.table import Table
from wordletools.solver.search import floors
from wordletools.solver.search.members import least_excess
from wordletools.solver.workers import Workers
from wordletools.terms import Word

WIDE = range(900, 6000)  # candidates for which the sightings pay, and fit in memory
MAX_CLASSES = 4  # of weight, for each takes a count of its own
MAX_CLUES = 7  # of a reply, whose every subset is tried
MAX_COUNTED = 200_000  # sets that are remembered

# These decide only what is counted first, so they change no result.
LOOSENESS = 22  # the more shortfall there seems to be to spare, the larger the sets to begin with
OVERHEAD = 30  # a count takes as long as so many more members would
GROUPS_FACTOR = 4.2  # a part of `classic` with n members has about 4.2 * n**0.53 groups at most
GROUPS_POWER = 0.53


def is_wide(table: Table) -> bool:
    """Whether Supersets suit a table."""
    return table.size in WIDE and len(table.classes) <= MAX_CLASSES


class Supersets:
    """`counts_own` says whether a guess's own weight is part of a gain, as it is for totals."""

    def __init__(self, table: Table, workers: Workers, counts_own: bool) -> None:
        self._table = table
        self._counts_own = counts_own
        guesses = list(dict.fromkeys([*table.candidates, *table.probes.words]))
        self._sightings = Sightings(
            table.candidates,
            guesses,
            table.alphabet,
            lambda done: workers.report("answers prepared", done, table.size),
        )
        numbers = {word: number for number, word in enumerate(self._sightings.guesses.words)}
        self._as_guess = [numbers[word] for word in table.candidates]
        self._gains: dict[Mask, int] = {}

    def shortfall(self, guess: Word, enough: int) -> int:
        """A bound on the shortfall of all the parts that a first guess leaves. It stops at enough."""
        table = self._table
        parts = sorted(table.large_groups(table.all_candidates, guess), key=int.bit_count)[::-1]
        large = [part for part in parts if part.bit_count() > floors.SMALL]
        supersets = {part: self._supersets(part, guess) for part in large}
        known = {part: self._lent(part, supersets[part]) for part in large}
        of_small = 0
        if self._counts_own and sum(known.values()) < enough:
            of_small = sum(map(self._small_shortfall, parts[len(large) :]))

        expected = of_small + sum(self._perfect(part) - self._likely_gain(part) for part in large)
        whole_weight, _ = table.weigh(table.all_candidates)
        to_spare = max(0, expected - enough) / whole_weight
        for looseness in 1 + LOOSENESS * to_spare, 1:
            chosen = {
                part: _largest(supersets[part], looseness * part.bit_count()) for part in large
            }
            self._raise(known, chosen, enough - of_small)
        return of_small + sum(known.values())

    def _raise(self, known: dict[Mask, int], chosen: dict[Mask, Mask], enough: int) -> None:
        """Count each part's chosen superset, most promising first, until the shortfalls suffice."""

        def promise(part: Mask) -> float:
            superset = chosen[part]
            hoped_for = self._perfect(part) - self._likely_gain(superset) - known[part]
            return hoped_for / (superset.bit_count() + OVERHEAD)

        for part in sorted(chosen, key=promise, reverse=True):
            if sum(known.values()) >= enough:
                return
            known[part] = max(known[part], self._perfect(part) - self.gain(chosen[part]))

    def gain(self, group: Mask, required: Facts = 0) -> int:
        """At least the gain of a set, by the guesses that have what is required."""
        if not required and group in self._gains:
            return self._gains[group]
        planes = self._kept_weights(group)
        legal = self._sightings.guesses.matching(required)
        gain, best = counters.highest(planes, legal)
        if self._counts_own:
            gain = self._with_own_weight(group, planes, gain, best)
        if not required and len(self._gains) < MAX_COUNTED:
            self._gains[group] = gain
        return gain

    def _kept_weights(self, group: Mask) -> Planes:
        """For every guess, the sum over its groups of the heaviest member's weight.

        With weights of 4 and 1, that is 3 for each group of the heavy members and 1 for each of all.
        """
        classes = self._table.classes
        if not classes:
            return self._sightings.groups(listed(group))
        counts = []
        steps = []
        so_far = 0
        for weight, lighter in pairwise([*classes, 0]):
            so_far |= classes[weight] & group
            if so_far:
                counts.append(self._sightings.groups(listed(so_far)))
                steps.append(weight - lighter)
        return counters.total(counts, steps)

    def _with_own_weight(self, group: Mask, planes: Planes, gain: int, best: Mask) -> int:
        if not self._table.weights:  # only one of the best guesses could do better
            return gain + any((best >> self._as_guess[member]) & 1 for member in listed(group))
        for weight, members in self._table.classes.items():
            guesses = sum([1 << self._as_guess[member] for member in listed(members & group)])
            if guesses:
                kept, _ = counters.highest(planes, guesses)
                gain = max(gain, kept + weight)
        return gain

    def _perfect(self, part: Mask) -> int:
        """The gain of a likeliest member that tells all the others apart."""
        weight, heaviest = self._table.weigh(part)
        if self._counts_own:
            return weight + heaviest
        return weight

    def _likely_gain(self, group: Mask) -> float:
        size = group.bit_count()
        weight, heaviest = self._table.weigh(group)
        groups = min(size - 1, GROUPS_FACTOR * size**GROUPS_POWER)
        return float(min(groups * heaviest, weight - 1) + heaviest)

    def _lent(self, part: Mask, supersets: list[Mask]) -> int:
        """The part's shortfall, as far as the supersets that were counted show it."""
        perfect = self._perfect(part)
        gains = filter(None, map(self._gains.get, supersets))
        return perfect - min([perfect, *gains])

    def _small_shortfall(self, part: Mask) -> int:
        members = listed(part)
        facts = [self._table.facts[member] for member in members]
        excess, _ = least_excess(facts, self._table.weights_of(members))
        return excess

    def _supersets(self, part: Mask, guess: Word) -> list[Mask]:
        """The part, and the sets that fit only some of the clues of its reply."""
        everyone = self._table.all_candidates
        clues: list[Mask] = []  # each as the candidates that fit it
        for having in self._table.questions(guess):
            clue = having if having & part else everyone ^ having
            is_implied = any(other & clue == other for other in clues)
            if not is_implied:
                clues.append(clue)
        sets = [everyone]
        for clue in clues[:MAX_CLUES]:
            sets += [looser & clue for looser in sets]
        return [*sets, part]


def _largest(sets: list[Mask], most: float) -> Mask:
    return max([members for members in sets if members.bit_count() <= most], key=int.bit_count)
