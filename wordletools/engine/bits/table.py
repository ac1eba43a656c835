"""All guesses against a set of candidates: how many groups does each guess make?"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_

from wordletools.engine.bits import counters
from wordletools.engine.bits.counters import Planes
from wordletools.engine.bits.index import Facts, Index, Mask, Weights, bits, listed
from wordletools.engine.bits.replies import Replies
from wordletools.rules import Word

MAX_PAIRED = 300  # pairs grow as the square, so a larger set is counted guess by guess
FEW_CLASSES = 6
MAX_BYTES = 150 << 20  # of cached masks


class Holders(dict[Facts, Mask]):
    """Maps a set of facts to the guesses that have any of them."""

    def __init__(self, holders: dict[int, Mask], block: int) -> None:
        self[0] = 0
        # By the bit length of a set: who has its top fact, and which facts remain to look up.
        # "One copy" tops a letter's block and follows from the rest of it, so it settles them all.
        self._steps = {
            fact + 1: (mask, (1 << (fact if (fact + 1) % block else fact + 1 - block)) - 1)
            for fact, mask in holders.items()
        }

    def __missing__(self, facts: Facts) -> Mask:
        holders, rest = self._steps[facts.bit_length()]
        mask = self[facts] = holders | self[facts & rest]
        return mask


class Separators(dict[int, Mask]):
    """Maps other candidates to the guesses that tell them from one candidate."""

    def __init__(self, one: Facts, facts: list[Facts], any_of: Holders) -> None:
        self._known = one, facts, any_of

    def __missing__(self, number: int) -> Mask:
        one, facts, any_of = self._known
        other = facts[number]
        shared = one & other
        mask = self[number] = any_of[one ^ shared] | any_of[other ^ shared]
        return mask


class Table:
    """The candidates of a position, and the guesses that can be made there.

    Guesses are numbered with the candidates first, so a set of candidates is also a mask of guesses.
    `required` holds the facts that hard mode asks of every guess.
    """

    def __init__(self, candidates: Sequence[Word], probes: Index, required: Facts = 0, weights: Weights = ()) -> None:
        self.weights = weights
        self.candidates = candidates
        self.probes = probes
        self.alphabet = probes.alphabet
        self.size = size = len(candidates)
        self.facts = [self.alphabet[word] for word in candidates]
        self.all_candidates = (1 << size) - 1
        self.classes: dict[int, Mask] = {}  # the candidates of each weight
        for number, weight in enumerate(weights):
            self.classes[weight] = self.classes.get(weight, 0) | 1 << number
        self._telling = reduce(or_, self.facts) ^ reduce(and_, self.facts)
        self._having: dict[int, Mask] = {}
        for number, facts in enumerate(self.facts):
            for fact in bits(facts ^ required):
                self._having[fact] = self._having.get(fact, 0) | 1 << number
        self._holders = {fact: probes[fact] << size | mask for fact, mask in self._having.items()}
        self._required = required
        self.all_guesses = probes.matching(required) << size | self.all_candidates
        self._legal = {required: self.all_guesses}
        self._most_masks = MAX_BYTES // (64 + (size + len(probes.words)) // 7)
        self._separators: Sequence[list[Mask] | Separators] = []
        self._pairs_asked = 0
        # A table that fits in memory will need every pair; a larger one works them out on demand.
        self.is_lazy = size > MAX_PAIRED or size * size // 2 > self._most_masks
        self._forget_pairs()

    def word(self, guess: int) -> Word:
        """The guess with this number."""
        return self.candidates[guess] if guess < self.size else self.probes.words[guess - self.size]

    def weigh(self, group: Mask) -> tuple[int, int]:
        """The weight of a group, and that of its heaviest member."""
        if not self.weights:
            return group.bit_count(), 1
        if len(self.classes) <= FEW_CLASSES:
            whole = sum([weight * (group & members).bit_count() for weight, members in self.classes.items()])
        else:
            whole = sum(map(self.weights.__getitem__, listed(group)))
        return whole, self.weights[(group & -group).bit_length() - 1]

    def legal(self, required: Facts) -> Mask:
        """The guesses that have these facts."""
        if (mask := self._legal.get(required)) is None:
            mask = self.all_guesses
            for fact in bits(required ^ self._required):
                mask &= self._holders[fact]
            if len(self._legal) < self._most_masks // 8:
                self._legal[required] = mask
        return mask

    def large_groups(self, group: Mask, asked: Facts) -> Iterator[Mask]:
        """The parts of three or more into which a guess splits a group, the larger ones first.

        It follows the larger side of each question, because the first part is often all that is needed.
        """
        questions = []
        asked &= self._telling
        while asked:
            fact = asked.bit_length() - 1
            asked ^= 1 << fact
            questions.append(self._having[fact])
        waiting = [(group.bit_count(), 0, group)]
        while waiting:
            size, done, part = waiting.pop()
            for question in questions[done:]:
                done += 1
                side = part & question
                if side and side != part:
                    part ^= side
                    less = side.bit_count()
                    size -= less
                    if less > size:
                        part, side, size, less = side, part, less, size
                    if less > 2:
                        waiting.append((less, done, side))
                    elif size < 3:
                        break
            if size > 2:
                yield part
            waiting.sort()

    def splitters(self, members: list[int]) -> Mask:
        """The guesses that do not give all these candidates the same reply."""
        facts = [self.facts[member] for member in members]
        return reduce(or_, map(self._holders.__getitem__, bits(reduce(or_, facts) ^ reduce(and_, facts))))

    def has_perfect_member(self, group: Mask, members: list[int]) -> bool:
        """Whether guessing a likeliest member tells all the others apart. The masks are short, so this is cheap."""
        if self.weights:
            group &= self.classes[self.weights[members[0]]]
        for at, member in enumerate(members):
            row = self._separators[member]
            for other in members[:at]:
                group &= row[other]
            if not group:
                return False
        return True

    def extra_groups(self, members: list[int], is_weighed: bool = False) -> Planes:
        """For every guess, how many groups beyond the first it makes of these candidates.

        If weighed, each group counts as much as its heaviest member.
        """
        weights = [self.weights[member] for member in members[1:]] if is_weighed else None
        if not weights and (len(members) > MAX_PAIRED or len(members) ** 2 // 2 > self._most_masks):
            count = Replies([self.candidates[member] for member in members]).groups
            return counters.from_counts([count(word) - 1 for word in (*self.candidates, *self.probes.words)])
        self._make_room(len(members) ** 2 // 2)
        first, opens = members[0], []
        seen: list[int] = []
        for member in members[1:]:
            # A member opens a new group for the guesses that tell it from every member before it.
            row = self._separators[member]
            mask = row[first]
            for other in seen:
                mask &= row[other]
            opens.append(mask)
            seen.append(member)
        return counters.add(opens, weights)

    def _make_room(self, pairs: int) -> None:
        """Keep the cache of pairs within bounds. Counting it is slow, so that is done now and then."""
        self._pairs_asked += pairs
        if self.is_lazy and self._pairs_asked > self._most_masks // 8:
            self._pairs_asked = 0
            if sum(map(len, self._separators)) + len(self._any_of) > self._most_masks:
                self._forget_pairs()

    def _forget_pairs(self) -> None:
        """A guess tells two words apart if it has any fact that only one of them has."""
        facts = self.facts
        self._any_of = any_of = Holders(self._holders, self.alphabet.block)
        if self.is_lazy:
            self._separators = [Separators(one, facts, any_of) for one in facts]
        else:
            lacking = [self._telling & ~other for other in facts]
            only = [list(map(any_of.__getitem__, map(one.__and__, lacking))) for one in facts]
            columns = zip(*only, strict=True)
            self._separators = [list(map(or_, only[at][:at], column)) for at, column in enumerate(columns)]
