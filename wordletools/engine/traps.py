"""Groups such as _atch that are known to cost a game, and the guesses that walk into them.

A strategy that wins in time for a group also wins for any part of it, and where less is required.
So a group is lost if it holds a trap, and at least the same facts are required.

Most traps are *families*: words that differ in one place, of which a guess can try only a few.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_

from wordletools.engine.facts import Facts, Mask, bit_list, bits
from wordletools.engine.position import Key
from wordletools.engine.table import Table
from wordletools.terms import Word

MAX_TRAPS = 1000  # for each number of turns; the oldest are forgotten
FILES_PAY = 10  # traps for each member of a group, from which to look only in its files
LEAST_CORE = 240  # members; a smaller core can too often be won in three turns
MOST_PEELED = 4  # a guess has few letters, so words of which it can peel more are hardly a family
MOST_MEMBERS = 60  # the typical reply of a larger group says little about any family in it
LEAST_TURNS = 4  # with fewer, there are too few orders of guessing for a search to take long


# Words that cannot all be won in time wherever certain facts are required, those facts, and the
# guesses that, one turn earlier, might keep a game out of it.
Trap = tuple[Mask, Facts, Mask]


class Traps:
    """The traps found in one table, by the turns that were too few.

    Each is filed under its last member, so a small group need look at only a few of them.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._found: defaultdict[int, deque[Trap]] = defaultdict(deque)  # oldest first
        self._filed: defaultdict[tuple[int, int], list[Trap]] = defaultdict(list)

    def add(self, group: Mask, turns: int, required: Facts) -> Mask:
        """Remember a trap, and return the guesses that escape it."""
        file = self._file(group, turns)
        for members, needs, escapes in file:
            if members == group and needs == required:
                return escapes
        escapes = self._escapes(group, required)
        trap = group, required, escapes
        found = self._found[turns]
        found.append(trap)
        file.append(trap)
        if len(found) > MAX_TRAPS:
            oldest, _, _ = found.popleft()
            del self._file(oldest, turns)[0]
        return escapes

    def _file(self, members: Mask, turns: int) -> list[Trap]:
        return self._filed[turns, members.bit_length() - 1]

    def _escapes(self, group: Mask, required: Facts) -> Mask:
        """The guesses that split the group, or after which less is required."""
        table = self._table
        if table.alphabet.forbids_unshown:
            return table.all_guesses  # in strict mode nearly every guess forbids other letters
        requiring_less = table.all_guesses ^ table.legal(required)
        return table.splitters(bit_list(group)) | requiring_less

    def inside(self, group: Mask, turns: int, required: Facts) -> Mask:
        """A known trap that the group holds, or 0."""
        for members, needs, _ in self._near(group, turns):
            if members & group == members and needs & required == needs:
                return members
        return 0

    def escaping(self, guesses: Mask, group: Mask, turns: int) -> tuple[Mask, Mask]:
        """Those of the guesses that leave no known trap of this group with so few turns.

        With them come the members of the traps that ruled the others out.
        """
        blamed = 0
        for members, _, escapes in self._near(group, turns):
            if members & group == members:
                left = guesses & escapes
                if left != guesses:
                    guesses = left
                    blamed |= members
        return guesses, blamed

    def _near(self, group: Mask, turns: int) -> Iterable[Trap]:
        """Some traps, among which are all that the group holds."""
        found = self._found[turns]
        if len(found) <= FILES_PAY * group.bit_count():
            return found
        return [trap for member in bit_list(group) for trap in self._filed.get((turns, member), ())]


def families_of(words: Iterable[Word]) -> Iterable[list[Word]]:
    """For each word and each place, the words that differ from it only there, itself among them.

    >>> [family for family in families_of(["batch", "botch", "catch"]) if len(family) > 1]
    [['batch', 'catch'], ['batch', 'botch']]
    """
    by_rest = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            by_rest[word[:place], word[place + 1 :]].append(word)
    return by_rest.values()


def families_in(table: Table, least: int) -> list[tuple[Mask, Facts]]:
    """Each family of so many candidates or more, and the facts that they share."""
    bit_of = {word: 1 << number for number, word in enumerate(table.candidates)}
    return [
        (
            sum(map(bit_of.__getitem__, family)),
            reduce(and_, map(table.alphabet.__getitem__, family)),
        )
        for family in families_of(table.candidates)
        if len(family) >= least
    ]


def lost_families(table: Table, key: Key) -> Iterator[tuple[list[int], int]]:
    """Sets of members that cannot all be won in time, each with how many of them must be lost.

    Let every guess get the typical reply. The members that would have replied otherwise are
    *peeled* off, and the rest stay together. If no guess peels more than two of some ten words,
    then four turns leave at least 10 - 3 * 2 of them for the last one, which wins only one.

    >>> from wordletools.engine.facts import Alphabet, Index
    >>> words = ["cater", "dater", "hater", "later", "mater"]
    >>> table = Table(words, Index(words, Alphabet(5)))
    >>> list(lost_families(table, (table.all_candidates, 4, 0)))
    [([0, 1, 2, 3, 4], 1)]
    """
    group, turns, required = key
    if turns < LEAST_TURNS or not turns < group.bit_count() <= MOST_MEMBERS:
        return
    legal = table.legal(required)  # later turns allow no guess that this one does not
    peelers = [guesses & legal for guesses in table.telling_from(table.typical(group), group)]
    by_member = zip(bit_list(group), peelers, strict=True)
    hardest_first = sorted(by_member, key=lambda entry: entry[1].bit_count())
    for most in range(1, MOST_PEELED + 1):
        can_be_won = (turns - 1) * most + 1
        if can_be_won >= len(hardest_first):
            return
        family = _peeled_slowly(hardest_first, most)
        if len(family) > can_be_won:
            yield family, len(family) - can_be_won


def _peeled_slowly(peelers: list[tuple[int, Mask]], most: int) -> list[int]:
    """Takes each member in turn, unless some guess would then peel more than `most` of them."""
    family = []
    peeling = [0] * most  # the guesses that peel at least one of the family, at least two, ...
    for member, guesses in peelers:
        if not guesses & peeling[-1]:
            family.append(member)
            for count in range(most - 1, 0, -1):
                peeling[count] |= peeling[count - 1] & guesses
            peeling[0] |= guesses
    return family


def core_of(table: Table, part: Mask, hopeful: Mask) -> Mask:
    """A piece of a large part that, if it is a trap, rules out many of the hopeful guesses.

    A trap rules out the guesses that leave it whole. The all-grey part of `soare` is a trap for
    three turns, but it has words with every other letter, so nearly every guess splits it. Its
    *core* is what is left without the words that hold some of those letters, say k, w and y. If the
    core is a trap too, it also rules out `wakes`, `yokes` and `weary`, each without a search.

    The letter that goes next is the one with most hopeful guesses for each word that is lost.
    """
    letters = list(bits(table.alphabet.one_copy_facts()))
    while True:
        spare = part.bit_count() - LEAST_CORE
        words_with = table.shares(part)
        worths = {
            letter: (table.holders[letter] & hopeful).bit_count() / words_with[letter]
            for letter in letters
            if 0 < words_with.get(letter, 0) <= spare
        }
        if not worths:
            return part
        dropped = max(worths, key=worths.__getitem__)
        part &= ~table.holders[dropped]
