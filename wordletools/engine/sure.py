"""Can a group always be won in time? This search stops at the first strategy that can.

When the answer is no, it names a trap: a part of the group, as small as it can cheaply find, that
is lost too. Every guess that leaves that trap whole is then ruled out at once, here and in any
other group that holds it. For example, no guess tells batch, catch, hatch, latch, match, patch and
watch all apart. So with three turns left, a guess that parts none of them need not be tried.

In hard and strict mode a reply *binds* the guesses that follow. Games are then lost in small parts
that allow few guesses, far more often than in the largest one, so the search looks there first.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from functools import cached_property
from itertools import islice
from math import sqrt

from wordletools.engine import counters
from wordletools.engine.counters import Planes, bits_in
from wordletools.engine.facts import Facts, Index, Mask, bit_list, bits, lowest, mask_of
from wordletools.engine.position import (
    ENDLESS,
    QUICK_GROUP,
    Key,
    Position,
    best_member,
    fewest_collisions,
)
from wordletools.engine.probes import Tried, own_table
from wordletools.engine.table import Table
from wordletools.engine.traps import Traps, core_of, families_in, lost_families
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
FRESH_TURNS = 5  # with no more, a large group must be split finely first, whatever its families
OWN_TABLE = 100  # members
HUGE_TABLE = 2000  # candidates
MAX_REMEMBERED = 200_000  # groups that are won
WIDTHS = (3, 12, 50, 200, 1000)  # of the searches that come before the full one
CHEAP_FAILURE = 200  # splits; where replies bind, failing sooner uses up less of the width
CERTAIN = 1.0

# How a guess is judged by a group's families. These order the guesses, and change no verdict. They
# were found by trying a few values on the hardest parts of all 12,972 words in hard mode.
FAMILY_BITS = 6  # of information, that peeling one word off every family is worth
SHOWN_LETTER = 0.5  # of a peeled word, that each later guess loses by having to repeat a letter
SHOWN_PLACE = 0.25  # and by having to repeat its place too


class Sure:
    """Verdicts on the groups of one table.

    With more than three turns left, it gives up on a group once `width` guesses have failed.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.width = ENDLESS
        self.binds = table.alphabet.requires_shown
        self.splits = 0  # of a group by a guess, so far: a measure of work
        self.most_splits = ENDLESS  # after which it is unsure of every group that needs a search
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
        elif self._is_won_by_members(group, turns):
            verdict = WON
        else:
            trap = self._traps.inside(group, turns, required) or self._lost_family(key)
            verdict = trap or self._searched(key)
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
        self.splits += 1
        parts: Iterable[Mask] = table.parts_of_three_or_more(group, guess)
        if turns > EXACT_TURNS and self.binds:
            parts = self._tightest_first(parts, asked, key)
        for part in parts:
            needs = table.simplified(table.required_for(part, asked, required)) if self.binds else 0
            verdict = self.verdict((part, turns - 1, needs))
            if verdict == UNSURE:
                return UNSURE, table.all_guesses
            if verdict != WON:
                if turns > EXACT_TURNS and verdict.bit_count() <= TIGHT_TRAP:
                    self._troubled |= verdict
                return verdict, self._traps.add(verdict, turns - 1, needs)
        return WON, table.all_guesses

    def after_first(self, key: Key, guess: Word, hopeful: Mask) -> tuple[Mask, Mask]:
        """The verdict after a position's first guess, and the guesses that escape its trap.

        With four turns, the core of the largest part is tried first, because it may rule out many
        of the hopeful guesses. Where replies bind, a small part fails sooner than that.
        """
        group, turns, required = key
        if turns != EXACT_TURNS + 1 or self.binds:
            return self.after(key, guess)
        table = self.table
        largest = next(table.parts_of_three_or_more(group, guess), 0)
        core = core_of(table, largest, hopeful)
        if core != largest:
            verdict = self.verdict((core, turns - 1, required))
            if verdict not in (WON, UNSURE):
                return verdict, self._traps.add(verdict, turns - 1, required)
        return self.after(key, guess)

    def wins_after(self, key: Key, guess: Word) -> bool:
        """Whether ever wider searches show that every game is won after this guess."""
        for width in WIDTHS:
            self.width = width
            verdict, _ = self.after(key, guess)
            if verdict != UNSURE:
                break
        return verdict == WON

    def width_used(self, verdict: Mask, splits_before: int) -> float:
        """How much of the width the latest guess used up.

        Where replies bind, hundreds of guesses may fail at once before one that wins.
        """
        if verdict == UNSURE or not self.binds:
            return 1
        return min(1, (self.splits - splits_before) / CHEAP_FAILURE)

    def untrapped(self, key: Key) -> tuple[Mask, Mask]:
        """The useful guesses that walk into no known trap, and the members of those traps."""
        group, turns, required = key
        useful = self.table.legal(required) & self.table.splitters(bit_list(group))
        return self._traps.escaping(useful, group, turns - 1)

    def promise(self, key: Key) -> Planes:
        """For every guess, how finely it splits the group.

        Once there has been trouble, a family such as _ills needs guesses of its own. So the
        troubled words count again, or where replies bind, the group's families do.
        """
        group, turns, _ = key
        troubled = group & self._troubled if turns > EXACT_TURNS else 0
        if troubled and self.binds:
            return self._information(group, self._family_worths(group, turns))
        if troubled:
            both = [self._information(group), self._information(troubled)]
            return counters.total(both, [1, TROUBLE])
        if group.bit_count() <= COUNTED:
            return self.table.extra_groups(bit_list(group))
        return self._information(group)

    def _is_won_by_members(self, group: Mask, turns: int) -> bool:
        """Whether a member leaves so few collisions that they can be guessed one by one."""
        if group.bit_count() > QUICK_GROUP:
            return False
        facts = [self.table.facts[member] for member in bit_list(group)]
        return fewest_collisions(facts) + 2 <= turns

    def _tightest_first(self, parts: Iterable[Mask], asked: Facts, key: Key) -> list[Mask]:
        """The parts that could be lost, with those first that allow fewest guesses for their size.

        In hard mode a part such as s_o_e is often lost if the all-grey one is, and with so few
        guesses to try it takes far less time to find that out.
        """
        _, turns, required = key
        table = self.table

        def looseness(part: Mask) -> float:
            legal = table.legal(table.required_for(part, asked, required))
            return legal.bit_count() / sqrt(part.bit_count())

        return sorted((part for part in parts if part.bit_count() >= turns), key=looseness)

    def _lost_family(self, key: Key) -> Mask:
        """A trap that shows without a search, or 0. A search would try a family in every order."""
        for members, lost in lost_families(self.table, key):
            return mask_of(members[lost - 1 :])  # just enough of them to lose one
        return 0

    def _searched(self, key: Key) -> Mask:
        """A group of a very large table is quicker to search in a table of its own."""
        group, turns, required = key
        table = self.table
        if turns <= EXACT_TURNS:
            is_too_large = table.is_large
        else:  # the traps that it would find there are worth keeping, but for the largest tables
            is_too_large = self.binds and table.size >= HUGE_TABLE
        if not is_too_large or group.bit_count() < OWN_TABLE:
            return self._try_guesses(key)
        inner = Sure(own_table(table, group, required))
        inner.width = self.width
        inner.most_splits = self.most_splits - self.splits
        if group & self._troubled and turns > FRESH_TURNS:
            inner._troubled = inner.table.all_candidates
        trap = inner._try_guesses((inner.table.all_candidates, turns, required))
        self.splits += inner.splits
        if trap == UNSURE:
            return UNSURE
        members = bit_list(group)
        return mask_of([members[number] for number in bit_list(trap)])

    def _try_guesses(self, key: Key) -> Mask:
        group, turns, _ = key
        table = self.table
        hopeful, blamed = self.untrapped(key)
        promise = self.promise(key) if hopeful else []
        tried = Tried(table, group)
        is_unsure = False
        used = 0.0
        for _, level in counters.levels(promise, hopeful):
            while level & hopeful:
                number = lowest(level & hopeful)
                hopeful ^= 1 << number
                guess = table.word(number)
                if not tried.admits(guess):
                    continue
                is_too_wide = turns > EXACT_TURNS and used >= self.width
                if is_too_wide or self.splits >= self.most_splits:
                    return UNSURE
                splits_before = self.splits
                verdict, escapes = self.after(key, guess)
                used += self.width_used(verdict, splits_before)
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
        members = bit_list(group)
        trap = pairs.inseparable(members, legal)
        # The last member to be taken was needed, so starting from it often gives a smaller trap.
        while trap and len(trap) < len(members):
            members = trap
            trap = pairs.inseparable(members[::-1], legal)
        return mask_of(trap)

    def _information(self, group: Mask, besides: Mapping[int, float] = {}) -> Planes:
        """For every guess, the sum over its facts of how evenly each splits the group.

        Some facts may be worth more or less `besides`.
        """
        table = self.table
        size = group.bit_count()
        masks = []
        steps = []
        for fact, count in table.shares(group).items():
            if 0 < count < size:
                worth = bits_in(count / size) + besides.get(fact, 0)
                holders = table.holders[fact]
                masks.append(holders if worth > 0 else ~holders & table.all_guesses)
                steps.append(round(ESTIMATE_STEPS * abs(worth)))
        return counters.add(masks, steps)

    def _family_worths(self, group: Mask, turns: int) -> dict[int, float]:
        """What each fact does for the families of a group that are too large to guess one by one.

        A guess should peel words off them, and show little that they share: once _a_es is shown,
        hard mode leaves only two letters free. The larger a family, the more it counts.
        """
        table = self.table
        alphabet = table.alphabet
        worths: defaultdict[int, float] = defaultdict(float)
        whole = 0
        for family, shared in self._families:
            members = family & group
            spare = members.bit_count() - (turns - 1)
            if spare > 0:
                weight = spare**2
                whole += weight
                for member in bit_list(members):
                    own_letter = (table.facts[member] ^ shared).bit_length() - 1
                    worths[own_letter] += weight
                for fact in bits(shared):
                    is_place = fact % alphabet.stride < alphabet.length
                    cost = SHOWN_PLACE if is_place else SHOWN_LETTER
                    worths[fact] -= weight * cost * (turns - 2)
        return {fact: FAMILY_BITS * worth / whole for fact, worth in worths.items()}

    @cached_property
    def _families(self) -> list[tuple[Mask, Facts]]:
        return families_in(self.table, least=EXACT_TURNS + 1)


