"""How many groups does each guess make of some candidates? This counts for all guesses at once.

A guess tells two words apart if it has a fact that only one of them has. So each pair of words
has a mask of the guesses that tell the two apart. Take the members of a set in order. One *opens*
a new group for the guesses that tell it from all before it, which is the AND of its pairs:

    catch opens for   apart(catch, batch)
    hatch opens for   apart(hatch, batch) & apart(hatch, catch)

Adding those masks up gives each guess its number of groups, less the first.
"""

from collections import defaultdict
from collections.abc import Sequence

from wordletools.solver.bits.alphabet import Alphabet, Facts
from wordletools.solver.bits.masks import Mask
from wordletools.terms import Word

MAX_LISTED = 1000  # candidates whose pairs get their places in lists from the start
START_LETTERS = 2  # the facts about so many of a word's first letters are its `start`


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


class Pairs:
    """Members are numbers into `words`. `holders` has, for each of their facts, its guesses."""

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
        """As `opens`, where pairs would be too many. The work is for each set of shared facts.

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
