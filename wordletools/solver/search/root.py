"""The first level of a search, where guesses are ranked, shared between processes and reported."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordletools.solver.bits.masks import Mask, bits, lowest
from wordletools.solver.search.branch import Search
from wordletools.solver.search.sieve import Sieve
from wordletools.solver.search.totals import Key, Totals
from wordletools.solver.workers import Workers
from wordletools.terms import Word

SIFTED = 20  # from so many guesses in a level, the sieve pays

Obscurity = Callable[[Word], int]  # from 0; of equal guesses, the least obscure wins


class Merit(NamedTuple):
    """What guesses are ranked by. Less is better."""

    total: int
    obscurity: int


Entry = tuple[Word, int, int]  # a guess, its bound, and the total that it has to beat


class Root:
    """Finds the `count` best guesses for a whole table, among those with totals under a limit."""

    def __init__(
        self, search: Search, key: Key, count: int, limit: int, obscurity: Obscurity
    ) -> None:
        self.is_cut_short = False  # by the budget, so that a better guess may have been missed
        self._search = search
        self._table = search.table
        self._key = key
        self._count = count
        self._obscurity = obscurity
        self._to_beat = Merit(limit, 0)
        self._ranking: Totals = []
        self._sieve = Sieve(search.table)
        self._most_kept, self._levels = search.floors.options(key)
        self._least, _ = search.floors.peeled(key, self._most_kept)

    def run(self, is_barred: Callable[[Word], bool], workers: Workers | None = None) -> Totals:
        """The winners. Workers judge with a stale limit, which costs time but changes no result."""
        entries = self._entries(is_barred)
        results = self._shared(entries, workers) if workers else map(self._judge, entries)
        for word, total in results:
            if total <= self._to_beat.total and self._merit((word, total)) < self._to_beat:
                self._admit(word, total)
        return self._ranking

    def _admit(self, word: Word, total: int) -> None:
        self._ranking.append((word, total))
        self._ranking.sort(key=self._merit)
        del self._ranking[self._count :]
        if len(self._ranking) == self._count:
            self._to_beat = self._merit(self._ranking[-1])

    def _merit(self, choice: tuple[Word, int]) -> Merit:
        word, total = choice
        return Merit(total, self._obscurity(word))

    def _judge(self, entry: Entry) -> tuple[Word, int]:
        word, bound, limit = entry
        total, _ = self._search.after(self._key, word, bound, self._most_kept, limit)
        return word, total

    def _entries(self, is_barred: Callable[[Word], bool]) -> Iterator[Entry]:
        """The guesses that could still get into the ranking, lowest bound first."""
        tried: set[Word] = set()  # a candidate is listed among the probes too
        for bound, guesses in self._levels:
            least = max(bound, self._least)
            if Merit(least, 0) >= self._to_beat:
                return
            for word in self._words_of(guesses, bound):
                limit = self._limit_for(word)
                if least >= limit:
                    break  # within a level, the better-known words come first
                is_full = len(tried) >= self._count
                if is_full and not self._search.budget.allows(len(tried), self._to_beat.total):
                    self.is_cut_short = True
                    return
                if word not in tried and not is_barred(word):
                    tried.add(word)
                    yield word, bound, limit

    def _limit_for(self, word: Word) -> int:
        """A better-known word need only equal the total to beat."""
        total, obscurity = self._to_beat
        if obscurity and self._obscurity(word) < obscurity:
            return total + 1
        return total

    def _words_of(self, guesses: Mask, bound: int) -> Iterator[Word]:
        is_plain_proof = self._search.budget.is_endless and not self._table.weights
        if is_plain_proof and guesses.bit_count() >= SIFTED:
            return self._sifted(guesses, bound)
        return map(self._table.word, bits(guesses))

    def _sifted(self, guesses: Mask, bound: int) -> Iterator[Word]:
        """The words of a level, less those that the sieve rules out as earlier ones are judged."""
        table = self._table
        _, _, required = self._key
        counted = self._search.floors.most_groups
        self._sieve.add(table.all_candidates, self._most_kept)
        guesses = self._sieve.passing(guesses, self._to_beat.total - bound)
        while guesses:
            number = lowest(guesses)
            guesses ^= 1 << number
            word = table.word(number)
            yield word
            group = self._sieve.typical_group(word)
            if self._sieve.add(group, counted.get((group, required), table.size)):
                guesses = self._sieve.passing(guesses, self._to_beat.total - bound)

    def _shared(self, entries: Iterator[Entry], workers: Workers) -> Iterator[tuple[Word, int]]:
        """As mapping `_judge`, but among the workers, and with reports of progress."""
        table = self._table
        levels = list(self._levels)
        self._levels = iter(levels)
        probes_by_bound = [(bound, (level >> table.offset).bit_count()) for bound, level in levels]
        weight, _ = table.weigh(table.all_candidates)
        for done, result in enumerate(workers.spread(self._judge, entries), 1):
            yield result
            hopeful = sum(count for bound, count in probes_by_bound if bound < self._to_beat.total)
            leader = ""
            if self._ranking:
                word, total = self._ranking[0]
                leader = f"{word} {total / weight:.4f}"
            workers.report("guesses", done, max(done, hopeful), leader)
