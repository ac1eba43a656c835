"""`random`: the exact chances of a player who guesses any candidate, each as likely as the next.

The chance that a game comes to a set of candidates is the same whichever of them is the answer.
So one number for each set is enough. A set of four that is reached with chance 1/2 gives each of
its words a chance of 1/8 to be won on that turn, and hands 1/8 on to each part of each guess.
"""

from collections import defaultdict
from collections.abc import Sequence

from wordletools.engine.facts import Alphabet, Facts, Mask, bit_list
from wordletools.terms import Word

MAX_WAITING = 300_000  # sets of one turn; more are followed to their end first, to save memory

Sets = defaultdict[Mask, float]  # each with its chance
Wins = list[defaultdict[int, float]]  # for each answer, the chance of each turn


def chances(candidates: Sequence[Word], alphabet: Alphabet) -> dict[Word, dict[int, float]]:
    """For each answer, the chance of each number of guesses from here."""
    facts = [alphabet[word] for word in candidates]
    groups = [_groups_by_member(guess, facts) for guess in facts]
    wins: Wins = [defaultdict(float) for _ in candidates]
    everyone = (1 << len(candidates)) - 1
    _follow(defaultdict(float, {everyone: 1.0}), 1, groups, wins)
    return dict(zip(candidates, wins, strict=True))


def _groups_by_member(guess: Facts, answers: list[Facts]) -> list[Mask]:
    """For each answer, the group that the guess leaves it in."""
    groups: defaultdict[Facts, Mask] = defaultdict(int)
    for number, answer in enumerate(answers):
        groups[guess & answer] |= 1 << number
    return [groups[guess & answer] for answer in answers]


def _follow(sets: Sets, turn: int, groups: list[list[Mask]], wins: Wins) -> None:
    """Play every game on from these sets, which are reached at this turn."""
    later: Sets = defaultdict(float)
    for members, chance in sets.items():
        share = chance / members.bit_count()
        for guess in bit_list(members):
            wins[guess][turn] += share
            group_of = groups[guess]
            rest = members ^ group_of[guess]  # the guess is alone in its group
            while rest:
                part = rest & group_of[rest.bit_length() - 1]
                later[part] += share
                rest ^= part
        if len(later) > MAX_WAITING:
            _follow(later, turn + 1, groups, wins)
            later.clear()
    if later:
        _follow(later, turn + 1, groups, wins)
