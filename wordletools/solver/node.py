"""Node: a strategy as a tree of positions, built up from its games."""

from __future__ import annotations

from collections.abc import Iterator

from wordletools.formats.strategies import GameLine
from wordletools.game.scoring import reply
from wordletools.terms import Pattern, Row, Word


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
