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
from wordletools.terms import BOARD_SIGN, CORRECT, HARD, STRICT, WRONG, Pattern, Row, Word
from wordletools.wording import counted, quoted

LONGEST_GAME = 100  # turns, after which a bot is taken never to win
MAX_NAMED = 3  # answers that have no game


class Node:
    """A position: the guess made there, and the positions that its replies lead to."""

    def __init__(self, guess: Word, line: int) -> None:
        self.guess = guess
        self.line = line  # the first that came this way
        self.games = 0
        self.won_on_line = 0
        self.children: dict[Pattern, Node] = {}

    def add(self, line: GameLine) -> str | None:
        """Take a game in from this position on, or say why it is not of the same strategy."""
        fault = _own_fault(line, len(self.guess))
        if fault:
            return fault
        answer = line.guesses[-1]
        path = [self]
        rows: list[str] = []
        for turn, guess in enumerate(line.guesses):
            node = path[-1]
            if node.guess != guess:
                when = f"after {' '.join(rows)}" if rows else "first"
                return f"it plays {guess} {when}, but line {node.line} plays {node.guess}"
            if guess != answer:
                pattern = reply(guess, answer)
                rows += [guess, pattern]
                if pattern not in node.children:
                    node.children[pattern] = Node(line.guesses[turn + 1], line.number)
                path.append(node.children[pattern])
        if path[-1].won_on_line:
            return f"{answer} was played on line {path[-1].won_on_line} already"
        path[-1].won_on_line = line.number
        for node in path:
            node.games += 1
        return None

    def walk(self, depth: int) -> Iterator[tuple[tuple[Row, ...], Node]]:
        """Each position down to a turn, with its rows: parents first, then those of most games."""
        waiting: list[tuple[tuple[Row, ...], Node]] = [((), self)]
        while waiting:
            rows, node = waiting.pop()
            yield rows, node
            if len(rows) + 1 < depth:
                for pattern in reversed(node._commonest_replies()):  # the last one in is first out
                    waiting.append(((*rows, (node.guess, pattern)), node.children[pattern]))

    def _commonest_replies(self) -> list[Pattern]:
        return sorted(self.children, key=lambda pattern: (-self.children[pattern].games, pattern))


def _own_fault(line: GameLine, length: int) -> str | None:
    """What is wrong with a game, whatever the others are."""
    answer = line.guesses[-1]
    if any(len(guess) != length for guess in line.guesses):
        return f"not all its words have {length} letters"
    if answer in line.guesses[:-1]:
        return f"the game goes on after {answer} has won it"
    for guess, claimed in zip(line.guesses, line.claimed, strict=False):
        if reply(guess, answer) != claimed:
            return f"{guess} gets {reply(guess, answer)} from {answer}, not {claimed}"
    return None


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
            yield _no_game_for(missing)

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


def _no_game_for(missing: list[Word]) -> str:
    named = ", ".join(missing[:MAX_NAMED])
    if len(missing) <= MAX_NAMED:
        return f"no game for {named}"
    return f"no game for {named} and {counted(len(missing) - MAX_NAMED, 'other answer')}"
