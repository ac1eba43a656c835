"""The most games that can be won in time, as the least weight that is lost.

With two turns that is a count: the guess that makes the most groups wins one word of each. With
more it is a branch and bound, and every method that takes a `limit` returns the true loss if that
is below the limit, and otherwise some bound that is not.
"""

from wordletools.solver.bits import counters
from wordletools.solver.bits.masks import bits, listed
from wordletools.solver.bits.table import Table
from wordletools.solver.search.sure import WON, Sure
from wordletools.solver.search.totals import Key
from wordletools.solver.search.tried import Tried
from wordletools.terms import Word

MAX_REMEMBERED = 200_000  # groups


class Wins:
    """For the groups of one table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.sure = Sure(table)
        self._known: dict[Key, tuple[int, bool]] = {}  # a bound, and whether it is the loss itself

    def lost(self, key: Key, limit: int) -> int:
        """The least weight that is lost of a group, with two turns or more."""
        bound, is_exact = self._known.get(key, (0, False))
        if is_exact or bound >= limit:
            return bound
        _, turns, _ = key
        if turns == 2:
            loss = lost_soon(self.table, key)
        elif self.sure.verdict(key) == WON:
            loss = 0
        else:
            loss = self._try_guesses(key, limit)
        if len(self._known) >= MAX_REMEMBERED:
            self._known.clear()
        self._known[key] = loss, turns == 2 or loss < limit
        return loss

    def after(self, key: Key, guess: Word, limit: int) -> int:
        """As `lost`, if this guess comes next. There must be three turns or more."""
        group, turns, required = key
        table = self.table
        asked = table.alphabet[guess]
        loss = 0
        for part in table.parts_of_three_or_more(group, guess):
            needs = table.required_for(part, asked, required)
            loss += self.lost((part, turns - 1, needs), limit - loss)
            if loss >= limit:
                break
        return loss

    def useful(self, key: Key) -> list[int]:
        """The guesses that split a group, most promising first."""
        group, _, required = key
        guesses = self.table.legal(required) & self.table.splitters(listed(group))
        return [number for level in self.sure.by_promise(key, guesses) for number in bits(level)]

    def _try_guesses(self, key: Key, limit: int) -> int:
        """For a group that is known to lose a game, so at least its lightest member."""
        group, _, _ = key
        table = self.table
        lightest = min(table.weights_of(listed(group)), default=1)
        tried = Tried(table, group)
        best = limit
        for guess in map(table.word, self.useful(key)):
            if best <= lightest:
                break
            if tried.admits(guess):
                best = min(best, self.after(key, guess, best))
        return best


def lost_soon(table: Table, key: Key) -> int:
    """The least weight that is lost of a group with two turns or fewer."""
    group, turns, required = key
    weight, heaviest = table.weigh(group)
    if turns < 1:
        return weight
    if turns == 1:
        return weight - heaviest
    planes = table.extra_groups(listed(group), is_weighed=True)
    most_extra, _ = counters.highest(planes, table.legal(required))
    return weight - heaviest - most_extra
