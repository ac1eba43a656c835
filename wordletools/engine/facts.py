"""Words, and sets of words, as integers. game/clues.py says what the facts of a word are.

A word becomes its `Facts`: a bit for each fact that it has. A guess gets the same reply from two
answers exactly when it shares the same facts with both, so an AND can stand for the pattern.

A set of words becomes a `Mask`: bit i stands for word i of some list. An `Index` has the mask of
each fact, so one AND tests a fact on every word of the list.

>>> alphabet = Alphabet(5)
>>> alphabet["climb"] & alphabet["hatch"] == alphabet["climb"] & alphabet["watch"]
True
>>> index = Index(["batch", "climb", "witch"], alphabet)
>>> index.select(index.matching(alphabet["catch"] & alphabet["ditch"]))
['batch', 'witch']
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import compress, count

from wordletools.formats.word import OPENING_SIGN, without_finals
from wordletools.game.clues import AT, Clue
from wordletools.game.modes import binds
from wordletools.terms import NORMAL, Word

Facts = int
Mask = int
Column = list[tuple[Mask, Mask]]  # for each bit of a letter's code, the words without and with it

# Making an integer costs more than the rest of `bit_list`, so these are made once.
PLACES = list(range(1024))
SINGLE_BITS = [1 << place for place in PLACES]
SPARSE = 6  # with under one bit in so many set, it is quicker to take them off one by one
SPARSE_IF_WIDE = 12  # past PLACES each such step costs more, for it copies the whole mask
DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")

BITS_PER_BYTE = 7.5  # Python keeps 30 bits of an integer in four bytes

MAX_NUMBERED = 100_000  # words and openings whose numbers are remembered: 30 MB

ASCII_BITS = 5  # of a code point that can differ, among lower-case ASCII letters
UNICODE_BITS = 21
# For each bit of a byte, a table that turns any byte into that bit's digit.
DIGIT_OF_BIT = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]


def lowest(mask: Mask) -> int:
    """The place of the lowest bit. Negating flips every bit above it: 0b0110 & 0b1010 is 0b10."""
    return (mask & -mask).bit_length() - 1


def bits(mask: Mask) -> Iterator[int]:
    """The places of the set bits, lowest first, each found only when it is asked for."""
    while mask:
        bit = mask & -mask
        yield bit.bit_length() - 1
        mask ^= bit


def bit_list(mask: Mask) -> list[int]:
    """The places of the set bits, lowest first, all found at once.

    >>> bit_list(0b1101)
    [0, 2, 3]
    """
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
    """The mask that has a bit at each of these places."""
    return sum([1 << place for place in places])


class Alphabet(dict[Word, Facts]):
    """Numbers the facts, and maps any word to its own.

    Each letter has a block of bits: one for each place, then the counts, with "one copy" on top.
    In words of three letters, the block of e in "see" is

        one copy  two copies  three copies  at 2  at 1  at 0
           1          1            0          1     1     0
    """

    def __init__(self, length: int, mode: str = NORMAL) -> None:
        self.length = length
        self.block = 2 * length
        self.requires_shown = binds(True, mode)
        self.forbids_unshown = binds(False, mode)
        # Where a guess can be required to lack a fact, each block has a twin above it for that.
        self.stride = 2 * self.block if self.forbids_unshown else self.block
        self.letters: list[str] = []
        self.bases: dict[str, int] = {}  # the lowest number in each letter's block
        self.numbers = lru_cache(MAX_NUMBERED)(self._numbers)

    def __missing__(self, word: Word) -> Facts:
        facts = 0
        for number in self.numbers(word):
            facts |= 1 << number
        self[word] = facts
        return facts

    def _numbers(self, word: Word) -> list[int]:
        """The numbers of a word's facts: the counts, then the places. Or those of parse+clint."""
        if OPENING_SIGN in word:
            return [number for part in word.split(OPENING_SIGN) for number in self.numbers(part)]
        bases = self.bases
        one_copy = self.block - 1
        counts: list[int] = []
        places = []
        for place, letter in enumerate(without_finals(word)):
            base = bases.get(letter) or self.base(letter)
            places.append(base + place)
            count = base + one_copy
            while count in counts:  # each further copy takes the bit below
                count -= 1
            counts.append(count)
        return counts + places

    def base(self, letter: str) -> int:
        """The lowest number in a letter's block, which is made when the letter is first seen."""
        if letter not in self.bases:
            self.bases[letter] = len(self.letters) * self.stride
            self.letters.append(letter)
        return self.bases[letter]

    def copies(self, letter: str, least: int) -> int:
        """The number of the fact that a word has at least so many copies of a letter."""
        return self.base(letter) + self.block - least

    def letter_of(self, fact: int) -> str:
        """The letter that the fact of this number is about."""
        return self.letters[fact // self.stride]

    def one_copy_facts(self) -> Facts:
        """The "one copy" fact of every letter."""
        top = self.block - 1
        return sum([1 << (base + top) for base in self.bases.values()])

    def about(self, letters: str) -> Facts:
        """Every fact about these letters."""
        whole_block = (1 << self.block) - 1
        return sum({whole_block << self.base(letter) for letter in without_finals(letters)})

    def from_clues(self, clues: Sequence[Clue]) -> tuple[Facts, Facts]:
        """The facts that the answer has, and those that it lacks."""
        has = 0
        lacks = 0
        for (kind, letter, number), holds in clues:
            offset = number if kind == AT else self.block - number
            fact = 1 << (self.base(letter) + offset)
            if holds:
                has |= fact
            else:
                lacks |= fact
        return has, lacks

    def required_after(self, asked: Facts, answer: Facts) -> Facts:
        """What the mode requires of later guesses, once these facts were asked of an answer.

        After crane against hiker, hard mode requires an r and an e. Strict mode also requires
        the twins of "one c", "r at 1" and the other facts that hiker lacks.
        """
        shown = asked & answer
        if self.forbids_unshown:
            unshown = asked ^ shown
            return shown | (unshown << self.block)
        if self.requires_shown:
            return shown
        return 0

    def split(self, words: Iterable[Word], guess: Word) -> dict[Facts, list[Word]]:
        """The words, grouped by the facts that each shares with the guess."""
        asked = self[guess]
        groups: dict[Facts, list[Word]] = {}
        for word in words:
            groups.setdefault(asked & self[word], []).append(word)
        return groups


class Index(dict[int, Mask]):
    """Maps the number of a fact to the words that have it, working each out on demand."""

    def __init__(self, words: Sequence[Word], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self.everything = (1 << len(words)) - 1
        self._columns: dict[int, Column] = {}
        self.shifted = cache(self._shifted)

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
            mask = _words_with(alphabet.letter_of(fact), self._column(offset))
        elif offset < alphabet.block:
            mask = self._with_copies(base=fact - offset, copies=alphabet.block - offset)
        else:  # the twin of a fact, which stands for lacking it
            mask = self.everything ^ self[fact - alphabet.block]
        self[fact] = mask
        return mask

    def _column(self, place: int) -> Column:
        if place not in self._columns:
            self._columns[place] = _as_column(self._text[place :: self.alphabet.length])
        return self._columns[place]

    def _with_copies(self, base: int, copies: int) -> Mask:
        """The words with at least so many copies of a letter, counted place by place."""
        at_least = [self.everything] + [0] * copies
        for place in range(self.alphabet.length):
            here = self[base + place]
            for some in range(copies, 0, -1):
                at_least[some] |= at_least[some - 1] & here
        return at_least[copies]

    def _shifted(self, places: int) -> Callable[[int], Mask]:
        """Gives the mask of a fact, moved up to leave room below."""
        return cache(lambda fact: self[fact] << places)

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
        return list(map(self.words.__getitem__, bit_list(mask)))


def _as_column(letters: str) -> Column:
    """The letters that all the words have in one place.

    Comparing them one by one would be slow. So it makes a mask for each bit of the code points,
    by turning the letters into binary digits. The words with c, whose code ends in 00011, are then
    those in the masks of bits 0 and 1, and in none of the others.
    """
    everything = (1 << len(letters)) - 1
    if letters.isascii():
        width = ASCII_BITS
        code_bytes = [letters.encode("ascii")]
    else:
        width = UNICODE_BITS
        data = letters.encode("utf-32-le")
        code_bytes = [data[byte::4] for byte in range(4)]
    column = []
    for bit in range(width):
        digits = code_bytes[bit // 8].translate(DIGIT_OF_BIT[bit % 8])
        ones = int(digits or b"0", 2)
        column.append((everything ^ ones, ones))
    return column


def _words_with(letter: str, column: Column) -> Mask:
    if len(column) == ASCII_BITS and not letter.isascii():
        return 0
    code = ord(letter)
    mask = -1  # every bit is set
    for bit, by_value in enumerate(column):
        mask &= by_value[(code >> bit) & 1]
    return mask
