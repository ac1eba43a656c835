"""Words as bits. One AND of Python's big integers tests a fact on every word of a list."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count

from wordletools.game.clues import AT, Clue, Fact
from wordletools.terms import Word

Facts = int  # a set of facts (see clues.py), numbered by an Alphabet
Mask = int  # a set of words: bit i is word i of some list
Weights = Sequence[int]  # the odds of some words, highest first; empty if all are equal

FEW = 12  # in a set this small, best_member often settles the guess before any table is built
PLACES = list(range(1024))  # ready-made, for making an int costs more than the rest of `listed`
SINGLES = [1 << place for place in PLACES]
BIT_DIGITS = [
    (b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)
]  # by a byte, the digit of one bit
DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def bits(number: int) -> Iterator[int]:
    """The places of the set bits, lowest first."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


def listed(mask: Mask) -> list[int]:
    """As bits, but all at once, which is quicker."""
    if mask.bit_count() * 6 < mask.bit_length() <= len(PLACES):
        found = []
        while mask:
            found.append(top := mask.bit_length() - 1)
            mask ^= SINGLES[top]
        found.reverse()
        return found
    return list(compress(PLACES if mask.bit_length() <= len(PLACES) else count(), flags(mask)))


def flags(mask: Mask) -> bytes:
    """A byte for each bit, lowest first."""
    return bin(mask)[:1:-1].encode().translate(DIGIT_VALUES)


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
        self.numbers = Numbers(self)
        self._bases: dict[str, int] = {}

    def __missing__(self, word: Word) -> Facts:
        facts = 0
        for number in self.numbers[word]:
            facts |= 1 << number
        self[word] = facts
        return facts

    def base(self, letter: str) -> int:
        """The lowest number in a letter's block."""
        if letter not in self._bases:
            self._bases[letter] = len(self.letters) * self.block
            self.letters.append(letter)
        return self._bases[letter]

    def presence(self) -> Facts:
        """The "one copy" fact of every letter."""
        return sum(1 << base + self.block - 1 for base in self._bases.values())

    def about(self, letters: str) -> Facts:
        """Every fact about these letters."""
        return sum({(1 << self.block) - 1 << self.base(letter) for letter in letters})

    def bit(self, fact: Fact) -> Facts:
        """One fact as a set."""
        kind, letter, number = fact
        return 1 << self.base(letter) + (number if kind == AT else self.block - number)

    def sort_clues(self, clues: Sequence[Clue]) -> tuple[Facts, Facts]:
        """The facts that the answer has, and those that it lacks."""
        has = sum(self.bit(fact) for fact, holds in clues if holds)
        return has, sum(self.bit(fact) for fact, holds in clues if not holds)


class Numbers(dict[Word, list[int]]):
    """Maps a word to the numbers of its facts: the counts, then the places."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet

    def __missing__(self, word: Word) -> list[int]:
        counts: list[int] = []
        places, bases, top = [], self._alphabet._bases, self._alphabet.block - 1
        for place, letter in enumerate(word):
            base = bases.get(letter) or self._alphabet.base(letter)
            places.append(base + place)
            count = base + top
            while count in counts:
                count -= 1
            counts.append(count)
        numbers = self[word] = counts + places
        return numbers


class Shifted(dict[int, Mask]):
    """An index's masks, moved up to leave room below."""

    def __init__(self, index: "Index", places: int) -> None:
        self._index, self._places = index, places

    def __missing__(self, fact: int) -> Mask:
        mask = self[fact] = self._index[fact] << self._places
        return mask


class Index(dict[int, Mask]):
    """Maps the number of a fact to the words of a list that have it, working each out on demand."""

    def __init__(self, words: Sequence[Word], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self._shifted: dict[int, Shifted] = {}
        self.everything = (1 << len(words)) - 1
        # Backwards, because int() takes the highest bit first.
        text, length = "".join(reversed(words)), alphabet.length
        # The bits of a code point that can differ: five, among lower-case ASCII letters.
        self._width, step = (5, 1) if text.isascii() else (21, 4)
        data = text.encode("ascii" if step == 1 else "utf-32-le")
        self._columns = [
            [data[place * step + byte :: length * step] for byte in range(step)]
            for place in range(length)
        ]
        self._planes: dict[int, list[tuple[Mask, Mask]]] = {}

    @cached_property
    def letters(self) -> set[str]:
        return set("".join(self.words))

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
        if (
            place not in self._planes
        ):  # for each bit of a code point, the words without it and with it
            digits = (
                self._columns[place][bit // 8].translate(BIT_DIGITS[bit % 8])
                for bit in range(self._width)
            )
            self._planes[place] = [
                (self.everything ^ (ones := int(each or b"0", 2)), ones) for each in digits
            ]
        mask, code = self.everything if letter.isascii() or self._width > 5 else 0, ord(letter)
        for bit, planes in enumerate(self._planes[place]):
            mask &= planes[code >> bit & 1]
        return mask

    def shifted(self, places: int) -> Shifted:
        return self._shifted.setdefault(places, Shifted(self, places))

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


def best_member(
    words: Sequence[Word], weights: Weights, alphabet: Alphabet
) -> tuple[int, int, int]:
    """Which of some words has the lowest bound as a guess, its collisions, and their weight."""
    facts = [alphabet[word] for word in words]
    if not weights:
        groups = [len({asked & other for other in facts}) for asked in facts]
        return groups.index(max(groups)), len(words) - max(groups), len(words) - max(groups)
    lightest_first = list(zip(facts, weights, strict=True))[::-1]
    heaviest = [
        {asked & other: weight for other, weight in lightest_first}.values() for asked in facts
    ]
    at = max(range(len(words)), key=lambda at: sum(heaviest[at]) + weights[at])
    return at, len(words) - len(heaviest[at]), sum(weights) - sum(heaviest[at])
