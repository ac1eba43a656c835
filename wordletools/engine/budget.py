"""Budget: how advice stays quick. Unlike the cuts of probes.py, it can change a result."""

from __future__ import annotations

from wordletools.engine.position import ENDLESS, HALF_LATE

# The time that each step takes, in pairs. Fitted by least squares to searches of every kind.
FLOOR_WORK = 70  # finding the floor of a group
GUESS_WORK = 15  # splitting a group
LOOK_WORK = 3  # taking up a guess, which may turn out to have been tried
WORK_PER_MEMBER = 3  # besides its pairs, in a count

LINE_COUNTS = 2  # a line of first guesses costs less than so many counts of all its words
LINE_WORK = 300  # and so much more for each word
DESPERATE = 10  # times the width while no guess is sure to win, for a loss is worse than a wait


class Budget:
    """How hard a search may look. By default there is no end to it, as in a proof.

    Work is counted in pairs of words compared, never in time, so a result is always the same.
    """

    def __init__(self, width: int = ENDLESS, work: int = ENDLESS, patience: int = ENDLESS) -> None:
        self.width = width  # guesses to try in each position
        self.work = min(work, patience)  # it gets the rest only once it has found a guess
        self._all_work = work
        self.spent = 0
        self.is_cut_short = False  # once it refuses a guess, which might have been better
        self._overdraft = ENDLESS
        self.is_endless = width == ENDLESS

    def pay_for_count(self, members: int) -> None:
        """Spend what it takes to count every guess's groups among so many members."""
        self.spent += _count_work(members)

    def reward(self) -> None:
        """Grant the rest of the work, to a search that has found a guess."""
        if not self.is_overdrawn:  # or else that guess was never played to the end
            self.work = self._all_work

    def allow_for_a_line(self, members: int) -> None:
        """Once the work is spent, let it finish a line of play for so many words, and no more."""
        self._overdraft = LINE_COUNTS * _count_work(members) + LINE_WORK * members

    @property
    def is_overdrawn(self) -> bool:
        """Whether even finishing the line that was begun costs too much."""
        return self.spent - self.work > self._overdraft

    def allows(self, tried: int, best: int) -> bool:
        """Whether to try one more guess, where the best total so far is this."""
        if self.is_endless or not tried:
            return True
        self.spent += LOOK_WORK
        width = DESPERATE * self.width if best > HALF_LATE else self.width
        if self.spent < self.work and tried < width:
            return True
        self.is_cut_short = True
        return False


def _count_work(members: int) -> int:
    return members * members // 2 + members * WORK_PER_MEMBER
