"""A counter for every guess at once, held as *planes*: a mask for each binary digit, lowest first.

If guess 0 counts 1, guess 1 counts 2 and guess 2 counts 3, the planes are [0b101, 0b110].

>>> planes = add([0b111, 0b110, 0b100])
>>> planes == [0b101, 0b110]
True
>>> highest(planes, among=0b011) == (2, 0b010)
True
"""

from collections.abc import Iterable, Iterator, Sequence
from math import log2

from wordletools.engine.facts import Mask, bits

Planes = list[Mask]


def add(masks: list[Mask], weights: Sequence[int] | None = None) -> Planes:
    """For each bit, how many masks have it, or the sum of their weights. It uses up the list."""
    if not weights:
        return add_columns([masks])
    columns = []
    for digit in range(max(weights).bit_length()):
        weighed = zip(masks, weights, strict=True)
        columns.append([mask for mask, weight in weighed if (weight >> digit) & 1])
    return add_columns(columns)


def add_columns(columns: list[list[Mask]]) -> Planes:
    """Long addition: the masks of column k are each worth 2**k, and carries go to the next."""
    planes = []
    columns.reverse()
    masks: list[Mask] = []
    while masks or columns:
        if columns:
            masks += columns.pop()
        digit = masks.pop() if masks else 0
        carries = []
        while len(masks) > 1:  # a full adder takes in two masks for one carry
            one = masks.pop()
            other = masks.pop()
            just_one = one ^ other
            carries.append((one & other) | (digit & just_one))
            digit ^= just_one
        if masks:
            carries.append(digit & masks[0])
            digit ^= masks[0]
        planes.append(digit)
        masks = carries
    return planes


def total(counters: Iterable[Planes], weights: Iterable[int] | None = None) -> Planes:
    """The sum of several counters, each times its weight if there are any."""
    counters = list(counters)
    masks = []
    worths = []
    for counter, weight in zip(counters, weights or [1] * len(counters), strict=True):
        masks += counter
        worths += [weight << digit for digit in range(len(counter))]
    return add(masks, worths)


def from_counts(counts: Sequence[int]) -> Planes:
    """The planes that hold these numbers."""
    width = max(counts).bit_length()
    in_binary = {count: f"{count:0{width}b}" for count in set(counts)}
    digits = "".join(map(in_binary.__getitem__, reversed(counts)))
    return [int(digits[place::width], 2) for place in reversed(range(width))]


def highest(planes: Planes, among: Mask) -> tuple[int, Mask]:
    """The highest count among some guesses, and the guesses that have it."""
    count = 0
    for plane in reversed(planes):
        count *= 2
        with_digit = among & plane
        if with_digit:
            among = with_digit
            count += 1
    return count, among


def levels(planes: Planes, among: Mask, least: int = 0) -> Iterator[tuple[int, Mask]]:
    """Each count, from the highest down to `least`, with the guesses that have it."""
    while among:
        count, level = highest(planes, among)
        if count < least:
            return
        yield count, level
        among ^= level


def ranked(planes: Planes, among: Mask, least: int = 0) -> Iterator[int]:
    """The guesses of `levels`, one by one."""
    for _, level in levels(planes, among, least):
        yield from bits(level)


def bits_in(chance: float) -> float:
    """The information in a yes or a no, where yes has this chance."""
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)
