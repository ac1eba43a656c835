"""A counter for every guess at once, held as bit planes, lowest first."""

from collections.abc import Iterable, Iterator, Sequence

from wordletools.solver.bits.index import Mask

Planes = list[Mask]


def add(masks: list[Mask], weights: Sequence[int] | None = None) -> Planes:
    """For each bit, how many of the masks have it, or the sum of their weights. Uses up the list."""
    columns = []
    if weights:
        places = reversed(range(max(weights).bit_length()))
        columns = [
            [mask for mask, weight in zip(masks, weights, strict=True) if weight >> at & 1]
            for at in places
        ]
        masks = []
    planes = []
    while masks or columns:  # carry-save adders
        if columns:
            masks += columns.pop()
        ones, carries = masks.pop() if masks else 0, []
        while len(masks) > 1:
            one, other = masks.pop(), masks.pop()
            either = one ^ other
            carries.append(one & other | ones & either)
            ones ^= either
        if masks:
            carries.append(ones & masks[0])
            ones ^= masks[0]
        planes.append(ones)
        masks = carries
    return planes


def total(counters: Iterable[Planes]) -> Planes:
    """The sum of several counters."""
    planes = [(plane, 1 << place) for counter in counters for place, plane in enumerate(counter)]
    return add([plane for plane, _ in planes], [weight for _, weight in planes])


def from_counts(counts: Sequence[int]) -> Planes:
    """The planes that hold these numbers."""
    width = max(counts).bit_length()
    spelt = {count: f"{count:0{width}b}" for count in set(counts)}
    digits = "".join(map(spelt.__getitem__, reversed(counts)))
    return [int(digits[place::width], 2) for place in reversed(range(width))]


def highest(planes: Planes, among: Mask) -> tuple[int, Mask]:
    """The highest count among some guesses, and the guesses that have it."""
    count = 0
    for plane in reversed(planes):
        count += count
        if higher := among & plane:
            among = higher
            count += 1
    return count, among


def levels(planes: Planes, among: Mask, least: int = 0) -> Iterator[tuple[int, Mask]]:
    """Each count, from the highest down to the least that is wanted, with the guesses that have it."""
    while among:
        count, level = highest(planes, among)
        if count < least:
            return
        yield count, level
        among ^= level
