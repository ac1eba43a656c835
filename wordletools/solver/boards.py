"""One guess for several boards.

A game takes a turn for each board, and one for each *miss*: a guess that wins no board. So a certain
answer is played at once, for it costs nothing and tells something. Otherwise guesses are shortlisted by
the groups that they make, and judged by the misses to come: by a formula or, when few words are left,
by playing out every case.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice, product
from math import log2, prod

from wordletools.solver.bits import counters
from wordletools.solver.bits.index import bits
from wordletools.solver.odds import Ranking
from wordletools.solver.outlook import COUNTED, Board, Words, costs_for
from wordletools.solver.player import Position, Solver
from wordletools.terms import Word

SHORTLIST, WIDE_SHORTLIST = (
    12,
    150,
)  # probes and candidates of each, where all groups are counted and where not
FEW = 8  # each word of so small a board is considered
ENDGAME = 100  # cases that are played out
PLAYED_OUT = 6  # guesses for which that is done, and as many that may win
TRIED = 4  # words of each board, in the later turns of a case
LOSS = 20  # what a miss costs when there is none to spare
AMPLE = 3  # misses to spare, as far as the endgame counts them

State = tuple[Words, ...]  # the unsolved boards, sorted


class Boards:
    """Plays a solver's setting on several boards. What it remembers saves time and changes no guess."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self._board = lru_cache(maxsize=3000)(lambda words: Board(words, solver))
        self._misses_from = lru_cache(maxsize=100_000)(self._least_misses)

    def rank(self, positions: Sequence[Position], count: int = 1) -> Ranking:
        """The best guesses for the unsolved boards, each with an estimate of the turns left to play."""
        if len(positions) == 1:
            return self.solver.rank(positions[0], count)
        boards, played = (
            [self._board(tuple(position.candidates)) for position in positions],
            positions[0].played,
        )
        first = (
            [board.words[0] for board in boards if len(board.words) == 1]
            if played
            else self.solver.setting.openers
        )
        misses = {word: self._estimate(boards, word) for word in first[:count]}
        if len(misses) < count:
            spare = min(AMPLE, self.solver.setting.turns - played - len(boards))
            misses |= {
                word: cost
                for word, cost in self._judged(boards, spare, count)
                if word not in misses
            }
        best, *others = [(word, len(boards) + max(0, cost)) for word, cost in misses.items()][
            :count
        ]
        ranking = Ranking([best, *sorted(others, key=lambda choice: choice[1])])
        ranking.is_shortlist = True
        return ranking

    def _judged(self, boards: list[Board], spare: int, count: int) -> list[tuple[Word, float]]:
        misses = {word: round(self._estimate(boards, word), 9) for word in self._shortlist(boards)}
        guesses = sorted(misses, key=misses.__getitem__)
        if prod(len(board.words) for board in boards) <= ENDGAME:
            members = [word for word in guesses if any(word in board.chances for board in boards)]
            state = tuple(sorted(board.words for board in boards))
            tried = list(dict.fromkeys(guesses[:PLAYED_OUT] + members[:PLAYED_OUT]))
            best = min(
                tried,
                key=lambda word: (
                    round(self._misses_after(state, word, spare), 9),
                    self.solver.obscurity(word),
                ),
            )
            guesses = [
                best,
                *(word for word in dict.fromkeys(tried + guesses[:count]) if word != best),
            ]
            misses = {
                word: self._misses_after(state, word, AMPLE)
                for word in guesses[: count if count == 1 else None]
            }
            guesses[1:] = sorted(list(misses)[1:], key=misses.__getitem__)
        return [(word, misses[word]) for word in guesses[:count]]

    def _shortlist(self, boards: list[Board]) -> list[Word]:
        probes, numbers = self.solver.probes, self._numbers
        promise = counters.total(board.promise for board in boards)
        width = WIDE_SHORTLIST if any(len(board.words) > COUNTED for board in boards) else SHORTLIST
        members = sum(
            1 << numbers[word]
            for word in {word for board in boards for word in board.words if word in numbers}
        )
        found = [
            word
            for board in boards
            for word in board.words[: FEW if len(board.words) <= FEW else 1]
        ]
        for among in members, probes.everything:
            best = chain.from_iterable(
                bits(level) for value, level in counters.levels(promise, among) if value
            )
            found += map(probes.words.__getitem__, islice(best, width))
        return sorted(dict.fromkeys(found), key=self.solver.obscurity)

    @cached_property
    def _numbers(self) -> dict[Word, int]:
        return {word: number for number, word in enumerate(self.solver.probes.words)}

    def _estimate(self, boards: list[Board], guess: Word) -> float:
        """The misses from here on, this guess included."""
        misses, stalls = zip(*(board.outlook(guess, len(boards)) for board in boards), strict=True)
        return float(1 + sum(misses) + costs_for(len(boards)).stall * prod(stalls))

    def _misses_after(self, state: State, guess: Word, spare: int) -> float:
        total = mass = 0.0
        for case in product(*(self._board(words).outcomes(guess) for words in state)):
            left = sorted([words for words, _ in case if words])
            wins = len(state) - len(left)
            if wins < 2:  # no two boards have one answer
                chance, miss = (
                    prod([chance for _, chance in case]),
                    0 if wins else 1 if spare else LOSS,
                )
                total += chance * (
                    miss + self._misses_from(tuple(left), spare if wins else max(-1, spare - 1))
                )
                mass += chance
        return total / mass if mass else 0

    def _least_misses(self, state: State, spare: int) -> float:
        """It tries the likeliest words of each board, and takes it that some probe would do well."""
        if all(len(words) == 1 for words in state):
            return 0
        if certain := [words[0] for words in state if len(words) == 1]:
            return self._misses_after(state, certain[0], spare)
        least = min(
            self._misses_after(state, guess, spare) for words in state for guess in words[:TRIED]
        )
        return min(least, max(1, 0.2 + 0.25 * log2(prod(map(len, state))))) if spare else least