def sure_wins(position: Position, probes: Index, count: int, workers: Workers) -> Scored:
    """The strategy `sure`: the first guesses found after which every game is won in time."""
    return [(word, CERTAIN) for word in islice(_winners(position, probes, workers), count)]


def _winners(position: Position, probes: Index, workers: Workers) -> Iterator[Word]:
    """Every useful guess that is sure to win, the easiest to find first."""
    size = len(position.candidates)
    if position.turns < min(size, 2):
        return
    given = []
    if size <= QUICK_GROUP:
        member = best_member([probes.alphabet[word] for word in position.candidates], ())
        if size == 1 or member.collisions + 2 <= position.turns:
            given.append(position.candidates[member.number])
    yield from given
    if size == 1:
        return
    table = position.full_table(probes)
    if position.turns == 2:
        yield from (word for word in table.parting_all() if word not in given)
    else:
        yield from winning_guesses(Sure(table), position.key, workers, given)


def winning_guesses(
    search: Sure, key: Key, workers: Workers, barred: Iterable[Word] = ()
) -> Iterator[Word]:
    """The guesses that win a whole table, with three turns or more.

    Narrow searches come first, because one wrong guess can take very long to rule out. A full
    search gives each guess the same verdict in any process, so only that one is shared.
    """
    if any(lost_families(search.table, key)):
        return
    _, turns, _ = key
    done_with = set(barred)
    if turns > EXACT_TURNS + 1:
        for width in WIDTHS:
            search.width = width
            yield from _winning(search, key, Workers(), done_with)
    search.width = ENDLESS
    yield from _winning(search, key, workers.if_worth(search.table.size), done_with)


def _winning(search: Sure, key: Key, workers: Workers, done_with: set[Word]) -> Iterator[Word]:
    """The first guesses that win, as far as the search's width reaches. Each is then done with."""
    hopeful, _ = search.untrapped(key)
    total = hopeful.bit_count()
    used = 0.0
    splits_before = search.splits
    in_order = counters.ranked(search.promise(key), hopeful)
    still_hopeful = search.table.words(guess for guess in in_order if (hopeful >> guess) & 1)
    guesses = (word for word in still_hopeful if word not in done_with)

    def judge(guess: Word) -> tuple[Word, Mask, Mask]:
        return guess, *search.after_first(key, guess, hopeful)

    with closing(workers.spread(judge, guesses)) as verdicts:
        for done, (guess, verdict, escapes) in enumerate(verdicts, 1):
            if verdict == WON:
                done_with.add(guess)
                yield guess
            hopeful &= escapes
            workers.report("guesses", done, total)
            used += search.width_used(verdict, splits_before)
            splits_before = search.splits
            if used >= search.width or search.splits >= search.most_splits:
                return
