"""The first level of a search, where guesses are ranked, shared between processes and reported on."""

from collections.abc import Callable, Iterator

from wordletools.solver.bits.index import Facts, Mask, bits
from wordletools.solver.search.branch import Search
from wordletools.solver.search.sieve import Sieve
from wordletools.solver.workers import Workers
from wordletools.terms import Word

SIFTED = 20  # from so many guesses in a level, the sieve pays

Totals = list[tuple[Word, int]]  # guesses with their totals, best first
Entry = tuple[Word, int, int]  # a guess, its bound, and the total that it has to beat
Obscurity = Callable[
    [Word], int
]  # 0 for an everyday word; of equal guesses, the least obscure wins


class Root:
    """Finds the `count` best guesses for a whole table, among those with totals under a limit."""

    def __init__(
        self,
        search: Search,
        turns: int,
        required: Facts,
        count: int,
        limit: int,
        obscurity: Obscurity,
    ) -> None:
        self.is_cut_short = False  # by the budget, so that a better guess may have been passed over
        self._search = search
        self._key = search.table.all_candidates, turns, required
        self._count = count
        self._obscurity = obscurity
        self._bar = limit, 0  # the total and the obscurity to beat
        self._ranking: Totals = []
        self._sieve = Sieve(search.table)
        self._most_groups, self._levels = search.options(*self._key)
        self._least = search.peeled(self._key, self._most_groups)[0]

    def run(self, barred: set[Word], workers: Workers | None = None) -> Totals:
        """The winners. Workers judge with a stale limit, which costs time but changes no result."""
        entries = self._entries(barred)
        for word, total in (
            self._reported(entries, workers) if workers else map(self._judge, entries)
        ):
            if total <= self._bar[0] and self._merit((word, total)) < self._bar:
                self._ranking = sorted([*self._ranking, (word, total)], key=self._merit)[
                    : self._count
                ]
                if len(self._ranking) == self._count:
                    self._bar = self._merit(self._ranking[-1])
        return self._ranking

    def _reported(self, entries: Iterator[Entry], workers: Workers) -> Iterator[tuple[Word, int]]:
        size, levels = self._search.table.size, list(self._levels)
        self._levels = iter(levels)
        # Candidates are listed again among the probes, so only those count.
        waiting = [
            (bound, (guesses >> self._search.table.offset).bit_count()) for bound, guesses in levels
        ]
        for done, result in enumerate(workers.spread(self._judge, entries), 1):
            yield result
            total = sum(count for bound, count in waiting if bound < self._bar[0])
            leader = [f"{word} {total / size:.4f}" for word, total in self._ranking[:1]]
            workers.report("guesses", done, max(done, total), *leader)

    def _merit(self, choice: tuple[Word, int]) -> tuple[int, int]:
        return choice[1], self._obscurity(choice[0])

    def _entries(self, barred: set[Word]) -> Iterator[Entry]:
        tried: set[Word] = set()
        allows = self._search.budget.allows
        for bound, guesses in self._levels:
            least = max(bound, self._least)
            if (least, 0) >= self._bar:
                return
            for word in self._sifted(guesses, bound):
                total, obscurity = self._bar
                limit = total + 1 if obscurity and self._obscurity(word) < obscurity else total
                if least >= limit:
                    break  # within a level, the better-known words come first
                if len(tried) >= self._count and not allows(len(tried), total):
                    self.is_cut_short = True
                    return
                if (
                    word not in tried and word not in barred
                ):  # a candidate is listed among the probes too
                    tried.add(word)
                    yield word, bound, limit

    def _sifted(self, guesses: Mask, bound: int) -> Iterator[Word]:
        """The words of a level, less those that the sieve comes to rule out as the earlier ones are judged."""
        search, table, required = self._search, self._search.table, self._key[2]
        if guesses.bit_count() < SIFTED or table.weights or not search.budget.is_endless:
            yield from map(table.word, bits(guesses))
            return
        self._sieve.add(table.all_candidates, self._most_groups)
        guesses = self._sieve.passing(guesses, self._bar[0] - bound)
        while guesses:
            lowest = guesses & -guesses
            guesses ^= lowest
            yield (word := table.word(lowest.bit_length() - 1))
            group = self._sieve.typical_group(word)
            if self._sieve.add(group, search.most_groups.get((group, required), table.size)):
                guesses = self._sieve.passing(guesses, self._bar[0] - bound)

    def _judge(self, entry: Entry) -> tuple[Word, int]:
        word, bound, limit = entry
        return word, self._search.after(self._key, word, bound, self._most_groups, limit)[0]
