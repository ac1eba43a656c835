"""Words as bits. One AND of Python's big integers tests a fact on every word of a list."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count

from wordletools.clues import AT, Clue, Fact
from wordletools.rules import Word

Facts = int  # a set of facts (see clues.py), numbered by an Alphabet
Mask = int  # a set of words: bit i is word i of some list
Weights = Sequence[int]  # the odds of some words, highest first; empty if all are equal

FEW = 12  # in a set this small, best_member often settles the guess before any table is built
DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def bits(number: int) -> Iterator[int]:
    """The places of the set bits, lowest first."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


def listed(mask: Mask) -> list[int]:
    """As bits, but all at once, which is quicker unless the mask is long and sparse."""
    return list(compress(count(), f"{mask:b}".encode()[::-1].translate(DIGIT_VALUES)))


class Alphabet(dict[Word, Facts]):
    """Numbers the facts, and maps any word to its own.

    A guess gets the same reply from two answers exactly when it shares the same facts with both,
    so `alphabet[guess] & alphabet[answer]` stands for the pattern.

    Each letter has a block of bits: one for each place, then the counts, with "one copy" on top.
    """

    def __init__(self, length: int) -> None:
        self.length = length
        self.block = 2 * length
        self.letters: list[str] = []
        self._bases: dict[str, int] = {}

    def __missing__(self, word: Word) -> Facts:
        facts, top = 0, self.block - 1
        for place, letter in enumerate(word):
            base = self._bases.get(letter) or self._base(letter)
            copies = base << top
            while facts & copies:
                copies >>= 1
            facts |= base << place | copies
        self[word] = facts
        return facts

    def _base(self, letter: str) -> int:
        """The lowest bit of a letter's block."""
        if letter not in self._bases:
            self._bases[letter] = 1 << len(self.letters) * self.block
            self.letters.append(letter)
        return self._bases[letter]

    def bit(self, fact: Fact) -> Facts:
        """One fact as a set."""
        kind, letter, number = fact
        return self._base(letter) << (number if kind == AT else self.block - number)

    def sort_clues(self, clues: Sequence[Clue]) -> tuple[Facts, Facts]:
        """The facts that the answer has, and those that it lacks."""
        has = sum(self.bit(fact) for fact, holds in clues if holds)
        return has, sum(self.bit(fact) for fact, holds in clues if not holds)


class Index(dict[int, Mask]):
    """Maps the number of a fact to the words of a list that have it, working each out on demand."""

    def __init__(self, words: Sequence[Word], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self.everything = (1 << len(words)) - 1
        # Backwards, because int() takes the highest bit first.
        text, length = "".join(reversed(words)), alphabet.length
        self._width = 1 if text.isascii() else 3  # the bytes of a code point that can differ
        data, step = (text.encode(), 1) if text.isascii() else (text.encode("utf-32-le"), 4)
        self._columns = [
            [data[place * step + byte :: length * step] for byte in range(self._width)] for place in range(length)
        ]

    def __missing__(self, fact: int) -> Mask:
        alphabet = self.alphabet
        letter, offset = divmod(fact, alphabet.block)
        if offset < alphabet.length:
            mask = self._with_letter(alphabet.letters[letter], offset)
        else:
            at_least = [self.everything] + [0] * (alphabet.block - offset)
            for place in range(alphabet.length):
                here = self[fact - offset + place]
                for copies in range(len(at_least) - 1, 0, -1):
                    at_least[copies] |= at_least[copies - 1] & here
            mask = at_least[-1]
        self[fact] = mask
        return mask

    def _with_letter(self, letter: str, place: int) -> Mask:
        code = ord(letter)
        mask = 0 if code >> 8 * self._width else self.everything
        for byte, column in enumerate(self._columns[place]):
            value = code >> 8 * byte & 255
            mask &= int(column.translate(b"0" * value + b"1" + b"0" * (255 - value)) or b"0", 2)
        return mask

    def matching(self, has: Facts, lacks: Facts = 0) -> Mask:
        """The words with all of some facts and none of others."""
        mask = self.everything
        for fact in bits(has):
            mask &= self[fact]
        for fact in bits(lacks):
            mask &= ~self[fact]
        return mask

    def select(self, mask: Mask) -> list[Word]:
        """The words of a mask, in the list's order."""
        return list(map(self.words.__getitem__, listed(mask)))


def split(words: Iterable[Word], guess: Word, alphabet: Alphabet) -> dict[Facts, list[Word]]:
    """The words, grouped by the reply that each would give to the guess."""
    asked = alphabet[guess]
    groups: dict[Facts, list[Word]] = {}
    for word in words:
        groups.setdefault(asked & alphabet[word], []).append(word)
    return groups


def best_member(words: Sequence[Word], weights: Weights, alphabet: Alphabet) -> tuple[int, int, int]:
    """Which of some words has the lowest bound as a guess, its collisions, and their weight."""
    facts = [alphabet[word] for word in words]
    if not weights:
        groups = [len({asked & other for other in facts}) for asked in facts]
        return groups.index(max(groups)), len(words) - max(groups), len(words) - max(groups)
    lightest_first = list(zip(facts, weights, strict=True))[::-1]
    heaviest = [{asked & other: weight for other, weight in lightest_first}.values() for asked in facts]
    at = max(range(len(words)), key=lambda at: sum(heaviest[at]) + weights[at])
    return at, len(words) - len(heaviest[at]), sum(weights) - sum(heaviest[at])
