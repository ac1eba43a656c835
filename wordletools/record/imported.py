"""The rows of a history or a score sheet, as entries of the New York Times's series."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from wordletools.chats.people import player_name
from wordletools.errors import BadInput
from wordletools.formats.history import SCORE, Played, find_history, read_history
from wordletools.formats.results import NYT_TURNS
from wordletools.formats.text import Source
from wordletools.game import lists
from wordletools.game.settings import Settings
from wordletools.game.transcript import Transcript, of_bare_words
from wordletools.record.checks import check_day, check_mode
from wordletools.record.entry import Entry, entry_of_game
from wordletools.record.puzzles import Puzzle, nyt_puzzle
from wordletools.terms import HARD, NO_WIN, Word
from wordletools.wording import quoted


class Imported(NamedTuple):
    """What a file gave."""

    entries: dict[tuple[str, Puzzle], Entry]  # by player, who is "" if the file names none
    left_out: int  # rows, each of which has had a note


def import_games(
    start: str, blocks: Iterable[str], source: Source, by_player: bool, mode: str | None = None
) -> Imported | None:
    """The games in all the blocks of a text, if its start is that of a history or a sheet."""
    table = find_history(start)
    if table is None:
        return None
    entries: dict[tuple[str, Puzzle], Entry] = {}
    left_out = 0
    for played in read_history(table, blocks, source, by_player):
        line = f"{source.name}: line {played.line}"
        player = played.player and player_name(played.player)
        try:
            if played.day is None:
                raise BadInput(f"{quoted(played.puzzle)} is not a whole date or a puzzle's number")
            entry = _entry(played.day, played.score, played.guesses, played.answer, mode)
            first = entries.get((player, entry.puzzle))
            if first and first != entry:
                raise BadInput(f"{entry.puzzle} is above already, as {first.score}")
        except BadInput as error:
            source.note(f"{line}{player and f' ({player})'} is left out: {error}")
            left_out += 1
            continue
        entries[player, entry.puzzle] = entry
        doubt = f"repeats {entry.puzzle}, which counts once" if first else _doubt(played, entry)
        if doubt:
            source.note(f"{line} {doubt}")
    return Imported(entries, left_out)


def _doubt(played: Played, entry: Entry) -> str:
    if played.puzzle == "1":  # the column may only count the rows
        return f"counts as {entry.puzzle}; if that is wrong, give the games their dates"
    if played.guesses and not entry.rows:
        return "has no answer, so its loss is kept without its guesses"
    if entry.guesses == NYT_TURNS and not (played.score or played.answer):
        return f"counts as a win with {entry.answer}; a loss has its answer as a seventh word"
    return ""


@lru_cache(maxsize=64)  # the players of a sheet share a day's few scores
def _entry(day: date, score: str, guesses: str, answer: str, mode: str | None) -> Entry:
    """The game that a row's cells tell of. If it cannot have happened, that is BadInput."""
    puzzle = nyt_puzzle(day)
    check_day(puzzle)
    result = _result(score) if score else None
    settings = Settings(mode=mode or (HARD if score.endswith("*") else None))
    words = _legal_words(guesses)
    secret = next(iter(_legal_words(answer)), None)
    is_lost_untold = result == NO_WIN and len(words) == NYT_TURNS and not secret
    if not words or is_lost_untold:  # without the answer, guesses have no tiles
        return entry_of_game(puzzle, Transcript((), settings._replace(score=result, secret=secret)))

    if secret and secret != words[-1]:
        if not result and len(words) != NYT_TURNS:
            raise BadInput(f"the guesses do not end in the answer, {secret}")
        words.append(secret)
    game = of_bare_words(words, settings)
    entry = entry_of_game(puzzle, game)
    if result not in (None, str(entry.guesses or NO_WIN)):
        raise BadInput(f"the score is {result}, but the words make it {entry.score}")
    check_mode(game)
    return entry


def _result(score: str) -> str:
    match = SCORE.fullmatch(score)
    if not match:
        raise BadInput(f"{quoted(score)} is no score: those are 1 to {NYT_TURNS}, and X for a loss")
    return match["won"] or NO_WIN


def _legal_words(text: str) -> list[Word]:
    words = re.findall(r"[^\s,;|>*\u2192-]+", text.lower())
    for word in words:
        if word not in _all_words():
            raise BadInput(f"{quoted(word)} is not a word that the game takes")
    return words


@cache
def _all_words() -> frozenset[Word]:
    return frozenset(lists.load("all"))
