"""An entry: one game as the record has it, and the line that says it. See wordle-log(1).

    wordle-log/4 2026-03-01 daily:f40e47975cf3 hard turns=6 list:classic waste=ccccc won

lines.py reads them back.
"""

from __future__ import annotations

from collections import namedtuple
from datetime import date
from functools import lru_cache

from wordletools.errors import BadInput
from wordletools.game import languages, lists
from wordletools.game.languages import ENGLISH
from wordletools.game.rows import format_row
from wordletools.game.settings import Settings
from wordletools.game.transcript import Transcript, check_one_game
from wordletools.record.checks import fits
from wordletools.record.puzzles import Puzzle, bundled_list, daily_secret, totals_puzzle
from wordletools.record.totals import Totals
from wordletools.terms import BOARD_SIGN, NO_WIN, NORMAL, USUAL_LENGTH, Row, winners, winning_turn
from wordletools.wording import counted, quoted

SIGNATURE = "wordle-log/"
WON = "won"
LOST = "lost"
OPEN = "open"
REMOVED = "removed"
SUMMED = "summed"  # the state of totals

# A long record has the same few settings over and over, so its entries share them.
shared_settings = lru_cache(maxsize=256)(Settings)


# Not a dataclass: importing that would slow every turn of a daily game.
class Entry(
    namedtuple("Entry", "puzzle game state replaces stored totals", defaults=[(), "", None])
):
    """A game as the record has it, or totals, or a removal. `str()` gives its line."""

    __slots__ = ()
    puzzle: Puzzle
    game: Transcript  # with the settings that its line has. `transcript` has the puzzle's too
    state: str  # WON, LOST, OPEN, SUMMED or REMOVED
    replaces: tuple[str, ...]  # the marks of the entries that it corrects: see standing.py
    stored: str  # the line that it was read from, if it was
    totals: Totals | None

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.game.rows

    @property
    def is_finished(self) -> bool:
        return self.state in (WON, LOST)

    @property
    def is_only_result(self) -> bool:
        return bool(self.game.settings.score)

    @property
    def guesses(self) -> int | None:
        """How many it took, if it was won."""
        if self.state != WON:
            return None
        return int(self.game.settings.score or len(self.game.rows))

    @property
    def answer(self) -> str | None:
        """The answer, or those of several boards, if the line tells."""
        if self.state == WON and self.rows:
            return BOARD_SIGN.join(winners(self.rows))
        return self.game.settings.secret

    @property
    def score(self) -> str:
        """The result as people share it: 4/6, or X/6 for a loss."""
        return f"{self.guesses or NO_WIN}/{self.game.turns}"

    @property
    def summary(self) -> str:
        """Which game it is, and how it went."""
        if self.totals:
            return f"{self.puzzle}: {self.totals.played} played, streak {self.totals.streak}"
        if self.is_finished:
            return f"{self.puzzle}: {self.score}"
        return f"{self.puzzle}: unfinished after {counted(len(self.rows), 'row')}"

    @property
    def words(self) -> str:
        """What to give wordle-log --add for these rows: bare words, if they end in the answer."""
        if self.state == WON and self.puzzle.boards == 1:
            return " ".join(guess for guess, _ in self.rows)
        return " ".join(map(format_row, self.rows))

    @property
    def plain(self) -> Entry:
        """The game alone, apart from its line and from what it corrects."""
        return self._replace(replaces=(), stored="")

    @property
    def transcript(self) -> Transcript:
        """The game, with all that is known of it in its settings."""
        puzzle = self.puzzle
        known = Settings(
            date=str(puzzle.day),
            nyt=puzzle.is_nyt,
            daily=puzzle.is_daily and not puzzle.is_nyt,
            length=self.game.length,
            boards=puzzle.boards,
        )
        settings = known.over(self.game.settings)
        if settings.answers and settings.lang in languages.codes():  # a later release may add some
            settings = _with_bundled_list(self, settings)
        return Transcript(self.rows, settings)

    def __str__(self) -> str:
        return self.stored or format_entry(self)


