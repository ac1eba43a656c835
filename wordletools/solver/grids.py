"""Which answers could have given the rows of squares that others shared, whatever they guessed?

For each answer this scores every legal guess at once. It follows game/scoring.py step by step,
but each "this tile is green" is a mask of the guesses for which that is so.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

from wordletools.engine.facts import Alphabet, Index, Mask
from wordletools.formats.word import without_finals
from wordletools.terms import CORRECT, MISPLACED, WRONG, Pattern, Word, is_win


class Grids:
    """Some shared rows, and the guesses that may lie behind them."""

    def __init__(self, patterns: Collection[Pattern], guesses: Sequence[Word]) -> None:
        # Rows with many greens are the rarest, so they rule most words out soonest.
        self._patterns = sorted(patterns, key=lambda pattern: pattern.count(WRONG))
        self._guesses = Index(guesses, Alphabet(len(guesses[0])))

    def could_come_from(self, answer: Word) -> bool:
        """Whether each row is the reply to some guess. The answer itself may always be guessed."""
        tiles = self._tiles(without_finals(answer))
        for pattern in self._patterns:
            guesses = self._guesses.everything
            for by_colour, colour in zip(tiles, pattern, strict=True):
                guesses &= by_colour[colour]
            if not guesses and not is_win(pattern):
                return False
        return True

    def _tiles(self, answer: str) -> list[dict[str, Mask]]:
        """For each place and each colour, the guesses that get that colour there."""
        everything = self._guesses.everything
        greens = [self._with_letter(letter, place) for place, letter in enumerate(answer)]
        # Each letter of the answer is a spare copy, for the guesses that have no green on it.
        spare = [everything ^ green for green in greens]
        places_of = defaultdict(list)
        for place, letter in enumerate(answer):
            places_of[letter].append(place)
        tiles = []
        for place, green in enumerate(greens):
            yellow = 0
            for letter, copies in places_of.items():
                wanting = self._with_letter(letter, place) & ~green
                for copy in copies:
                    taking = wanting & spare[copy]
                    spare[copy] ^= taking
                    wanting ^= taking
                    yellow |= taking
            tiles.append({CORRECT: green, MISPLACED: yellow, WRONG: everything ^ green ^ yellow})
        return tiles

    def _with_letter(self, letter: str, place: int) -> Mask:
        return self._guesses[self._guesses.alphabet.base(letter) + place]
