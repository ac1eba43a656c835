"""Which game is which.

A *series* is a run of daily puzzles: those of the New York Times, or those that we pick from one
list of answers. Each series has its own streak.
"""

from __future__ import annotations

import os
import re
from collections import namedtuple
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import product

from wordletools.errors import BadInput
from wordletools.formats.days import PUZZLE_ZERO, parse_day, puzzle_of_day
from wordletools.game import languages, lists, pick
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import HIDDEN, WordList
from wordletools.game.transcript import Transcript, check_nyt
from wordletools.terms import BOARD_SIGN, USUAL_LENGTH, Word
from wordletools.wording import quoted

NYT = "nyt"  # the series of the New York Times
SERIES_DIGITS = 12
SERIES = f"[0-9a-f]{{{SERIES_DIGITS}}}"  # that of a list of answers
ID_BYTES = 8


# Not typing.NamedTuple: importing typing would slow every turn of a daily game.
class Puzzle(namedtuple("Puzzle", "day is_daily name boards", defaults=[1])):
    """What makes two entries or results the same game. `str()` names it as its players do."""

    __slots__ = ()
    day: date  # of a daily puzzle; for any other game, the day on which it was recorded
    is_daily: bool
    name: str  # a daily puzzle's series, or any other game's own random id
    boards: int

    @property
    def is_nyt(self) -> bool:
        return self.is_daily and self.name == NYT

    @property
    def is_totals(self) -> bool:
        """Whether it stands for all of the New York Times's puzzles up to its day."""
        return not self.is_daily and self.name == NYT

    def __str__(self) -> str:
        if self.is_totals:
            return f"the totals of {self.day}"
        if self.is_nyt:
            return f"Wordle {puzzle_of_day(self.day):,} of {self.day}"
        if self.is_daily:
            return f"the puzzle of {self.day}"
        return f"the game of {self.day}"


def nyt_puzzle(day: date) -> Puzzle:
    """The New York Times's puzzle of a day.

    >>> print(nyt_puzzle(date(2024, 3, 20)))
    Wordle 1,005 of 2024-03-20
    """
    if day < PUZZLE_ZERO:
        raise BadInput(f"the New York Times has no puzzle of {day}")
    return Puzzle(day, True, NYT)


def totals_puzzle(day: date) -> Puzzle:
    """What the totals of a day are filed under, so that they are corrected as a game is."""
    return nyt_puzzle(day)._replace(is_daily=False)


def undated_puzzle(day: date | None = None, boards: int = 1) -> Puzzle:
    """A new identity, for a game that is no day's puzzle. It was played today, or on `day`."""
    return Puzzle(day or date.today(), False, os.urandom(ID_BYTES).hex(), boards)


def identify(
    game: Transcript, named: WordList | None = None
) -> tuple[Puzzle, Transcript, list[Word]]:
    """A game's puzzle, the game with its length and its list settled, and that list if known."""
    said = game.settings
    day = parse_day(said.date)
    if said.nyt:
        check_nyt(game)
        return nyt_puzzle(day), game.under(length=USUAL_LENGTH, answers=None), []
    source = named or _implied_list(game)
    series = said.answers
    answers = []
    if source:
        answers = lists.words(source, length=game.length, lang=said.lang)
        series = _series(source, answers, said.lang)
        name = source if lists.is_bundled(source) else series
        game = game.under(answers=name, length=len(answers[0]))
    if not said.daily:
        return undated_puzzle(day, game.boards), game, answers
    if series is None:
        raise BadInput(lists.holds_no_word(HIDDEN, game.length, said.lang), "see --answers")
    return Puzzle(day, True, series, game.boards), game, answers


def _implied_list(game: Transcript) -> str | None:
    """The bundled list of a game for which none was named.

    It has none if its comment has the series of a file, as in --answers bc8c96e33308.
    """
    said = game.settings.answers
    if lists.is_bundled(said):
        return said
    if said and not re.fullmatch(SERIES, said):
        raise BadInput(f"the comment gives {quoted(said)} for the answers")
    if said or game.length not in (None, *lists.BUNDLED_LENGTHS):
        return None
    return HIDDEN


def daily_secret(puzzle: Puzzle, answers: Sequence[Word]) -> str | None:
    """What one of our daily puzzles hides, given its list. Too short a list makes no puzzle."""
    if len(answers) < puzzle.boards:
        return None
    return BOARD_SIGN.join(pick.daily_boards(answers, puzzle.day, puzzle.boards))


def latest_day() -> date:
    """The last day whose puzzle someone can have played: it is tomorrow already in the east."""
    return date.today() + timedelta(1)


def series_of(answers: Iterable[Word]) -> str:
    """The series of the daily puzzles that come from these answers, in the list's own spelling."""
    listing = "\n".join([*sorted(answers), ""])
    return sha256(listing.encode()).hexdigest()[:SERIES_DIGITS]


def series_of_list(source: WordList, length: int | None, lang: str | None) -> str:
    """The series of a list that is bundled, or in a file."""
    return _series(source, lists.words(source, length=length, lang=lang), lang)


def _series(source: WordList, answers: Sequence[Word], lang: str | None) -> str:
    """The series of a list whose words have been read."""
    if lists.is_bundled(source):
        return bundled_series(str(source), len(answers[0]), lang)
    return series_of(answers)


@cache
def bundled_series(name: str = HIDDEN, length: int = USUAL_LENGTH, lang: str | None = None) -> str:
    """The series of a bundled list. By default, that of the usual daily game.

    A list that has been corrected keeps the series that it first had, so that no streak ends.
    """
    first = languages.shipped_table(lang or ENGLISH, "series", length).get(name)
    return first or series_of(lists.load(name, length, lang))


def bundled_list(
    series: str, length: int | None = None, lang: str | None = None
) -> tuple[str, int, str] | None:
    """The name, length and language of the bundled list that makes this series, if one does.

    A length or a language that is known saves looking at the others.

    >>> bundled_list("f40e47975cf3")
    ('classic', 5, 'en')
    """
    lengths = [length] if length else lists.BUNDLED_LENGTHS
    codes = [lang] if lang else languages.codes()
    for bundled in product(lists.BUNDLED, lengths, codes):
        if bundled_series(*bundled) == series:
            return bundled
    return None
