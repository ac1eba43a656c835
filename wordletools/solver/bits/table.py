"""All guesses against a set of candidates: how many groups does each guess make?

A guess tells two words apart if it has a fact that only one of them has. Taking the members of a group
in order, each opens a new group for the guesses that tell it from all before it: an AND over its pairs.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_

from wordletools.solver.bits import counters
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.index import Facts, Index, Mask, Weights, bits, listed
from wordletools.solver.bits.replies import Replies
from wordletools.terms import Word

MAX_PAIRED = 300  # a larger table would not keep all its pairs
MANY = 70  # members, from which shared facts are quicker than pairs
MAX_SHARED = 700  # and past which it is quicker to count guess by guess
SHARED_SETS = 20  # that a member adds, roughly
MAX_LISTED = 1000  # candidates whose pairs have their places from the start
MAX_BYTES = 100 << 20  # of cached masks
FEW_CLASSES = 6  # of weight, that are quicker to count than their members are to add up
STEP = 60  # tables whose sizes round up alike share the masks of their probes


class Holders(dict[Facts, Mask]):
    """Maps a set of facts to the guesses that have any of them."""

    def __init__(self, of_fact: dict[int, Mask]) -> None:
        self[0] = 0
        self._of_fact = of_fact

    def __missing__(self, facts: Facts) -> Mask:
        top = facts.bit_length() - 1
        mask = self[facts] = self._of_fact[top] | self[facts ^ 1 << top]
        return mask


class Table:
    """The candidates of a position, and the guesses that can be made there.

    Guesses are numbered with the candidates first, so a set of candidates is also a mask of guesses.
    The probes follow, from `offset`. `required` holds the facts that hard mode asks of every guess.
    """

    def __init__(
        self, candidates: Sequence[Word], probes: Index, required: Facts = 0, weights: Weights = ()
    ) -> None:
        self.candidates, self.probes, self.weights = candidates, probes, weights
        self.alphabet = alphabet = probes.alphabet
        self.size = size = len(candidates)
        self.offset = -(-size // STEP) * STEP
        self.facts = [alphabet[word] for word in candidates]
        self.all_candidates = (1 << size) - 1
        self.classes: dict[int, Mask] = {}  # the candidates of each weight
        for number, weight in enumerate(weights):
            self.classes[weight] = self.classes.get(weight, 0) | 1 << number
        having: defaultdict[int, Mask] = defaultdict(int)
        for number, word in enumerate(candidates):
            own = 1 << number
            for fact in alphabet.numbers[word]:
                having[fact] |= own
        self._questions = {
            fact: mask for fact, mask in having.items() if mask != self.all_candidates
        }
        self._common, self.present = reduce(and_, self.facts), reduce(or_, self.facts)
        shifted = probes.shifted(self.offset)
        self._holders = {fact: shifted[fact] | mask for fact, mask in having.items()}
        self._required = required
        self.all_guesses = probes.matching(required) << self.offset | self.all_candidates
        self._legal = {required: self.all_guesses}
        # Of a letter that a word lacks, only "one copy" matters. Leaving out the rest makes more sets recur.
        letters, block = alphabet.presence(), alphabet.block
        self._lacks = [
            (letters | (has := each & letters) * 2 - (has >> block - 1)) & ~each
            for each in self.facts
        ]
        self._most_masks = MAX_BYTES // (64 + (size + len(probes.words)) // 7)
        self.is_large = size > MAX_PAIRED or size * size // 2 > self._most_masks
        self._forget_pairs()

    def word(self, guess: int) -> Word:
        """The guess with this number."""
        return (
            self.candidates[guess] if guess < self.size else self.probes.words[guess - self.offset]
        )

    def weigh(self, group: Mask) -> tuple[int, int]:
        """The weight of a group, and that of its heaviest member."""
        if not self.weights:
            return group.bit_count(), 1
        if len(self.classes) <= FEW_CLASSES:
            whole = sum(
                [weight * (group & members).bit_count() for weight, members in self.classes.items()]
            )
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

    def questions(self, guess: Word) -> list[Mask]:
        """For each fact of the guess that tells candidates apart, those that have it."""
        return list(filter(None, map(self._questions.get, self.alphabet.numbers[guess])))

    def large_groups(self, group: Mask, guess: Word) -> Iterator[Mask]:
        """The groups of three or more into which a guess splits a group, roughly the larger ones first.

        It follows the larger side of each question, because the first group is often all that is needed.
        """
        questions = self.questions(guess)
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
        return reduce(
            or_, map(self._holders.__getitem__, bits(reduce(or_, facts) ^ reduce(and_, facts)))
        )

    def typical(self, group: Mask) -> Facts:
        """The facts that most of a group have. A guess's largest group is mostly the one that replies as they would."""
        size = group.bit_count()
        shared = (
            fact for fact, mask in self._questions.items() if 2 * (mask & group).bit_count() > size
        )
        return sum(1 << fact for fact in shared) | self._common

    def replying_like(self, facts: Facts, guess: Word) -> Mask:
        """The candidates that give the guess the reply that a word with these facts would."""
        group = self.all_candidates
        for fact in self.alphabet.numbers[guess]:
            if having := self._questions.get(fact):
                group &= having if facts >> fact & 1 else ~having
        return group

    def telling_from(self, facts: Facts, group: Mask) -> list[Mask]:
        """For each member, the guesses that tell it from a word with these facts."""
        return [self._any_of[self.facts[member] ^ facts] for member in listed(group)]

    def member_collisions(self, members: list[int]) -> int:
        """The fewest collisions that come of guessing a likeliest member."""
        facts, weights, most = [self.facts[member] for member in members], self.weights, 0
        likeliest = (
            [weights[member] for member in members].count(weights[members[0]])
            if weights
            else len(facts)
        )
        for asked in facts[:likeliest]:
            groups = len({asked & other for other in facts})
            if groups == len(facts):
                return 0
            if groups > most:
                most = groups
        return len(facts) - most

    def extra_groups(self, members: list[int], is_weighed: bool = False) -> Planes:
        """For every guess, how many groups beyond the first it makes of these candidates.

        If weighed, each group counts as much as its heaviest member.
        """
        weights = [self.weights[member] for member in members[1:]] if is_weighed else None
        if not weights and len(members) > min(MAX_SHARED, self._most_masks // SHARED_SETS):
            count = Replies([self.candidates[member] for member in members]).groups
            own, probes = (
                [count(word) - 1 for word in words]
                for words in (self.candidates, self.probes.words)
            )
            return counters.from_counts(own + [0] * (self.offset - self.size) + probes)
        if self._made + len(self._any_of) > self._most_masks:
            self._forget_pairs()
        is_many = len(members) >= min(
            self.size, MANY
        )  # the pairs of a whole table are mostly never needed again
        return counters.add(
            self._opens_of_many(members) if is_many else self._opens(members), weights
        )

    def _opens(self, members: list[int]) -> list[Mask]:
        first, opens, pair = members[0], [], self._pair
        seen: list[int] = []
        for member in members[1:]:
            row = self._pairs[member]
            mask = row[first] or pair(member, first)
            for other in seen:
                mask &= row[other] or pair(member, other)
            opens.append(mask)
            seen.append(member)
        return opens

    def _opens_of_many(self, members: list[int]) -> list[Mask]:
        """As _opens, with work for each set of facts that members share, where pairs would be too many.

        Two words that share some facts are told apart by what is left of either. So for each shared
        set it keeps the guesses that have some of what is left of every word so far.
        """
        words = [(self.facts[member], self._lacks[member]) for member in members]
        opens, all_so_far = [], dict[Facts, Mask]()
        any_of = self._any_of
        for at, (has, _) in enumerate(words):
            # A word's sets would serve no other word, but those of its start and of its end do.
            start = has & self.alphabet.about(self.candidates[members[at]][:2])
            mask, end = self.all_guesses, has ^ start
            for shared, lacks in {has & other: lacks for other, lacks in words[:at]}.items():
                mask &= any_of[start & lacks] | any_of[end & lacks] | all_so_far[shared]
            opens.append(mask)
            for shared, lacks in {has & other: lacks for other, lacks in words[at + 1 :]}.items():
                left, earlier = any_of[start & lacks] | any_of[end & lacks], all_so_far.get(shared)
                all_so_far[shared] = left if earlier is None else earlier & left
        return opens[1:]

    def _pair(self, member: int, other: int) -> Mask:
        facts, lacks, any_of = self.facts, self._lacks, self._any_of
        self._made += 1
        mask = self._pairs[member][other] = (
            any_of[facts[member] & lacks[other]] | any_of[facts[other] & lacks[member]]
        )
        return mask

    def _forget_pairs(self) -> None:
        self._any_of, self._made = Holders(self._holders), 0
        # For each candidate and each one before it, the guesses that tell the two apart; 0 until needed.
        rows = range(self.size)
        self._pairs: Sequence[list[Mask] | defaultdict[int, Mask]] = (
            [defaultdict(int) for _ in rows]
            if self.size > MAX_LISTED
            else [[0] * row for row in rows]
        )
