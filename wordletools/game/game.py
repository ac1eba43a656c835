"""Game: the rules, and the rows that have been played under them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from wordletools.errors import BadInput
from wordletools.formats.text import fields, visible
from wordletools.formats.word import without_accents
from wordletools.game.clues import Clue, row_clues, words_that_agree, words_that_fit
from wordletools.game.modes import objection
from wordletools.game.rows import format_row, parse_guess, parse_row
from wordletools.game.rules import Rules
from wordletools.game.settings import Settings
from wordletools.game.transcript import Transcript
from wordletools.terms import Row, Value, Word, by_board, is_solved

MAX_MEANT = 3  # legal words to offer for one that lacks its accents
OPENINGS_KEPT = 1024  # sets of a first row's clues, each with the answers that agree
USUAL_RULES = Rules()


class Game(Value):
    """A game in progress, as its player sees it: it does not know the answer.

    It is immutable, so `after` gives a new one. `str()` gives its transcript.

    >>> Game(Rules("classic")).after("crane", "wmwcw").candidates
    ['burnt', 'horny', 'rhino', 'round']
    """

    rules: Rules
    rows: tuple[Row, ...]  # each a guess and its pattern

    def __init__(
        self, rules: Rules = USUAL_RULES, rows: Iterable[Sequence[str]] | Transcript = ()
    ) -> None:
        if not isinstance(rules, Rules):
            raise BadInput(f"a game takes Rules, not {type(rules).__name__}")
        parsed = rows.rows if isinstance(rows, Transcript) else _parsed(rows, (), rules)
        spelt_rows = tuple((rules.spelling(guess), pattern) for guess, pattern in parsed)
        self._set(rules=rules, rows=spelt_rows)

    def after(self, guess: str, pattern: str) -> Game:
        """The game with one more row. Any word is taken, so ask `refusal` first if that matters."""
        if self.is_won:
            raise BadInput("the game is won already")
        return Game(self.rules, Transcript(_parsed([(guess, pattern)], self.rows, self.rules)))

    def refusal(self, guess: str) -> str | None:
        """Why the guess may not be played next, or None if it may."""
        rules = self.rules
        word = rules.spelling(guess)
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
        if self.rules.boards == 1:
            return list(self._left[1])
        return _likeliest_first(self.rules, set().union(*self._left.values()))

    @property
    def candidates_by_board(self) -> dict[int, list[Word]]:
        """The candidates of each board that is open, by its number from 1.

        Once all are won, it has the board that was won last.
        """
        return {number: list(words) for number, words in self._left.items()}

    @property
    def notes(self) -> tuple[str, ...]:
        """A sentence for each board whose candidates are no longer among the answers."""
        rules = self.rules
        wider = "all" if rules.guesses_name == "all" else "the legal guesses"
        notes = []
        for number, words in self._left.items():
            if words and words[0] not in rules.answers:
                which = f" board {number}" if rules.boards > 1 else ""
                notes.append(f"no word in {rules.answers_name} fits{which}; widening to {wider}")
        return tuple(notes)

    @cached_property
    def _left(self) -> dict[int, list[Word]]:
        boards = dict(enumerate(by_board(self.rows, self.rules.boards), 1))
        numbers = [number for number, rows in boards.items() if not is_solved(rows)]
        if not numbers:
            numbers = [max(boards, key=lambda number: len(boards[number]))]
        return {number: fitting(self.rules, boards[number]) for number in numbers}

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
        from wordletools.draw.notebook import as_html

        return as_html(by_board(self.rows, self.rules.boards), self.rules.length, self.rules.turns)


def fitting(rules: Rules, board: Sequence[Row]) -> list[Word]:
    """The answers that fit one board's rows, likeliest first. If none does, the guesses that do."""
    first_clues = tuple(row_clues(board[0])) if board else ()
    found = words_that_fit(_after_clues(rules, first_clues), board[1:])
    return _likeliest_first(rules, found or words_that_fit(rules.guesses, board))


@lru_cache(maxsize=OPENINGS_KEPT)
def _after_clues(rules: Rules, clues: tuple[Clue, ...]) -> Sequence[Word]:
    """Going through the whole list is the slow part, and games with one opener share many clues."""
    if not clues:
        return rules.answers
    return words_that_agree(_after_clues(rules, clues[1:]), clues[:1])


def _likeliest_first(rules: Rules, words: Iterable[Word]) -> list[Word]:
    odds = rules.all_odds
    if not odds:
        return sorted(words)
    return sorted(sorted(words), key=lambda word: -odds.get(word, 1))


def leading(rules: Rules, words: Sequence[Word]) -> list[Word]:
    """Of some words that come likeliest first, those with over half the odds of the first."""
    odds = rules.all_odds
    return [word for word in words if 2 * odds.get(word, 1) > odds.get(words[0], 1)]


def _parsed(
    given: Iterable[Sequence[str]], earlier: Sequence[Row], rules: Rules
) -> tuple[Row, ...]:
    """The earlier rows, and then those that are given from Python."""
    if isinstance(given, str):  # as str() gives them
        given = [line for line in given.splitlines() if fields(line)]
    if not isinstance(given, Iterable):
        raise BadInput(f"rows are pairs of a guess and its pattern, not {type(given).__name__}")
    settings = Settings(lang=rules.lang, boards=rules.boards)
    rows = list(earlier)
    for guess, *pattern in map(_row_fields, given):
        word = parse_guess(guess, rules.lang, rules.length)
        rows.append(parse_row([word, *pattern], rows, settings))
    return tuple(rows)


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
