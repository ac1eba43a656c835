"""Where a game stands, and what can be said of its total without a search.

A total counts each member's guesses times its weight. A member that is found after the last turn
adds LATE times its weight too, so that losing fewer games always comes first.

A position holds nothing of earlier searches, so a guess never depends on them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import gcd, lcm
from typing import NamedTuple

from wordletools.engine.facts import Facts, Index, Mask
from wordletools.engine.table import Table, Weights
from wordletools.terms import Word

Odds = Mapping[Word, float]  # a word that is missing counts 1
Bests = list[tuple[Word, int]]  # guesses with their totals, best first
Key = tuple[Mask, int, Facts]  # a group, its turns left, and what is required of its next guess

LATE = 1 << 89  # outweighs the guesses of any list, at any weights
HALF_LATE = LATE // 2  # only a total with a late game in it is above this
# So a limit of LATE asks for a sure win, and a bound above HALF_LATE shows that there is none.
ENDLESS = LATE * LATE

# Odds become whole numbers, which a search can add up exactly. These are the most that the
# likeliest candidate may weigh. Every bit of a weight costs time, so only a proof keeps many.
ROUGH = 1 << 24
EXACT = 10**18

QUICK_GROUP = 12  # up to this size, it pays to try the members before building a table


class Position(NamedTuple):
    """All that a search needs to know of a position."""

    candidates: Sequence[Word]  # likeliest first
    weights: Weights
    turns: int  # that are left
    required: Facts

    @property
    def weight(self) -> int:
        return sum(self.weights) or len(self.candidates)

    @property
    def key(self) -> Key:
        """The key of all the candidates, in any table of this position."""
        everyone = (1 << len(self.candidates)) - 1
        return everyone, self.turns, self.required

    def full_table(self, guesses: Index) -> Table:
        """A table of the candidates and all these guesses."""
        return Table(self.candidates, guesses, self.required, self.weights)


def weights_of(candidates: Sequence[Word], odds: Odds, heaviest: int = ROUGH) -> Weights:
    """Whole numbers in proportion to the odds of some candidates, which come likeliest first.

    >>> weights_of(["batch", "catch", "hatch"], {"batch": 8, "catch": 2, "hatch": 2})
    [4, 1, 1]
    """
    if odds.get(candidates[0], 1) == odds.get(candidates[-1], 1):
        return ()
    amounts = [odds.get(word, 1) for word in candidates]
    if heaviest == EXACT:
        amounts = list(_without_decimals(amounts))
    if amounts[0] <= heaviest and all(amount % 1 == 0 for amount in amounts):
        weights = list(map(int, amounts))
    else:
        weights = [max(1, round(amount / amounts[0] * heaviest)) for amount in amounts]
    common = gcd(*weights)
    return [weight // common for weight in weights]


def _without_decimals(amounts: list[float]) -> list[int]:
    """The amounts as they were written, scaled alike: 0.5 and 0.02 give 25 and 1."""
    if all(amount % 1 == 0 for amount in amounts):
        return list(map(int, amounts))
    from fractions import Fraction

    # Fifteen digits are what a float keeps of a decimal, even after it was added or multiplied.
    fractions = [Fraction(f"{amount:.15g}") for amount in amounts]
    scale = lcm(*(fraction.denominator for fraction in fractions))
    return [int(fraction * scale) for fraction in fractions]


def least_total(weight: int, first: int, turns: int) -> int:
    """The total if a member of weight `first` is guessed at once, and all others on the next turn.

    No strategy does better, and for a group of one or two it is the true total.

    >>> least_total(weight=4, first=1, turns=6)
    7
    """
    guesses = 2 * weight - first
    if turns > 1:
        return guesses
    if turns == 1:
        return guesses + LATE * (weight - first)
    return guesses + LATE * weight


def third_guesses(collisions: int, turns: int) -> int:
    """What it adds to least_total when members of this weight collide, and need a third guess.

    >>> third_guesses(2, turns=3), third_guesses(2, turns=2) == 2 + 2 * LATE
    (2, True)
    """
    if turns == 2:
        return collisions * (LATE + 1)
    return collisions


class Member(NamedTuple):
    """A member of a small group, and what is left to do after guessing it."""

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
    """The fewest collisions that are left by guessing one of the words with these facts."""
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


def obvious(position: Position, guesses: Index, wins_ties: Callable[[Word], bool]) -> Bests:
    """The best guess and its total, if they are plain without a table of probes; or nothing.

    That is a member which leaves at most one collision. Where a probe might just equal it,
    `wins_ties` says whether to take the member.
    """
    candidates, weights, turns, _ = position
    size = len(candidates)
    if size > QUICK_GROUP or turns < min(size, 2):
        return []
    member = best_member([guesses.alphabet[word] for word in candidates], weights)
    word = candidates[member.number]
    own_weight = weights[member.number] if weights else 1
    total = least_total(position.weight, own_weight, turns) + member.collided_weight
    if not member.collisions:
        return [(word, total)]
    if member.collisions > 1 or turns < 3:
        return []
    # A probe that tells all apart would cost the member's own weight, in place of the collision.
    if member.collided_weight < own_weight:
        return [(word, total)]
    if member.collided_weight == own_weight and wins_ties(word):
        return [(word, total)]
    return []
