"""The `search` and `optimal` strategies: sets a search up for one position.

Nothing is kept from one position to the next, so a guess never depends on earlier searches.
"""

from collections.abc import Sequence
from math import fsum, log

from wordletools.solver.bits.index import FEW, Facts, Index, Weights, best_member, split
from wordletools.solver.bits.table import Table
from wordletools.solver.odds import Odds, Ranking, weights_of
from wordletools.solver.search.branch import ENDLESS, LATE, Budget, Search, least_total
from wordletools.solver.search.probes import shortlist, worth_trying
from wordletools.solver.search.root import Obscurity, Root, Totals
from wordletools.solver.workers import Workers
from wordletools.terms import Word

WIDTH = 30  # guesses that `search` tries in each position
ODDS_WIDTH = 12  # and under unequal odds, whose bounds tie less often
WORK = 3_000_000  # pairs that it may compare before it stops looking for better: about a second
SHARED = 100  # from this many candidates, a proof is worth sharing out and reporting on
WIDE = range(
    900, 6000
)  # candidates for which a proof's first level pays for its own tables, and they fit
HUGE = 700  # past this many candidates, `search` only plays out a few promising guesses
PLAYED_OUT = 4000  # candidates times guesses played out; a larger set gets estimates


class Lookahead:
    """Finds the guesses with the least totals: proven if it has `workers`, else the best within a budget."""

    def __init__(
        self,
        guesses: Index,
        hard: bool,
        odds: Odds,
        obscurity: Obscurity,
        workers: Workers | None = None,
    ) -> None:
        self.guesses, self.alphabet, self.hard = guesses, guesses.alphabet, hard
        self.odds, self.obscurity, self.workers = odds, obscurity, workers
        self._spent = 0  # work, in all its searches

    def rank(
        self, candidates: Sequence[Word], turns: int, required: Facts, count: int = 1
    ) -> Ranking:
        """The best guesses, each with the guesses that it takes on average. A proof gives only sure wins."""
        if turns < 1 and self.workers:
            return Ranking()
        if turns < 1:
            turns = len(candidates)  # the game is lost, and only the guesses are left to count
        if len(candidates) > HUGE and not self.workers:
            return self._of_a_huge_set(candidates, turns, required, count)
        weights = weights_of(candidates, self.odds)
        totals, is_shortlist = self._totals(candidates, weights, turns, required, count)
        ranking = Ranking(
            (word, total % LATE / (sum(weights) or len(candidates))) for word, total in totals
        )
        ranking.is_shortlist = is_shortlist
        return ranking

    def mean_after(
        self, guess: Word, candidates: Sequence[Word], turns: int, required: Facts, work: int
    ) -> float:
        """The guesses that it takes on average to play this one and then follow `search`.

        Groups are searched, smallest first, until the work is spent. The rest are estimated.
        """
        means, end = [], self._spent + work
        groups = split((word for word in candidates if word != guess), guess, self.alphabet)
        for shown, part in sorted(groups.items(), key=lambda group: len(group[1])):
            if self._spent >= end or len(candidates) > PLAYED_OUT or len(part) > HUGE:
                mean = self._estimate(part)
            else:
                mean = self.rank(part, turns - 1, required | shown if self.hard else 0)[0][1]
            means.append(mean * self._mass(part))
        return 1 + fsum(means) / self._mass(candidates)

    def _mass(self, words: Sequence[Word]) -> float:
        return fsum(self.odds.get(word, 1) for word in words)

    def _estimate(self, words: Sequence[Word]) -> float:
        """A mean without a search: a line in the entropy, through the means of groups of `classic`."""
        mass = self._mass(words)
        entropy = (
            log(mass)
            - fsum(odds * log(odds) for odds in (self.odds.get(word, 1) for word in words)) / mass
        )
        return min(1 + 0.72 * entropy, 1.4 + 0.26 * entropy)

    def _totals(
        self, candidates: Sequence[Word], weights: Weights, turns: int, required: Facts, count: int
    ) -> tuple[Totals, bool]:
        best = self._obvious(candidates, weights, turns)
        if not best:
            probes = worth_trying(candidates, self.guesses, required, self.hard)
            table = Table(candidates, probes, required, weights)
            if self.workers and probes is self.guesses:
                return self._search(table, turns, required, count, set())
            best = self._search(table, turns, required, 1, set())[0]
        if not best or count == 1 or len(candidates) == 1:
            return best, False
        # Runners-up get a pass of their own, so that the count never changes the best guess.
        table = Table(candidates, self.guesses, required, weights)
        others, is_shortlist = self._search(table, turns, required, count - 1, {best[0][0]})
        return best + others, is_shortlist

    def _obvious(self, candidates: Sequence[Word], weights: Weights, turns: int) -> Totals:
        """A member with at most one collision, whose total no probe can beat."""
        size = len(candidates)
        if size <= FEW and turns >= min(size, 2):
            at, collisions, cost = best_member(candidates, weights, self.alphabet)
            own = weights[at] if weights else 1
            wins_ties = cost == own and not self.obscurity(candidates[at])
            if not collisions or (collisions == 1 and turns > 2 and (cost < own or wins_ties)):
                return [(candidates[at], least_total(sum(weights) or size, own, turns) + cost)]
        return []

    def _search(
        self, table: Table, turns: int, required: Facts, count: int, barred: set[Word]
    ) -> tuple[Totals, bool]:
        shared = (
            self.workers
            if self.workers and self.workers.is_active and table.size >= SHARED
            else None
        )

        def attempt(count: int, barred: set[Word], limit: int) -> tuple[Totals, bool]:
            search = self._searcher(table, turns)
            root = Root(search, turns, required, count, limit, self.obscurity)
            totals = root.run(barred, shared)
            self._spent += search.budget.spent
            return totals, root.is_cut_short

        sure, is_cut_short = attempt(count, barred, LATE)
        if len(sure) == count or self.workers:
            return sure, is_cut_short
        # Short of sure wins, it settles for losing the fewest games.
        others, is_cut_again = attempt(
            count - len(sure), barred | {word for word, _ in sure}, ENDLESS
        )
        return sure + others, is_cut_short or is_cut_again

    def _searcher(self, table: Table, turns: int) -> Search:
        if not self.workers:
            return Search(table, self.hard, Budget(ODDS_WIDTH if table.weights else WIDTH, WORK))
        if table.size not in WIDE or turns < 3:
            return Search(table, self.hard, Budget())
        from wordletools.solver.search.wide import WideSearch

        return WideSearch(table, self.hard, self.workers)

    def _of_a_huge_set(
        self, candidates: Sequence[Word], turns: int, required: Facts, count: int
    ) -> Ranking:
        legal = [] if turns == 1 else self.guesses.select(self.guesses.matching(required))
        words = candidates[:count] if turns == 1 else shortlist(candidates, legal, max(4, count))

        def judged(words: Sequence[Word]) -> list[tuple[Word, float]]:
            means = [
                (word, self.mean_after(word, candidates, turns, required, WORK // 3))
                for word in words
            ]
            return sorted(means, key=lambda choice: choice[1])

        tries = min(4, 2 * PLAYED_OUT // len(candidates)) if len(candidates) <= PLAYED_OUT else 4
        best, *others = judged(words[:tries])
        ranking = Ranking(
            [best, *sorted(others + judged(words[tries:count]), key=lambda choice: choice[1])][
                :count
            ]
        )
        ranking.is_shortlist = True
        return ranking
