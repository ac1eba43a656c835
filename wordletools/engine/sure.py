"""Can a group always be won in time? This search stops at the first strategy that can.

When the answer is no, it names a trap: a part of the group, as small as it can cheaply find, that
is lost too. Every guess that leaves that trap whole is then ruled out at once, here and in any
other group that holds it. For example, no guess tells batch, catch, hatch, latch, match, patch and
watch all apart. So with three turns left, a guess that parts none of them need not be tried.
"""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from wordletools.engine import counters
from wordletools.engine.counters import Planes, bits_in
from wordletools.engine.facts import Facts, Index, Mask, bits, listed, lowest, mask_of
from wordletools.engine.position import ENDLESS, QUICK_GROUP, Key, Position, best_member
from wordletools.engine.probes import Tried, own_table
from wordletools.engine.table import Table
from wordletools.engine.traps import Traps, core_of
from wordletools.engine.workers import Workers
from wordletools.terms import Scored, Word

# A verdict is the mask of a trap, or else one of these.
WON = 0  # the empty mask: there is no trap
UNSURE = -1  # the search was too narrow to tell

EXACT_TURNS = 3  # with no more turns than this, every guess is tried, however narrow the search
COUNTED = 60  # in a larger group, guesses are ordered by an estimate of their groups
ESTIMATE_STEPS = 16  # to a bit of information
# A word is *troubled* once it has been in a small trap that not even three turns could undo.
TIGHT_TRAP = 12  # members
TROUBLE = 3  # what splitting the troubled words is worth, against splitting the whole group
OWN_TABLE = 100  # members
MAX_REMEMBERED = 200_000  # groups that are won
WIDTHS = (3, 12, 50, 200, 1000)  # of the searches that come before the full one
CERTAIN = 1.0


