"""The groups that every guess makes of any set of a large list, in time that grows with the set.

Each answer has one long integer, its *sightings*, with a bit for every guess and reply. The bit
is set where the answer gives that guess that reply. The OR of a set's sightings then shows which
replies occur in it, and adding those up gives each guess its number of groups.

A guess's replies are ranked, commonest first, and the integer has a stretch for each rank. A
reply that only one answer gives needs no bit: that answer counts as a group of its own. So do
those of the rarest replies where memory is short, which can only overstate.

Reading the integers is what takes the time. Answers that are alike mostly fall in the same sets,
so the OR of each two neighbours is kept too, and of each four, as far as memory allows.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, chain, pairwise
from operator import or_

from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Alphabet
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.index import Index
from wordletools.solver.bits.masks import Mask
from wordletools.solver.bits.replies import Replies
from wordletools.terms import Word

MAX_BYTES = 580 << 20
BITS_PER_BYTE = 7.5  # in a Python integer
MAX_DOUBLINGS = 2
UNRANKED = 255

# A rank is told by its two hexadecimal digits, so 32 passes over the ranks serve for all 255.
HAS_LOW_DIGIT = [(b"0" * digit + b"1").ljust(16, b"0") * 16 for digit in range(16)]
HAS_HIGH_DIGIT = [(b"0" * 16 * digit + b"1" * 16).ljust(256, b"0") for digit in range(16)]
IS_UNRANKED = b"0" * UNRANKED + b"1"


class Sightings:
    """Guesses are numbered as in `guesses`: most replies first, to keep later stretches short."""

    def __init__(
        self,
        answers: Sequence[Word],
        guesses: Sequence[Word],
        alphabet: Alphabet,
        report: Callable[[int], None],
    ) -> None:
        replies = Replies(answers)
        ranks_that_fit = int(MAX_BYTES * BITS_PER_BYTE) // len(answers) // len(guesses)
        most_ranks = min(UNRANKED, ranks_that_fit)
        ranks = {}  # by a guess, the rank of the reply that each answer gives it
        ranks_used = {}
        for guess in guesses:
            ranks[guess], ranks_used[guess] = _ranked(replies.codes(guess), most_ranks)
        self.guesses = Index(sorted(guesses, key=lambda guess: -ranks_used[guess]), alphabet)
        self._stretch_bytes = _stretch_bytes(list(ranks_used.values()))
        self._stretches = list(pairwise(accumulate(self._stretch_bytes, initial=0)))

        order = _alike_together(answers, alphabet)
        self._places = {answer: place for place, answer in enumerate(order)}
        # A row for each guess, last first, because int() takes the highest bit first.
        matrix = b"".join(map(ranks.pop, reversed(self.guesses.words)))
        self._alone: dict[int, Mask] = {}  # by an answer, the guesses that it is unranked for
        singles = []
        for place, answer in enumerate(order):
            column = matrix[answer :: len(answers)]
            singles.append(self._sightings_of(column))
            self._alone[answer] = int(column.translate(IS_UNRANKED), 2)
            report(place)
        del matrix

        self._by_run = [singles]  # the sightings of each answer, of each two, and so on
        single_bytes = len(answers) * sum(ranks_used.values()) / BITS_PER_BYTE
        for _ in range(_doublings_that_fit(single_bytes)):
            shorter = self._by_run[-1]
            self._by_run.append(list(map(or_, shorter[::2], shorter[1::2])))

    def _sightings_of(self, ranks: bytes) -> int:
        high_digits = len(self._stretch_bytes) // 16 + 1
        by_low = [int(ranks.translate(table), 2) for table in HAS_LOW_DIGIT]
        by_high = [int(ranks.translate(table), 2) for table in HAS_HIGH_DIGIT[:high_digits]]
        stretches = []
        for rank, size in enumerate(self._stretch_bytes):
            guesses = by_low[rank % 16] & by_high[rank // 16]
            stretches.append(guesses.to_bytes(size, "little"))
        return int.from_bytes(b"".join(stretches), "little")

    def groups(self, members: Sequence[int]) -> Planes:
        """For every guess, at least as many as the groups that it makes of these answers."""
        [planes] = self.growing_groups([members])
        return planes

    def growing_groups(self, batches: Iterable[Sequence[int]]) -> Iterator[Planes]:
        """As `groups`, for the first batch of answers, then for the first two, and so on."""
        seen = 0
        alone: list[Mask] = []
        for members in batches:
            seen = reduce(or_, self._covering(members), seen)
            alone += [self._alone[member] for member in members]
            data = seen.to_bytes(sum(self._stretch_bytes), "little")
            by_rank = [int.from_bytes(data[start:end], "little") for start, end in self._stretches]
            yield counters.add(by_rank + alone)

    def _covering(self, members: Sequence[int]) -> Iterator[int]:
        """The fewest stored integers that cover the members. Run n's neighbour is run n ^ 1."""
        runs = {self._places[member] for member in members}
        for sightings in self._by_run[:-1]:
            yield from [sightings[run] for run in runs if (run ^ 1) not in runs]
            runs = {run // 2 for run in runs if (run ^ 1) in runs}
        yield from [self._by_run[-1][run] for run in runs]


def _doublings_that_fit(single_bytes: float) -> int:
    """Each doubling takes half as much memory as the one before."""
    total = single_bytes
    for doubling in range(MAX_DOUBLINGS):
        total += single_bytes / 2 ** (doubling + 1)
        if total > MAX_BYTES:
            return doubling
    return MAX_DOUBLINGS


def _ranked(codes: Sequence[int], most_ranks: int) -> tuple[bytes, int]:
    """The codes as ranks, commonest first, and how many ranks that takes."""
    shared = [code for code, size in Counter(codes).most_common(most_ranks) if size > 1]
    possible = range(256) if isinstance(codes, bytes) else codes
    rank_of = dict.fromkeys(possible, UNRANKED)
    rank_of.update({code: rank for rank, code in enumerate(shared)})
    if isinstance(codes, bytes):
        return codes.translate(bytes(rank_of.values())), len(shared)
    return bytes(map(rank_of.__getitem__, codes)), len(shared)


def _stretch_bytes(ranks_used: list[int]) -> list[int]:
    """For each rank, the bytes that hold a bit for every guess that uses it."""
    using_exactly = Counter(ranks_used)
    using = len(ranks_used)
    sizes = []
    for rank in range(max(ranks_used)):
        using -= using_exactly[rank]
        sizes.append((using + 7) // 8)
    return sizes


def _alike_together(words: Sequence[Word], alphabet: Alphabet) -> list[int]:
    """The words' numbers, sorted by the commonest fact, then by the next."""
    facts_of = [alphabet.numbers[word] for word in words]
    commonest_first = Counter(chain.from_iterable(facts_of)).most_common()
    rank_of = {fact: rank for rank, (fact, _) in enumerate(commonest_first)}
    keys = [sorted(map(rank_of.__getitem__, facts)) for facts in facts_of]
    return sorted(range(len(words)), key=keys.__getitem__)
