"""Guessing a member of a small group. That often settles it, with no table of probes."""

from collections.abc import Sequence
from typing import NamedTuple

from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.table import Weights

QUICK_GROUP = 12  # up to this size, it pays to try the members before building a table


class Member(NamedTuple):
    """A member as a guess."""

    number: int
    collisions: int
    collided_weight: int


def best_member(facts: Sequence[Facts], weights: Weights) -> Member:
    """Of the words with these facts, the first that has the lowest bound as a guess."""
    size = len(facts)
    if not weights:
        groups = [len({asked & other for other in facts}) for asked in facts]
        collisions = size - max(groups)
        return Member(groups.index(max(groups)), collisions, collisions)
    lightest_first = list(zip(facts, weights, strict=True))[::-1]
    whole = sum(weights)
    best = Member(0, size, whole)
    for number, asked in enumerate(facts):
        # Each group ends up with the weight of its heaviest member, which is entered last.
        heaviest = {asked & other: weight for other, weight in lightest_first}
        collided = whole - sum(heaviest.values())
        if collided - weights[number] < best.collided_weight - weights[best.number]:
            best = Member(number, size - len(heaviest), collided)
        if not collided:
            break  # the later members are no likelier
    return best


def fewest_collisions(facts: Sequence[Facts]) -> int:
    """The collisions of best_member under equal odds, found more quickly."""
    size = len(facts)
    most_groups = 0
    for asked in facts:
        groups = len({asked & other for other in facts})
        if groups == size:
            return 0
        if groups > most_groups:
            most_groups = groups
    return size - most_groups


def least_excess(facts: Sequence[Facts], weights: Weights) -> tuple[int, bool]:
    """What a group must cost beyond its least_total, and whether three turns can reach just that.

    A probe costs at least the likeliest member's weight more, for it cannot win at once.
    """
    if not weights:
        collisions = fewest_collisions(facts)
        return min(collisions, 1), collisions <= 1
    member = best_member(facts, weights)
    heaviest = weights[0]
    excess = heaviest - weights[member.number] + member.collided_weight
    if excess > heaviest:
        return heaviest, False
    return excess, member.collisions <= 1
