"""Ruling out first guesses by the thousand, in a proof over a whole list.

Nearly all of them fall to the bound that looks two guesses ahead. For that we need the *gain* of
each large part: the most weight that any guess keeps from colliding in it, plus that guess's own
weight if it is a member. A part's *shortfall* is how far its gain is under a perfect one.

No guess gains more in a part than in a set that holds it. So this first counts a somewhat larger
set, made by ignoring some of the guess's letters, which similar guesses will meet again. The
all-grey part of `crane` lies within the words that lack r, a, n and e, and so does that of `learn`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import chain, pairwise
from operator import and_, or_, xor

from wordletools.engine import counters, floors
from wordletools.engine.counters import Planes
from wordletools.engine.facts import (
    BITS_PER_BYTE,
    Alphabet,
    Facts,
    Index,
    Mask,
    bit_list,
    bits,
    mask_of,
)
from wordletools.engine.position import least_excess
from wordletools.engine.replies import EVERY_BYTE, Replies
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers
from wordletools.terms import Word

WIDE = range(280, 6000)  # candidates for which the sightings pay, and fit in memory
MAX_CLASSES = 4  # of weight, for each takes a count of its own
MAX_SUPERSETS = 128  # of one part
MAX_COUNTED = 200_000  # sets that are remembered
MAX_SMALL = 20_000  # and small parts

# These decide only what is counted first, so they change no result.
PROMISING = 30  # members, from which a part falls short by enough to be looked at first
SMALL_SHORTFALL = 0.5  # that each of the other parts adds, roughly
LOOSENESS = 14  # the more shortfall there seems to be to spare, the larger the sets to begin with
OVERHEAD = 30  # a count takes as long as so many more members would
GROUPS_FACTOR = 3.6  # expect 3.6 * n**0.53 groups of n members; a low estimate saves counts
GROUPS_POWER = 0.53

MAX_BYTES = 580 << 20  # of sightings
MAX_DOUBLINGS = 2  # so the OR of up to four neighbours is kept
UNRANKED = 255

# For each binary digit of a rank, a table that turns a byte into "1" if it has that digit.
HAS_DIGIT = [bytes(b"01"[(rank >> digit) & 1] for rank in range(256)) for digit in range(8)]

Finding = tuple[Mask, int]  # a part, and a bound on its shortfall


def is_wide(table: Table) -> bool:
    """Whether Supersets suit a table."""
    return table.size in WIDE and len(table.classes) <= MAX_CLASSES


class Supersets:
    """The gains and shortfalls of the parts that first guesses make of one table.

    `counts_own` says whether a guess's own weight is part of a gain. It is for `optimal`, where
    winning at once saves a guess. It is not for `wins`, where only winning in time counts.
    """

    def __init__(self, table: Table, workers: Workers, counts_own: bool) -> None:
        self._table = table
        self._counts_own = counts_own
        guesses = list(dict.fromkeys([*table.candidates, *table.probes.words]))
        self._sightings = Sightings(
            table.candidates,
            guesses,
            table.alphabet,
            lambda done: workers.report("answers prepared", done, table.size),
        )
        numbers = {word: number for number, word in enumerate(self._sightings.guesses.words)}
        self._as_guess = [numbers[word] for word in table.candidates]
        self._as_member = {guess: member for member, guess in enumerate(self._as_guess)}
        self._candidate_guesses = mask_of(self._as_guess)
        self._weight, _ = table.weigh(table.all_candidates)
        self._gains: dict[Mask, int] = {}
        self._small_shortfall = lru_cache(MAX_SMALL)(self._members_shortfall)

    def shortfall(self, guess: Word, enough: int) -> int:
        """A bound on the shortfall of all the parts of a first guess. It stops at enough."""
        known: dict[Mask, int] = {}
        total = 0
        for part, shortfall in self._findings(guess, enough, known):
            rise = shortfall - known.get(part, 0)
            if rise > 0:
                known[part] = shortfall
                total += rise
                if total >= enough:
                    break
        return total

    def _findings(self, guess: Word, enough: int, known: dict[Mask, int]) -> Iterator[Finding]:
        """Bounds on the shortfalls of parts, the cheapest first. A part may come several times.

        The caller keeps `known` up to date, with the best bound of each part so far.
        """
        table = self._table
        questions = table.questions(guess)
        supersets: dict[Mask, list[Mask]] = {}
        others = []
        for part in table.parts_of_three_or_more(table.all_candidates, guess):
            if part.bit_count() >= PROMISING:
                supersets[part] = self._supersets(part, questions)
                yield part, self._lent(part, supersets[part])
            else:
                others.append(part)
        others.sort(key=int.bit_count, reverse=True)
        medium = [part for part in others if part.bit_count() > floors.SMALL]
        small = others[len(medium) :]

        expected = sum(self._likely_shortfall(part, part) for part in [*supersets, *medium])
        expected += SMALL_SHORTFALL * len(others)
        looseness = 1 + LOOSENESS * max(0, expected - enough) / self._weight
        loose = {
            part: _largest(sets, looseness * part.bit_count()) for part, sets in supersets.items()
        }
        hopeful = {
            part: superset
            for part, superset in loose.items()
            if self._likely_shortfall(part, superset) > known.get(part, 0)
        }
        yield from self._counted(hopeful, known)

        if self._counts_own:
            for part in small:
                yield part, self._small_shortfall(part)
        for part in medium:
            yield part, self._lent(part, self._supersets(part, questions))
        yield from self._counted({part: part for part in [*supersets, *medium]}, known)

    def _counted(self, chosen: dict[Mask, Mask], known: dict[Mask, int]) -> Iterator[Finding]:
        """Count the set that was chosen for each part, the most promising for its time first."""

        def promise(part: Mask) -> float:
            hoped_for = self._likely_shortfall(part, chosen[part]) - known.get(part, 0)
            return hoped_for / (chosen[part].bit_count() + OVERHEAD)

        for part in sorted(chosen, key=promise, reverse=True):
            yield part, self._perfect(part) - self.gain(chosen[part])

    def gain(self, group: Mask, required: Facts = 0) -> int:
        """A number that no guess with what is required gains more than, in a set."""
        if not required and group in self._gains:
            return self._gains[group]
        planes = self._kept_weights(group)
        legal = self._sightings.guesses.matching(required)
        gain, best_guesses = counters.highest(planes, legal)
        if self._counts_own:
            gain = self._with_own_weight(group, planes, gain, best_guesses)
        if not required and len(self._gains) < MAX_COUNTED:
            self._gains[group] = gain
        return gain

    def _kept_weights(self, group: Mask) -> Planes:
        """For every guess, the sum over its groups of the heaviest member's weight.

        With weights of 4 and 1, that is 3 for each group of heavy members and 1 for each of all.
        """
        classes = self._table.classes
        if not classes:
            return self._sightings.groups(bit_list(group))
        weights = [weight for weight, members in classes.items() if members & group]
        counts = self._sightings.growing_groups(
            bit_list(classes[weight] & group) for weight in weights
        )
        steps = [weight - lighter for weight, lighter in pairwise([*weights, 0])]
        return counters.total(counts, steps)

    def _with_own_weight(self, group: Mask, planes: Planes, gain: int, best_guesses: Mask) -> int:
        if not self._table.weights:  # only one of the best guesses could do better
            best_candidates = bits(best_guesses & self._candidate_guesses)
            return gain + any((group >> self._as_member[guess]) & 1 for guess in best_candidates)
        for weight, of_class in self._table.classes.items():
            guesses = mask_of([self._as_guess[member] for member in bit_list(of_class & group)])
            if guesses:
                kept, _ = counters.highest(planes, guesses)
                gain = max(gain, kept + weight)
        return gain

    def _perfect(self, part: Mask) -> int:
        """The gain of a likeliest member that tells all the others apart."""
        weight, heaviest = self._table.weigh(part)
        if self._counts_own:
            return weight + heaviest
        return weight

    def _likely_shortfall(self, part: Mask, superset: Mask) -> float:
        """What counting a superset may be expected to show of a part."""
        size = superset.bit_count()
        weight, heaviest = self._table.weigh(superset)
        groups = min(size - 1, GROUPS_FACTOR * size**GROUPS_POWER)
        likely_gain = min(groups * heaviest, weight - 1) + heaviest
        return float(self._perfect(part) - likely_gain)

    def _lent(self, part: Mask, supersets: list[Mask]) -> int:
        """The part's shortfall, as far as the supersets that were counted show it."""
        perfect = self._perfect(part)
        gains = filter(None, map(self._gains.get, supersets))
        return perfect - min([perfect, *gains])

    def _members_shortfall(self, part: Mask) -> int:
        """What trying a small part's own members shows, which needs no count."""
        members = bit_list(part)
        facts = [self._table.facts[member] for member in members]
        excess, _ = least_excess(facts, self._table.weights_of(members))
        return excess

    def _supersets(self, part: Mask, questions: list[Mask]) -> list[Mask]:
        """The part, and the sets that fit only some of the clues of its reply."""
        everyone = self._table.all_candidates
        sets = [everyone]
        for having in questions:
            clue = having if having & part else everyone ^ having  # the candidates that fit it
            fitting_all_so_far = sets[-1]
            is_implied = fitting_all_so_far & clue == fitting_all_so_far
            if not is_implied and len(sets) < MAX_SUPERSETS:
                sets += [looser & clue for looser in sets]
        return [*sets, part]


