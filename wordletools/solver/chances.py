"""`random`: the exact chances of a player who guesses any candidate, each as likely as the next.

The chance that a game comes to a set of candidates is the same whichever of them is the answer.
So one number for each set is enough. A set of four that is reached with chance 1/2 gives each of
its words a chance of 1/8 to be won on that turn, and hands 1/8 on to each part of each guess.
"""

from collections import defaultdict
from collections.abc import Sequence

from wordletools.engine.facts import Alphabet, Mask, bit_list
from wordletools.terms import Word

MAX_WAITING = 300_000  # sets of one turn; more are followed to their end first, to save memory

Sets = defaultdict[Mask, float]  # each with its chance


def chances(
    candidates: Sequence[Word], targets: Sequence[Word], alphabet: Alphabet
) -> dict[Word, dict[int, float]]:
    """For each of the targets, the chance of each number of guesses from here."""
    bit_of = {word: 1 << number for number, word in enumerate(candidates)}
    hidden = sum(map(bit_of.__getitem__, targets))
    groups = [_groups(guess, bit_of, alphabet) for guess in candidates]
    wins: list[dict[int, float]] = [defaultdict(float) for _ in candidates]

    def follow(sets: Sets, turn: int) -> None:
        """Play on from the sets that are reached at this turn, into each part with a target."""
        later: Sets = defaultdict(float)
        for members, chance in sets.items():
            share = chance / members.bit_count()
            for guess in bit_list(members):
                wins[guess][turn] += share
                group_of = groups[guess]
                waiting = members & hidden & ~group_of[guess]
                while waiting:
                    group = group_of[waiting.bit_length() - 1]
                    later[members & group] += share
                    waiting ^= waiting & group
            if len(later) > MAX_WAITING:
                follow(later, turn + 1)
                later.clear()
        if later:
            follow(later, turn + 1)

    follow(defaultdict(float, {sum(bit_of.values()): 1.0}), 1)
    return {candidates[number]: wins[number] for number in bit_list(hidden)}


def _groups(guess: Word, bit_of: dict[Word, Mask], alphabet: Alphabet) -> list[Mask]:
    """For each word, the group that the guess leaves it in."""
    mask_for = {}
    for group in alphabet.split(bit_of, guess).values():
        mask_for.update(dict.fromkeys(group, sum(map(bit_of.__getitem__, group))))
    return [mask_for[word] for word in bit_of]
