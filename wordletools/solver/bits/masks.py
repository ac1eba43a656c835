"""A set of words as an integer: bit i stands for word i of some list. 0b101 is words 0 and 2."""

from collections.abc import Iterator
from itertools import compress, count

Mask = int

# Making an integer costs more than the rest of `listed`, so these are made once.
PLACES = list(range(1024))
SINGLE_BITS = [1 << place for place in PLACES]
SPARSE = 6  # with under one bit in so many set, it is quicker to take them off one by one
SPARSE_IF_WIDE = 12
DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def lowest(mask: Mask) -> int:
    """The place of the lowest bit. Negating flips every bit above it: 0b0110 & 0b1010 is 0b10."""
    return (mask & -mask).bit_length() - 1


def bits(mask: Mask) -> Iterator[int]:
    """The places of the set bits, lowest first, each found only when it is asked for."""
    while mask:
        bit = mask & -mask
        yield bit.bit_length() - 1
        mask ^= bit


def listed(mask: Mask) -> list[int]:
    """As `bits`, but all at once, which is quicker."""
    width = mask.bit_length()
    is_narrow = width <= len(PLACES)
    if mask.bit_count() * (SPARSE if is_narrow else SPARSE_IF_WIDE) >= width:
        return list(compress(PLACES if is_narrow else count(), flags(mask)))
    places = []
    while mask:
        top = mask.bit_length() - 1
        places.append(top)
        mask ^= SINGLE_BITS[top] if is_narrow else 1 << top
    places.reverse()
    return places


def flags(mask: Mask) -> bytes:
    """A byte for each bit, lowest first: 0b110 gives 0, 1, 1."""
    digits = bin(mask)[:1:-1]  # backwards, and without the "0b"
    return digits.encode().translate(DIGIT_VALUES)


def mask_of(places: list[int]) -> Mask:
    """The opposite of `listed`."""
    return sum([1 << place for place in places])
