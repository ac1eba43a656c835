"""The first level of a search, where guesses are ranked, shared between processes and reported on."""

from collections.abc import Callable, Iterator

from wordletools.engine.bits.index import Facts, bits
from wordletools.engine.search.branch import Search
from wordletools.engine.workers import Workers
from wordletools.rules import Word

Totals = list[tuple[Word, int]]  # guesses with their totals, best first
Entry = tuple[Word, int, int]  # a guess, its bound, and the total that it has to beat
Obscurity = Callable[[Word], int]  # 0 for an everyday word; of equal guesses, the least obscure wins


class Root:
    """Finds the `count` best guesses for a whole table, among those with totals under a limit."""

    def __init__(
        self, search: Search, turns: int, required: Facts, count: int, limit: int, obscurity: Obscurity
    ) -> None:
        self.is_cut_short = False  # by the budget, so that a better guess may have been passed over
        self._search = search
        self._key = search.table.all_candidates, turns, required
        self._count = count
        self._obscurity = obscurity
        self._bar = limit, 0  # the total and the obscurity to beat
        self._ranking: Totals = []
        self._most_groups, self._levels = search.options(*self._key)

    def run(self, barred: set[Word], workers: Workers | None = None) -> Totals:
        """The winners. Workers judge with a stale limit, which costs time but changes no result."""
        waiting = []
        if workers:
            levels = list(self._levels)
            self._levels = iter(levels)
            # For the progress line. Candidates are listed again among the probes, so only those count.
            waiting = [(bound, (guesses >> self._search.table.size).bit_count()) for bound, guesses in levels]
        entries = sum(size for _, size in waiting)
        for done, (word, total) in enumerate((workers or Workers()).spread(self._judge, self._entries(barred)), 1):
            if self._merit((word, total)) < self._bar:
                self._ranking = sorted([*self._ranking, (word, total)], key=self._merit)[: self._count]
                if len(self._ranking) == self._count:
                    self._bar = self._merit(self._ranking[-1])
                entries = sum(size for bound, size in waiting if bound < self._bar[0])
            if workers:
                leader = [f"{word} {total / self._search.table.size:.4f}" for word, total in self._ranking[:1]]
                workers.report("guesses", done, max(done, entries), *leader)
        return self._ranking

    def _merit(self, choice: tuple[Word, int]) -> tuple[int, int]:
        return choice[1], self._obscurity(choice[0])

    def _entries(self, barred: set[Word]) -> Iterator[Entry]:
        tried: set[Word] = set()
        for bound, guesses in self._levels:
            if (bound, 0) >= self._bar:
                return
            for word in map(self._search.table.word, bits(guesses)):
                total, obscurity = self._bar
                limit = total + 1 if self._obscurity(word) < obscurity else total
                if bound >= limit:
                    break  # within a level, the better-known words come first
                if len(tried) >= self._count and not self._search.budget.allows(len(tried), total):
                    self.is_cut_short = True
                    return
                if word not in tried and word not in barred:  # a candidate is listed among the probes too
                    tried.add(word)
                    yield word, bound, limit

    def _judge(self, entry: Entry) -> tuple[Word, int]:
        word, bound, limit = entry
        asked = self._search.table.alphabet[word]
        return word, self._search.after(self._key, asked, bound, self._most_groups, limit)[0]
