"""The groups that every guess makes of any set of a large list, in time that grows only with the set.

Each answer has one integer with a bit for every guess and reply, set where it gives that reply. The OR
of a set's integers shows which replies occur. A reply that only one answer gives needs no bit: that answer
counts as a group of its own. So do those of the rarest replies where memory is short, which only overstates.

Reading those integers is what takes the time. Answers that are alike mostly fall in the same sets, so
the OR of each two neighbours is kept too, and of each four.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from operator import or_

from wordletools.solver.bits import counters
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.index import Alphabet, Index, Mask
from wordletools.solver.bits.replies import Replies
from wordletools.terms import Word

MAX_BYTES = 300 << 20  # for single answers
DOUBLINGS = 2
UNRANKED = 255
LOW_DIGITS = [bytes(b"01"[rank % 16 == low] for rank in range(256)) for low in range(16)]
HIGH_DIGITS = [bytes(b"01"[rank // 16 == high] for rank in range(256)) for high in range(16)]


class Sightings:
    """Guesses are numbered as in `guesses`, those with the most replies first, so that later planes are short."""

    def __init__(
        self,
        answers: Sequence[Word],
        guesses: Sequence[Word],
        alphabet: Alphabet,
        report: Callable[[int], None],
    ) -> None:
        replies, ranks, kept = Replies(answers), {}, {}
        most = min(
            UNRANKED, MAX_BYTES * 15 // len(answers) // len(guesses)
        )  # the mean is about half the most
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
        matrix = b"".join(
            map(ranks.pop, reversed(self.guesses.words))
        )  # int() takes the highest bit first
        counts = Counter(kept.values())
        self._sizes = [
            -(-sum(n for k, n in counts.items() if k > rank) // 8) for rank in range(max(counts))
        ]
        self._spans = list(pairwise(accumulate(self._sizes, initial=0)))
        self._places = {
            number: place for place, number in enumerate(_alike_together(answers, alphabet))
        }
        self._alone: dict[int, Mask] = {}
        self._seen: list[list[int]] = [
            []
        ]  # by each answer in that order, then by each two, and so on
        for number, place in self._places.items():
            self._add(number, matrix[number :: len(answers)])
            report(place)
        del matrix
        for _ in range(DOUBLINGS):
            self._seen.append(list(map(or_, self._seen[-1][::2], self._seen[-1][1::2])))

    def _add(self, number: int, ranks: bytes) -> None:
        low = [int(ranks.translate(digits), 2) for digits in LOW_DIGITS]
        high = [
            int(ranks.translate(digits), 2) for digits in HIGH_DIGITS[: len(self._sizes) // 16 + 1]
        ]
        planes = [
            (low[rank % 16] & high[rank // 16]).to_bytes(size, "little")
            for rank, size in enumerate(self._sizes)
        ]
        self._seen[0].append(int.from_bytes(b"".join(planes), "little"))
        self._alone[number] = int(ranks.translate(b"0" * UNRANKED + b"1"), 2)

    def groups(self, members: Sequence[int]) -> Planes:
        """For every guess, at least as many as the groups that it makes of these answers."""
        seen = reduce(or_, self._covering(members)).to_bytes(sum(self._sizes), "little")
        planes = [int.from_bytes(seen[start:end], "little") for start, end in self._spans]
        return counters.add(planes + [self._alone[member] for member in members])

    def _covering(self, members: Sequence[int]) -> Iterator[int]:
        blocks = set(map(self._places.__getitem__, members))
        for seen in self._seen[:-1]:
            yield from [seen[block] for block in blocks if block ^ 1 not in blocks]
            blocks = {block >> 1 for block in blocks if block ^ 1 in blocks}
        yield from map(self._seen[-1].__getitem__, blocks)


def _alike_together(words: Sequence[Word], alphabet: Alphabet) -> list[int]:
    """The words' numbers, sorted by the commonest fact, then by the next."""
    facts = [
        fact
        for fact, _ in Counter(
            fact for word in words for fact in alphabet.numbers[word]
        ).most_common()
    ]
    ranks = {fact: rank for rank, fact in enumerate(facts)}
    return sorted(
        range(len(words)),
        key=lambda at: sorted(map(ranks.__getitem__, alphabet.numbers[words[at]])),
    )