class Sure:
    """Verdicts on the groups of one table. With over three turns it tries only `width` guesses."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.width = ENDLESS
        self._traps = Traps(table)
        self._troubled = 0
        self._won: set[Key] = set()

    def verdict(self, key: Key) -> Mask:
        """A trap within the group, or WON, or UNSURE."""
        group, turns, required = key
        if group.bit_count() <= turns or key in self._won:
            return WON  # at worst, by guessing the members in turn
        if turns < 2:
            return group
        if turns == 2:
            verdict = self._inseparable(group, required)
        else:
            known_trap = self._traps.inside(group, turns, required)
            verdict = known_trap if known_trap else self._searched(key)
        if verdict == WON:
            if len(self._won) >= MAX_REMEMBERED:
                self._won.clear()
            self._won.add(key)
        return verdict

    def after(self, key: Key, guess: Word) -> tuple[Mask, Mask]:
        """The verdict on a group if this guess comes next, and the guesses that escape its trap.

        There must be three turns or more, so that a part of one or two words is sure to be won.
        """
        group, turns, required = key
        table = self.table
        asked = table.alphabet[guess]
        for part in table.parts_of_three_or_more(group, guess):
            needs = table.required_for(part, asked, required)
            verdict = self.verdict((part, turns - 1, needs))
            if verdict == UNSURE:
                return UNSURE, table.all_guesses
            if verdict != WON:
                if turns > EXACT_TURNS and verdict.bit_count() <= TIGHT_TRAP:
                    self._troubled |= verdict
                return verdict, self._traps.add(verdict, turns - 1, needs)
        return WON, table.all_guesses

    def after_core(self, key: Key, guess: Word, hopeful: Mask) -> tuple[Mask, Mask]:
        """The verdict after a guess, and the guesses that escape its trap, for a very large group.

        The core of the largest part is tried first, because it may rule out many more guesses.
        """
        group, turns, required = key
        table = self.table
        largest = next(table.parts_of_three_or_more(group, guess), 0)
        core = core_of(table, largest, hopeful)
        if core != largest:
            needs = table.required_for(core, table.alphabet[guess], required)
            verdict = self.verdict((core, turns - 1, needs))
            if verdict not in (WON, UNSURE):
                return verdict, self._traps.add(verdict, turns - 1, needs)
        return self.after(key, guess)

    def untrapped(self, key: Key) -> tuple[Mask, Mask]:
        """The useful guesses that walk into no known trap, and the members of those traps."""
        group, turns, required = key
        useful = self.table.legal(required) & self.table.splitters(listed(group))
        return self._traps.escaping(useful, group, turns - 1)

    def by_promise(self, key: Key, guesses: Mask) -> Iterator[Mask]:
        """The guesses in levels, with those that split the group most finely first.

        The troubled words count again, for a family such as _ills needs guesses of its own.
        """
        if not guesses:
            return
        group, turns, _ = key
        troubled = group & self._troubled
        if turns > EXACT_TURNS and troubled:
            both = [self._information(group), self._information(troubled)]
            planes = counters.total(both, [1, TROUBLE])
        elif group.bit_count() <= COUNTED:
            planes = self.table.extra_groups(listed(group))
        else:
            planes = self._information(group)
        for _, level in counters.levels(planes, guesses):
            yield level

    def _searched(self, key: Key) -> Mask:
        """A group of a very large table is quicker to search in a table of its own."""
        group, turns, required = key
        table = self.table
        if not (table.is_large and turns <= EXACT_TURNS and group.bit_count() >= OWN_TABLE):
            return self._try_guesses(key)
        inner = Sure(own_table(table, group, required))
        trap = inner._try_guesses((inner.table.all_candidates, turns, required))
        members = listed(group)  # with so few turns the search is exact, and never UNSURE
        return mask_of([members[number] for number in listed(trap)])

    def _try_guesses(self, key: Key) -> Mask:
        group, turns, _ = key
        table = self.table
        hopeful, blamed = self.untrapped(key)
        tried = Tried(table, group)
        is_unsure = False
        for level in self.by_promise(key, hopeful):
            while level & hopeful:
                number = lowest(level & hopeful)
                hopeful ^= 1 << number
                guess = table.word(number)
                if not tried.admits(guess):
                    continue
                if turns > EXACT_TURNS and tried.count > self.width:
                    return UNSURE
                verdict, escapes = self.after(key, guess)
                if verdict == WON:
                    return WON
                if verdict == UNSURE:
                    is_unsure = True
                else:
                    blamed |= verdict
                hopeful &= escapes
        if is_unsure:
            return UNSURE
        return blamed  # every guess leaves one of these traps, so together they are one

    def _inseparable(self, group: Mask, required: Facts) -> Mask:
        """With two turns, the verdict is some members that no guess tells all apart."""
        pairs = self.table.pairs
        legal = self.table.legal(required)
        members = listed(group)
        trap = pairs.inseparable(members, legal)
        # The last member to be taken was needed, so starting from it often gives a smaller trap.
        while trap and len(trap) < len(members):
            members = trap
            trap = pairs.inseparable(members[::-1], legal)
        return mask_of(trap)

    def _information(self, group: Mask) -> Planes:
        """For every guess, the sum over its facts of how evenly each splits the group."""
        size = group.bit_count()
        masks = []
        worths = []
        for fact, count in self.table.shares(group).items():
            if 0 < count < size:
                masks.append(self.table.holders[fact])
                worths.append(round(ESTIMATE_STEPS * bits_in(count / size)))
        return counters.add(masks, worths)


def sure_wins(position: Position, probes: Index, count: int, workers: Workers) -> Scored:
    """The strategy `sure`: the first guesses found after which every game is won in time."""
    found: dict[Word, float] = {}
    for word in _winners(position, probes, workers):
        found[word] = CERTAIN
        if len(found) == count:
            break
    return list(found.items())


def _winners(position: Position, probes: Index, workers: Workers) -> Iterator[Word]:
    """Every useful guess that is sure to win, the easiest to find first. Some come twice."""
    size = len(position.candidates)
    if position.turns < min(size, 2):
        return
    if size <= QUICK_GROUP:
        member = best_member([probes.alphabet[word] for word in position.candidates], ())
        if size == 1 or member.collisions + 2 <= position.turns:
            yield position.candidates[member.number]
    if size == 1:
        return
    table = position.full_table(probes)
    if position.turns == 2:
        planes = table.extra_groups(listed(table.all_candidates))
        for _, guesses in counters.levels(planes, table.all_guesses, least=size - 1):
            yield from map(table.word, bits(guesses))
    else:
        yield from _searched(Sure(table), position, workers)


def _searched(search: Sure, position: Position, workers: Workers) -> Iterator[Word]:
    """Narrow searches come first, because one wrong guess can take very long to rule out."""
    if position.turns > EXACT_TURNS + 1:
        for width in WIDTHS:
            search.width = width
            yield from _winning(search, position, Workers(), most=width)
    search.width = ENDLESS
    yield from _winning(search, position, workers.if_worth(search.table.size))


def _winning(
    search: Sure, position: Position, workers: Workers, most: int | None = None
) -> Iterator[Word]:
    """A full search gives each guess the same verdict in any process, so it can be shared."""
    table = search.table
    key = position.key
    hopeful, _ = search.untrapped(key)
    total = hopeful.bit_count()

    def still_hopeful() -> Iterator[Word]:
        for level in search.by_promise(key, hopeful):
            yield from (table.word(guess) for guess in bits(level) if (hopeful >> guess) & 1)

    def judge(guess: Word) -> tuple[Word, Mask, Mask]:
        if position.turns == EXACT_TURNS + 1:
            return guess, *search.after_core(key, guess, hopeful)
        return guess, *search.after(key, guess)

    with closing(workers.spread(judge, islice(still_hopeful(), most))) as verdicts:
        for done, (guess, verdict, escapes) in enumerate(verdicts, 1):
            if verdict == WON:
                yield guess
            elif verdict != UNSURE:
                hopeful &= escapes
            workers.report("guesses", done, total)
