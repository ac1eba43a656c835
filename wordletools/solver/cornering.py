"""The shortest win against the adversary of game/adversary.py.

Its reply to each guess is known beforehand, so a game is just a chain of guesses. The chain must
leave one word, for only then does the adversary concede. This tries for a win in two turns, then
in three, and so on, each time with the guesses that leave fewest words first.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordletools.errors import BadInput, NoAnswer
from wordletools.game.adversary import dodge
from wordletools.game.state import Game
from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.index import Index
from wordletools.solver.bits.masks import listed
from wordletools.solver.bits.replies import Replies
from wordletools.solver.bits.table import Table
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.setting import Setting
from wordletools.solver.strategies import SEARCH
from wordletools.solver.workers import Workers
from wordletools.terms import Word

WIDTH = 12  # first guesses that a quick search follows, where more than three turns are left
QUICK_LIST = 300  # guesses; with no more than these, even a quick search follows them all
MAX_ORDERS = 100  # positions whose ordered guesses are kept


class Corner(NamedTuple):
    """The first guess of a win."""

    guess: Word
    turns: int
    is_shortest: bool  # whether that is proven


def corners(player: BasePlayer, game: Game, count: int) -> list[Corner]:
    """Up to `count` first guesses of equally short wins.

    `search` proves a win of up to four turns shortest, but beyond that may miss a shorter one.
    """
    setting = player.setting
    _check_suits(setting)
    position = setting.position(game.rows, first_pool=0)  # the adversary hides `classic`
    if position is None:
        raise NoAnswer("no word fits")
    words = position.candidates
    if len(words) == 1:
        return [Corner(words[0], 1, is_shortest=True)]
    required = setting.required(position)
    is_quick = setting.strategy is SEARCH
    searches = [Chains(setting.all_probes, player.workers, is_quick)]
    if setting.keeps_to_known_words:  # those come first, but not at the cost of a turn
        searches.insert(0, Chains(setting.probes, player.workers, is_quick))
    is_shortest = True
    for turns in range(2, len(words) + 1):  # guessing the words in turn takes no longer
        for search in searches:
            guesses = list(islice(search.first_guesses(words, turns, required), count))
            if guesses:
                return [Corner(guess, turns, is_shortest) for guess in guesses]
        is_shortest = not searches[-1].is_cut_short
    raise AssertionError("every candidate that is guessed leaves fewer words")


def _check_suits(setting: Setting) -> None:
    rules = setting.rules
    if rules.boards > 1:
        raise BadInput(f"the adversary takes one board, not {rules.boards}")
    if rules.has_own_odds:
        raise BadInput("the adversary chooses no word, so it takes no odds and no past answers")
    if setting.strategy.name not in ("search", "optimal"):
        raise BadInput(f"the adversary is played by search or optimal, not {setting.strategy.name}")


class Chains:
    """Searches with one list of probes."""

    def __init__(self, probes: Index, workers: Workers, is_quick: bool) -> None:
        self.is_cut_short = False
        self._probes = probes
        self._workers = workers
        self._width = WIDTH if is_quick and len(probes.words) > QUICK_LIST else None
        self._ordered: dict[tuple[tuple[Word, ...], Facts], list[tuple[int, Word]]] = {}

    def first_guesses(self, words: list[Word], turns: int, required: Facts) -> Iterator[Word]:
        """The guesses that win within so many turns, as far as the search finds them."""
        if turns == 2:
            yield from self._parting_all(words, required)
            return
        guesses = self._fewest_left_first(words, required)
        if turns == 3:
            # The next guess must tell all apart, and cannot make more groups than any does now.
            most = self._most_groups(words, required)
            guesses = [(left, guess) for left, guess in guesses if left <= most]
        elif self._width and len(guesses) > self._width:
            guesses = guesses[: self._width]
            self.is_cut_short = True
        alphabet = self._probes.alphabet
        for done, (_, guess) in enumerate(guesses):
            if turns > 3:
                self._workers.report("guesses", done, len(guesses))
            _, left = dodge(guess, words)
            needs = required | alphabet.required_after(alphabet[guess], alphabet[left[0]])
            if len(left) == 1 or any(self.first_guesses(left, turns - 1, needs)):
                yield guess

    def _parting_all(self, words: list[Word], required: Facts) -> list[Word]:
        table = Table(words, self._probes, required)
        members = listed(table.all_candidates)
        if table.pairs.inseparable(members, table.all_guesses):
            return []
        _, guesses = counters.highest(table.extra_groups(members), table.all_guesses)
        return list(dict.fromkeys(map(table.word, listed(guesses))))

    def _most_groups(self, words: list[Word], required: Facts) -> int:
        table = Table(words, self._probes, required)
        extra, _ = counters.highest(
            table.extra_groups(listed(table.all_candidates)), table.all_guesses
        )
        return extra + 1

    def _fewest_left_first(self, words: list[Word], required: Facts) -> list[tuple[int, Word]]:
        """Each guess that splits the words, after the size of its largest group."""
        key = tuple(words), required
        if key not in self._ordered:
            if len(self._ordered) == MAX_ORDERS:
                self._ordered.clear()
            legal = self._probes.select(self._probes.matching(required))
            replies = Replies(words)
            sizes = [(max(replies.sizes(guess)), guess) for guess in dict.fromkeys(words + legal)]
            useful = [(left, guess) for left, guess in sizes if left < len(words)]
            self._ordered[key] = sorted(useful, key=lambda entry: entry[0])
        return self._ordered[key]
