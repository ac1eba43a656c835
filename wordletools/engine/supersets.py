"""Ruling out first guesses by the thousand, in a proof over a whole list.

Nearly all of them fall to the bound that looks two guesses ahead. For that we need the *gain* of
each large part: the most weight that any guess keeps from colliding in it, plus that guess's own
weight if it is a member. A part's *shortfall* is how far its gain is under a perfect one.

No guess gains more in a part than in a set that holds it. So this first counts a somewhat larger
set, made by ignoring some of the guess's letters, which similar guesses will meet again. The
all-grey part of `crane` lies within the words that lack r, a, n and e, and so does that of `learn`.
"""

from collections.abc import Iterator
from functools import lru_cache

from wordletools.engine import counters, floors
from wordletools.engine.facts import Facts, Mask, bit_list, mask_of
from wordletools.engine.position import least_excess
from wordletools.engine.sightings import Sightings
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers
from wordletools.terms import Word

MAX_SUPERSETS = 128  # of one part; each letter of a long word would double them
MAX_COUNTED = 200_000  # sets that are remembered: 80 MB
MAX_SMALL = 20_000  # and small parts, which seldom come again after so many others

# These decide only what is counted first, so they change no result.
LARGE_PART = 30  # members, from which a part falls short by enough to be looked at first
SMALL_SHORTFALL = 0.5  # that each of the other parts adds, roughly
LOOSENESS = 14  # the more shortfall there seems to be to spare, the larger the sets to begin with
COUNT_OVERHEAD = 30  # a count takes as long as so many more members would
GROUPS_FACTOR = 3.6  # expect 3.6 * n**0.53 groups of n members; a low estimate saves counts
GROUPS_POWER = 0.53

Finding = tuple[Mask, int]  # a part, and a bound on its shortfall


