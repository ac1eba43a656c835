"""The branch and bound on a budget, which is how `search` chooses on one board."""

from collections.abc import Callable, Sequence
from math import fsum, log
from typing import NamedTuple

from wordletools.solver.bits.replies import Replies
from wordletools.solver.bits.table import Table
from wordletools.solver.choice import Ranking
from wordletools.solver.ranking.frequency import by_frequency
from wordletools.solver.search.branch import Search
from wordletools.solver.search.budget import Budget
from wordletools.solver.search.problem import Problem, obvious
from wordletools.solver.search.root import Obscurity, Root
from wordletools.solver.search.totals import ENDLESS, LATE, LOST, Totals
from wordletools.solver.setting import Setting
from wordletools.solver.vocabulary import COMMON, FAMILIAR
from wordletools.solver.weights import weights_of
from wordletools.terms import Word

WIDTH = 30  # guesses to try in each position
ODDS_WIDTH = 12  # under unequal odds, where each takes longer
KNOWN_WORDS_WIDTH = 32  # with known words alone, where each is quicker
KNOWN_WORDS_HARD_WIDTH = 40  # in hard and strict mode, a bound says less about a guess
WORK = 3_000_000  # pairs that it may compare before it stops looking for better: about a second

HUGE = 700  # past this many candidates, it only plays out a few promising guesses
PROMISING = 4  # so many of them
BY_LETTERS = 400  # guesses, among which those are sought
PLAYED_OUT = 4000  # candidates; after a guess at more, all its groups are estimated

# Two lines in the entropy of a group, through the means of groups of `classic`. The lower holds.
ESTIMATES = ((1.0, 0.72), (1.4, 0.26))

IsBarred = Callable[[Word], bool]


class Prospect(NamedTuple):
    """What a guess leads to. Less is better."""

    lost: float  # the share of games, as far as that is known
    mean: float  # guesses


