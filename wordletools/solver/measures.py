"""Ranking guesses by a measure of the sizes of the groups that they make.

A guess is taken here as its *tiles*. Each tile asks two things of the answer: whether it has that
letter at that place, and whether it has more copies of the letter than the guess has before there.
Together their answers tell just what the reply tells. There are few different tiles, so what each
does to the candidates is worked out once.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, repeat
from math import fsum, log2
from operator import and_, mul, sub

from wordletools.engine import counters
from wordletools.engine.counters import bits_in
from wordletools.engine.facts import Alphabet, Index, Mask, bit_list
from wordletools.engine.replies import Replies
from wordletools.engine.table import SHARED_UP_TO, Table
from wordletools.formats.word import all_without_finals
from wordletools.terms import TIE_DIGITS, Scored, Word

Sizes = Collection[int]
Tile = tuple[int, str, int]  # a place, the letter there, and how many copies of it come earlier
# From the candidates and the groups that they are in already, a score that each guess cannot beat.
Bounds = Callable[[Index, list[Mask], Sequence[Word]], Iterable[float]]

MASKED = 2  # from so many candidates for each possible reply, masks are quicker than lanes
FIRST_BATCH = 64  # of guesses that are scored together, so that they can share their first tiles
MARGIN = 1e-6  # more than a bound and a score can differ through rounding
# Nearly all groups are small, and looking this up is quicker than working it out.
TIMES_LOG = [0.0] + [size * log2(size) for size in range(1, 2048)]


class Measure:
    """A score, and whether more is better. Of splits into k groups, the even one must be best."""

    def __init__(
        self, score: Callable[[Sizes], float], bounds: Bounds | None, highest_wins: bool = False
    ) -> None:
        self.score = score
        self.bounds = bounds
        self.sign = -1 if highest_wins else 1

    def loss(self, sizes: Sizes) -> float:
        """The score, turned so that less is better."""
        return round(self.sign * self.score(sizes), TIE_DIGITS)


def entropy(sizes: Sizes) -> float:
    """Bits of information in the reply."""
    total = sum(sizes)
    try:
        return log2(total) - fsum(map(TIMES_LOG.__getitem__, sizes)) / total
    except IndexError:
        return log2(total) - fsum(map(mul, sizes, map(log2, sizes))) / total


def expected(sizes: Sizes) -> float:
    """Candidates left, on average."""
    return sum(map(mul, sizes, sizes)) / sum(sizes)


def _most_bits(answers: Index, parts: list[Mask], words: Sequence[Word]) -> Iterable[float]:
    """A reply tells at most the sum of what its tiles would tell, each by itself."""
    sizes = [part.bit_count() for part in parts]
    known = entropy(sizes)

    @cache
    def told_by(place: int, letter: str, earlier: int) -> float:
        return (
            entropy(_sizes_after(parts, sizes, _sides(answers, (place, letter, earlier)))) - known
        )

    by_place = [map(told_by, *column) for column in _columns(words)]
    return map(sum, zip(repeat(known), *by_place))


def _all_grey(answers: Index, parts: list[Mask], words: Sequence[Word]) -> Iterable[int]:
    """For each guess, how many words of the largest part have none of its letters: one group."""
    plain = all_without_finals(words)
    lacking = {
        letter: answers.everything ^ answers[answers.alphabet.copies(letter, 1)]
        for letter in set("".join(plain))
    }
    grey: Iterable[Mask] = repeat(max(parts, key=int.bit_count))
    for letters in zip(*plain, strict=True):
        grey = map(and_, grey, map(lacking.__getitem__, letters))
    return map(int.bit_count, grey)


def _fewest_left(answers: Index, parts: list[Mask], words: Sequence[Word]) -> Iterator[float]:
    """The all-grey group is counted. At best, the other bits split the rest into even groups."""
    size = len(answers.words)
    greys = _all_grey(answers, parts, words)
    for grey, most_bits in zip(greys, _most_bits(answers, parts, words), strict=True):
        rest = size - grey
        if grey and rest:
            most_bits = (most_bits - bits_in(grey / size)) * size / rest
        even_size = rest * 2**-most_bits
        yield (grey * grey + rest * even_size) / size


MEASURES = {
    "entropy": Measure(entropy, _most_bits, highest_wins=True),
    "expected": Measure(expected, _fewest_left),
    "minimax": Measure(max, _all_grey),
    "groups": Measure(len, None, highest_wins=True),  # counting them is as quick as any bound
}


def by_measure(
    measure: Measure,
    candidates: Sequence[Word],
    words: Sequence[Word],
    after: Sequence[Word] = (),
    count: int | None = None,
) -> Scored:
    """The best `count` words with their scores, if each is played together with those `after`.

    Words with equal scores keep their order.

    >>> by_measure(MEASURES["minimax"], ["batch", "catch", "latch"], ["batch", "climb"])
    [('climb', 1), ('batch', 2)]
    """
    answers = Index(_rare_letters_first(candidates), Alphabet(len(candidates[0])))
    parts = [answers.everything]
    for guess in after:
        for tile in next(_tiles([guess])):
            parts = _split(parts, _sides(answers, tile))

    score: Callable[[Sequence[Word]], Iterable[float]]
    if measure is MEASURES["groups"]:
        score = partial(_group_losses, answers, parts, after)
    elif len(candidates) >= MASKED * len(parts) * 3**answers.alphabet.length:
        score = partial(_losses_by_masks, measure, answers, parts)
    else:
        score = partial(_losses_by_lanes, measure, Replies(candidates, after=after))

    if count and count < len(words) and measure.bounds:
        bounds = [measure.sign * bound for bound in measure.bounds(answers, parts, words)]
        ranked = _head(score, words, bounds, count)
    else:
        ranked = sorted(zip(score(words), range(len(words)), strict=True))[:count]
    return [(words[number], measure.sign * loss) for loss, number in ranked]


def _rare_letters_first(words: Sequence[Word]) -> list[Word]:
    """In this order the mask of a rare letter is a short integer, which is quicker to work with."""
    counts = Counter("".join(words))
    return sorted(words, key=lambda word: min(map(counts.__getitem__, word)))


def _head(
    score: Callable[[Sequence[Word]], Iterable[float]],
    words: Sequence[Word],
    bounds: list[float],
    count: int,
) -> list[tuple[float, int]]:
    """The least losses, each with its word's number. Words are scored lowest bound first."""
    waiting = sorted(range(len(words)), key=bounds.__getitem__)
    best: list[tuple[float, int]] = []
    size = max(count, FIRST_BATCH)
    while waiting:
        batch = waiting[:size]
        best += zip(score([words[number] for number in batch]), batch, strict=True)
        best = sorted(best)[:count]
        to_beat, _ = best[-1]
        waiting = [number for number in waiting[size:] if bounds[number] <= to_beat + MARGIN]
        size *= 4
    return best


