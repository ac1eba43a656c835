"""The groups that every guess makes of any set of a large list, in time that grows with the set.

Each answer has one long integer, its *sightings*, with a bit for every guess and reply. The bit
is set where the answer gives that guess that reply. The OR of a set's sightings then shows which
replies occur in it, and adding those up gives each guess its number of groups.

Each of a guess's replies gets a number, its *rank*, and the integer has a stretch for each rank. A
reply that only one answer gives needs no bit: that answer counts as a group of its own. So do
those of the rarest replies where memory is short, which can only overstate.

Reading the integers is what takes the time. Answers that are alike mostly fall in the same sets,
so the OR of each two neighbours is kept too, and of each four, as far as memory allows.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain
from operator import and_, or_, xor
from typing import NamedTuple

from wordletools.solver.bits import counters
from wordletools.solver.bits.alphabet import Alphabet
from wordletools.solver.bits.counters import Planes
from wordletools.solver.bits.index import Index
from wordletools.solver.bits.masks import Mask
from wordletools.solver.bits.replies import EVERY_BYTE, Replies
from wordletools.terms import Word

MAX_BYTES = 580 << 20
BITS_PER_BYTE = 7.5  # in a Python integer
MAX_DOUBLINGS = 2
UNRANKED = 255

# For each binary digit of a rank, a table that turns a byte into "1" if it has that digit.
HAS_DIGIT = [bytes(b"01"[(rank >> digit) & 1] for rank in range(256)) for digit in range(8)]


class Cut(NamedTuple):
    """A step in taking an integer apart: a piece keeps its low bits, and the rest is a new one."""

    piece: int
    low_bits: int
    low_mask: int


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
        self._cuts = _cuts(self._stretch_bytes)

        order = _alike_together(answers, alphabet)
        self._places = {answer: place for place, answer in enumerate(order)}
        # A row for each guess, last first, because int() takes the highest bit first.
        matrix = b"".join(map(ranks.pop, reversed(self.guesses.words)))
        self._alone: dict[int, Mask] = {}  # by an answer, the guesses that it is unranked for
        singles = []
        for place, answer in enumerate(order):
            column = matrix[answer :: len(answers)]
            planes = [int(column.translate(table), 2) for table in HAS_DIGIT]
            singles.append(self._sightings_of(planes))
            self._alone[answer] = reduce(and_, planes)  # UNRANKED has every digit
            report(place)
        del matrix

        self._by_run = [singles]  # the sightings of each answer, of each two, and so on
        single_bytes = len(answers) * sum(ranks_used.values()) / BITS_PER_BYTE
        for _ in range(_doublings_that_fit(single_bytes)):
            shorter = self._by_run[-1]
            self._by_run.append(list(map(or_, shorter[::2], shorter[1::2])))

    def _sightings_of(self, ranks: Planes) -> int:
        """One answer's integer, from the rank of the reply that it gives each guess."""
        # A rank is told by its two hexadecimal digits, so 32 masks serve for all 255.
        by_low = _by_count(ranks[:4], self.guesses.everything)
        by_high = _by_count(ranks[4:], self.guesses.everything)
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
            yield counters.add(self._stretches_of(seen) + alone)

    def _stretches_of(self, sightings: int) -> list[Mask]:
        """A mask of guesses for each rank, in any order."""
        pieces = [sightings]
        for piece, low_bits, low_mask in self._cuts:
            pieces.append(pieces[piece] >> low_bits)
            pieces[piece] &= low_mask
        return pieces

    def _covering(self, members: Sequence[int]) -> Iterator[int]:
        """The fewest stored integers that cover the members. Run n's neighbour is run n ^ 1."""
        runs = {self._places[member] for member in members}
        for sightings in self._by_run[:-1]:
            yield from [sightings[run] for run in runs if (run ^ 1) not in runs]
            runs = {run // 2 for run in runs if (run ^ 1) in runs}
        yield from [self._by_run[-1][run] for run in runs]


def _by_count(planes: Planes, among: Mask) -> list[Mask]:
    """The guesses whose count is 0, those whose count is 1, and so on."""
    masks = [among]
    for plane in planes:
        with_digit = [mask & plane for mask in masks]
        masks = [*map(xor, masks, with_digit), *with_digit]
    return masks


def _cuts(stretch_bytes: list[int]) -> list[Cut]:
    """How to part the stretches. Halving copies a bit a few times; peeling, once for each rank."""
    cuts = []
    pieces = [stretch_bytes]
    for number, piece in enumerate(pieces):  # the list grows as it is read
        while len(piece) > 1:
            half = len(piece) // 2
            pieces.append(piece[half:])
            piece = piece[:half]
            low_bits = 8 * sum(piece)
            cuts.append(Cut(number, low_bits, (1 << low_bits) - 1))
    return cuts


def _doublings_that_fit(single_bytes: float) -> int:
    """Each doubling takes half as much memory as the one before."""
    total = single_bytes
    for doubling in range(MAX_DOUBLINGS):
        total += single_bytes / 2 ** (doubling + 1)
        if total > MAX_BYTES:
            return doubling
    return MAX_DOUBLINGS


def _ranked(codes: Sequence[int], most_ranks: int) -> tuple[bytes, int]:
    """The codes as ranks, and how many ranks that takes."""
    shared = _repeated(codes, most_ranks)
    if isinstance(codes, bytes):
        table = bytearray([UNRANKED]) * 256
        for rank, code in enumerate(shared):
            table[code] = rank
        return codes.translate(table), len(shared)
    rank_of = {code: rank for rank, code in enumerate(shared)}
    return bytes([rank_of.get(code, UNRANKED) for code in codes]), len(shared)


def _repeated(codes: Sequence[int], most: int) -> list[int]:
    """The codes that come more than once, or the commonest of them if they are too many."""
    if isinstance(codes, bytes):  # searching bytes is quicker than counting them
        absent = EVERY_BYTE.translate(None, codes)
        present = EVERY_BYTE.translate(None, absent)
        repeated = [code for code in present if codes.find(code) != codes.rfind(code)]
        if len(repeated) <= most:
            return repeated
    commonest = Counter(codes).most_common(most)
    return [code for code, count in commonest if count > 1]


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
