"""A strategy as games, and the tree of positions that they make."""

from collections.abc import Iterator
from typing import NamedTuple

from wordletools.game.scoring import score
from wordletools.terms import Pattern, Row, Word


class Line(NamedTuple):
    """One game of a strategy."""

    number: int  # in its file
    guesses: list[Word]  # ending in the answer
    claimed: list[Pattern]  # the replies, if the file gives them


class Node:
    """A position: the guess made there, and the positions that its replies lead to."""

    def __init__(self, guess: Word, line: int) -> None:
        self.guess, self.line = guess, line  # the first line that came this way
        self.games = 0
        self.won_on_line = 0
        self.children: dict[Pattern, Node] = {}

    def add(self, line: Line) -> str | None:
        """Take a game in from this position on; or say why it is not of the same strategy, and leave it out."""
        guesses, answer = line.guesses, line.guesses[-1]
        if len(set(map(len, [self.guess, *guesses]))) > 1:
            return f"not all its words have {len(self.guess)} letters"
        if answer in guesses[:-1]:
            return f"the game goes on after {answer} has won it"
        replies = [score(guess, answer) for guess in guesses]
        for guess, claimed, reply in zip(guesses, line.claimed, replies, strict=False):
            if claimed != reply:
                return f"{guess} gets {reply} from {answer}, not {claimed}"
        path = [self]
        for turn, (guess, reply) in enumerate(zip(guesses, replies, strict=True)):
            if (node := path[-1]).guess != guess:
                rows = " ".join(
                    f"{word} {pattern}"
                    for word, pattern in zip(guesses[:turn], replies, strict=False)
                )
                return f"it plays {guess} {f'after {rows}' if rows else 'first'}, but line {node.line} plays {node.guess}"
            if guess != answer:
                path.append(node.children.setdefault(reply, Node(guesses[turn + 1], line.number)))
        if path[-1].won_on_line:
            return f"{answer} was played on line {path[-1].won_on_line} already"
        path[-1].won_on_line = line.number
        for node in path:
            node.games += 1
        return None

    def walk(self, depth: int) -> Iterator[tuple[tuple[Row, ...], "Node"]]:
        """Each position down to a turn, with its rows: parents first, then by their games, most first."""
        waiting: list[tuple[tuple[Row, ...], Node]] = [((), self)]
        while waiting:
            rows, node = waiting.pop()
            yield rows, node
            if len(rows) + 1 < depth:
                children = sorted(
                    node.children.items(),
                    key=lambda child: (-child[1].games, child[0]),
                    reverse=True,
                )
                waiting += [((*rows, (node.guess, reply)), child) for reply, child in children]