def _with_bundled_list(entry: Entry, settings: Settings) -> Settings:
    """What follows if the game's list is a bundled one: its name, and a lost day's answer."""
    name = str(settings.answers)
    if not lists.is_bundled(name):  # older lines have only its series
        found = bundled_list(name, settings.length or USUAL_LENGTH, settings.lang)
        if not found:
            return settings
        name = found[0]
    secret = settings.secret
    if entry.state == LOST and entry.rows and settings.daily and not secret:
        hidden = daily_secret(entry.puzzle, lists.load(name, settings.length, settings.lang))
        secret = hidden if hidden and fits(entry.rows, hidden) else None
    return settings._replace(answers=name, secret=secret)


def entry_of_game(puzzle: Puzzle, game: Transcript) -> Entry:
    """The entry of a game, finished or not. An open game's answer is not kept, lest it be seen."""
    check_one_game(game.rows)
    rows = game.played
    said = game.settings
    if len(rows) > game.turns and game.is_bare:
        most = f"{counted(game.turns, 'guess', 'guesses')} and the answer"
        raise BadInput(f"{len(rows)} words are too many: a game has at most {most}")
    if len(rows) > game.turns:
        turns = counted(game.turns, "turn")
        raise BadInput(f"the transcript has {len(rows)} rows, but the game has {turns}")
    score = None if rows else said.score
    state = state_of(rows, game.turns, score)
    keeps_secret = said.secret and (state == LOST or score)  # a winning row tells it anyway
    settings = shared_settings(
        turns=game.turns,
        mode=said.mode or NORMAL,
        answers=said.answers,
        lang=said.lang or ENGLISH,
        hints=said.hints or None,
        secret=game.parsed_secret if keeps_secret else None,
        score=score,
    )
    return Entry(puzzle, Transcript(rows, settings), state)


def state_of(rows: tuple[Row, ...], turns: int, score: str | None) -> str:
    """WON, LOST or OPEN, by the rows or by a bare result."""
    if not score:
        won_at = winning_turn(rows)
        if won_at not in (None, len(rows)):
            raise BadInput("a row follows the win")
        return WON if won_at else LOST if len(rows) >= turns else OPEN
    if score == NO_WIN:
        return LOST
    if not (score.isascii() and score.isdecimal() and 1 <= int(score[:9]) <= turns):
        raise BadInput(f"{quoted(score)} is no score of a game of {counted(turns, 'turn')}")
    return WON


def entry_of_result(puzzle: Puzzle, mode: str, turns: int, guesses: int | None) -> Entry:
    """A game of which only the result is known. None is a loss."""
    settings = Settings(mode=mode, turns=turns, score=str(guesses or NO_WIN))
    return entry_of_game(puzzle, Transcript((), settings))


def entry_of_totals(day: date, totals: Totals) -> Entry:
    """The page of statistics after the puzzle of a day."""
    rules = Settings(mode=NORMAL, turns=len(totals.wins))
    return Entry(totals_puzzle(day), Transcript((), rules), SUMMED, totals=totals)


def removal_of(entry: Entry) -> Entry:
    """An entry that holds no game. It is yet to be told what it replaces."""
    rules = Settings(mode=entry.game.settings.mode, turns=entry.game.turns)
    return Entry(entry.puzzle, Transcript((), rules), REMOVED)


def format_puzzle(puzzle: Puzzle) -> str:
    """How a line of any version names its puzzle, apart from the boards."""
    kind = "daily" if puzzle.is_daily else "totals" if puzzle.is_totals else "game"
    return f"{puzzle.day} {kind}:{puzzle.name}"


def format_entry(entry: Entry, version: str = "") -> str:
    """The line of an entry. It is of version 4 if that can say it, which more releases read."""
    said = entry.game.settings
    is_new = entry.puzzle.is_totals or (entry.state == WON and said.secret)
    version = version or ("5" if is_new else "4")
    fields = [
        f"{SIGNATURE}{version} {format_puzzle(entry.puzzle)} {said.mode} turns={said.turns}",
        entry.puzzle.boards > 1 and f"boards={entry.puzzle.boards}",
        said.answers and f"list:{said.answers}",
        said.lang not in (None, ENGLISH) and f"lang:{said.lang}",
        said.hints and f"hints:{said.hints}",
        *map("=".join, entry.rows),
        said.score and f"score:{said.score}",
        said.secret and f"secret:{said.secret}",
        entry.totals and f"figures:{entry.totals}".replace(" ", ","),
        entry.replaces and f"replaces:{','.join(entry.replaces)}",
        entry.state,
    ]
    return " ".join(str(field) for field in fields if field)