class Lookahead:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._spent = 0  # work, in all its searches
        self._is_cut_short = False  # whether the latest ranking may have missed a better guess

    def rank(self, problem: Problem, count: int) -> Ranking:
        """The best guesses, each with the guesses that it takes on average."""
        problem = _with_turns(problem)
        if len(problem.candidates) > HUGE:
            return Ranking(self._of_a_huge_set(problem, count), is_shortlist=True)
        totals = [self._best(problem)]
        self._is_cut_short = False
        if count > 1 and len(problem.candidates) > 1:
            # Runners-up get a pass of their own, so that the count never changes the best guess.
            totals += self._runners_up(problem, count - 1, barred=totals[0][0])
        means = [(word, total % LATE / problem.weight) for word, total in totals]
        return Ranking(means, self._is_cut_short)

    def after(self, guess: Word, problem: Problem, work: int = 2 * WORK) -> Prospect:
        """What comes of playing this guess, and then following `search`.

        Groups are searched, smallest first, until the work is spent. The rest are estimated.
        """
        setting = self._setting
        asked = setting.alphabet[guess]
        others = [word for word in problem.candidates if word != guess]
        groups = setting.alphabet.split(others, guess)
        may_search = len(problem.candidates) <= PLAYED_OUT
        end = self._spent + work
        lost = []
        guesses = []
        for shown, words in sorted(groups.items(), key=lambda group: len(group[1])):
            required = problem.required | setting.alphabet.required_after(asked, shown)
            part = Problem(words, weights_of(words, setting.odds), problem.turns - 1, required)
            if may_search and self._spent < end and len(words) <= HUGE:
                prospect = self._searched(part)
            else:
                prospect = self._estimated(part)
            lost.append(prospect.lost * self._odds_of(words))
            guesses.append(prospect.mean * self._odds_of(words))
        whole = self._odds_of(problem.candidates)
        return Prospect(round(fsum(lost) / whole, 9), 1 + fsum(guesses) / whole)

    def _best(self, problem: Problem) -> tuple[Word, int]:
        """Winning in time comes first, then a word that people know, then fewer guesses."""
        setting = self._setting
        found = obvious(problem, setting.probes, lambda word: setting.obscurity(word) <= FAMILIAR)
        if found:
            return found[0]
        table = problem.lean_table(setting.probes)
        in_time = self._search(table, problem, 1, LATE)
        if in_time:
            return in_time[0]
        # No guess was found that is sure to win, so it settles for losing the fewest games.
        [(word, total)] = self._search(table, problem, 1, ENDLESS)
        if setting.keeps_to_known_words and total > LOST:
            return self._with_any_word(problem, lost=total // LATE) or (word, total)
        return word, total

    def _with_any_word(self, problem: Problem, lost: int) -> tuple[Word, int] | None:
        """A guess that loses less weight than known words do, if obscure ones allow that."""
        setting = self._setting
        table = problem.lean_table(setting.all_probes)
        found = self._search(table, problem, 1, limit=lost * LATE)
        if not found:
            return None
        [(word, total)] = found
        known = {*problem.candidates, *setting.probes.words}
        if word in known or total > LOST:
            return word, total
        # A known word may be as sure, and leave the obscure one for the few games that need it.
        table = problem.full_table(setting.all_probes)
        return (self._search(table, problem, 1, LATE, lambda word: word not in known) or found)[0]

    def _runners_up(self, problem: Problem, count: int, barred: Word) -> Totals:
        table = problem.full_table(self._setting.probes)
        found = self._search(table, problem, count, LATE, barred.__eq__)
        if len(found) == count:
            return found
        taken = {barred, *(word for word, _ in found)}
        return found + self._search(table, problem, count - len(found), ENDLESS, taken.__contains__)

    def _search(
        self,
        table: Table,
        problem: Problem,
        count: int,
        limit: int,
        is_barred: IsBarred = lambda _: False,
    ) -> Totals:
        budget = self._budget(table, count)
        root = Root(Search(table, budget), problem.key, count, limit, self._obscurity(problem))
        totals = root.run(is_barred)
        self._spent += budget.spent
        self._is_cut_short |= root.is_cut_short
        return totals

    def _budget(self, table: Table, count: int) -> Budget:
        if self._setting.keeps_to_known_words and count == 1:
            if table.alphabet.requires_shown:
                return Budget(KNOWN_WORDS_HARD_WIDTH, WORK // 2)
            return Budget(KNOWN_WORDS_WIDTH, WORK // 2)
        if table.weights:
            return Budget(ODDS_WIDTH, WORK)
        return Budget(WIDTH, WORK)

    def _obscurity(self, problem: Problem) -> Obscurity:
        """A familiar word that may be the answer is as welcome as the commonest probe."""

        def obscurity(word: Word) -> int:
            level = self._setting.obscurity(word)
            if level == FAMILIAR and word in problem.candidates:
                return COMMON
            return level

        return obscurity

    def _searched(self, problem: Problem) -> Prospect:
        _, total = self._best(_with_turns(problem))
        late, guesses = divmod(total, LATE)
        if problem.turns < 1:
            late = problem.weight
        return Prospect(late / problem.weight, guesses / problem.weight)

    def _estimated(self, problem: Problem) -> Prospect:
        """A mean without a search. Losses are counted only where that is quick."""
        from wordletools.solver.search.wins import lost_soon

        odds = [self._setting.odds.get(word, 1) for word in problem.candidates]
        entropy = log(fsum(odds)) - fsum(share * log(share) for share in odds) / fsum(odds)
        mean = min(start + slope * entropy for start, slope in ESTIMATES)
        if problem.turns > 2:
            return Prospect(0, mean)
        lost = lost_soon(problem.full_table(self._setting.probes), problem.key)
        return Prospect(lost / problem.weight, mean)

    def _odds_of(self, words: Sequence[Word]) -> float:
        return fsum(self._setting.odds.get(word, 1) for word in words)

    def _of_a_huge_set(self, problem: Problem, count: int) -> list[tuple[Word, float]]:
        size = len(problem.candidates)
        words = self._promising(problem, max(PROMISING, count))
        rivals = PROMISING
        if size <= PLAYED_OUT:  # playing out takes long, so a larger set gets fewer
            rivals = min(PROMISING, 2 * PLAYED_OUT // size)
        prospects = {
            word: self.after(word, problem, WORK // 3) for word in words[: max(rivals, count)]
        }
        best = min(words[:rivals], key=prospects.__getitem__)
        others = [(word, prospect.mean) for word, prospect in prospects.items() if word != best]
        others.sort(key=lambda choice: choice[1])
        return [(best, prospects[best].mean), *others][:count]

    def _promising(self, problem: Problem, count: int) -> Sequence[Word]:
        """Of the guesses with common letters, those that make most groups."""
        if problem.turns == 1:  # only a candidate can still win
            return problem.candidates[:count]
        probes = self._setting.probes
        legal = probes.select(probes.matching(problem.required))
        by_letters = by_frequency(problem.candidates, legal)[: max(count, BY_LETTERS)]
        words = [word for word, _ in by_letters]
        return sorted(words, key=Replies(problem.candidates).groups, reverse=True)[:count]


def _with_turns(problem: Problem) -> Problem:
    """Once the game is lost, only the guesses are left to count, so it may take all it needs."""
    if problem.turns < 1:
        return problem._replace(turns=len(problem.candidates))
    return problem
