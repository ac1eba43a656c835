"""The first level of a search, where guesses are ranked, shared between processes and reported on."""

from collections.abc import Iterator
from itertools import chain

from wordletools.engine.bits.index import Facts, bits
from wordletools.engine.search.branch import Search
from wordletools.engine.workers import Workers
from wordletools.rules import Word

Ranking = list[tuple[Word, int]]  # guesses with their totals, best first
Entry = tuple[Word, int, int]  # a guess, its bound, and the total that it has to beat


class Root:
    """Finds the `count` best guesses for a whole table, among those with totals under a limit."""

    def __init__(self, search: Search, turns: int, required: Facts, count: int, limit: int) -> None:
        self._search = search
        self._key = search.table.all_candidates, turns, required
        self._count = count
        self._limit = limit
        self._ranking: Ranking = []
        self._levels = search.options(*self._key)
        first = next(self._levels)  # any member splits two or more candidates, so there is one
        self._most_groups = first[1]
        self._levels = chain([first], self._levels)

    def run(self, barred: set[Word], workers: Workers | None = None) -> Ranking:
        """The winners. A workers's workers judge with a stale limit, which costs time but changes no result."""
        waiting = []
        if workers:
            levels = list(self._levels)
            self._levels = iter(levels)
            # For the progress line. Candidates are listed again among the probes, so only those count.
            waiting = [(bound, (guesses >> self._search.table.size).bit_count()) for bound, _, guesses in levels]
        entries = sum(size for _, size in waiting)
        for done, (word, total) in enumerate((workers or Workers()).spread(self._judge, self._entries(barred)), 1):
            if total < self._limit:
                self._admit(word, total)
                entries = sum(size for bound, size in waiting if bound < self._limit)
            if workers:
                workers.report("guesses", done, max(done, entries), self._leader())
        return self._ranking

    def _entries(self, barred: set[Word]) -> Iterator[Entry]:
        tried: set[Word] = set()
        for bound, _, guesses in self._levels:
            for guess in bits(guesses):
                has_room = len(tried) < self._count or self._search.budget.allows(len(tried), self._limit)
                if bound >= self._limit or not has_room:
                    return
                word = self._search.table.word(guess)
                if word not in tried and word not in barred:  # a candidate is listed among the probes too
                    tried.add(word)
                    yield word, bound, self._limit

    def _judge(self, entry: Entry) -> tuple[Word, int]:
        word, bound, limit = entry
        asked = self._search.table.alphabet[word]
        return word, self._search.after(self._key, asked, bound, self._most_groups, limit)[0]

    def _admit(self, word: Word, total: int) -> None:
        self._ranking = sorted([*self._ranking, (word, total)], key=lambda choice: choice[1])[: self._count]
        if len(self._ranking) == self._count:
            self._limit = self._ranking[-1][1]

    def _leader(self) -> str:
        if not self._ranking:
            return ""
        word, total = self._ranking[0]
        return f"{word} {total / self._search.table.size:.4f}"
