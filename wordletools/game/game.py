"""Game: the rules, and the rows that have been played under them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from wordletools.errors import BadInput
from wordletools.formats.text import visible
from wordletools.formats.word import as_typed, spelt, without_accents
from wordletools.game.clues import Matcher, all_clues, objection
from wordletools.game.rules import Rules
from wordletools.game.transcript import Transcript, fields, format_row
from wordletools.terms import Row, Word, by_board, is_solved
from wordletools.value import Value

MAX_MEANT = 3  # legal words to offer for one that lacks its accents
USUAL_RULES = Rules()


class Game(Value):
    """A game in progress, as its player sees it: it does not know the answer.

    It is immutable, so `after` gives a new one. `str()` gives its transcript.
    """

    rules: Rules
    rows: tuple[Row, ...]  # each a guess and its pattern

    def __init__(self, rules: Rules = USUAL_RULES, rows: Iterable[Sequence[str]] = ()) -> None:
        if not isinstance(rules, Rules):
            raise BadInput(f"a game takes Rules, not {type(rules).__name__}")
        if isinstance(rows, str):  # a transcript, as str() gives it
            rows = [line for line in rows.splitlines() if fields(line)]
        if not isinstance(rows, Iterable):
            raise BadInput(f"rows are pairs of a guess and its pattern, not {type(rows).__name__}")
        checked = Transcript(map(_row_fields, rows), rules.length, rules.boards)
        spelt_rows = tuple((rules.spelling(guess), pattern) for guess, pattern in checked)
        self._set(rules=rules, rows=spelt_rows)

    def after(self, guess: str, pattern: str) -> Game:
        """The game with one more row. Any word is taken, so ask `refusal` first if that matters."""
        if self.is_won:
            raise BadInput("the game is won already")
        return Game(self.rules, [*self.rows, (guess, pattern)])

    def refusal(self, guess: str) -> str | None:
        """Why the guess may not be played next, or None if it may."""
        rules = self.rules
        word = rules.spelling(spelt(as_typed(guess).strip()))
        if len(word) != rules.length:
            return f"Not a valid word! It needs {rules.length} letters."
        if word not in rules.guesses:
            return "Not a valid word!" + _did_you_mean(word, rules.guesses)
        if any(word == played for played, _ in self.rows):
            return f"You already played {word}."
        if rules.boards > 1:
            return None  # several boards are always in normal mode
        broken = objection(word, self.rows, rules.mode)
        if broken:
            (earlier, _), demand = broken
            return f"{rules.mode.capitalize()} mode: after {earlier}, {demand}."
        return None

    @property
    def is_won(self) -> bool:
        """Whether every board's answer has been guessed."""
        return is_solved(self.rows)

    @property
    def is_over(self) -> bool:
        """Whether it is won, or the turns are used up."""
        return self.is_won or len(self.rows) >= self.rules.turns

    @property
    def candidates(self) -> list[Word]:
        """The words that may be the answer, likeliest first; of several boards, of any open one.

        If none of the answers fits the rows, these are the other legal words that do.
        """
        return list(self._candidates)

    @cached_property
    def _candidates(self) -> list[Word]:
        boards = by_board(self.rows, self.rules.boards)
        open_boards = [board for board in boards if not is_solved(board)]
        found = set()
        for board in open_boards or boards:
            found.update(fitting(self.rules, board))
        return self.rules.likeliest_first(sorted(found))

    def _identity(self) -> tuple[object, ...]:
        return self.rules, self.rows

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self.rules, self.rows)

    def __str__(self) -> str:
        return "\n".join(map(format_row, self.rows))

    def __repr__(self) -> str:
        return f"Game({self.rules!r}, {list(self.rows)!r})"

    def _repr_html_(self) -> str:
        """A notebook calls this to show the tiles."""
        from wordletools.game.tiles import as_html

        return as_html(by_board(self.rows, self.rules.boards), self.rules.length, self.rules.turns)


def fitting(rules: Rules, board: Sequence[Row]) -> list[Word]:
    """The words that fit one board's rows, from the first pool that has any."""
    matcher = Matcher(all_clues(board), rules.length)
    for pool in rules.pools[rules.first_pool :]:
        found = matcher.fitting("\n".join(pool) + "\n")
        if found:
            return found
    return []


def _row_fields(row: Sequence[str]) -> list[str]:
    """A row from Python may be a pair or a line, in any spelling that a transcript may have."""
    if isinstance(row, str):
        row = [row]
    if not isinstance(row, Sequence) or not all(isinstance(part, str) for part in row):
        raise BadInput(f"a row is a guess and its pattern, both as text, not {row!r}")
    return fields(visible(" ".join(row))) or [*row, ""]


def _did_you_mean(word: Word, legal: Sequence[Word]) -> str:
    """A question that names the legal words which differ from this one only in their accents."""
    if word.isascii() and "".join(legal).isascii():
        return ""
    bare = without_accents(word)
    meant = [other for other in legal if without_accents(other) == bare]
    if not meant:
        return ""
    return f" Did you mean {' or '.join(meant[:MAX_MEANT])}?"
