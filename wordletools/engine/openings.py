"""Proofs about openings: words that are played in order, whatever the replies short of a win.

Two answers stay together if no word of the opening tells them apart. So to the search, parse+clint
is one guess that has the facts of both words, and takes two turns.

If it makes k groups of n answers, its bound is 4n - k. One count gives that k for every second word
at once, and few of them have a bound under the total of the best.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, reduce
from operator import or_

from wordletools.engine import counters
from wordletools.engine.budget import Budget
from wordletools.engine.counters import Planes
from wordletools.engine.facts import Facts, Index
from wordletools.engine.fewest import Search, WideSearch
from wordletools.engine.position import Position, least_total
from wordletools.engine.sightings import Sightings
from wordletools.engine.workers import Workers
from wordletools.formats.word import OPENING_SIGN
from wordletools.terms import Word

MANY = 30  # openings; preparing takes about as long as so many would without it
COMMON_REPLY = 10  # answers. Leaving out rarer replies halves a count, and lets few more words by

Hopeful = tuple[int, Word]  # the bound of an opening if this word is added to it


class Openings:
    """The openings of one position."""

    def __init__(self, position: Position, probes: Index, workers: Workers) -> None:
        self._position = position
        self._workers = workers
        self._table = position.full_table(probes)
        self._search = Search(self._table, Budget())
        self._sightings: Sightings | None = None
        self._guesses = probes  # as the counts number them
        weights = position.weights or [1] * len(position.candidates)
        self._weight_of = dict(zip(position.candidates, weights, strict=True))
        # No guess makes more groups than there are patterns.
        self._most_kept = sum(weights[: 3**probes.alphabet.length])

    def prepare(self, totals: int, next_words: int) -> None:
        """Spend a few seconds now, if that pays for so many totals and next words to come."""
        table = self._table
        if totals >= MANY and table.is_wide:
            self._search = WideSearch(table, self._workers)
        if next_words >= MANY and table.is_wide:
            self._sightings = Sightings(table, self._workers, least=COMMON_REPLY)
            self._guesses = self._sightings.guesses

    def total(self, opening: Sequence[Word], limit: int) -> int:
        """The least total with this opening if it is under the limit, or else some bound."""
        asked = self._asked(opening)
        # Each group ends up with the weight of its heaviest member, which is entered last.
        replies = map(asked.__and__, reversed(self._table.facts))
        heaviest = dict(zip(replies, reversed(self._weight_of.values()), strict=True))
        everyone, turns, required = self._position.key
        bound = self._bound(opening, sum(heaviest.values()), turns - len(opening))
        if bound >= limit:
            return bound
        key = everyone, turns - len(opening) + 1, required
        guess = OPENING_SIGN.join(opening)
        total, _ = self._search.after(key, guess, bound, self._most_kept, limit)
        return total

    def best_next(
        self, opening: Sequence[Word], hopefuls: list[Hopeful], limit: int
    ) -> Word | None:
        """The hopeful with the least total, if that is under the limit. The alphabet ends a tie."""
        best: tuple[int, Word] | None = None
        for done, (bound, word) in enumerate(hopefuls):
            if bound >= limit:
                break
            self._workers.report("guesses", done, bisect(hopefuls, (limit, "")))
            total = self.total([*opening, word], limit)
            if total < limit and (not best or (total, word) < best):
                best = total, word
                limit = total + 1
        return best[1] if best else None

    def hopefuls(self, opening: Sequence[Word], limit: int) -> list[Hopeful]:
        """The guesses whose bound as the next word is under the limit, lowest first."""
        asked = self._asked(opening)
        groups = defaultdict(list)
        for member, facts in enumerate(self._table.facts):
            groups[asked & facts].append(member)
        gains = counters.total([self._kept_weights(list(groups.values())), self._own])

        # Late games are left for `total` to find, so the turns are taken to be ample.
        without_gain = self._bound([*opening, ""], kept=0, turns=2)
        guesses = self._guesses
        levels = counters.levels(gains, guesses.everything, without_gain - limit + 1)
        return sorted(
            (without_gain - gain, word) for gain, level in levels for word in guesses.select(level)
        )

    def _kept_weights(self, groups: list[list[int]]) -> Planes:
        """For every guess, at least the weight that it keeps from colliding in these groups."""
        if self._sightings:
            return self._sightings.kept_weights(groups)
        table = self._table
        counts = [table.extra_groups(members, is_weighed=True) for members in groups]
        firsts = [members[0] for members in groups]
        counts.append(counters.add([table.all_guesses] * len(firsts), table.weights_of(firsts)))
        return [plane >> table.offset for plane in counters.total(counts)]

    @cached_property
    def _own(self) -> Planes:
        """The weight of each guess, which saves a turn by being played as the answer."""
        words = self._guesses.words
        return counters.from_counts([self._weight_of.get(word, 0) for word in words])

    def _asked(self, opening: Sequence[Word]) -> Facts:
        return reduce(or_, map(self._table.alphabet.__getitem__, opening))

    def _bound(self, opening: Sequence[Word], kept: int, turns: int) -> int:
        """The total if the next guess wins the kept weight, and the one after it all the rest."""
        won = [self._weight_of.get(word, 0) for word in opening]
        left = self._position.weight - sum(won)
        guesses = sum(turn * weight for turn, weight in enumerate(won, 1)) + len(opening) * left
        return guesses + least_total(left, kept - sum(won), turns)
