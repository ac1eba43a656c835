"""The shortest win against the adversary of game/adversary.py.

Its reply to each guess is known beforehand, so a game is just a chain of guesses. The chain must
leave one word, for only then does the adversary concede. This tries for a win in two turns, then
in three, and so on, each time with the guesses that leave fewest words first.
"""

from collections.abc import Iterator
from itertools import islice

from wordletools.engine import counters
from wordletools.engine.facts import Facts, Index, Mask, listed, mask_of
from wordletools.engine.position import Position
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers
from wordletools.game.adversary import dodge
from wordletools.solver.player import Player
from wordletools.terms import Scored, Word

WIDTH = 50  # first guesses that a quick search follows, where more than three turns are left
QUICK_LIST = 300  # guesses; with no more than these, even a quick search follows them all
UNPROVEN = "there may be a shorter win; the strategy optimal would find it, but may take long"


def shortest_wins(player: Player, position: Position, count: int) -> Scored:
    """Up to `count` first guesses of equally short wins, each with the turns that it takes.

    `search` proves a win of up to four turns shortest, but beyond that may miss a shorter one.
    """
    words = list(position.candidates)
    if len(words) == 1:
        return [(words[0], 1)]
    is_quick = player.strategy.is_advice
    searches = [Chains(player.all_probes, player.workers, is_quick)]
    if player.keeps_to_known_words:  # those come first, but not at the cost of a turn
        searches.insert(0, Chains(player.probes, player.workers, is_quick))
    for turns in range(2, len(words) + 1):  # guessing the words in turn takes no longer
        for search in searches:
            guesses = list(islice(search.first_guesses(words, turns, position.required), count))
            if guesses:
                return [(guess, turns) for guess in guesses]
        if searches[-1].is_cut_short:
            player.notes.add(UNPROVEN)
    raise AssertionError("every candidate that is guessed leaves fewer words")


class Chains:
    """Searches with one list of probes."""

    def __init__(self, probes: Index, workers: Workers, is_quick: bool) -> None:
        self.is_cut_short = False
        self._probes = probes
        self._workers = workers
        self._is_narrow = is_quick and len(probes.words) > QUICK_LIST

    def first_guesses(self, words: list[Word], turns: int, required: Facts) -> Iterator[Word]:
        """The guesses that win within so many turns, as far as the search finds them."""
        table = Table(words, self._probes, required)
        if turns == 2:
            yield from _parting_all(table)
            return
        guesses = _promising(table, turns)
        if turns > 3 and self._is_narrow and len(guesses) > WIDTH:
            guesses = guesses[:WIDTH]
            self.is_cut_short = True
        for done, guess in enumerate(guesses):
            left = _left_after(table, guess)
            needs = table.required_for(left, table.alphabet[guess], required)
            if turns == 3:
                is_won = not table.pairs.inseparable(listed(left), table.legal(needs))
            else:
                self._workers.report("guesses", done, len(guesses))
                left_words = [words[member] for member in listed(left)]
                is_won = len(left_words) == 1 or any(
                    self.first_guesses(left_words, turns - 1, needs)
                )
            if is_won:
                yield guess


def _parting_all(table: Table) -> list[Word]:
    members = listed(table.all_candidates)
    if table.pairs.inseparable(members, table.all_guesses):
        return []
    _, guesses = counters.highest(table.extra_groups(members), table.all_guesses)
    return list(dict.fromkeys(map(table.word, listed(guesses))))


def _promising(table: Table, turns: int) -> list[Word]:
    """The guesses that split the words, by how few they leave with the typical reply.

    That can be counted for all guesses at once, and the adversary leaves at least as many.
    """
    everyone = table.all_candidates
    members = listed(everyone)
    parted = counters.add(table.telling_from(table.typical(everyone), everyone))
    least_parted = 0
    if turns == 3:  # the next guess must tell all apart, and makes no more groups than any can now
        most_extra, _ = counters.highest(table.extra_groups(members), table.all_guesses)
        least_parted = table.size - most_extra - 1
    levels = counters.levels(parted, table.all_guesses & table.splitters(members), least_parted)
    return list(dict.fromkeys(table.word(guess) for _, level in levels for guess in listed(level)))


def _left_after(table: Table, guess: Word) -> Mask:
    """The words that the adversary keeps. Only a tie needs its own, slower, rule."""
    groups = sorted(
        table.parts_of_three_or_more(table.all_candidates, guess), key=int.bit_count, reverse=True
    )
    sizes = [group.bit_count() for group in groups[:2]]
    is_tied = not sizes or sizes.count(sizes[0]) > 1
    if not is_tied:
        return groups[0]
    _, words = dodge(guess, table.candidates)
    return mask_of([table.candidates.index(word) for word in words])
