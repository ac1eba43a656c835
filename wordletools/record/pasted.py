"""Results that people paste, such as "Wordle 1,005 4/6", for the record and the statistics."""

import re
from collections.abc import Iterable

from wordletools.errors import BadInput
from wordletools.formats.results import Pasted, parse_listed, parse_results
from wordletools.formats.source import Source
from wordletools.record.entry import Entry, entry_of_result
from wordletools.record.puzzles import NYT, Puzzle, bundled_series, latest_day, puzzle_name
from wordletools.terms import HARD, MAX_TURNS, NORMAL
from wordletools.wording import counted, quoted

# "Ann: " at the start of a line or after a time stamp, or a key of JSON. A date is no sender.
SENDER = re.compile(r'(?:^| - |\] |")([^\d:"\]]{1,60})"?: ')
SENDER_WITHIN = 200  # characters from the start of a line
COMMENT = re.compile(r"(?:^|\s)#(?!\d).*")  # but "Wordle #1005" has none
NAMES_SHOWN = 10


def puzzle_of(pasted: Pasted) -> Puzzle:
    series = bundled_series() if pasted.is_own else NYT
    return Puzzle(pasted.day, True, series)


def sender_of(line: str) -> str:
    """Who seems to have sent a line of a chat that has not been through wordle-chat, or ""."""
    before_result, _, _ = line[:SENDER_WITHIN].partition("Wordle")
    sender = SENDER.search(before_result)
    return sender[1] if sender else ""


def holds_result(line: str) -> bool:
    """Whether a line has a result, other than in a comment such as a transcript may have."""
    player, text = parse_listed(line)
    if not player:
        text = COMMENT.sub("", text)
    return any(parse_results(text))


def note_too_early(source: Source, first: str, count: int) -> None:
    """One note for all the results that were skipped because their puzzles are not out yet."""
    results = quoted(first)
    if count > 1:
        results += f" and {counted(count - 1, 'other result')}"
    source.note(f"skipping {results}: later than tomorrow's puzzle")


def own_results(lines: Iterable[str], source: Source) -> list[Entry]:
    """One entry for each puzzle in the lines, which must all be of one player."""
    results = _of_one_player(lines, source)
    last_day = latest_day()
    too_early = [pasted.text for pasted in results if pasted.day > last_day]
    if too_early:
        note_too_early(source, too_early[0], len(too_early))

    entries: dict[Puzzle, Entry] = {}
    for entry in (_entry_of(pasted) for pasted in results if pasted.day <= last_day):
        first = entries.setdefault(entry.puzzle, entry)
        if first.guesses != entry.guesses:
            scores = f"{first.score} and {entry.score}"
            fault = f"{source.name} has two results for {puzzle_name(entry.puzzle)}, {scores}"
            raise BadInput(f"{fault}, so nothing is added", "one player")
    return list(entries.values())


def _of_one_player(lines: Iterable[str], source: Source) -> list[Pasted]:
    results: dict[Pasted, None] = {}  # a set that keeps its order
    players = set()
    for line in lines:
        player, text = parse_listed(line)
        for pasted in parse_results(text):
            results[pasted] = None
            players.add(player or sender_of(text))
    names = sorted(players - {""})
    if len(names) > 1:
        shown = ", ".join(map(quoted, names[:NAMES_SHOWN]))
        if len(names) > NAMES_SHOWN:
            shown += ", ..."
        raise BadInput(f"{source.name} has results of {len(names)} players: {shown}", "one player")
    return list(results)


def _entry_of(pasted: Pasted) -> Entry:
    if not 1 <= pasted.turns <= MAX_TURNS:
        raise BadInput(f"{quoted(pasted.text)}: a game has 1 to {MAX_TURNS:,} turns")
    mode = HARD if pasted.hard else NORMAL
    return entry_of_result(puzzle_of(pasted), mode, pasted.turns, pasted.guesses)
