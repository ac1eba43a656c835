"""The first level of a proof over a whole list, where thousands of guesses have to be ruled out.

Nearly all fall to the bound that looks two guesses ahead, so the work is to find the most groups that any
guess makes of each large part. No guess makes more of a part than of a set that holds it. So it first counts
a somewhat larger set, made by ignoring some of the guess's letters, which similar guesses will meet again.
"""

from wordletools.solver.bits import counters
from wordletools.solver.bits.index import Facts, Mask, listed
from wordletools.solver.bits.sightings import Sightings
from wordletools.solver.bits.table import Table
from wordletools.solver.search.branch import SMALL, Budget, Key, Search, least_total
from wordletools.solver.workers import Workers
from wordletools.terms import Word

LOOSENESS = (
    22  # the more excess there seems to be to spare, the larger the sets that are counted first
)
OVERHEAD = 30  # a count takes as long as so many more members would
MAX_CLUES = 7  # of a reply, whose every subset is tried
MAX_COUNTED = 200_000  # sets that are remembered


def _likely_savings(size: int) -> float:
    """As in the parts of `classic`. It decides only what is counted first."""
    return float(min(size - 1, 4.2 * size**0.53))


def _largest(sets: list[Mask], most: float) -> Mask:
    return max([each for each in sets if each.bit_count() <= most], key=int.bit_count)


def _worth(group: Mask, savings: int) -> float:
    """What counting a set may take off the savings known so far, for the time that it takes."""
    return (savings - _likely_savings(group.bit_count())) / (group.bit_count() + OVERHEAD)


class WideSearch(Search):
    """For a table with equal odds."""

    def __init__(self, table: Table, hard: bool, workers: Workers) -> None:
        super().__init__(table, hard, Budget())
        guesses = list(dict.fromkeys([*table.candidates, *table.probes.words]))
        self._sightings = Sightings(
            table.candidates,
            guesses,
            table.alphabet,
            lambda done: workers.report("answers prepared", done, table.size),
        )
        places = {word: place for place, word in enumerate(self._sightings.guesses.words)}
        self._places = [places[word] for word in table.candidates]
        self._counted: dict[Mask, int] = {}  # by a set, its _savings

    def after(
        self, key: Key, guess: Word, bound: int, most_groups: int, limit: int
    ) -> tuple[int, Key | None]:
        is_first = key[0] == self.table.all_candidates and key[1] > 3
        least = bound + self._excess(key[0], guess, limit - bound) if is_first else bound
        return (
            (least, None)
            if least >= limit
            else super().after(key, guess, bound, most_groups, limit)
        )

    def _excess(self, group: Mask, guess: Word, enough: int) -> int:
        """A bound on what the parts cost beyond their least totals. It stops at enough."""
        parts = sorted(self.table.large_groups(group, guess), key=int.bit_count, reverse=True)
        supersets = {
            part: self._supersets(part, guess) for part in parts if part.bit_count() > SMALL
        }
        excess = {part: self._lent(sets, part) for part, sets in supersets.items()}
        if (total := sum(excess.values())) < enough:
            total += sum(
                self.table.member_collisions(listed(part)) > 0 for part in parts[len(supersets) :]
            )
        spare = (
            total
            - sum(excess.values())
            + sum(size - _likely_savings(size) for size in map(int.bit_count, supersets))
            - enough
        )
        for looseness in (1 + LOOSENESS * max(0, spare) / self.table.size, 1):
            if total >= enough:
                break
            chosen = {
                part: _largest(sets, looseness * part.bit_count())
                for part, sets in supersets.items()
            }
            for part in sorted(
                chosen, key=lambda part: -_worth(chosen[part], part.bit_count() - excess[part])
            ):
                if (gain := part.bit_count() - self._savings(chosen[part]) - excess[part]) > 0:
                    total, excess[part] = total + gain, excess[part] + gain
                    if total >= enough:
                        return total
        return total

    def _supersets(self, part: Mask, guess: Word) -> list[Mask]:
        """The part, and the sets that fit only some of what its reply says."""
        everything, clues = self.table.all_candidates, list[Mask]()
        for having in self.table.questions(guess):
            clue = having if having & part else everything ^ having
            if all(other & clue != other for other in clues):
                clues.append(clue)
        sets = [everything]
        for clue in clues[:MAX_CLUES]:
            sets += [each & clue for each in sets]
        return [*sets, part]

    def _lent(self, supersets: list[Mask], part: Mask) -> int:
        """The part's excess, as far as the supersets that were counted show it."""
        size = part.bit_count()
        return size - min([size, *filter(None, map(self._counted.get, supersets))])

    def _savings(self, group: Mask, required: Facts = 0) -> int:
        """The most groups that any guess makes of a set, less one unless a member makes them."""
        if required or not (found := self._counted.get(group)):
            members = listed(group)
            most, best = counters.highest(
                self._sightings.groups(members), self._sightings.guesses.matching(required)
            )
            found = (
                most if any(best >> self._places[member] & 1 for member in members) else most - 1
            )
            if not required and len(self._counted) < MAX_COUNTED:
                self._counted[group] = found
        return found

    def floor(self, key: Key) -> int:
        group, turns, required = key
        if (size := group.bit_count()) <= SMALL or turns < 3:
            return super().floor(key)
        return least_total(size, 1, turns) + size - self._savings(group, required)
