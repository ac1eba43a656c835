"""One guess against all answers at once, each answer in its own *lane* of one integer.

A reply becomes a code: a number with a digit for each different letter of the guess. A letter
that the guess has once gives 0 for grey, 1 for yellow and 2 for green, so `crane wmwcw` is
0 + 1*3 + 0*9 + 2*27 + 0*81 = 57. What a letter at a place adds to every lane is its *share*. It
is worked out once, so scoring a guess against all the answers takes five additions.
"""

import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import getitem

from wordletools.formats.word import without_finals
from wordletools.game.scoring import by_reply
from wordletools.terms import Word

EVERY_BYTE = bytes(range(256))
ARRAY_TYPES = {1: "B", 2: "H", 4: "I", 8: "Q"}  # by the bytes of a lane
MAX_CACHED = 64 << 20  # bytes of shares

Term = tuple[str, tuple[int, ...], int]  # a letter, its places in the guess, and its digit's worth


@lru_cache(maxsize=1 << 14)
def _terms(guess: Word) -> list[Term]:
    letters = without_finals(guess)
    terms = []
    worth = 1
    for letter in dict.fromkeys(letters):
        places = tuple([place for place, other in enumerate(letters) if other == letter])
        terms.append((letter, places, worth))
        worth *= 3 ** len(places)
    return terms


class Replies:
    """Codes for the replies of a fixed list of answers: equal codes mean equal patterns.

    With `after`, answers that those guesses tell apart get different codes too.

    >>> Replies(["batch", "catch", "hatch", "latch"]).sizes("belch")
    [1, 2, 1]
    """

    def __init__(
        self, answers: Sequence[Word], weights: Sequence[int] = (), after: Sequence[Word] = ()
    ) -> None:
        self._weights = weights
        self._length = len(answers[0])
        codes_in_all = 3**self._length
        starts = [number * codes_in_all for number in _group_numbers(answers, after)]
        highest = max(starts, default=0) + codes_in_all
        self._lane_bytes = next(size for size in ARRAY_TYPES if highest <= 256**size)
        self._bytes = len(answers) * self._lane_bytes
        self._start = self._in_lanes(starts)
        self._ones = int.from_bytes(self._lane(1) * len(answers), "little")
        text = without_finals("".join(answers))
        self._columns = [text[place :: self._length] for place in range(self._length)]
        self._no_letter = dict.fromkeys(map(ord, set(text)), 0)  # translates any text into zeros
        self._forget_shares()

    def codes(self, guess: Word) -> Sequence[int]:
        """A code for each answer."""
        data = self._sum_of_shares(guess).to_bytes(self._bytes, sys.byteorder)
        if self._lane_bytes == 1:
            return data
        return array(ARRAY_TYPES[self._lane_bytes], data)

    def sizes(self, guess: Word) -> list[int]:
        """The sizes, or the weights, of the groups into which the guess splits the answers."""
        if not self._weights:
            return list(Counter(self.codes(guess)).values())
        sums: defaultdict[int, int] = defaultdict(int)
        for code, weight in zip(self.codes(guess), self._weights, strict=True):
            sums[code] += weight
        return list(sums.values())

    def groups(self, guess: Word) -> int:
        """How many groups there are."""
        codes = self.codes(guess)
        if isinstance(codes, bytes):  # deleting them from all bytes is quicker than making a set
            return len(EVERY_BYTE) - len(EVERY_BYTE.translate(None, codes))
        return len(set(codes))

    def _sum_of_shares(self, guess: Word) -> int:
        if len(set(guess)) == self._length:  # most guesses: no letter twice, so no terms to find
            try:
                return sum(map(getitem, self._lone_shares, guess), self._start)
            except KeyError:
                pass
        shares = [self._shares.get(term) or self._share(term) for term in _terms(guess)]
        return sum(shares, self._start)

    def _share(self, term: Term) -> int:
        if term in self._shares:
            return self._shares[term]
        if (len(self._shares) + len(self._at)) * self._bytes > MAX_CACHED:
            self._forget_shares()
        letter, places, worth = term
        share = self._digit(letter, places) * worth
        self._shares[term] = share
        if len(places) == 1 and worth == 3 ** places[0]:
            self._lone_shares[places[0]][letter] = share
        return share

    def _digit(self, letter: str, places: tuple[int, ...]) -> int:
        """For a letter that the guess has r times: the copies matched, plus r times the greens.

        The greens count as a binary number, so the digit is at most r * 2**r, which is under 3**r.
        """
        here = [self._answers_with(letter, place) for place in range(self._length)]
        copies = sum(here)
        matched = 0
        for least in range(1, len(places) + 1):
            # A count is at most 15, so adding 16 - least carries into bit 4 if it is that many.
            carried = copies + (16 - least) * self._ones
            matched += (carried >> 4) & self._ones
        greens = sum(here[place] << order for order, place in enumerate(places))
        return matched + len(places) * greens

    def _answers_with(self, letter: str, place: int) -> int:
        """1 in the lane of each answer that has the letter at the place."""
        if (letter, place) not in self._at:
            only_this_letter = self._no_letter | {ord(letter): 1}
            lanes = bytearray(self._bytes)
            lanes[:: self._lane_bytes] = self._columns[place].translate(only_this_letter).encode()
            self._at[letter, place] = int.from_bytes(lanes, "little")
        return self._at[letter, place]

    def _lane(self, value: int) -> bytes:
        return value.to_bytes(self._lane_bytes, "little")

    def _in_lanes(self, values: list[int]) -> int:
        return int.from_bytes(b"".join(map(self._lane, values)), "little")

    def _forget_shares(self) -> None:
        self._at: dict[tuple[str, int], int] = {}
        self._shares: dict[Term, int] = {}
        self._lone_shares: list[dict[str, int]] = [{} for _ in range(self._length)]


def _group_numbers(answers: Sequence[Word], guesses: Sequence[Word]) -> list[int]:
    """For each answer, the number of the group that these guesses leave it in, if there are any."""
    if not guesses:
        return []
    groups = by_reply(guesses, answers).values()
    numbers = {answer: number for number, group in enumerate(groups) for answer in group}
    return [numbers[answer] for answer in answers]
