"""A set of facts as an integer. game/clues.py says what the facts of a word are.

A guess gets the same reply from two answers exactly when it shares the same facts with both.
So `alphabet[guess] & alphabet[answer]` can stand for the pattern.

Each letter has a block of bits: one for each place, then the counts, with "one copy" on top.
In words of three letters, the block of e in "see" is

    one copy  two copies  three copies  at 2  at 1  at 0
       1          1            0          1     1     0
"""

from collections.abc import Iterable, Sequence

from wordletools.formats.word import without_finals
from wordletools.game.clues import AT, Clue, binds
from wordletools.terms import NORMAL, Word

Facts = int


class Alphabet(dict[Word, Facts]):
    """Numbers the facts, and maps any word to its own."""

    def __init__(self, length: int, mode: str = NORMAL) -> None:
        self.length = length
        self.block = 2 * length
        self.requires_shown = binds(True, mode)
        self.forbids_unshown = binds(False, mode)
        # Where a guess can be required to lack a fact, each block has a twin above it for that.
        self.stride = 2 * self.block if self.forbids_unshown else self.block
        self.letters: list[str] = []
        self.bases: dict[str, int] = {}  # the lowest number in each letter's block
        self.numbers = FactNumbers(self)

    def __missing__(self, word: Word) -> Facts:
        facts = 0
        for number in self.numbers[word]:
            facts |= 1 << number
        self[word] = facts
        return facts

    def base(self, letter: str) -> int:
        """The lowest number in a letter's block, which is made when the letter is first seen."""
        if letter not in self.bases:
            self.bases[letter] = len(self.letters) * self.stride
            self.letters.append(letter)
        return self.bases[letter]

    def letter_of(self, fact: int) -> str:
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
        """What the mode requires of later guesses, once these facts were asked of an answer."""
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


class FactNumbers(dict[Word, list[int]]):
    """Maps a word to the numbers of its facts: the counts, then the places."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet

    def __missing__(self, word: Word) -> list[int]:
        alphabet = self._alphabet
        bases = alphabet.bases
        one_copy = alphabet.block - 1
        counts: list[int] = []
        places = []
        for place, letter in enumerate(without_finals(word)):
            base = bases.get(letter) or alphabet.base(letter)
            places.append(base + place)
            count = base + one_copy
            while count in counts:  # each further copy takes the bit below
                count -= 1
            counts.append(count)
        numbers = counts + places
        self[word] = numbers
        return numbers
