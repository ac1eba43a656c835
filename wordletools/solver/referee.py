"""Checking anyone's strategy: that its games are one tree of positions, and keep to the rules.

The rules are stated afresh here, from plain scoring alone, so that they also check our own search.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from wordletools.errors import NoAnswer
from wordletools.formats.strategies import GameLine
from wordletools.formats.word import without_finals
from wordletools.game.rules import Rules
from wordletools.game.scoring import reply, reply_of_boards
from wordletools.solver.node import Node
from wordletools.terms import BOARD_SIGN, CORRECT, HARD, STRICT, WRONG, Row, Word
from wordletools.wording import first_of, quoted

LONGEST_GAME = 100  # turns, after which a bot is taken never to win


class Referee:
    """Holds a file of games, a program and a function to the same rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._legal = set(rules.guesses)
        self._answers = set(rules.answers)

    def objection(self, guess: str, rows: Sequence[Row]) -> str | None:
        """Why a guess may not follow these rows."""
        if guess not in self._legal:
            return f"{quoted(guess)} is not a legal guess"
        mode = self.rules.mode
        for earlier, pattern in rows:
            breaks_hard = mode == HARD and not _keeps_greens_and_yellows(guess, earlier, pattern)
            breaks_strict = mode == STRICT and reply(earlier, guess) != pattern
            if breaks_hard or breaks_strict:
                return f"{guess} breaks {mode} mode after {earlier} {pattern}"
        return None

    def accepted(self, text: str, rows: Sequence[Row]) -> Word:
        """A bot's guess, as the lists spell it. A fault is NoAnswer, and a repeat is no fault."""
        if len(rows) >= LONGEST_GAME:
            raise NoAnswer(f"the game is longer than {LONGEST_GAME} turns")
        guess = self.rules.spelling(text)
        objection = self.objection(guess, rows)
        if objection:
            raise NoAnswer(objection)
        return guess

    def play(
        self,
        answers: Sequence[Word],
        hear: Callable[[tuple[Row, ...]], str],
        tell: Callable[[Row], None] = lambda _: None,
        rows: tuple[Row, ...] = (),
    ) -> tuple[Word, ...]:
        """The guesses with which a bot goes on from some rows. It is told each new row."""
        guesses: list[Word] = []
        try:
            while not set(guesses).issuperset(answers):
                guess = self.accepted(hear(rows), rows)
                guesses.append(guess)
                rows += ((guess, reply_of_boards(guess, answers)),)
                tell(rows[-1])
        except NoAnswer as fault:
            hidden = BOARD_SIGN.join(answers)
            raise NoAnswer(f"with the answer {hidden}, at turn {len(rows) + 1}: {fault}") from None
        return tuple(guesses)

    def respelt(self, line: GameLine) -> GameLine:
        """A game in the spelling of the lists."""
        return line._replace(guesses=list(map(self.rules.spelling, line.guesses)))

    def faults(self, lines: Sequence[GameLine]) -> Iterator[str]:
        """All that keeps these games from being one legal strategy for every answer."""
        root = None
        played = set()
        for line in map(self.respelt, lines):
            played.add(line.guesses[-1])
            fault = self._illegality(line.guesses)
            if not fault:
                root = root or Node(line.guesses[0], line.number)
                fault = root.add(line)
            if fault:
                yield f"line {line.number}: {fault}"
        missing = [answer for answer in self.rules.answers if answer not in played]
        if missing:
            yield f"no game for {first_of(missing[0], len(missing), 'answer')}"

    def _illegality(self, guesses: Sequence[Word]) -> str | None:
        answer = guesses[-1]
        if answer not in self._answers:
            return f"{answer} is not among the answers"
        rows: list[Row] = []
        for guess in guesses:
            fault = self.objection(guess, rows)
            if fault:
                return fault
            rows.append((guess, reply(guess, answer)))
        return None


referee_of = lru_cache(maxsize=1)(Referee)  # making one takes longer than judging a guess


def _keeps_greens_and_yellows(guess: Word, earlier: Word, pattern: str) -> bool:
    letters = without_finals(guess)
    tiles = list(zip(without_finals(earlier), pattern, strict=True))
    for letter, (old_letter, mark) in zip(letters, tiles, strict=True):
        if mark == CORRECT and letter != old_letter:
            return False
    shown = Counter(letter for letter, mark in tiles if mark != WRONG)
    return shown <= Counter(letters)
