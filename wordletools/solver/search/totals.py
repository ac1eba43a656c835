"""The arithmetic of totals.

A total counts each member's guesses times its weight. A member that is found after the last turn
adds LATE times its weight too, so that losing fewer games always comes first.
"""

from wordletools.solver.bits.alphabet import Facts
from wordletools.solver.bits.masks import Mask
from wordletools.terms import Word

LATE = 1 << 89  # outweighs the guesses of any list, at any weights
LOST = LATE // 2  # only a total with a late game in it is above this
# So a limit of LATE asks for a sure win, and a bound above LOST shows that there is none.
ENDLESS = LATE * LATE

Totals = list[tuple[Word, int]]  # guesses with their totals, best first
Key = tuple[Mask, int, Facts]  # a group, its turns left, and what is required of its next guess


def least_total(weight: int, first: int, turns: int) -> int:
    """At best a member of weight `first` is guessed at once, and all others on the next turn.

    For a group of one or two that is the true total.
    """
    guesses = 2 * weight - first
    if turns > 1:
        return guesses
    if turns == 1:
        return guesses + LATE * (weight - first)
    return guesses + LATE * weight


def third_guesses(collisions: int, turns: int) -> int:
    """What it adds to least_total when members of this weight collide, and need a third guess."""
    if turns == 2:
        return collisions * (LATE + 1)
    return collisions
