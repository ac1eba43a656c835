"""The candidates of a position, and how each of the guesses that can be made there splits them.

A guess tells two words apart if it has a fact that only one of them has. So each pair of words
has a mask of the guesses that tell the two apart. Take the members of a group in order. One *opens*
a new part for the guesses that tell it from all before it, which is the AND of its pairs:

    catch opens for   apart(catch, batch)
    hatch opens for   apart(hatch, batch) & apart(hatch, catch)

Adding those masks up gives every guess at once its number of parts, less the first.

>>> table = Table(["batch", "catch", "hatch", "latch"], Index(["belch", "climb"], Alphabet(5)))
>>> extra, best = counters.highest(table.extra_groups([0, 1, 2, 3]), table.all_guesses)
>>> 1 + extra, table.word(lowest(best))
(4, 'climb')
"""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from operator import and_, or_

from wordletools.engine import counters
from wordletools.engine.counters import Planes
from wordletools.engine.facts import (
    BITS_PER_BYTE,
    Alphabet,
    Facts,
    Index,
    Mask,
    bit_list,
    lowest,
)
from wordletools.terms import Word

Weights = Sequence[int]  # the odds of some words, highest first; empty if all are equal

MAX_PAIRED = 300  # candidates; the pairs of more do not fit in MAX_BYTES with all the guesses
WIDE = range(280, 6000)  # candidates for which Sightings pay, and fit in memory
WIDE_CLASSES = 4  # of weight at most, for Sightings count each by itself
SHARED_FROM = 70  # members, from which to count by shared facts and not by pairs
SHARED_IF_WHOLE = 17  # the same for a whole table, most of whose pairs would never be used again
SHARED_UP_TO = 700  # and past which it is quicker to count guess by guess
SETS_PER_MEMBER = 20  # of shared facts, roughly. Each set keeps a mask while they are counted
MAX_BYTES = 100 << 20  # of cached masks
MASK_OVERHEAD = 64  # bytes of each, besides its bits: the head of an integer, and its key
MAX_CLASSES = 6  # of weight, that are quicker to count than their members are to add up
OFFSET_STEP = 60  # so tables of 1 to 60 candidates all number their probes alike, and share masks
MAX_LISTED = 1000  # candidates; lists are quicker than dicts, but take room for every pair at once
START_LETTERS = 2  # crane is looked up as cr and ane, for halves recur in other words


