"""Choosing the guess for several boards."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice
from math import prod

from wordletools.solver.bits import counters
from wordletools.solver.bits.masks import bits, mask_of
from wordletools.solver.openers import stored_openers
from wordletools.solver.ranking.measures import TIE_DIGITS
from wordletools.solver.setting import Position, Setting
from wordletools.solver.several.endgame import AMPLE, Endgame
from wordletools.solver.several.outlook import COUNTED, Board, costs_for
from wordletools.terms import Word

SHORTLIST = 12  # probes, and as many candidates, where all groups are counted
WIDE_SHORTLIST = 150  # and where some are only estimated
SMALL_BOARD = 8  # each word of so small a board is considered
MAX_CASES = 100  # that are played out
PLAYED_OUT = 6  # guesses for which that is done, and as many that may win
MAX_BOARDS_KEPT = 3000

Misses = dict[Word, float]  # guesses with the misses to come, best first


class SeveralBoards:
    """What it remembers saves time and changes no guess."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._board = lru_cache(MAX_BOARDS_KEPT)(lambda words: Board(words, setting))
        self._endgame = Endgame(self._board)

    def rank(self, positions: Sequence[Position], count: int) -> list[tuple[Word, float]]:
        """The best guesses for the open boards, each with an estimate of the turns left to play."""
        rules = self._setting.rules
        boards = [self._board(tuple(position.candidates)) for position in positions]
        played = positions[0].played
        if played:
            settled = [board.words[0] for board in boards if len(board.words) == 1]
        else:
            settled = stored_openers(rules)
        misses = {word: _estimate(boards, word) for word in settled[:count]}
        if len(misses) < count:
            spare_turns = min(AMPLE, rules.turns - played - len(boards))
            for word, cost in self._judged(boards, spare_turns, count).items():
                misses.setdefault(word, cost)
        turns = [(word, len(boards) + max(0, cost)) for word, cost in misses.items()]
        best, *others = turns[:count]
        return [best, *sorted(others, key=lambda choice: choice[1])]

    def _judged(self, boards: list[Board], spare_turns: int, count: int) -> Misses:
        shortlist = self._shortlist(boards)
        estimates = {word: round(_estimate(boards, word), TIE_DIGITS) for word in shortlist}
        guesses = sorted(estimates, key=estimates.__getitem__)
        if prod(len(board.words) for board in boards) <= MAX_CASES:
            return self._played_out(boards, guesses, spare_turns, count)
        return {word: estimates[word] for word in guesses[:count]}

    def _played_out(
        self, boards: list[Board], guesses: list[Word], spare_turns: int, count: int
    ) -> Misses:
        state = tuple(sorted(board.words for board in boards))
        may_win = [word for word in guesses if any(word in board.chances for board in boards)]
        rivals = list(dict.fromkeys(guesses[:PLAYED_OUT] + may_win[:PLAYED_OUT]))

        def merit(word: Word) -> tuple[float, int]:
            cost = self._endgame.misses_after(state, word, spare_turns)
            return round(cost, TIE_DIGITS), self._setting.obscurity(word)

        def misses(word: Word) -> float:  # for showing, so with no price on losing
            return self._endgame.misses_after(state, word, AMPLE)

        best = min(rivals, key=merit)
        others = []
        if count > 1:
            others = [word for word in dict.fromkeys(rivals + guesses[:count]) if word != best]
        return {word: misses(word) for word in [best, *sorted(others, key=misses)][:count]}

    def _shortlist(self, boards: list[Board]) -> list[Word]:
        """The likeliest words of each board, and the most promising candidates and probes."""
        found: list[Word] = []
        for board in boards:
            found += board.words if len(board.words) <= SMALL_BOARD else board.words[:1]
        is_estimated = any(len(board.words) > COUNTED for board in boards)
        width = WIDE_SHORTLIST if is_estimated else SHORTLIST
        probes = self._setting.probes
        candidates = {word for board in boards for word in board.words}
        members = mask_of([self._numbers[word] for word in candidates if word in self._numbers])
        promise = counters.total(board.promise for board in boards)
        for among in members, probes.everything:
            levels = counters.levels(promise, among, least=1)
            numbers = chain.from_iterable(bits(level) for _, level in levels)
            found += [probes.words[number] for number in islice(numbers, width)]
        return sorted(dict.fromkeys(found), key=self._setting.obscurity)

    @cached_property
    def _numbers(self) -> dict[Word, int]:
        return {word: number for number, word in enumerate(self._setting.probes.words)}


def _estimate(boards: list[Board], guess: Word) -> float:
    """The misses from here on, this guess included."""
    outlooks = [board.outlook(guess, len(boards)) for board in boards]
    misses = sum([outlook.misses for outlook in outlooks])
    none_is_certain = prod([outlook.stall for outlook in outlooks])
    return 1 + misses + costs_for(len(boards)).stall * none_is_certain
