"""Positions, and the guess that a strategy makes in each."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from wordletools.game.clues import all_clues
from wordletools.solver.bits.index import Alphabet, Facts, Index
from wordletools.solver.frequency import by_frequency
from wordletools.solver.information import best_by_measure
from wordletools.solver.odds import Odds, Ranking, weights_of
from wordletools.solver.search.lookahead import WORK, Lookahead
from wordletools.solver.strategies import SEARCH, Strategy
from wordletools.solver.workers import Workers
from wordletools.terms import USUAL_TURNS, Row, Word

NONE: Mapping[Word, int] = {}


class Setting(NamedTuple):
    """Everything but the rows that a guess depends on."""

    sources: Sequence[
        tuple[str, Sequence[Word]]
    ]  # named lists of answers, tried in turn until a word fits
    guesses: Sequence[Word]
    strategy: Strategy = SEARCH
    hard: bool = False
    turns: int = USUAL_TURNS
    boards: int = 1
    openers: Sequence[Word] = ()  # known first guesses, best first
    odds: Odds = NONE
    first_source: int = 0  # the list to start from, where the odds reach past the narrowest
    obscurity: Mapping[Word, int] = (
        NONE  # 0 for everyday words and 1 for their forms; any other word counts 2
    )
    avoided: Collection[Word] = ()  # never offered as probes


class Position(NamedTuple):
    """What is known after some rows."""

    candidates: list[Word]  # likeliest first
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
        self._sources: dict[int, Index] = {}

    @cached_property
    def legal(self) -> set[Word]:
        return set(self.setting.guesses)

    @cached_property
    def probes(self) -> Index:
        """The guesses that the strategy may make besides the candidates, the best-known first."""
        guesses, known, avoided = (
            sorted(self.setting.guesses),
            self.setting.obscurity,
            self.setting.avoided,
        )
        if known:
            legal = self.legal.difference(avoided)
            guesses = [
                *filter(legal.__contains__, known),
                *filter(legal.difference(known).__contains__, guesses),
            ]
        return Index(guesses, self.alphabet)

    @cached_property
    def lookahead(self) -> Lookahead:
        return Lookahead(self.probes, self.setting.hard, self.setting.odds, self.obscurity)

    def obscurity(self, word: Word) -> int:
        """How little known a word is, from 0 to 2."""
        return self.setting.obscurity.get(word, 2) if self.setting.obscurity else 0

    def start(self) -> Position:
        """The position before any guess."""
        source = self.setting.first_source
        return Position(list(self.source(source).words), source, has=0, lacks=0, played=0)

    def position(self, rows: Sequence[Row], source: int | None = None) -> Position | None:
        """The position after the rows, in the first list from `source` on where a word fits."""
        first = self.setting.first_source if source is None else source
        return self._widened(*self.alphabet.sort_clues(all_clues(rows)), len(rows), first)

    def advance(
        self, position: Position, guess: Word, shown: Facts, left: list[Word]
    ) -> Position | None:
        """The position after a guess showed these of its facts, and left these candidates."""
        has, lacks = position.has | shown, position.lacks | self.alphabet[guess] ^ shown
        if left:
            return Position(left, position.source, has, lacks, position.played + 1)
        return self._widened(has, lacks, position.played + 1, position.source + 1)

    def rank(
        self,
        position: Position,
        count: int = 1,
        scored: bool = False,
        strategy: Strategy | None = None,
    ) -> Ranking:
        """The best guesses; none if `optimal` finds no sure win. A stored opener is scored only if asked."""
        strategy = strategy or self.setting.strategy
        candidates, required = position.candidates, self._required(position)
        turns = self.setting.turns - position.played
        if strategy.measure:
            probes = Index([], self.alphabet) if turns == 1 else self.probes  # a probe cannot win
            weights = weights_of(candidates, self.setting.odds)
            return Ranking(
                best_by_measure(strategy.measure, candidates, probes, required, count, weights)
            )
        if not strategy.looks_ahead:
            return Ranking(by_frequency(candidates)[:count])
        if strategy.proves:
            proof = Lookahead(self.probes, self.setting.hard, {}, self.obscurity, self.workers)
            return proof.rank(candidates, turns, required, count)
        known = () if position.played else self.setting.openers[:count]
        if len(known) == count and not scored:
            return Ranking((word, 0) for word in known)
        found = (
            self.lookahead.rank(candidates, turns, required, count)
            if len(known) < count
            else Ranking()
        )
        if known:
            first, *others = [
                (word, self.expected_guesses(position, word, turns)) for word in known
            ]
            others += [(word, mean) for word, mean in found if word not in known]
            found[:] = [first, *sorted(others, key=lambda choice: choice[1])][:count]
        return found

    def guess(self, position: Position, strategy: Strategy | None = None) -> Word | None:
        """The best guess, if there is one."""
        return next((word for word, _ in self.rank(position, strategy=strategy)), None)

    def expected_guesses(
        self, position: Position, guess: Word, turns: int, is_rough: bool = False
    ) -> float:
        """The guesses that it takes on average to play this one, then follow `search`."""
        work = 0 if is_rough else 2 * WORK
        return self.lookahead.mean_after(
            guess, position.candidates, turns, self._required(position), work
        )

    def _required(self, position: Position) -> Facts:
        return position.has if self.setting.hard else 0

    def source(self, number: int) -> Index:
        if number not in self._sources:
            words, odds = sorted(self.setting.sources[number][1]), self.setting.odds
            if self.setting.obscurity:
                words.sort(key=self.obscurity)
            if odds:
                words.sort(key=lambda word: -odds.get(word, 1))
            self._sources[number] = Index(words, self.alphabet)
        return self._sources[number]

    def _widened(self, has: Facts, lacks: Facts, played: int, first: int) -> Position | None:
        for source in range(first, len(self.setting.sources)):
            if fits := self.source(source).matching(has, lacks):
                return Position(self.source(source).select(fits), source, has, lacks, played)
        return None
