"""One guess against all answers at once, each answer in its own lane of one integer."""

import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import getitem

from wordletools.game.scoring import score
from wordletools.terms import Word

BYTES = bytes(range(256))
LANES = {1: "B", 2: "H", 4: "I", 8: "Q"}  # by their bytes
MAX_CACHED = 64 << 20  # bytes of shares

Term = tuple[
    str, tuple[int, ...], int
]  # a letter, its places in the guess, and the weight of its digit


@lru_cache(maxsize=1 << 14)
def _terms(guess: Word) -> list[Term]:
    terms, weight = [], 1
    for letter in dict.fromkeys(guess):
        places = tuple([place for place, other in enumerate(guess) if other == letter])
        terms.append((letter, places, weight))
        weight *= 3 ** len(places)
    return terms


class Replies:
    """Codes for the replies of a fixed list of answers: equal codes mean equal patterns.

    A letter that the guess has r times gives a digit below r * 2**r + 1: how many copies the answer
    matches, plus r times the set of green ones. That is at most 3**r, so a code is below 3**length.
    """

    def __init__(
        self, answers: Sequence[Word], weights: Sequence[int] = (), after: Sequence[Word] = ()
    ) -> None:
        self.weights = weights
        self.length = len(answers[0])
        # Above its own digits, a code has the number of the group that the earlier guesses leave its answer in.
        numbers: dict[tuple[str, ...], int] = {}
        earlier = (
            tuple(score(guess, answer) for guess in after) for answer in (answers if after else ())
        )
        bases = [numbers.setdefault(replies, len(numbers)) * 3**self.length for replies in earlier]
        self.width = next(
            width for width in LANES if max(bases, default=0) + 3**self.length <= 256**width
        )
        self._base = int.from_bytes(
            b"".join(base.to_bytes(self.width, "little") for base in bases), "little"
        )
        self.size = len(answers) * self.width
        text = "".join(answers)
        self._columns = [text[place :: self.length] for place in range(self.length)]
        self._ones = int.from_bytes((1).to_bytes(self.width, "little") * len(answers), "little")
        self._shares: dict[Term, int] = {}
        self._single: list[dict[str, int]] = [{} for _ in range(self.length)]

    def codes(self, guess: Word) -> Sequence[int]:
        """A code per answer."""
        data = self._lanes(guess).to_bytes(self.size, sys.byteorder)
        return data if self.width == 1 else array(LANES[self.width], data)

    def sizes(self, guess: Word) -> list[int]:
        """The sizes, or the weights, of the groups into which the guess splits the answers."""
        if not self.weights:
            return list(Counter(self.codes(guess)).values())
        sums: defaultdict[int, int] = defaultdict(int)
        for code, weight in zip(self.codes(guess), self.weights, strict=True):
            sums[code] += weight
        return list(sums.values())

    def groups(self, guess: Word) -> int:
        """How many groups there are."""
        codes = self.codes(guess)
        return (
            256 - len(BYTES.translate(None, codes)) if isinstance(codes, bytes) else len(set(codes))
        )

    def _lanes(self, guess: Word) -> int:
        if len(set(guess)) == self.length:
            try:
                return sum(map(getitem, self._single, guess), self._base)
            except KeyError:
                pass
        return sum(
            [self._shares.get(term) or self._share(term) for term in _terms(guess)], self._base
        )

    def _share(self, key: Term) -> int:
        if (share := self._shares.get(key)) is None:
            letter, places, weight = key
            if len(self._shares) * self.size > MAX_CACHED:
                self._shares.clear()
                self._single = [{} for _ in range(self.length)]
            share = self._shares[key] = self._digit(letter, places) * weight
            if len(places) == 1 and weight == 3 ** places[0]:
                self._single[places[0]][letter] = share
        return share

    def _digit(self, letter: str, places: tuple[int, ...]) -> int:
        here = [self._at(letter, place) for place in range(self.length)]
        copies, ones = sum(here), self._ones
        # A count is at most 15, so adding 16 - least carries into bit 4 when it is at least that.
        matched = sum(
            (copies + (16 - least) * ones) >> 4 & ones for least in range(1, len(places) + 1)
        )
        return matched + len(places) * sum(
            here[place] << order for order, place in enumerate(places)
        )

    def _at(self, letter: str, place: int) -> int:
        """1 in the lane of each answer that has the letter at the place."""
        key = letter, (place,), 0
        if key not in self._shares:
            lanes = bytearray(self.size)
            lanes[:: self.width] = bytes(map(letter.__eq__, self._columns[place]))
            self._shares[key] = int.from_bytes(lanes, "little")
        return self._shares[key]
