"""The shortest win against the adversary of game/adversary.py.

Its reply to each guess is known beforehand, so a game is just a chain of guesses. The chain must
leave one word, for only then does the adversary concede. This tries for a win in two turns, then
in three, and so on, each time with the guesses that leave fewest words first.

`optimal` tries every chain. `search` has a budget, and says so if that may hide a shorter win.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from wordletools.engine import counters
from wordletools.engine.budget import Budget
from wordletools.engine.facts import Facts, Index, bit_list
from wordletools.engine.position import ENDLESS, Position
from wordletools.engine.replies import Replies
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers
from wordletools.game.adversary import generosity
from wordletools.game.scoring import reply
from wordletools.solver.chooser import Chooser
from wordletools.terms import Scored, Word

UNPROVEN = "there may be a shorter win; the strategy optimal would find it, but may take long"

CHAIN_WORK = 2_400_000  # for chains of three turns. Each further turn gets half as much
FEW_PROBES = 300  # with no more, it is quick to try them all in every position
EARLY_WIDTH = 6  # guesses to try in a later position of a chain
LATE_WIDTH = 200  # and in one with three turns left, where each is quick to try
MOST_COUNTED = 1500  # words; among more, counting groups costs more than it saves

# The work of each step, in the unit of a Budget.
TABLE_WORK = 10_000  # setting a position up
WORD_WORK = 40  # and each word in it
GUESS_WORK = 40  # splitting the words
WORDS_PER_UNIT = 4  # that are split
PROBES_PER_UNIT = 4000  # for each pair of words that the last guess but one must tell apart

Members = tuple[int, ...]  # some of a table's candidates


def shortest_wins(chooser: Chooser, position: Position, count: int) -> Scored:
    """Up to `count` first guesses of equally short wins, each with the turns that it takes."""
    words = position.candidates
    if len(words) == 1:
        return [(words[0], 1)]
    lists = [chooser.probes]
    if chooser.keeps_to_known_words:  # those come first, but not at the cost of a turn
        lists.append(chooser.all_probes)
    for turns in range(2, len(words) + 1):  # guessing the words in turn takes no longer
        for probes in lists:
            budget = _budget(chooser, turns)
            chains = Chains(probes, budget, chooser.workers)
            guesses = list(islice(chains.first_guesses(words, turns, position.required), count))
            if guesses:
                return [(guess, turns) for guess in guesses]
        if budget.is_cut_short:
            chooser.notes.add(UNPROVEN)
    raise AssertionError("every candidate that is guessed leaves fewer words")


def _budget(chooser: Chooser, turns: int) -> Budget:
    if not chooser.strategy.is_advice:
        return Budget()
    return Budget(width=len(chooser.legal), work=CHAIN_WORK >> max(0, turns - 3))


class Chains:
    """One search for chains, with one list of probes."""

    def __init__(self, probes: Index, budget: Budget, workers: Workers) -> None:
        self._probes = probes
        self._budget = budget
        self._workers = workers

    def first_guesses(
        self, words: Sequence[Word], turns: int, required: Facts, width: int = ENDLESS
    ) -> Iterator[Word]:
        """The guesses that win within so many turns, among the `width` most promising."""
        table = Table(words, self._probes, required)
        if turns == 2:
            yield from table.parting_all()
            return
        budget = self._budget
        budget.spent += TABLE_WORK + WORD_WORK * table.size
        alphabet = table.alphabet
        replies = Replies(words)
        is_won: dict[tuple[Members, Facts], bool] = {}  # many guesses leave the same words
        most_left = _most_groups(table, is_counted=width == ENDLESS) if turns == 3 else table.size
        for tried, guess in enumerate(_promising(table, most_left)):
            if tried == width or not budget.allows(tried, best=turns):
                budget.is_cut_short = True
                return
            if turns > 3:
                self._workers.report("guesses", tried, table.all_guesses.bit_count())
            budget.spent += GUESS_WORK + table.size // WORDS_PER_UNIT
            left = _kept_after(guess, words, replies)
            needs = required | alphabet.required_after(alphabet[guess], table.facts[left[0]])
            if (left, needs) not in is_won:
                is_won[left, needs] = self._can_win(table, left, turns - 1, needs)
            if is_won[left, needs]:
                yield guess

    def _can_win(self, table: Table, members: Members, turns: int, required: Facts) -> bool:
        probes = len(self._probes.words)
        if turns == 2:
            confused = table.pairs.inseparable(list(members), table.legal(required))
            self._budget.spent += len(confused) ** 2 * probes // PROBES_PER_UNIT
            return not confused
        width = LATE_WIDTH if turns == 3 else EARLY_WIDTH
        if self._budget.is_endless or probes <= FEW_PROBES:
            width = ENDLESS
        words = [table.candidates[member] for member in members]
        return len(words) == 1 or any(self.first_guesses(words, turns, required, width))


def _most_groups(table: Table, is_counted: bool) -> int:
    """No guess makes more groups than this, so none tells more of the words apart."""
    possible: int = 3**table.alphabet.length
    if not (is_counted and possible // 2 < table.size <= MOST_COUNTED):
        return possible
    planes = table.extra_groups(bit_list(table.all_candidates))
    most_extra, _ = counters.highest(planes, table.all_guesses)
    return most_extra + 1


def _promising(table: Table, most_left: int) -> Iterator[Word]:
    """The guesses that split the words, by how few they leave with the typical reply.

    That can be counted for all guesses at once, and the adversary leaves at least as many.
    """
    everyone = table.all_candidates
    parted = counters.add(table.telling_from(table.typical(everyone), everyone))
    splitting = table.all_guesses & table.splitters(bit_list(everyone))
    return table.words(counters.ranked(parted, splitting, least=table.size - most_left))


def _kept_after(guess: Word, words: Sequence[Word], replies: Replies) -> Members:
    """The words that `dodge` would keep, found without spelling out each reply."""
    codes = replies.codes(guess)
    sizes = Counter(codes)
    most = max(sizes.values())
    kept, *tied = [code for code, size in sizes.items() if size == most]
    if tied:
        patterns = {code: reply(guess, words[codes.index(code)]) for code in [kept, *tied]}
        kept = min(patterns, key=lambda code: generosity(patterns[code]))
    return tuple([member for member, code in enumerate(codes) if code == kept])
