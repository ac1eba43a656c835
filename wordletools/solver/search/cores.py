"""Traps that rule out many guesses, for a proof that four turns are too few.

A trap rules out the guesses that leave it whole. The all-grey part of `soare` is a trap, but it
has words with every other letter, so nearly every guess splits it. Its *core* is what is left
without the words that hold some of those letters, say k, w and y. If the core is a trap too, it
also rules out `wakes`, `yokes` and `weary`, and each of them is spared a search.
"""

from wordletools.solver.bits.masks import Mask, bits
from wordletools.solver.bits.table import Table

LEAST_CORE = 240  # members; a smaller core can too often be won in three turns


def core_of(table: Table, part: Mask, hopeful: Mask) -> Mask:
    """Drops letter after letter: each time the one with most hopeful guesses per word lost."""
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
