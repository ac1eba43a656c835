"""The groups that every guess makes of any set of a large list, in time that grows only with the set.

Each answer has one integer with a bit for every guess and reply, set where it gives that reply. The OR
of a set's integers shows which replies occur. A reply that only one answer gives needs no bit: that answer
counts as a group of its own. So do those of the rarest replies where memory is short, which only overstates.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from operator import or_

from wordletools.engine.bits import counters
from wordletools.engine.bits.counters import Planes
from wordletools.engine.bits.index import Alphabet, Index, Mask
from wordletools.engine.bits.replies import Replies
from wordletools.rules import Word

MAX_BYTES = 320 << 20
UNRANKED = 255
LOW_DIGITS = [bytes(b"01"[rank % 16 == low] for rank in range(256)) for low in range(16)]
HIGH_DIGITS = [bytes(b"01"[rank // 16 == high] for rank in range(256)) for high in range(16)]


class Sightings:
    """Guesses are numbered as in `guesses`, those with the most replies first, so that later planes are short."""

    def __init__(
        self, answers: Sequence[Word], guesses: Sequence[Word], alphabet: Alphabet, report: Callable[[int], None]
    ) -> None:
        replies, ranks, kept = Replies(answers), {}, {}
        most = min(UNRANKED, MAX_BYTES * 15 // len(answers) // len(guesses))  # the mean is about half the most
        for guess in guesses:
            codes = replies.codes(guess)
            common = [code for code, size in Counter(codes).most_common(most) if size > 1]
            rank = dict.fromkeys(range(256) if isinstance(codes, bytes) else codes, UNRANKED)
            rank.update(zip(common, range(most), strict=False))
            ranks[guess] = (
                codes.translate(bytes(rank.values()))
                if isinstance(codes, bytes)
                else bytes(map(rank.__getitem__, codes))
            )
            kept[guess] = len(common)
        self.guesses = Index(sorted(guesses, key=lambda guess: -kept[guess]), alphabet)
        matrix = b"".join(map(ranks.pop, reversed(self.guesses.words)))  # int() takes the highest bit first
        counts = Counter(kept.values())
        self._sizes = [-(-sum(n for k, n in counts.items() if k > rank) // 8) for rank in range(max(counts))]
        self._spans = list(pairwise(accumulate(self._sizes, initial=0)))
        self._seen: list[int] = []
        self._alone: list[Mask] = []
        for number in range(len(answers)):
            self._add(matrix[number :: len(answers)])
            report(number)

    def _add(self, ranks: bytes) -> None:
        low = [int(ranks.translate(digits), 2) for digits in LOW_DIGITS]
        high = [int(ranks.translate(digits), 2) for digits in HIGH_DIGITS[: len(self._sizes) // 16 + 1]]
        planes = [(low[rank % 16] & high[rank // 16]).to_bytes(size, "little") for rank, size in enumerate(self._sizes)]
        self._seen.append(int.from_bytes(b"".join(planes), "little"))
        self._alone.append(int(ranks.translate(b"0" * UNRANKED + b"1"), 2))

    def groups(self, members: Sequence[int]) -> Planes:
        """For every guess, at least as many as the groups that it makes of these answers."""
        seen = reduce(or_, map(self._seen.__getitem__, members)).to_bytes(sum(self._sizes), "little")
        planes = [int.from_bytes(seen[start:end], "little") for start, end in self._spans]
        return counters.add(planes + [self._alone[member] for member in members])
