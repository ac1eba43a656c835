"""What the options of wordle-log say about a game."""

from collections import namedtuple
from datetime import date

from wordletools.cli import inputs
from wordletools.game import lists
from wordletools.record.puzzles import Puzzle, nyt_puzzle, series_of
from wordletools.terms import USUAL_LENGTH, Word


class Request(namedtuple("Request", "day is_nyt answers length boards mode turns")):
    """None stands for an option that was not given."""

    __slots__ = ()
    day: date | None
    is_nyt: bool
    answers: str | None
    length: int | None
    boards: int | None
    mode: str
    turns: int | None

    @property
    def is_dated(self) -> bool:
        """Whether it names a day's puzzle."""
        return self.is_nyt or self.day is not None

    def read_answers(self) -> list[Word]:
        """The answers of the series. Those of the New York Times are not known."""
        if self.is_nyt:
            return []
        return lists.words(inputs.optional_list(self.answers) or "classic", length=self.length)

    def puzzle(self, answers: list[Word]) -> Puzzle:
        day = self.day or date.today()
        boards = self.boards or 1
        if self.is_nyt:
            return nyt_puzzle(day, self.length or USUAL_LENGTH, boards)
        return Puzzle(day, True, series_of(answers), boards)
