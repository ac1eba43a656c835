"""The rules that a strategy is held to. They are stated afresh here, so that they also check our own engine."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from wordletools.formats.strategy import Line
from wordletools.game.scoring import score
from wordletools.solver.tree import Node
from wordletools.terms import CORRECT, WRONG, Row, Word
from wordletools.wording import counted, quoted


class Referee:
    def __init__(self, answers: Sequence[Word], legal: Iterable[Word], hard: bool) -> None:
        self.answers, self._legal, self._hard = answers, set(legal), hard

    def objection(self, guess: str, rows: Sequence[Row]) -> str | None:
        """Why a guess may not follow these rows."""
        if guess not in self._legal:
            return f"{quoted(guess)} is not a legal guess"
        for earlier, pattern in rows if self._hard else ():
            shown = Counter(
                letter for letter, mark in zip(earlier, pattern, strict=True) if mark != WRONG
            )
            moved = any(
                new != old
                for new, old, mark in zip(guess, earlier, pattern, strict=True)
                if mark == CORRECT
            )
            if moved or shown - Counter(guess):
                return f"{guess} breaks hard mode after {earlier} {pattern}"
        return None

    def faults(self, lines: Sequence[Line]) -> Iterator[str]:
        """All that keeps these games from being one legal strategy for every answer."""
        root, answers = None, set(self.answers)
        for line in lines:
            if not (fault := self._illegality(line.guesses, answers)):
                root = root or Node(line.guesses[0], line.number)
                fault = root.add(line)
            if fault:
                yield f"line {line.number}: {fault}"
        played = {line.guesses[-1] for line in lines}
        if missing := [answer for answer in self.answers if answer not in played]:
            more = f" and {counted(len(missing) - 3, 'other answer')}" if missing[3:] else ""
            yield f"no game for {', '.join(missing[:3])}{more}"

    def _illegality(self, guesses: Sequence[Word], answers: set[Word]) -> str | None:
        if guesses[-1] not in answers:
            return f"{guesses[-1]} is not among the answers"
        rows: list[Row] = []
        for guess in guesses:
            if fault := self.objection(guess, rows):
                return fault
            rows.append((guess, score(guess, guesses[-1])))
        return None
