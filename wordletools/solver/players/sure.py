"""`sure`: some guess after which every game can be won in time. It takes the first one found."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from wordletools.solver.bits import counters
from wordletools.solver.bits.masks import Mask, bits, listed
from wordletools.solver.choice import Ranking
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.search.members import QUICK_GROUP, best_member
from wordletools.solver.search.problem import Problem
from wordletools.solver.search.sure import EXACT_TURNS, UNSURE, WON, Sure
from wordletools.solver.search.totals import ENDLESS
from wordletools.solver.setting import Position
from wordletools.solver.workers import Workers
from wordletools.terms import Word

WIDTHS = (3, 12, 50, 200, 1000)  # of the searches that come before the full one
CERTAIN = 1.0


class Player(BasePlayer):
    """The score is the chance of winning in time, which is always 1."""

    def rank(self, position: Position, count: int) -> Ranking:
        found: dict[Word, float] = {}
        for word in self.winners(self.setting.problem(position)):
            found[word] = CERTAIN
            if len(found) == count:
                break
        return Ranking(list(found.items()))

    def winners(self, problem: Problem) -> Iterator[Word]:
        """Every useful guess that is sure to win, the easiest to find first. Some come twice."""
        size = len(problem.candidates)
        if problem.turns < min(size, 2):
            return
        if size <= QUICK_GROUP:
            member = best_member([self.setting.alphabet[word] for word in problem.candidates], ())
            if size == 1 or member.collisions + 2 <= problem.turns:
                yield problem.candidates[member.number]
        if size == 1:
            return
        table = problem.full_table(self.setting.probes)
        if problem.turns == 2:
            planes = table.extra_groups(listed(table.all_candidates))
            for _, guesses in counters.levels(planes, table.all_guesses, least=size - 1):
                yield from map(table.word, bits(guesses))
        else:
            yield from self._searched(Sure(table), problem)

    def _searched(self, search: Sure, problem: Problem) -> Iterator[Word]:
        """Narrow searches come first, because one wrong guess can take very long to rule out."""
        if problem.turns > EXACT_TURNS + 1:
            for width in WIDTHS:
                search.width = width
                yield from self._winning(search, problem, Workers(), most=width)
        search.width = ENDLESS
        yield from self._winning(search, problem, self.workers_for(search.table.size))

    def _winning(
        self, search: Sure, problem: Problem, workers: Workers, most: int | None = None
    ) -> Iterator[Word]:
        """A full search gives each guess the same verdict in any process, so it can be shared."""
        table = search.table
        key = problem.key
        hopeful, _ = search.untrapped(key)
        total = hopeful.bit_count()

        def still_hopeful() -> Iterator[Word]:
            for level in search.by_promise(key, hopeful):
                yield from (table.word(guess) for guess in bits(level) if (hopeful >> guess) & 1)

        def judge(guess: Word) -> tuple[Word, Mask, Mask]:
            if problem.turns == EXACT_TURNS + 1:
                return guess, *search.after_core(key, guess, hopeful)
            return guess, *search.after(key, guess)

        with closing(workers.spread(judge, islice(still_hopeful(), most))) as verdicts:
            for done, (guess, verdict, escapes) in enumerate(verdicts, 1):
                if verdict == WON:
                    yield guess
                elif verdict != UNSURE:
                    hopeful &= escapes
                workers.report("guesses", done, total)