class Table:
    """The candidates and the guesses of one position, each with a number.

    The candidates come first, so a group is also a mask of guesses. The probes follow, from
    `offset`. `required` is what the mode requires of every guess here.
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

        # The candidates of each weight, heaviest first.
        self.classes: dict[int, Mask] = {} if weights else {1: self.all_candidates}
        for number, weight in enumerate(weights):
            self.classes[weight] = self.classes.get(weight, 0) | (1 << number)

        # By each fact of a candidate: the candidates that have it, and all guesses that do.
        self._having = self._candidates_by_fact()
        self._probes_having = probes.shifted(self.offset)
        self.holders = {
            fact: self._probes_having(fact) | candidates_having
            for fact, candidates_having in self._having.items()
        }
        # A fact that only some candidates have is a *question*.
        self._questions = {
            fact: having for fact, having in self._having.items() if having != self.all_candidates
        }
        self._required = required
        self._legal = {required: self.all_guesses}
        self._lackers: dict[int, Mask] = {}  # by each fact, the guesses that lack it
        self._by_legal: dict[Mask, Facts] = {}
        mask_bytes = MASK_OVERHEAD + (self.size + len(probes.words)) / BITS_PER_BYTE
        self._most_masks = int(MAX_BYTES / mask_bytes)
        self.is_large = self.size > MAX_PAIRED or self.size**2 // 2 > self._most_masks
        self.is_wide = self.size in WIDE and len(self.classes) <= WIDE_CLASSES

    def _candidates_by_fact(self) -> dict[int, Mask]:
        having: defaultdict[int, Mask] = defaultdict(int)
        for number, word in enumerate(self.candidates):
            bit = 1 << number
            for fact in self.alphabet.numbers(word):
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

    def words(self, guesses: Iterable[int]) -> Iterator[Word]:
        """The guesses with these numbers, each once, though a candidate may be a probe too."""
        seen = set()
        for word in map(self.word, guesses):
            if word not in seen:
                seen.add(word)
                yield word

    def parting_all(self) -> Iterator[Word]:
        """The guesses that tell all the candidates apart."""
        members = bit_list(self.all_candidates)
        if not self.pairs.inseparable(members, self.all_guesses):  # quicker than counting
            planes = self.extra_groups(members)
            yield from self.words(counters.ranked(planes, self.all_guesses, least=self.size - 1))

    def weigh(self, group: Mask) -> tuple[int, int]:
        """The weight of a group, and that of its heaviest member."""
        if not self.weights:
            return group.bit_count(), 1
        if len(self.classes) <= MAX_CLASSES:
            whole = 0
            for weight, members in self.classes.items():
                whole += weight * (group & members).bit_count()
        else:
            whole = sum(map(self.weights.__getitem__, bit_list(group)))
        return whole, self.weights[lowest(group)]

    def weights_of(self, members: list[int]) -> Weights:
        """The weight of each member, or nothing if the odds are equal."""
        if not self.weights:
            return ()
        return [self.weights[member] for member in members]

    def legal(self, required: Facts) -> Mask:
        """The guesses that meet what is required here, which includes the table's own."""
        mask = self._legal.get(required)
        if mask is None:
            mask = self.all_guesses
            for fact in bit_list(required ^ self._required):
                mask &= self.holders.get(fact) or self._lacking(fact - self.alphabet.block)
            if len(self._legal) < self._most_masks // 8:
                self._legal[required] = mask
        return mask

    def simplified(self, required: Facts) -> Facts:
        """The first requirement that was seen to allow just the same guesses as this one.

        In strict mode many lines lead to one group with one set of guesses, and differ only in
        forbidding letters that none of those has. Giving them one key lets a search remember it.
        """
        if not self.alphabet.forbids_unshown:
            return required
        if len(self._by_legal) >= self._most_masks // 8:
            self._by_legal.clear()
        return self._by_legal.setdefault(self.legal(required), required)

    def _lacking(self, fact: int) -> Mask:
        if fact not in self._lackers:
            having = self._probes_having(fact) | self._having.get(fact, 0)
            self._lackers[fact] = self.all_guesses & ~having
        return self._lackers[fact]

    def required_for(self, part: Mask, asked: Facts, required: Facts) -> Facts:
        """What is required of the next guess, once a guess with these facts has left this part."""
        member = self.facts[part.bit_length() - 1]
        return required | self.alphabet.required_after(asked, member)

    def questions(self, guess: Word) -> list[Mask]:
        """For each fact of the guess that tells candidates apart, those that have it."""
        return list(filter(None, map(self._questions.get, self.alphabet.numbers(guess))))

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
                    insort(put_aside, (side_size, asked, side))
                elif size < 3:
                    break
            if size > 2:
                yield part

    def splitters(self, members: list[int]) -> Mask:
        """The guesses that do not give all these candidates the same reply."""
        facts = [self.facts[member] for member in members]
        differing = reduce(or_, facts) ^ reduce(and_, facts)
        return reduce(or_, map(self.holders.__getitem__, bit_list(differing)))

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
        for fact in self.alphabet.numbers(guess):
            having = self._questions.get(fact)
            if having and (facts >> fact) & 1:
                group &= having
            elif having:
                group ^= group & having
        return group

    def telling_from(self, facts: Facts, group: Mask) -> list[Mask]:
        """For each member, the guesses that tell it from a word with these facts."""
        any_of = self.pairs.any_of
        return [any_of[self.facts[member] ^ facts] for member in bit_list(group)]

    def extra_groups(self, members: list[int], is_weighed: bool = False) -> Planes:
        """For every guess, how many groups beyond the first it makes of these candidates.

        If weighed, each group counts as much as its heaviest member, the one that opens it.
        """
        weights = self.weights_of(members[1:]) if is_weighed else ()
        size = len(members)
        if not weights and size > min(SHARED_UP_TO, self._most_masks // SETS_PER_MEMBER):
            return self._guess_by_guess(members)
        if size >= (SHARED_IF_WHOLE if size == self.size else SHARED_FROM):
            return counters.add(self.pairs.opens_of_many(members, self.all_guesses), weights)
        return counters.add(self.pairs.opens(members), weights)

    def _guess_by_guess(self, members: list[int]) -> Planes:
        from wordletools.engine.replies import Replies  # seldom needed, so not at the start

        replies = Replies([self.candidates[member] for member in members])
        of_candidates = [replies.groups(word) - 1 for word in self.candidates]
        of_probes = [replies.groups(word) - 1 for word in self.probes.words]
        gap = [0] * (self.offset - self.size)
        return counters.from_counts(of_candidates + gap + of_probes)


class Pairs:
    """For any two of some words, the guesses that tell them apart.

    A member is the number of one of the `words`. `holders` maps each of their facts to its guesses.
    """

    def __init__(
        self, words: Sequence[Word], alphabet: Alphabet, holders: dict[int, Mask], most_masks: int
    ) -> None:
        self._words = words
        self._alphabet = alphabet
        self._holders = holders
        self._most_masks = most_masks
        self._has = [alphabet[word] for word in words]
        one_copy = alphabet.one_copy_facts()
        self._lacking = [_telling_lacks(facts, one_copy, alphabet.block) for facts in self._has]
        self._forget()

    def opens(self, members: list[int]) -> list[Mask]:
        """For each member after the first, the guesses for which it opens a group.

        The members come in ascending order.
        """
        self._keep_within_memory()
        known = self._apart
        make = self._make_pair
        first = members[0]
        between: list[int] = []
        opens = []
        for member in members[1:]:
            row = known[member]
            mask = row[first] or make(member, first)
            for other in between:
                mask &= row[other] or make(member, other)
            opens.append(mask)
            between.append(member)
        return opens

    def opens_of_many(self, members: list[int], all_guesses: Mask) -> list[Mask]:
        """For each member after the first, the guesses for which it opens a group, without pairs.

        A guess tells two words apart if it has one of the *rest* of either: a fact besides those
        that they share. Take all the earlier words that share the same facts with this one. Its own
        rest is then the same against each of them, so

            (mine | first's) & (mine | second's) & ...  =  mine | (first's & second's & ...)

        `earlier` keeps that last bracket for each shared set, so one OR stands for all those pairs.
        Any one of those words serves for finding this word's rest.
        """
        self._keep_within_memory()
        any_of = self.any_of
        words = [(self._has[member], self._lacking[member]) for member in members]
        earlier: dict[Facts, Mask] = {}
        opens = []
        for place, (has, _) in enumerate(words):
            # A whole word's facts would serve no other word, but those of each half recur.
            first_letters = self._words[members[place]][:START_LETTERS]
            start = has & self._alphabet.about(first_letters)
            end = has ^ start
            mask = all_guesses
            shared_with_earlier = {has & other: lacks for other, lacks in words[:place]}
            for shared, lacks in shared_with_earlier.items():
                mask &= any_of[start & lacks] | any_of[end & lacks] | earlier[shared]
            opens.append(mask)
            shared_with_later = {has & other: lacks for other, lacks in words[place + 1 :]}
            for shared, lacks in shared_with_later.items():
                rest = any_of[start & lacks] | any_of[end & lacks]
                if shared in earlier:
                    rest &= earlier[shared]
                earlier[shared] = rest
        return opens[1:]

    def inseparable(self, members: list[int], guesses: Mask) -> list[int]:
        """The shortest run of the first members that none of the guesses tells all apart.

        It is empty if some guess tells all the members apart. They may come in any order.
        """
        self._keep_within_memory()
        known = self._apart
        make = self._make_pair
        taken: list[int] = []
        for member in members:
            for other in taken:
                if other < member:
                    guesses &= known[member][other] or make(member, other)
                else:
                    guesses &= known[other][member] or make(other, member)
            taken.append(member)
            if not guesses:
                return taken
        return []

    def _make_pair(self, member: int, other: int) -> Mask:
        has = self._has
        lacks = self._lacking
        any_of = self.any_of
        mask = any_of[has[member] & lacks[other]] | any_of[has[other] & lacks[member]]
        self._apart[member][other] = mask
        self._pairs_made += 1
        return mask

    def _keep_within_memory(self) -> None:
        if self._pairs_made + len(self.any_of) > self._most_masks:
            self._forget()

    def _forget(self) -> None:
        self.any_of = AnyOf(self._holders)
        self._pairs_made = 0
        # For each member and each one before it, the guesses that tell them apart; 0 until needed.
        self._apart: Sequence[list[Mask] | defaultdict[int, Mask]]
        if len(self._words) > MAX_LISTED:
            self._apart = [defaultdict(int) for _ in self._words]
        else:
            self._apart = [[0] * member for member in range(len(self._words))]


class AnyOf(dict[Facts, Mask]):
    """Maps a set of facts to the guesses that have any of them. Each builds on a smaller one."""

    def __init__(self, holders: dict[int, Mask]) -> None:
        self[0] = 0
        self._holders = holders

    def __missing__(self, facts: Facts) -> Mask:
        top = facts.bit_length() - 1
        rest = facts ^ (1 << top)
        mask = self._holders[top] | self[rest]
        self[facts] = mask
        return mask


def _telling_lacks(facts: Facts, one_copy: Facts, block: int) -> Facts:
    """The facts that a word lacks, less those that add nothing. Fewer facts make more sets recur.

    Of a letter that the word lacks altogether, "one copy" is enough: a guess that has any fact
    about that letter has this one too. Of its own letters, every fact is kept. Their blocks are
    filled by a subtraction: with a block of four bits, 0b1000 * 2 - 0b0001 is 0b1111.
    """
    tops = facts & one_copy
    bottoms = tops >> (block - 1)
    own_blocks = 2 * tops - bottoms
    return (one_copy | own_blocks) & ~facts
