"""How hard a search may look. Work is counted in pairs of words compared, never in time."""

from wordletools.solver.search.totals import ENDLESS, LOST

GUESS_WORK = 100  # splitting a group takes about as long as this many pairs
WORK_PER_MEMBER = 5  # besides its pairs, in a count
DESPERATE = 10  # times as many guesses are tried while none is sure to win


class Budget:
    """By default there is no end to it, as in a proof."""

    def __init__(self, width: int = ENDLESS, work: int = ENDLESS) -> None:
        self.width = width  # guesses to try in each position
        self.work = work
        self.spent = 0
        self.is_endless = width == ENDLESS

    def pay_for_count(self, members: int) -> None:
        self.spent += members * members // 2 + members * WORK_PER_MEMBER

    @property
    def is_overdrawn(self) -> bool:
        """Whether even finishing the lines that were begun has cost half as much again."""
        return 2 * self.spent > 3 * self.work

    def allows(self, tried: int, best: int) -> bool:
        """Whether to try one more guess, where the best total so far is this."""
        if self.is_endless or not tried:
            return True
        if self.spent >= self.work:
            return False
        if best > LOST:
            return tried < DESPERATE * self.width
        return tried < self.width