class Supersets:
    """The gains and shortfalls of the parts that first guesses make of one table.

    `counts_own` says whether a guess's own weight is part of a gain. It is for `optimal`, where
    winning at once saves a guess. It is not for `wins`, where only winning in time counts.
    """

    def __init__(self, table: Table, workers: Workers, counts_own: bool) -> None:
        self._table = table
        self._counts_own = counts_own
        self._sightings = Sightings(table, workers)
        numbers = {word: number for number, word in enumerate(self._sightings.guesses.words)}
        self._as_guess = [numbers[word] for word in table.candidates]
        self._weight, _ = table.weigh(table.all_candidates)
        self._gains: dict[Mask, int] = {}
        self._small_shortfall = lru_cache(MAX_SMALL)(self._members_shortfall)

    def shortfall(self, guess: Word, enough: int) -> int:
        """A bound on the shortfall of all the parts of a first guess. It stops at enough."""
        known: dict[Mask, int] = {}
        total = 0
        for part, shortfall in self._findings(guess, enough, known):
            rise = shortfall - known.get(part, 0)
            if rise > 0:
                known[part] = shortfall
                total += rise
                if total >= enough:
                    break
        return total

    def _findings(self, guess: Word, enough: int, known: dict[Mask, int]) -> Iterator[Finding]:
        """Bounds on the shortfalls of parts, the cheapest first. A part may come several times.

        The caller keeps `known` up to date, with the best bound of each part so far.
        """
        table = self._table
        questions = table.questions(guess)
        supersets: dict[Mask, list[Mask]] = {}
        others = []
        for part in table.parts_of_three_or_more(table.all_candidates, guess):
            if part.bit_count() >= LARGE_PART:
                supersets[part] = self._supersets(part, questions)
                yield part, self._lent(part, supersets[part])
            else:
                others.append(part)
        others.sort(key=int.bit_count, reverse=True)
        medium = [part for part in others if part.bit_count() > floors.SMALL]
        small = others[len(medium) :]

        expected = sum(self._likely_shortfall(part, part) for part in [*supersets, *medium])
        expected += SMALL_SHORTFALL * len(others)
        looseness = 1 + LOOSENESS * max(0, expected - enough) / self._weight
        loose = {
            part: _largest(sets, looseness * part.bit_count()) for part, sets in supersets.items()
        }
        hopeful = {
            part: superset
            for part, superset in loose.items()
            if self._likely_shortfall(part, superset) > known.get(part, 0)
        }
        yield from self._counted(hopeful, known)

        if self._counts_own:
            for part in small:
                yield part, self._small_shortfall(part)
        for part in medium:
            yield part, self._lent(part, self._supersets(part, questions))
        yield from self._counted({part: part for part in [*supersets, *medium]}, known)

    def _counted(self, chosen: dict[Mask, Mask], known: dict[Mask, int]) -> Iterator[Finding]:
        """Count the set that was chosen for each part, the most promising for its time first."""

        def promise(part: Mask) -> float:
            hoped_for = self._likely_shortfall(part, chosen[part]) - known.get(part, 0)
            return hoped_for / (chosen[part].bit_count() + COUNT_OVERHEAD)

        for part in sorted(chosen, key=promise, reverse=True):
            yield part, self._perfect(part) - self.gain(chosen[part])

    def gain(self, group: Mask, required: Facts = 0) -> int:
        """A number that no guess with what is required gains more than, in a set."""
        if not required and group in self._gains:
            return self._gains[group]
        planes = self._sightings.kept_weights([bit_list(group)])
        gain, _ = counters.highest(planes, self._sightings.guesses.matching(required))
        if self._counts_own:
            for weight, of_class in self._table.classes.items():
                members = [self._as_guess[member] for member in bit_list(of_class & group)]
                if members:
                    kept, _ = counters.highest(planes, mask_of(members))
                    gain = max(gain, kept + weight)
        if not required and len(self._gains) < MAX_COUNTED:
            self._gains[group] = gain
        return gain

    def _perfect(self, part: Mask) -> int:
        """The gain of a likeliest member that tells all the others apart."""
        weight, heaviest = self._table.weigh(part)
        if self._counts_own:
            return weight + heaviest
        return weight

    def _likely_shortfall(self, part: Mask, superset: Mask) -> float:
        """What counting a superset may be expected to show of a part."""
        size = superset.bit_count()
        weight, heaviest = self._table.weigh(superset)
        groups = min(size - 1, GROUPS_FACTOR * size**GROUPS_POWER)
        likely_gain = min(groups * heaviest, weight - 1) + heaviest
        return float(self._perfect(part) - likely_gain)

    def _lent(self, part: Mask, supersets: list[Mask]) -> int:
        """The part's shortfall, as far as the supersets that were counted show it."""
        perfect = self._perfect(part)
        gains = filter(None, map(self._gains.get, supersets))
        return perfect - min([perfect, *gains])

    def _members_shortfall(self, part: Mask) -> int:
        """What trying a small part's own members shows, which needs no count."""
        members = bit_list(part)
        facts = [self._table.facts[member] for member in members]
        excess, _ = least_excess(facts, self._table.weights_of(members))
        return excess

    def _supersets(self, part: Mask, questions: list[Mask]) -> list[Mask]:
        """The part, and the sets that fit only some of the clues of its reply."""
        everyone = self._table.all_candidates
        sets = [everyone]
        for having in questions:
            clue = having if having & part else everyone ^ having  # the candidates that fit it
            fitting_all_so_far = sets[-1]
            is_implied = fitting_all_so_far & clue == fitting_all_so_far
            if not is_implied and len(sets) < MAX_SUPERSETS:
                sets += [looser & clue for looser in sets]
        return [*sets, part]


def _largest(sets: list[Mask], most: float) -> Mask:
    """The largest of the sets that has no more than so many members."""
    sizes = list(map(int.bit_count, sets))
    largest = max([size for size in sizes if size <= most])
    return sets[sizes.index(largest)]
