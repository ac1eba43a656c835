"""The candidates of a position, and all the guesses that can be made there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from operator import and_, or_

from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.index import Index
from wordletools.solver.bits.masks import Mask, bits, listed, lowest
from wordletools.solver.bits.pairs import Pairs
from wordletools.terms import Word

Weights = Sequence[int]  # the odds of some words, highest first; empty if all are equal

MAX_PAIRED = 300  # a larger table would not keep all its pairs
SHARED_FROM = 70  # members, from which to count by shared facts and not by pairs
SHARED_UP_TO = 700  # and past which it is quicker to count guess by guess
SETS_PER_MEMBER = 20  # of shared facts, roughly
MAX_BYTES = 100 << 20  # of cached masks
MASK_OVERHEAD = 64  # bytes
BITS_PER_BYTE = 7  # in a Python integer, roughly
MAX_CLASSES = 6  # of weight, that are quicker to count than their members are to add up
OFFSET_STEP = 60  # tables whose sizes round up alike share the masks of their probes


class Table:
    """Guesses are numbered with the candidates first, so a group is also a mask of guesses.

    The probes follow, from `offset`. `required` is what the mode requires of every guess here.
    """

    def __init__(
        self, candidates: Sequence[Word], probes: Index, required: Facts = 0, weights: Weights = ()
    ) -> None:
        self.candidates = candidates
        self.probes = probes
        self.weights = weights
        self.alphabet = probes.alphabet
        self.size = len(candidates)
        self.offset = self.size + -self.size % OFFSET_STEP
        self.facts = [self.alphabet[word] for word in candidates]
        self.all_candidates = (1 << self.size) - 1
        self.all_guesses = (probes.matching(required) << self.offset) | self.all_candidates

        self.classes: dict[int, Mask] = {}  # the candidates of each weight
        for number, weight in enumerate(weights):
            self.classes[weight] = self.classes.get(weight, 0) | (1 << number)

        # By each fact of a candidate: the candidates that have it, and all guesses that do.
        self._having = self._candidates_by_fact()
        self._probes_having = probes.shifted(self.offset)
        self.holders = {
            fact: self._probes_having[fact] | candidates_having
            for fact, candidates_having in self._having.items()
        }
        # A fact that only some candidates have is a *question*.
        self._questions = {
            fact: having for fact, having in self._having.items() if having != self.all_candidates
        }
        self._required = required
        self._legal = {required: self.all_guesses}
        mask_bytes = MASK_OVERHEAD + (self.size + len(probes.words)) // BITS_PER_BYTE
        self._most_masks = MAX_BYTES // mask_bytes
        self.is_large = self.size > MAX_PAIRED or self.size**2 // 2 > self._most_masks

    def _candidates_by_fact(self) -> dict[int, Mask]:
        having: defaultdict[int, Mask] = defaultdict(int)
        for number, word in enumerate(self.candidates):
            bit = 1 << number
            for fact in self.alphabet.numbers[word]:
                having[fact] |= bit
        return having

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.candidates, self.alphabet, self.holders, self._most_masks)

    def word(self, guess: int) -> Word:
        """The guess with this number."""
        if guess < self.size:
            return self.candidates[guess]
        return self.probes.words[guess - self.offset]

    def weigh(self, group: Mask) -> tuple[int, int]:
        """The weight of a group, and that of its heaviest member."""
        if not self.weights:
            return group.bit_count(), 1
        if len(self.classes) <= MAX_CLASSES:
            whole = 0
            for weight, members in self.classes.items():
                whole += weight * (group & members).bit_count()
        else:
            whole = sum(map(self.weights.__getitem__, listed(group)))
        return whole, self.weights[lowest(group)]

    def weights_of(self, members: list[int]) -> Weights:
        if not self.weights:
            return ()
        return [self.weights[member] for member in members]

    def legal(self, required: Facts) -> Mask:
        """The guesses that meet what is required here, which includes the table's own."""
        mask = self._legal.get(required)
        if mask is None:
            mask = self.all_guesses
            for fact in bits(required ^ self._required):
                mask &= self.holders.get(fact) or self._lacking(fact - self.alphabet.block)
            if len(self._legal) < self._most_masks // 8:
                self._legal[required] = mask
        return mask

    def _lacking(self, fact: int) -> Mask:
        return ~(self._probes_having[fact] | self._having.get(fact, 0))

    def required_for(self, part: Mask, asked: Facts, required: Facts) -> Facts:
        """What is required of the next guess, once a guess with these facts has left this part."""
        member = self.facts[part.bit_length() - 1]
        return required | self.alphabet.required_after(asked, member)

    def questions(self, guess: Word) -> list[Mask]:
        """For each fact of the guess that tells candidates apart, those that have it."""
        return list(filter(None, map(self._questions.get, self.alphabet.numbers[guess])))

    def parts_of_three_or_more(self, group: Mask, guess: Word) -> Iterator[Mask]:
        """The groups of three or more into which a guess splits a group, roughly largest first.

        It follows the larger side of each question and puts the smaller aside, because the first
        group is often all that the caller needs.
        """
        questions = self.questions(guess)
        put_aside = [(group.bit_count(), 0, group)]
        while put_aside:
            size, asked, part = put_aside.pop()
            for question in questions[asked:]:
                asked += 1
                side = part & question
                if not side or side == part:
                    continue
                part ^= side
                side_size = side.bit_count()
                size -= side_size
                if side_size > size:
                    part, side = side, part
                    size, side_size = side_size, size
                if side_size > 2:
                    put_aside.append((side_size, asked, side))
                elif size < 3:
                    break
            if size > 2:
                yield part
            put_aside.sort()

    def splitters(self, members: list[int]) -> Mask:
        """The guesses that do not give all these candidates the same reply."""
        facts = [self.facts[member] for member in members]
        differing = reduce(or_, facts) ^ reduce(and_, facts)
        return reduce(or_, map(self.holders.__getitem__, bits(differing)))

    def shares(self, group: Mask) -> dict[int, int]:
        """For each fact of a candidate, how many of a group have it."""
        return {fact: (having & group).bit_count() for fact, having in self._having.items()}

    def typical(self, group: Mask) -> Facts:
        """The facts that most of a group have.

        A guess's largest group is mostly the one that replies as a word with these facts would.
        """
        half = group.bit_count() / 2
        return sum([1 << fact for fact, count in self.shares(group).items() if count > half])

    def replying_like(self, facts: Facts, guess: Word) -> Mask:
        """The candidates that give the guess the reply that a word with these facts would."""
        group = self.all_candidates
        for fact in self.alphabet.numbers[guess]:
            having = self._questions.get(fact)
            if having and (facts >> fact) & 1:
                group &= having
            elif having:
                group &= ~having
        return group

    def telling_from(self, facts: Facts, group: Mask) -> list[Mask]:
        """For each member, the guesses that tell it from a word with these facts."""
        any_of = self.pairs.any_of
        return [any_of[self.facts[member] ^ facts] for member in listed(group)]

    def extra_groups(self, members: list[int], is_weighed: bool = False) -> Planes:
        """For every guess, how many groups beyond the first it makes of these candidates.

        If weighed, each group counts as much as its heaviest member, the one that opens it.
        """
        weights = self.weights_of(members[1:]) if is_weighed else ()
        size = len(members)
        if not weights and size > min(SHARED_UP_TO, self._most_masks // SETS_PER_MEMBER):
            return self._guess_by_guess(members)
        # The pairs of a whole table would mostly never be needed again.
        if size >= SHARED_FROM or size == self.size:
            return counters.add(self.pairs.opens_of_many(members, self.all_guesses), weights)
        return counters.add(self.pairs.opens(members), weights)

    def _guess_by_guess(self, members: list[int]) -> Planes:
        from wordletools.solver.bits.replies import Replies  # seldom needed, so not at the start

        replies = Replies([self.candidates[member] for member in members])
        of_candidates = [replies.groups(word) - 1 for word in self.candidates]
        of_probes = [replies.groups(word) - 1 for word in self.probes.words]
        gap = [0] * (self.offset - self.size)
        return counters.from_counts(of_candidates + gap + of_probes)
