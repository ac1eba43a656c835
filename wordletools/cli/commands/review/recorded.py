"""A game for wordle-review from the record: that of a day, or the one finished last."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from wordletools.cli import streams
from wordletools.cli.streams import note
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.days import parse_day
from wordletools.game.game import Game
from wordletools.game.rules import Rules
from wordletools.record.entry import Entry
from wordletools.record.log import Record
from wordletools.record.puzzles import NYT, bundled_list, nyt_puzzle, puzzle_name
from wordletools.record.replay import length_of, played_with, replay
from wordletools.terms import NORMAL


class Wish(NamedTuple):
    """What the options ask for."""

    day: str | None
    is_nyt: bool
    mode: str
    turns: int | None


def find(wish: Wish, rules_of_length: Callable[[int | None], Rules]) -> Game:
    """The game, under its own mode and turns unless the wish names others."""
    is_last = wish.day is None and not wish.is_nyt
    record = Record(note)
    entries = _reviewable([_last(record)] if is_last else _of_day(record, wish))
    lengths = set(map(length_of, entries))
    rules = rules_of_length(lengths.pop() if len(lengths) == 1 else None)
    entry = played_with(entries, rules)
    if entry is None:
        raise _other_list(entries[0])
    if is_last:
        streams.note(f"reviewing {_description(entry)}")
    mode = entry.mode if wish.mode == NORMAL else wish.mode
    return replay(entry, rules, mode, wish.turns or entry.turns)


def _last(record: Record) -> Entry:
    entry = record.last_game(with_rows=True)
    if entry is None:
        advice = "give its words, as in wordle-review crane hiker"
        raise BadInput(f"no game to review: none is on record, so {advice}")
    return entry


def _of_day(record: Record, wish: Wish) -> list[Entry]:
    """The New York Times's game of the day, or else ours: one for each list that was played."""
    day = date.today() if wish.day is None else parse_day(wish.day, wish.is_nyt)
    if wish.is_nyt:
        puzzle = nyt_puzzle(day)
        entry = record.game(puzzle)
        if entry is None:
            raise NoAnswer(f"{puzzle_name(puzzle)} is not on record")
        return [entry]
    entries = record.games_of_day(day)
    ours = [entry for entry in entries if entry.puzzle.name != NYT]
    if not ours:
        advice = "; for that of the New York Times, add --nyt" if entries else ""
        raise NoAnswer(f"our own puzzle of {day} is not on record{advice}")
    return ours


def _reviewable(entries: list[Entry]) -> list[Entry]:
    """Those of one board whose words are known. If there is none, the error says why."""
    usable = [entry for entry in entries if entry.rows and entry.puzzle.boards == 1]
    if usable:
        return usable
    entry = entries[0]
    name = puzzle_name(entry.puzzle)
    if entry.puzzle.boards > 1:
        raise BadInput(f"{name} had {entry.puzzle.boards} boards, but a review takes one board")
    if entry.is_only_result:
        advice = "add its words with wordle-log --add"
        raise NoAnswer(f"of {name}, only the result is on record: {entry.score}; {advice}")
    raise NoAnswer(f"{name} has no guess on record")


def _other_list(entry: Entry) -> BadInput:
    puzzle = entry.puzzle
    advice = "name it with --answers"
    bundled = bundled_list(puzzle.name)
    if bundled:
        name, length = bundled
        advice += f" {name} --length {length}"
    return BadInput(f"{puzzle_name(puzzle)} was played with another list; {advice}")


def _description(entry: Entry) -> str:
    puzzle = entry.puzzle
    if not puzzle.is_daily:
        return f"your last game, of {puzzle.day}"
    if puzzle.name == NYT:
        return f"the New York Times's puzzle of {puzzle.day}"
    return puzzle_name(puzzle)
