"""Positions, and the guess that a strategy makes in each."""

from collections.abc import Sequence
from typing import NamedTuple

from wordletools.clues import all_clues
from wordletools.engine.bits.index import Alphabet, Facts, Index
from wordletools.engine.frequency import by_frequency
from wordletools.engine.information import best_by_measure
from wordletools.engine.search.branch import LATE
from wordletools.engine.search.lookahead import Lookahead
from wordletools.engine.strategies import SEARCH, Strategy
from wordletools.engine.workers import Workers
from wordletools.rules import USUAL_TURNS, Row, Word


class Setting(NamedTuple):
    """Everything but the rows that a guess depends on."""

    sources: Sequence[tuple[str, Sequence[Word]]]  # named lists of answers, tried in turn until a word fits
    guesses: Sequence[Word]
    strategy: Strategy = SEARCH
    hard: bool = False
    turns: int = USUAL_TURNS
    openers: Sequence[Word] = ()  # known first guesses of `search`, best first


class Position(NamedTuple):
    """What is known after some rows."""

    candidates: list[Word]  # sorted
    source: int  # which list they come from
    has: Facts
    lacks: Facts
    played: int


class Solver:
    """Plays one setting."""

    def __init__(self, setting: Setting, workers: Workers | None = None) -> None:
        self.setting = setting
        self.workers = workers or Workers()
        self.alphabet = Alphabet(len(setting.guesses[0]))
        self.guesses = Index(sorted(setting.guesses), self.alphabet)
        self._sources: dict[int, Index] = {}
        self._search = Lookahead(self.guesses, setting.hard, False, self.workers)
        self._proof = Lookahead(self.guesses, setting.hard, True, self.workers)

    def start(self) -> Position:
        """The position before any guess."""
        return Position(sorted(self.setting.sources[0][1]), source=0, has=0, lacks=0, played=0)

    def position(self, rows: Sequence[Row], source: int = 0) -> Position | None:
        """The position after the rows, in the first list from `source` on where a word fits."""
        return self._widened(*self.alphabet.sort_clues(all_clues(rows)), len(rows), source)

    def advance(self, position: Position, guess: Word, shown: Facts, left: list[Word]) -> Position | None:
        """The position after a guess showed these of its facts, and left these candidates."""
        has, lacks = position.has | shown, position.lacks | self.alphabet[guess] ^ shown
        if left:
            return Position(left, position.source, has, lacks, position.played + 1)
        return self._widened(has, lacks, position.played + 1, position.source + 1)

    def guesses_at(self, position: Position, count: int = 1) -> list[Word]:
        """The best guesses, best first. There are none if `optimal` finds no sure win."""
        known = self._known(position)
        return list(known[:count]) if count <= len(known) else [word for word, _ in self.rank(position, count)]

    def rank(self, position: Position, count: int = 1, strategy: Strategy | None = None) -> list[tuple[Word, float]]:
        """As guesses_at, with scores."""
        strategy = strategy or self.setting.strategy
        candidates, required = position.candidates, self._required(position)
        turns = self.setting.turns - position.played
        if strategy.measure:
            probes = Index([], self.alphabet) if turns == 1 else self.guesses  # a probe cannot win
            return best_by_measure(strategy.measure, candidates, probes, required, count)
        if not strategy.looks_ahead:
            return by_frequency(candidates)[:count]
        known = self._known(position)[:count]
        ranking = [(word, self.expected_guesses(position, word, turns)) for word in known]
        if len(known) < count:
            found = (self._proof if strategy.proves else self._search).rank(candidates, turns, required, count)
            ranking += [(word, total % LATE / len(candidates)) for word, total in found if word not in known]
        return ranking[:count]

    def expected_guesses(self, position: Position, guess: Word, turns: int) -> float:
        """The guesses that it takes on average to play this one, then follow `search`."""
        total = self._search.total_after(guess, position.candidates, turns, self._required(position))
        return total % LATE / len(position.candidates)

    def _known(self, position: Position) -> Sequence[Word]:
        return () if position.played else self.setting.openers

    def _required(self, position: Position) -> Facts:
        return position.has if self.setting.hard else 0

    def _widened(self, has: Facts, lacks: Facts, played: int, first: int) -> Position | None:
        for source in range(first, len(self.setting.sources)):
            if source not in self._sources:
                self._sources[source] = Index(sorted(self.setting.sources[source][1]), self.alphabet)
            words = self._sources[source]
            if fits := words.matching(has, lacks):
                return Position(words.select(fits), source, has, lacks, played)
        return None
