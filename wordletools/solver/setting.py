"""The lists of some Rules as a strategy sees them, and the positions that rows lead to."""

from collections.abc import Sequence
from functools import cached_property
from itertools import filterfalse
from typing import NamedTuple

from wordletools.game.clues import all_clues
from wordletools.game.rules import Rules
from wordletools.solver import vocabulary
from wordletools.solver.bits.alphabet import Alphabet, Facts
from wordletools.solver.bits.index import Index
from wordletools.solver.search.problem import Problem
from wordletools.solver.strategies import Strategy
from wordletools.solver.vocabulary import OBSCURE
from wordletools.solver.weights import QUICK, weights_of
from wordletools.terms import Row, Word


class Position(NamedTuple):
    """What is known of one board after some rows."""

    candidates: list[Word]  # likeliest first
    pool: int  # which of the rules' pools they come from
    has: Facts  # that the answer is known to have
    lacks: Facts
    played: int


class Setting:
    """Everything but the rows that a guess depends on."""

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self.rules = rules
        self.strategy = strategy
        self.alphabet = Alphabet(rules.length, rules.mode)
        self.odds = rules.odds
        # Study keeps to `classic` by default. Only advice looks further from the start.
        self.first_pool = rules.first_pool if strategy.is_advice else 0
        self._pools: dict[int, Index] = {}

    @cached_property
    def legal(self) -> set[Word]:
        return set(self.rules.guesses)

    @property
    def keeps_to_known_words(self) -> bool:
        """Advice does, unless the lists were chosen."""
        rules = self.rules
        has_default_lists = rules.given_answers is None and rules.given_guesses is None
        return self.strategy.is_advice and has_default_lists

    @cached_property
    def probes(self) -> Index:
        """The guesses that the strategy makes besides the candidates, the best known first."""
        if not self.keeps_to_known_words:
            return self.all_probes
        known = vocabulary.known_words(self.rules.length)
        return Index(list(filterfalse(vocabulary.offensive().__contains__, known)), self.alphabet)

    @cached_property
    def all_probes(self) -> Index:
        """As `probes`, but with the obscure ones in any case."""
        words = sorted(self.rules.guesses)
        if self.strategy.is_advice:
            best_known_first = [
                *vocabulary.known_words(self.rules.length),
                *self._obscurities,
                *words,
            ]
            usable = self.legal - vocabulary.offensive()
            words = list(filter(usable.__contains__, dict.fromkeys(best_known_first)))
        return Index(words, self.alphabet)

    @cached_property
    def _obscurities(self) -> dict[Word, int]:
        return vocabulary.obscurities(self.rules.length)

    def obscurity(self, word: Word) -> int:
        """How little known a word is, as vocabulary.py counts it. Only advice tells words apart."""
        if not self.strategy.is_advice:
            return 0
        return self._obscurities.get(word, OBSCURE)

    def pool(self, number: int) -> Index:
        """One of the rules' pools, in the order of the alphabet."""
        if number not in self._pools:
            self._pools[number] = Index(sorted(self.rules.pools[number]), self.alphabet)
        return self._pools[number]

    def start(self) -> Position:
        """The position before any guess."""
        everyone = self._in_order(self.pool(self.first_pool).words)
        return Position(everyone, self.first_pool, has=0, lacks=0, played=0)

    def position(self, rows: Sequence[Row], first_pool: int | None = None) -> Position | None:
        """The position after one board's rows, in the first pool where a word fits."""
        if first_pool is None:
            first_pool = self.first_pool
        has, lacks = self.alphabet.from_clues(all_clues(rows))
        return self._first_fitting(has, lacks, len(rows), first_pool)

    def advance(self, position: Position, guess: Word, shown: Facts, left: list[Word]) -> Position:
        """The position after a guess showed these of its facts, and left these candidates.

        Some word of some pool must give that reply.
        """
        unshown = self.alphabet[guess] ^ shown
        has = position.has | shown
        lacks = position.lacks | unshown
        if left:
            return Position(left, position.pool, has, lacks, position.played + 1)
        widened = self._first_fitting(has, lacks, position.played + 1, position.pool + 1)
        assert widened, "the word that gave the reply fits it"
        return widened

    def problem(self, position: Position, heaviest: int = QUICK) -> Problem:
        """The position as a search takes it. weights.py explains `heaviest`."""
        return Problem(
            position.candidates,
            weights_of(position.candidates, self.odds, heaviest),
            turns=self.rules.turns - position.played,
            required=self.required(position),
        )

    def required(self, position: Position) -> Facts:
        """What the mode requires of the next guess."""
        asked = position.has | position.lacks
        return self.alphabet.required_after(asked, position.has)

    def _in_order(self, words: Sequence[Word]) -> list[Word]:
        """Likeliest first, and then best known first."""
        if self.strategy.is_advice:
            words = sorted(words, key=self.obscurity)
        return self.rules.likeliest_first(words)

    def _first_fitting(self, has: Facts, lacks: Facts, played: int, first: int) -> Position | None:
        for number in range(first, len(self.rules.pools)):
            pool = self.pool(number)
            fitting = pool.matching(has, lacks)
            if fitting:
                return Position(self._in_order(pool.select(fitting)), number, has, lacks, played)
        return None
