"""For each fact, the words of a list that have it. One AND then tests a fact on every word."""

from collections.abc import Sequence
from functools import cached_property

from wordletools.formats.word import without_finals
from wordletools.solver.bits.alphabet import Alphabet, Facts
from wordletools.solver.bits.masks import Mask, bits, listed
from wordletools.terms import Word

ASCII_BITS = 5  # of a code point that can differ, among lower-case ASCII letters
UNICODE_BITS = 21
# For each bit of a byte, a table that turns any byte into that bit's digit.
DIGIT_OF_BIT = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]


class Index(dict[int, Mask]):
    """Maps the number of a fact to the words that have it, working each out on demand."""

    def __init__(self, words: Sequence[Word], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self.everything = (1 << len(words)) - 1
        self._columns: dict[int, Column] = {}
        self._shifted: dict[int, Shifted] = {}

    @cached_property
    def _text(self) -> str:
        """All the words, last first, because int() takes the highest bit first."""
        return without_finals("".join(reversed(self.words)))

    @cached_property
    def letters(self) -> set[str]:
        return set(self._text)

    def __missing__(self, fact: int) -> Mask:
        alphabet = self.alphabet
        offset = fact % alphabet.stride
        if offset < alphabet.length:
            mask = self._column(offset).words_with(alphabet.letter_of(fact))
        elif offset < alphabet.block:
            mask = self._with_copies(base=fact - offset, copies=alphabet.block - offset)
        else:  # the twin of a fact, which stands for lacking it
            mask = self.everything ^ self[fact - alphabet.block]
        self[fact] = mask
        return mask

    def _column(self, place: int) -> "Column":
        if place not in self._columns:
            self._columns[place] = Column(self._text[place :: self.alphabet.length])
        return self._columns[place]

    def _with_copies(self, base: int, copies: int) -> Mask:
        """The words with at least so many copies of a letter, counted place by place."""
        at_least = [self.everything] + [0] * copies
        for place in range(self.alphabet.length):
            here = self[base + place]
            for count in range(copies, 0, -1):
                at_least[count] |= at_least[count - 1] & here
        return at_least[copies]

    def shifted(self, places: int) -> "Shifted":
        """The same masks, moved up to leave room below."""
        if places not in self._shifted:
            self._shifted[places] = Shifted(self, places)
        return self._shifted[places]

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


class Column:
    """The letters that all the words have in one place.

    Comparing them one by one would be slow. So it makes a mask for each bit of the code points,
    by turning the letters into binary digits. The words with c, whose code ends in 00011, are then
    those in the masks of bits 0 and 1, and in none of the others.
    """

    def __init__(self, letters: str) -> None:
        self._is_ascii = letters.isascii()
        self._everything = (1 << len(letters)) - 1
        if self._is_ascii:
            width = ASCII_BITS
            code_bytes = [letters.encode("ascii")]
        else:
            width = UNICODE_BITS
            data = letters.encode("utf-32-le")
            code_bytes = [data[byte::4] for byte in range(4)]
        self._by_bit = []  # for each bit, the words without it and the words with it
        for bit in range(width):
            digits = code_bytes[bit // 8].translate(DIGIT_OF_BIT[bit % 8])
            ones = int(digits or b"0", 2)
            self._by_bit.append((self._everything ^ ones, ones))

    def words_with(self, letter: str) -> Mask:
        if self._is_ascii and not letter.isascii():
            return 0
        code = ord(letter)
        mask = self._everything
        for bit, by_value in enumerate(self._by_bit):
            mask &= by_value[(code >> bit) & 1]
        return mask


class Shifted(dict[int, Mask]):
    """An index's masks, each moved up by so many places."""

    def __init__(self, index: Index, places: int) -> None:
        self._index = index
        self._places = places

    def __missing__(self, fact: int) -> Mask:
        mask = self._index[fact] << self._places
        self[fact] = mask
        return mask