def _largest(sets: list[Mask], most: float) -> Mask:
    """The largest of the sets that has no more than so many members."""
    sizes = list(map(int.bit_count, sets))
    largest = max([size for size in sizes if size <= most])
    return sets[sizes.index(largest)]


class Sightings:
    """Counts every guess's groups in any set of a large list, in time that grows with the set.

    Each answer has one long integer, its *sightings*, with a bit for every guess and reply. The bit
    is set where the answer gives that guess that reply. The OR of a set's sightings then shows
    which replies occur in it, and adding those up gives each guess its number of groups.

    Each of a guess's replies gets a number, its *rank*, and the integer has a stretch for each
    rank. The guesses are numbered with most replies first, to keep the later stretches short. A
    reply that only one answer gives needs no bit: that answer counts as a group of its own. So do
    those of the rarest replies where memory is short, which can only overstate.

    Reading the integers is what takes the time. Answers that are alike mostly fall in the same
    sets, so the OR of each two neighbours is kept too, and of each four, as far as memory allows.
    """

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
        """Every guess's groups in the first batch of answers, then in the first two, and so on."""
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
    facts_of = [alphabet.numbers(word) for word in words]
    commonest_first = Counter(chain.from_iterable(facts_of)).most_common()
    rank_of = {fact: rank for rank, (fact, _) in enumerate(commonest_first)}
    keys = [sorted(map(rank_of.__getitem__, facts)) for facts in facts_of]
    return sorted(range(len(words)), key=keys.__getitem__)
