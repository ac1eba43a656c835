"""Counting every guess's groups in any set of a large list, in time that grows with the set.

Each answer has one long integer, its *sightings*, with a bit for every guess and reply. The bit is
set where the answer gives that guess that reply. The OR of a set's sightings then shows which
replies occur in it, and adding those up gives each guess its number of groups.

Each of a guess's replies gets a number, its *rank*, and the integer has a stretch for each rank.
The guesses are numbered with most replies first, to keep the later stretches short. A reply that
only one answer gives needs no bit: that answer counts as a group of its own. Other rare replies may
be treated in the same way, to save memory and time. That can only overstate a count.

Reading the integers is what takes the time. Answers that are alike mostly fall in the same sets,
so the OR of each two neighbours is kept too, and of each four, as far as memory allows.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, pairwise
from operator import and_, or_, xor

from wordletools.engine import counters
from wordletools.engine.counters import Planes
from wordletools.engine.facts import BITS_PER_BYTE, Index, Mask
from wordletools.engine.replies import EVERY_BYTE, Replies
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers

MAX_BYTES = 580 << 20  # just enough for classic and all the guesses, with both doublings
MAX_DOUBLINGS = 2  # a set seldom holds eight neighbours
UNRANKED = 255

# For each binary digit of a rank, a table that turns a byte into "1" if it has that digit.
HAS_DIGIT = [bytes(b"01"[(rank >> digit) & 1] for rank in range(256)) for digit in range(8)]


class Sightings:
    """Those of a table's candidates. A reply gets a rank if `least` or more of them give it."""

    def __init__(self, table: Table, workers: Workers, least: int = 2) -> None:
        self._table = table
        answers = table.candidates
        guesses = dict.fromkeys([*answers, *table.probes.words])
        replies = Replies(answers)
        ranks_that_fit = int(MAX_BYTES * BITS_PER_BYTE) // len(answers) // len(guesses)
        most_ranks = min(UNRANKED, ranks_that_fit)
        ranks = {}  # by a guess, the rank of the reply that each answer gives it
        ranks_used = {}
        for guess in guesses:
            ranks[guess], ranks_used[guess] = _ranked(replies.codes(guess), least, most_ranks)
        self.guesses = Index(sorted(guesses, key=lambda guess: -ranks_used[guess]), table.alphabet)
        self._stretch_bytes = _stretch_bytes(list(ranks_used.values()))
        self._cuts = _cuts(self._stretch_bytes)

        order = _alike_together(table)
        self._places = {answer: place for place, answer in enumerate(order)}
        # A row for each guess, last first, because int() takes the highest bit first.
        matrix = b"".join(map(ranks.pop, reversed(self.guesses.words)))
        self._alone: dict[int, Mask] = {}  # by an answer, the guesses that it is unranked for
        singles = []
        for place, answer in enumerate(order):
            column = matrix[answer :: len(answers)]
            planes = [int(column.translate(digit), 2) for digit in HAS_DIGIT]
            singles.append(self._sightings_of(planes))
            self._alone[answer] = reduce(and_, planes)  # UNRANKED has every digit
            workers.report("answers prepared", place, table.size)
        del matrix

        self._by_run = [singles]  # the sightings of each answer, of each two, and so on
        single_bytes = len(answers) * sum(ranks_used.values()) / BITS_PER_BYTE
        for doubling in range(1, MAX_DOUBLINGS + 1):
            if single_bytes * (2 - 1 / 2**doubling) <= MAX_BYTES:  # 1 + 1/2, then 1 + 1/2 + 1/4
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

    def kept_weights(self, groups: list[list[int]]) -> Planes:
        """For every guess, the weight that it keeps from colliding in all these groups together.

        That is the heaviest member of each part. With weights of 4 and 1, it is 3 for each part
        that has a heavy member, and 1 for each part of all.
        """
        weights = self._table.weights
        seen = [0] * len(groups)
        alone: list[Mask] = []
        counts = []
        for weight in self._table.classes:
            for number, group in enumerate(groups):
                members = [at for at in group if weights[at] == weight] if weights else group
                seen[number] = reduce(or_, self._covering(members), seen[number])
                alone += [self._alone[member] for member in members]
            # Cutting an integer into stretches is slow, so the groups are added up first.
            ones, *higher = map(self._stretches_of, counters.add(seen.copy()))
            counts.append(counters.add_columns([ones + alone, *higher]))
        steps = [weight - lighter for weight, lighter in pairwise([*self._table.classes, 0])]
        return counters.total(counts, steps)

    def _stretches_of(self, sightings: int) -> list[Mask]:
        """A mask of guesses for each rank, in any order."""
        pieces = [sightings]
        for piece, low_bits, low_mask in self._cuts:
            pieces.append(pieces[piece] >> low_bits)
            pieces[piece] &= low_mask
        return pieces

    def _covering(self, members: Sequence[int]) -> Iterator[int]:
        """The fewest stored integers that cover the members.

        For those at the places 0 to 5 and 7, they are the runs 0 to 3, 4 to 5, and 7.
        """
        runs = {self._places[member] for member in members}
        for sightings in self._by_run[:-1]:
            yield from [sightings[run] for run in runs if (run ^ 1) not in runs]  # no neighbour
            runs = {run // 2 for run in runs if (run ^ 1) in runs}
        yield from [self._by_run[-1][run] for run in runs]


def _by_count(planes: Planes, among: Mask) -> list[Mask]:
    """The guesses whose count is 0, those whose count is 1, and so on."""
    masks = [among]
    for plane in planes:
        with_digit = [mask & plane for mask in masks]
        masks = [*map(xor, masks, with_digit), *with_digit]
    return masks


def _cuts(stretch_bytes: list[int]) -> list[tuple[int, int, int]]:
    """How to part the stretches. Halving copies a bit a few times; peeling, once for each rank.

    Each cut names a piece, how many low bits it keeps, and their mask. The rest is a new piece.
    """
    cuts = []
    pieces = [stretch_bytes]
    for number, piece in enumerate(pieces):  # the list grows as it is read
        while len(piece) > 1:
            half = len(piece) // 2
            pieces.append(piece[half:])
            piece = piece[:half]
            low_bits = 8 * sum(piece)
            cuts.append((number, low_bits, (1 << low_bits) - 1))
    return cuts


def _ranked(codes: Sequence[int], least: int, most_ranks: int) -> tuple[bytes, int]:
    """The codes as ranks, and how many ranks that takes.

    >>> _ranked([9, 5, 7, 5, 9, 5], least=2, most_ranks=8) == (bytes([1, 0, UNRANKED, 0, 1, 0]), 2)
    True
    """
    common = _common(codes, least, most_ranks)
    if isinstance(codes, bytes):
        table = bytearray([UNRANKED]) * 256
        for rank, code in enumerate(common):
            table[code] = rank
        return codes.translate(table), len(common)
    rank_of = {code: rank for rank, code in enumerate(common)}
    return bytes([rank_of.get(code, UNRANKED) for code in codes]), len(common)


def _common(codes: Sequence[int], least: int, most: int) -> list[int]:
    """The codes that come at least so many times, or the commonest of them if they are too many."""
    if isinstance(codes, bytes) and least == 2:  # searching bytes is quicker than counting them
        absent = EVERY_BYTE.translate(None, codes)
        present = EVERY_BYTE.translate(None, absent)
        repeated = [code for code in present if codes.find(code) != codes.rfind(code)]
        if len(repeated) <= most:
            return repeated
    return [code for code, count in Counter(codes).most_common(most) if count >= least]


def _stretch_bytes(ranks_used: list[int]) -> list[int]:
    """For each rank, the bytes that hold a bit for every guess that uses it."""
    using_exactly = Counter(ranks_used)
    using = len(ranks_used)
    sizes = []
    for rank in range(max(ranks_used)):
        using -= using_exactly[rank]
        sizes.append((using + 7) // 8)
    return sizes


def _alike_together(table: Table) -> list[int]:
    """The candidates' numbers, sorted by the commonest fact, then by the next."""
    facts_of = list(map(table.alphabet.numbers, table.candidates))
    commonest_first = Counter(chain.from_iterable(facts_of)).most_common()
    rank_of = {fact: rank for rank, (fact, _) in enumerate(commonest_first)}
    keys = [sorted(map(rank_of.__getitem__, facts)) for facts in facts_of]
    return sorted(range(table.size), key=keys.__getitem__)
