"""`wins`: the guess with which most games, by their odds, are won in time. That is proven."""

from collections.abc import Callable, Iterator

from wordletools.solver.bits import counters
from wordletools.solver.bits.masks import bits, listed
from wordletools.solver.bits.table import Table
from wordletools.solver.choice import Ranking
from wordletools.solver.players import sure
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.search.problem import Problem
from wordletools.solver.search.supersets import Supersets, is_wide
from wordletools.solver.search.totals import ENDLESS
from wordletools.solver.search.wins import Wins
from wordletools.solver.setting import Position
from wordletools.solver.weights import EXACT
from wordletools.terms import Word

Losses = list[tuple[Word, int]]  # guesses with the weight that each loses, best first


class Player(BasePlayer):
    """The score is the chance of winning in time."""

    def rank(self, position: Position, count: int) -> Ranking:
        problem = self.setting.problem(position, EXACT)
        if problem.turns < 1:  # the game is lost, and is played out as by `search`
            return Ranking([(word, 0.0) for word, _ in self.by_search(position, count)])
        losses = self._losses(position, problem, count)
        return Ranking([(word, 1 - lost / problem.weight) for word, lost in losses])

    def _losses(self, position: Position, problem: Problem, count: int) -> Losses:
        weights = problem.weights or [1] * len(problem.candidates)
        if problem.turns == 1 or len(weights) == 1:
            likeliest = zip(problem.candidates[:count], weights, strict=False)
            return [(word, problem.weight - weight) for word, weight in likeliest]
        table = problem.full_table(self.setting.probes)
        if problem.turns == 2:
            return _first_distinct(_losses_in_two(table), count)
        sure_wins = sure.Player(self.setting, self.workers).rank(position, count)
        certain = [word for word, _ in sure_wins.choices]
        losses = [(word, 0) for word in certain]
        if len(losses) < count:
            losses += self._searched(table, problem, count - len(losses), barred=certain)
        return losses

    def _searched(self, table: Table, problem: Problem, count: int, barred: list[Word]) -> Losses:
        """Workers judge with a stale limit, which costs time but changes no result."""
        search = Wins(table)
        useful = dict.fromkeys(map(table.word, search.useful(problem.key)))
        guesses = [word for word in useful if word not in barred]
        workers = self.workers_for(table.size)
        bound_of = self._quick_bound(table, problem)
        best: Losses = []

        def limit() -> int:
            return best[-1][1] if len(best) == count else ENDLESS

        def judge(entry: tuple[Word, int]) -> tuple[Word, int]:
            guess, to_beat = entry
            if bound_of(guess, to_beat) >= to_beat:
                return guess, to_beat
            return guess, search.after(problem.key, guess, to_beat)

        entries = ((guess, limit()) for guess in guesses)
        for done, (guess, lost) in enumerate(workers.spread(judge, entries), 1):
            if lost < limit():
                best = sorted([*best, (guess, lost)], key=lambda choice: choice[1])[:count]
            leader, least = best[0]
            workers.report(
                "guesses", done, len(guesses), f"{leader} {1 - least / problem.weight:.4f}"
            )
        return best

    def _quick_bound(self, table: Table, problem: Problem) -> Callable[[Word, int], int]:
        """With three turns, what a guess loses is the shortfall of its parts."""
        if problem.turns == 3 and is_wide(table):
            return Supersets(table, self.workers, counts_own=False).shortfall
        return lambda _guess, _enough: 0


def _losses_in_two(table: Table) -> Iterator[tuple[Word, int]]:
    """Each guess wins the heaviest word of each of its groups."""
    weight, heaviest = table.weigh(table.all_candidates)
    planes = table.extra_groups(listed(table.all_candidates), is_weighed=True)
    for extra, guesses in counters.levels(planes, table.all_guesses, least=1):
        for guess in bits(guesses):
            yield table.word(guess), weight - heaviest - extra


def _first_distinct(losses: Iterator[tuple[Word, int]], count: int) -> Losses:
    """A candidate is listed among the probes too."""
    found: dict[Word, int] = {}
    for word, lost in losses:
        found[word] = lost
        if len(found) == count:
            break
    return list(found.items())
