"""Playing out every case, when few words are left on several boards."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import log2, prod

from wordletools.solver.several.outlook import Board, Words
from wordletools.terms import Word

AMPLE = 3  # misses to spare, as far as they are counted
LOSS = 20  # what a miss costs when there is none to spare
TRIED = 4  # words of each board, in the later turns of a case
MAX_STATES = 100_000
# Later probes are not tried. One is taken to cost a miss, or this line in the bits of doubt.
PROBE_START = 0.2
PROBE_SLOPE = 0.25

State = tuple[Words, ...]  # the open boards, sorted


class Endgame:
    def __init__(self, board_of: Callable[[Words], Board]) -> None:
        self._board_of = board_of
        self._misses_from = lru_cache(MAX_STATES)(self._least_misses)

    def misses_after(self, state: State, guess: Word, spare: int) -> float:
        """The misses to come on average, if this guess is next and so many are to spare."""
        misses = 0.0
        all_chances = 0.0
        for case in product(*(self._board_of(words).outcomes(guess) for words in state)):
            left = tuple(sorted([words for words, _ in case if words]))
            wins = len(state) - len(left)
            if wins > 1:
                continue  # no two boards have the same answer
            if wins:
                cost = self._misses_from(left, spare)
            else:
                cost = self._misses_from(left, max(-1, spare - 1)) + (1 if spare else LOSS)
            chance = prod([chance for _, chance in case])
            misses += chance * cost
            all_chances += chance
        if not all_chances:
            return 0
        return misses / all_chances

    def _least_misses(self, state: State, spare: int) -> float:
        certain = [words[0] for words in state if len(words) == 1]
        if len(certain) == len(state):
            return 0
        if certain:
            return self.misses_after(state, certain[0], spare)
        likeliest = [guess for words in state for guess in words[:TRIED]]
        by_guessing = min(self.misses_after(state, guess, spare) for guess in likeliest)
        if not spare:
            return by_guessing
        doubt = log2(prod(map(len, state)))
        by_probing = max(1, PROBE_START + PROBE_SLOPE * doubt)
        return min(by_guessing, by_probing)
