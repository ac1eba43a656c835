"""Tree: a strategy, as the games that it plays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from operator import mul

from wordletools.errors import BadInput, check_number
from wordletools.formats.strategies import GameLine, parse_strategy
from wordletools.formats.text import Source, lines_of
from wordletools.game.rules import Rules
from wordletools.solver.referee import Referee
from wordletools.terms import MAX_TURNS, USUAL_TURNS, Value, Word


class Tree(Value):
    """A strategy, as the games that it plays. It is immutable, and `str()` has a line per game.

    >>> Tree([["crane"], ["crane", "abbey"]]).lengths
    {1: 1, 2: 1}
    """

    games: tuple[tuple[Word, ...], ...]  # each is its guesses, ending in the answer
    turns: int  # a longer game is a loss
    opener: str = ""  # the words that it was played with, such as parse+clint
    _odds: tuple[float, ...]  # of each game, if they are known
    _lines: tuple[GameLine, ...]  # if it was read from text

    def __init__(
        self, games: Iterable[Sequence[Word]], turns: int = USUAL_TURNS, odds: Iterable[float] = ()
    ) -> None:
        if isinstance(games, str) or not isinstance(games, Iterable):
            raise BadInput("a Tree takes games, each a list of guesses; Tree.parse takes text")
        check_number("turns", turns, 1, MAX_TURNS)
        self._set(games=tuple(map(_guesses_of, games)), turns=turns, _odds=tuple(odds), _lines=())
        if not self.games:
            raise BadInput("the strategy holds no game")

    @classmethod
    def parse(cls, text: str) -> Tree:
        """Read a game to a line, or a tree in Alex Selby's format. `faults` says if it is sound."""
        if not isinstance(text, str):
            raise BadInput(f"a strategy is text, not {type(text).__name__}")
        lines = tuple(parse_strategy(lines_of(text), Source("the strategy")))
        tree = Tree(line.guesses for line in lines)
        tree._set(_lines=lines)
        return tree

    def faults(self, rules: Rules) -> list[str]:
        """All that keeps this from being one legal strategy for every answer of these rules."""
        if not isinstance(rules, Rules):
            raise BadInput(f"a strategy is held to Rules, not {type(rules).__name__}")
        if rules.boards > 1:
            raise BadInput(f"only a strategy for one board can be judged, not for {rules.boards}")
        numbered = enumerate(self.games, 1)
        lines = self._lines or [GameLine(number, list(game), []) for number, game in numbered]
        return list(Referee(rules).faults(lines))

    @property
    def lengths(self) -> Mapping[int, int]:
        """How many games take each number of guesses."""
        return dict(sorted(Counter(map(len, self.games)).items()))

    @property
    def total(self) -> int:
        """The guesses of all the games together."""
        return sum(length * games for length, games in self.lengths.items())

    @property
    def mean(self) -> float:
        """The guesses that a game takes on average."""
        return self.total / len(self.games)

    @property
    def weighted_mean(self) -> float:
        """The mean, with each game counted at the odds of its answer."""
        if not any(self._odds):
            return self.mean
        return fsum(map(mul, self._guesses_taken(), self._odds)) / fsum(self._odds)

    def _guesses_taken(self) -> Iterable[float]:
        return map(len, self.games)

    @property
    def worst(self) -> int:
        """The guesses of the longest game."""
        return max(self.lengths, default=0)

    @property
    def losses(self) -> int:
        """The games that take more than the turns."""
        return sum(games for length, games in self.lengths.items() if length > self.turns)

    def _identity(self) -> tuple[object, ...]:
        return self.games, self.turns

    def __str__(self) -> str:
        return "\n".join(map(" ".join, self.games))

    def __repr__(self) -> str:
        figures = f"mean {self.mean:.4f}, worst {self.worst}, losses {self.losses:g}"
        return f"<Tree of {len(self.games)} games: {figures}>"


def _guesses_of(game: Sequence[Word]) -> tuple[Word, ...]:
    if isinstance(game, str) or not isinstance(game, Sequence) or set(map(type, game)) != {str}:
        raise BadInput(f"a game is a list of guesses that ends in the answer, not {game!r}")
    return tuple(game)


class Chances(Tree):
    """What `random` and `people` make in place of a strategy. Its figures are expectations.

    The guesses are a matter of chance, so each of its games is just the answer.
    """

    means: Mapping[Word, float]  # the guesses that each answer takes on average
    _lengths: Mapping[int, float]  # empty if only the means are known

    def __init__(
        self,
        means: Mapping[Word, float],
        lengths: Mapping[int, float],
        turns: int,
        odds: Iterable[float],
    ) -> None:
        super().__init__([[answer] for answer in means], turns, odds)
        self._set(means=means, _lengths=dict(sorted(lengths.items())))

    @property
    def lengths(self) -> Mapping[int, float]:  # type: ignore[override]
        return self._lengths

    @property
    def total(self) -> float:  # type: ignore[override]
        return fsum(self.means.values())

    def _guesses_taken(self) -> Iterable[float]:
        return self.means.values()

    def faults(self, rules: Rules) -> list[str]:
        return ["the guesses are a matter of chance, so this is no strategy"]

    def _identity(self) -> tuple[object, ...]:
        return tuple(self.means.items()), self.turns

    def __str__(self) -> str:
        return "\n".join(f"{answer}\t{mean:.4f}" for answer, mean in self.means.items())
