"""Reading the lines of a record. Whatever a release wrote must open for ever.

Version 1 is a game on one board, and version 2 has several. Version 3 adds strict mode, a result
without rows, a correction and a removal. Version 4 adds the list, language, hints and secret.
Version 5 adds totals, and the answer of a win without rows.
"""

import re
from datetime import date
from functools import lru_cache

from wordletools.game.languages import ENGLISH
from wordletools.game.rows import why_impossible
from wordletools.game.transcript import Transcript
from wordletools.record.entry import (
    LOST,
    REMOVED,
    SIGNATURE,
    Entry,
    entry_of_totals,
    format_entry,
    removal_of,
    shared_settings,
    state_of,
)
from wordletools.record.puzzles import Puzzle
from wordletools.record.totals import parse_totals
from wordletools.terms import BOARD_SIGN, MAX_BOARDS, MAX_TURNS, Row, board_count, by_board
from wordletools.wording import first_of

OLDER_VERSIONS = ("1", "2", "3")

# The state comes last, so that a torn line never passes for a whole one. The marks come after the
# rows for the same reason: torn inside the guess "opens", a line must not replace anything.
LINE = rf"""(?x)
    (?P<version> [1-5] )
    [ ] (?P<day> \d{{4}}-\d\d-\d\d )
    [ ] (?P<kind> daily|game|totals ) : (?P<name> [0-9a-z]+ )
    [ ] (?P<mode> normal|hard|strict )
    [ ] turns= (?P<turns> \d{{1,6}} )
    (?: [ ] boards= (?P<boards> \d\d? ) )?
    (?: [ ] list: (?P<answers> [0-9a-z]+ ) )?
    (?: [ ] lang: (?P<lang> [a-z-]+ ) )?
    (?: [ ] hints: (?P<hints> \d{{1,4}} ) )?
    (?P<rows> (?: [ ] \w{{2,15}} = [cmw/]{{1,512}} ){{,{MAX_TURNS}}} )
    (?: [ ] score: (?P<score> \d{{1,4}}|X ) )?
    (?: [ ] secret: (?P<secret> [\w/]{{2,512}} ) )?
    (?: [ ] figures: (?P<figures> [0-9,]{{1,60}} ) )?
    (?: [ ] replaces: (?P<marks> [0-9a-f,]+ ) )?
    [ ] (?P<state> won|lost|open|summed|removed )
    (?= \s | \0 | $ )
"""


def parse_entries(line: str) -> list[Entry | None]:
    """The entries on a line, and None for each damaged one.

    `cat` can glue a line to a torn one, so a # hides only the entry that it was put before.
    """
    start, *texts = line.split(SIGNATURE)
    if start.startswith("#") and start.endswith(("#", " ", "\t")):
        texts = texts[1:]
    return list(map(_entry_or_none, texts))


def damage_note(name: str, numbers: list[int]) -> str:
    """One note for all the lines of a record that were skipped."""
    lines = first_of(f"line {numbers[0]}", len(numbers), "line")
    return f"{name}: skipping {lines}: torn, or not a game that this release can read"


def _entry_or_none(text: str) -> Entry | None:
    fields = re.match(LINE, text)
    if not fields:
        return None
    try:
        entry = _entry(fields)
    except ValueError:
        return None
    if fields["version"] not in OLDER_VERSIONS:
        return entry._replace(stored=SIGNATURE + fields[0])
    # Their corrections hashed a line as a release spelt it, even if it had been edited.
    stored = format_entry(entry, fields["version"])
    puzzle = entry.puzzle
    if puzzle.is_daily and not puzzle.is_nyt:  # they tell a list only by its series
        entry = entry._replace(game=entry.game.under(answers=puzzle.name))
    return entry._replace(stored=stored)


def _entry(fields: re.Match[str]) -> Entry:
    """What the fields of a line say. Raises ValueError if they are of no game."""
    puzzle = _puzzle(*fields.group("day", "kind", "name", "boards"))
    turns = int(fields["turns"])
    if not (1 <= turns <= MAX_TURNS and 1 <= puzzle.boards <= MAX_BOARDS):
        raise ValueError("beyond the limits")
    rows = _rows(fields["rows"], turns, puzzle.boards)
    secret = fields["secret"]
    settings = shared_settings(
        turns=turns,
        mode=fields["mode"],
        answers=fields["answers"],
        lang=fields["lang"] or ENGLISH,
        hints=int(fields["hints"] or 0) or None,
        secret=secret,
        score=None if rows else fields["score"],
    )
    entry = Entry(puzzle, Transcript(rows, settings), state_of(rows, turns, settings.score))
    if fields["figures"] and puzzle.is_totals:
        entry = entry_of_totals(puzzle.day, parse_totals(fields["figures"].split(","), puzzle.day))
    if fields["marks"]:
        if fields["state"] == REMOVED:
            entry = removal_of(entry)
        entry = entry._replace(replaces=tuple(fields["marks"].split(",")))
    if entry.state != fields["state"]:
        raise ValueError("the rows belie the state")
    may_tell = entry.state == LOST or entry.is_only_result
    if secret and not (may_tell and secret.replace(BOARD_SIGN, "").isalpha()):
        raise ValueError("not the answer of a lost game or of a bare result")
    return entry


@lru_cache(maxsize=16)
def _puzzle(day: str, kind: str, name: str, boards: str | None) -> Puzzle:
    """Cached, since a daily game has a line for each turn."""
    return Puzzle(date.fromisoformat(day), kind == "daily", name, int(boards or 1))


def _rows(text: str, turns: int, boards: int) -> tuple[Row, ...]:
    rows = tuple(map(_row, text.split()))
    lengths = {len(guess) for guess, _ in rows}
    if len(rows) > turns or len(lengths) > 1 or board_count(rows, boards) != boards:
        raise ValueError("not the rows of this game")
    for board in by_board(rows, boards):
        if not all(map(_is_possible, board)):
            raise ValueError("no answer gives this row")
    return rows


@lru_cache(maxsize=1 << 14)
def _row(field: str) -> Row:
    """Cached, so that the many games which hold a row share one copy of it."""
    guess, _, pattern = field.partition("=")
    return guess, pattern


@lru_cache(maxsize=1 << 14)
def _is_possible(row: Row) -> bool:
    guess, pattern = row
    return guess.isalpha() and len(guess) == len(pattern) and not why_impossible(row)
