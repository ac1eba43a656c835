"""Chooser: one strategy set up for one set of Rules, with the tables that it keeps."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import filterfalse
from math import fsum
from typing import NamedTuple

from wordletools.engine.facts import Alphabet, Facts, Index
from wordletools.engine.position import ENDLESS, EXACT, ROUGH, Odds, Position, weights_of
from wordletools.engine.workers import Workers
from wordletools.errors import NoAnswer
from wordletools.game import languages
from wordletools.game.clues import all_clues
from wordletools.game.game import Game, fitting
from wordletools.game.rules import Rules
from wordletools.solver.stored import stored_openers
from wordletools.terms import Row, Scored, Word, by_board
from wordletools.wording import counted

MAX_REMEMBERED = 5_000_000  # candidates, in all the positions whose guesses are kept: 40 MB
ENTRY_SIZE = 30  # a position takes as much memory again as so many candidates


class Strategy(NamedTuple):
    """A line of the table in strategies.py."""

    name: str
    rank: Callable[[Chooser, Position, int], Scored]  # gives up to so many guesses
    rank_boards: Callable[[Chooser, Sequence[Position], int], Scored] | None = None
    takes_odds: bool = False  # or else it counts the words alike
    compares: bool = True  # every guess with every answer, so the lists are limited
    is_advice: bool = False  # it is for people, and prefers words that they know
    is_proof: bool = False  # it needs the odds exactly
    always_wins: bool = False  # it gives no guess unless every answer is won in time


class Chooser:
    """Everything but the rows that a guess depends on. What it remembers changes no guess."""

    def __init__(self, rules: Rules, strategy: Strategy, workers: Workers) -> None:
        self.rules = rules
        self.strategy = strategy
        self.workers = workers
        self.alphabet = Alphabet(rules.length, rules.mode)
        self.odds: Odds = rules.all_odds if strategy.takes_odds else {}
        self.keeps_to_known_words = strategy.is_advice and rules.has_usual_guesses
        self.notes: set[str] = set()  # what a strategy has to say of its latest ranking
        self.work_left = ENDLESS  # for all its searches together, in pairs of words compared
        self._heaviest = EXACT if strategy.is_proof else ROUGH
        self._guesses: dict[tuple[tuple[Word, ...], int, Facts], Word | None] = {}
        self._remembered = 0

    def rank(self, positions: Sequence[Position], count: int) -> Scored:
        """Up to `count` guesses for the open boards. A proof of a sure win may have none."""
        unwanted = {word for position in positions for word in self._unwanted(position)}
        scored = self._ranked(positions, count + len(unwanted))
        return [(word, score) for word, score in scored if word not in unwanted][:count]

    def _unwanted(self, position: Position) -> frozenset[Word]:
        """The offensive words of a widened list, which advice passes over while others fit."""
        if not self.strategy.is_advice:
            return frozenset()
        words = position.candidates
        offensive = languages.offensive(self.rules.lang).intersection(words) - self.answers
        return offensive if len(offensive) < len(words) else frozenset()

    def _ranked(self, positions: Sequence[Position], count: int) -> Scored:
        if len(positions) == 1:
            return self.strategy.rank(self, positions[0], count)
        assert self.strategy.rank_boards, "the rules were checked against the strategy"
        return self.strategy.rank_boards(self, positions, count)

    def best(self, position: Position) -> Word | None:
        """The first guess of `rank`. Different openers often lead to the same position."""
        if self.is_start(position) and self.openers:
            return self.openers[0]
        key = tuple(position.candidates), position.turns, position.required
        if key not in self._guesses:
            if self._remembered > MAX_REMEMBERED:
                self._guesses.clear()
                self._remembered = 0
            scored = self.rank([position], 1)
            self._guesses[key] = scored[0][0] if scored else None
            self._remembered += len(position.candidates) + ENTRY_SIZE
        return self._guesses[key]

    def no_sure_win(self, opener: str = "") -> NoAnswer:
        """The error for when a strategy that must always win has no guess."""
        reason = f"no strategy is sure to win within {counted(self.rules.turns, 'turn')}"
        if opener:
            return NoAnswer(f"{opener}: {reason}")
        return NoAnswer(reason, "--by search plays on regardless")

    # Positions

    def positions(self, game: Game) -> list[Position]:
        """The position of each open board. Raises DeadEnd if no word fits one of them."""
        left = game.candidates_by_board
        if not all(left.values()):
            from wordletools.game.corrections import dead_end

            raise dead_end(game)
        boards = by_board(game.rows, game.rules.boards)
        return [self._located(words, boards[number - 1]) for number, words in left.items()]

    def position(self, rows: Sequence[Row]) -> Position:
        """The position after one board's rows, which some legal word must fit."""
        return self._located(fitting(self.rules, rows), rows)

    def after(
        self, position: Position, guess: Word, shown: Facts, left: Sequence[Word]
    ) -> Position:
        """The position after a guess showed these of its facts, and left these candidates."""
        required = position.required | self.alphabet.required_after(self.alphabet[guess], shown)
        weights = weights_of(left, self.odds, self._heaviest)
        return Position(left, weights, position.turns - 1, required)

    def is_start(self, position: Position) -> bool:
        return position.turns == self.rules.turns

    def _located(self, words: Sequence[Word], rows: Sequence[Row]) -> Position:
        """The candidates go likeliest first, then best known first, then by the alphabet."""
        if not self.odds:
            words = sorted(words)
        if self.strategy.is_advice:
            words = sorted(words, key=lambda word: (-self.odds.get(word, 1), self.obscurity(word)))
        has, lacks = self.alphabet.from_clues(all_clues(rows))
        required = self.alphabet.required_after(has | lacks, has)
        weights = weights_of(words, self.odds, self._heaviest)
        return Position(words, weights, self.rules.turns - len(rows), required)

    # The words that it plays with

    @cached_property
    def answers(self) -> set[Word]:
        return set(self.rules.answers)

    @cached_property
    def legal(self) -> set[Word]:
        return set(self.rules.guesses)

    @cached_property
    def probes(self) -> Index:
        """The guesses that the strategy makes besides the candidates, the best known first."""
        if not self.keeps_to_known_words:
            return self.all_probes
        known = languages.known_words(self.rules.lang, self.rules.length)
        is_offensive = languages.offensive(self.rules.lang).__contains__
        return Index(list(filterfalse(is_offensive, known)), self.alphabet)

    @cached_property
    def all_probes(self) -> Index:
        """The probes, with the obscure words even if the strategy keeps to known ones."""
        words = sorted(self.rules.guesses)
        if self.strategy.is_advice:
            known = languages.known_words(self.rules.lang, self.rules.length)
            best_known_first = dict.fromkeys([*known, *self._obscurities, *words])
            usable = self.legal - languages.offensive(self.rules.lang)
            words = list(filter(usable.__contains__, best_known_first))
        return Index(words, self.alphabet)

    def odds_of(self, words: Sequence[Word]) -> float:
        """Their odds, added up."""
        if not self.odds:
            return len(words)
        return fsum([self.odds.get(word, 1) for word in words])

    def obscurity(self, word: Word) -> int:
        """How little known a word is, as languages.py counts it. Only advice tells words apart."""
        return self._obscurities.get(word, languages.OBSCURE)

    @cached_property
    def _obscurities(self) -> dict[Word, int]:
        if not self.strategy.is_advice:
            return {}
        return languages.obscurities(self.rules.lang, self.rules.length)

    @cached_property
    def openers(self) -> list[Word]:
        """The stored first guesses, which only advice has."""
        return stored_openers(self.rules) if self.strategy.is_advice else []
