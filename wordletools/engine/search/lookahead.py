"""The `search` and `optimal` strategies: sets a search up for one position.

Nothing is kept from one position to the next, so a guess never depends on earlier searches.
"""

from collections.abc import Sequence

from wordletools.engine.bits.index import FEW, Facts, Index, best_member, split
from wordletools.engine.bits.table import Table
from wordletools.engine.search.branch import ENDLESS, LATE, Budget, Search, least_total
from wordletools.engine.search.probes import shortlist, worth_trying
from wordletools.engine.search.root import Ranking, Root
from wordletools.engine.workers import Workers
from wordletools.rules import Word

WIDTH = 30  # guesses that `search` tries in each position
WORK = 3_000_000  # pairs that it may compare before it stops looking for better: about a second
SHARED = 100  # from this many candidates, a proof is worth sharing out and reporting on
HUGE = 1000  # past this many candidates, `search` only plays out a few promising guesses
PLAYED_OUT = 12_000  # candidates times guesses played out, for a huge set


class Lookahead:
    """Finds the guesses with the least totals: proven if `exact`, else the best within a budget."""

    def __init__(self, guesses: Index, hard: bool, exact: bool, workers: Workers) -> None:
        self.guesses = guesses
        self.alphabet = guesses.alphabet
        self.hard = hard
        self.exact = exact
        self.workers = workers

    def rank(self, candidates: Sequence[Word], turns: int, required: Facts, count: int = 1) -> Ranking:
        """The best guesses for some sorted candidates. If exact, only those sure to win in time."""
        size = len(candidates)
        if turns < 1:
            late = [] if self.exact else self.rank(candidates, size, required, count)
            return [(word, total + LATE * size) for word, total in late]
        if size > HUGE and not self.exact:
            return self._play_out(candidates, turns, required, count)
        best = self._obvious(candidates, turns)
        if not best:
            table = Table(candidates, worth_trying(candidates, self.guesses, required, self.hard), required)
            best = self._search(table, turns, required, 1, set())
        if best and count > 1 and size > 1:
            # Runners-up get a pass of their own, so that the count never changes the best guess.
            best += self._search(Table(candidates, self.guesses, required), turns, required, count - 1, {best[0][0]})
        return best

    def total_after(self, guess: Word, candidates: Sequence[Word], turns: int, required: Facts) -> int:
        """The total if this guess comes next. Not for exact searches, which may find no way on."""
        parts = split((word for word in candidates if word != guess), guess, self.alphabet)
        return len(candidates) + sum(
            self.rank(part, turns - 1, required | shown if self.hard else 0)[0][1] for shown, part in parts.items()
        )

    def _obvious(self, candidates: Sequence[Word], turns: int) -> Ranking:
        """A member that meets least_total, or that misses it by one when none meets it."""
        size = len(candidates)
        if size <= FEW and turns >= min(size, 2):
            word, collisions = best_member(candidates, self.alphabet)
            if collisions == 0 or (collisions == 1 and turns > 2):
                return [(word, least_total(size, turns) + collisions)]
        return []

    def _search(self, table: Table, turns: int, required: Facts, count: int, barred: set[Word]) -> Ranking:
        if self.exact:
            root = Root(Search(table, self.hard, Budget()), turns, required, count, LATE)
            return root.run(barred, self.workers if table.size >= SHARED else None)

        def attempt(count: int, barred: set[Word], limit: int) -> Ranking:
            return Root(Search(table, self.hard, Budget(WIDTH, WORK)), turns, required, count, limit).run(barred)

        sure = attempt(count, barred, LATE)
        if len(sure) == count:
            return sure
        # Short of sure wins, it settles for losing the fewest games.
        return sure + attempt(count - len(sure), barred | {word for word, _ in sure}, ENDLESS)

    def _play_out(self, candidates: Sequence[Word], turns: int, required: Facts, count: int) -> Ranking:
        legal = [] if turns == 1 else self.guesses.select(self.guesses.matching(required))
        tries = max(1, min(4, PLAYED_OUT // len(candidates)))
        words = shortlist(candidates, legal, max(tries, count))
        totals = [(word, self.total_after(word, candidates, turns, required)) for word in words]
        best = min(totals[:tries], key=lambda choice: choice[1])
        totals.remove(best)
        return [best, *sorted(totals, key=lambda choice: choice[1])][:count]