def _losses_by_lanes(measure: Measure, replies: Replies, words: Sequence[Word]) -> list[float]:
    """The loss of each word, in time that grows with the number of candidates."""
    return [measure.loss(replies.sizes(word)) for word in words]


def _losses_by_masks(
    measure: Measure, answers: Index, parts: list[Mask], words: Sequence[Word]
) -> list[float]:
    """The loss of each word, in time that grows mostly with the number of its groups.

    The order of the tiles makes no difference to the groups. So the words that have the same tiles
    share the work of splitting by them. The tile with the shortest masks goes last, where there are
    most parts to count.
    """
    tiles_of = list(_tiles(words))
    sides_of = {tile: _sides(answers, tile) for tile in set(chain.from_iterable(tiles_of))}
    in_order = sorted(sides_of, key=lambda tile: -sum(sides_of[tile][1:]))
    rank_of = {tile: rank for rank, tile in enumerate(in_order)}
    sides = [sides_of[tile] for tile in in_order]
    paths = [sorted(map(rank_of.__getitem__, tiles)) for tiles in tiles_of]
    losses = [0.0] * len(words)

    def walk(numbers: Iterable[int], depth: int, parts: list[Mask]) -> None:
        if depth == answers.alphabet.length - 1:
            sizes = list(map(int.bit_count, parts))
            for number in numbers:
                losses[number] = measure.loss(_sizes_after(parts, sizes, sides[paths[number][-1]]))
            return
        by_tile: dict[int, list[int]] = {}
        for number in numbers:
            by_tile.setdefault(paths[number][depth], []).append(number)
        for rank, alike in by_tile.items():
            walk(alike, depth + 1, _split(parts, sides[rank]))

    walk(range(len(words)), 0, parts)
    return losses


def _group_losses(
    answers: Index, parts: list[Mask], after: Sequence[Word], words: Sequence[Word]
) -> list[int]:
    """Minus the number of each word's groups. In a small part, that is counted for all at once."""
    if max(map(int.bit_count, parts)) > SHARED_UP_TO:
        replies = Replies(answers.words, after=after)
        return [-replies.groups(word) for word in words]
    guesses = Index(words, answers.alphabet)
    extra_by_part = []
    for part in parts:
        if part.bit_count() > 1:
            table = Table(answers.select(part), guesses)
            planes = table.extra_groups(bit_list(table.all_candidates))
            extra_by_part.append([plane >> table.offset for plane in planes])
    losses = [0] * len(words)
    for extra, level in counters.levels(counters.total(extra_by_part), guesses.everything):
        for number in bit_list(level):
            losses[number] = -(len(parts) + extra)
    return losses


def _columns(words: Sequence[Word]) -> Iterator[tuple[Iterable[int], str, Iterable[int]]]:
    """For each place, the three parts of the tile that each word has there."""
    plain = all_without_finals(words)
    text = "".join(plain)
    length = len(plain[0])
    for place in range(length):
        letters = text[place::length]
        yield repeat(place), letters, map(str.count, plain, letters, repeat(0), repeat(place))


def _tiles(words: Sequence[Word]) -> Iterator[tuple[Tile, ...]]:
    """The tiles of each word.

    >>> next(_tiles(["see"]))
    ((0, 's', 0), (1, 'e', 0), (2, 'e', 1))
    """
    return zip(*[zip(*column, strict=False) for column in _columns(words)], strict=True)


def _sides(answers: Index, tile: Tile) -> list[Mask]:
    """The sets into which a tile splits all the candidates, largest first."""
    place, letter, earlier = tile
    here = answers[answers.alphabet.base(letter) + place]
    more = answers[answers.alphabet.copies(letter, earlier + 1)]
    sides = _split([here, answers.everything ^ here], [more, answers.everything ^ more])
    return sorted(sides, key=int.bit_count, reverse=True)


def _split(parts: list[Mask], sides: list[Mask]) -> list[Mask]:
    return [piece for side in sides for part in parts if (piece := part & side)]


def _sizes_after(parts: list[Mask], sizes: list[int], sides: list[Mask]) -> list[int]:
    """The sizes of the pieces of the parts. Those on the first side are what is left over."""
    pieces = []
    for side in sides[1:]:
        on_side = [(part & side).bit_count() for part in parts]
        sizes = list(map(sub, sizes, on_side))
        pieces += on_side
    return list(filter(None, pieces + sizes))
