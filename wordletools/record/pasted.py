"""One player's pasted results, such as "Wordle 1,005 4/6", as entries for the record."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from wordletools.errors import BadInput
from wordletools.formats.chats.shares import read_results
from wordletools.formats.results import Pasted, holds_result, is_json
from wordletools.formats.text import Source
from wordletools.game.lists import HIDDEN
from wordletools.game.transcript import fields
from wordletools.record.entry import Entry, entry_of_result
from wordletools.record.puzzles import Puzzle, latest_day, shared_puzzle
from wordletools.terms import HARD, MAX_TURNS, NORMAL, USUAL_LENGTH
from wordletools.wording import first_few, first_of, quoted

MAX_NAMED = 10  # players, in one message
LINES_OF_A_PASTE = 100  # of a result, its grid and the words that may come with it
RESULT = r"(?i)wordle.{0,40}?[\dx]/\d+\**"  # near enough to tell a result from what is beside it
LABEL = r"^.*:|^\d[.)]"  # as in `My guesses: crane` and `1. crane`
TO_CHOOSE = "choose one, as in: wordle-chat FILE | awk -F'\\t' '$1 == \"NAME\"'"


def own_results(lines: Iterator[str], source: Source, are_typed: bool = False) -> list[Entry]:
    """An entry for each puzzle in a text with pasted results, which must all be of one player.

    Other text is ignored, but words that may be guesses are refused. If the text was typed as
    arguments, any word may be a guess.
    """
    start = list(islice(lines, LINES_OF_A_PASTE))
    found = read_results(_no_export(chain(start, lines), source), source)
    results: dict[Pasted, None] = {}  # a set that keeps its order
    players = set()
    for player, pasted in timely(found, source):
        results[pasted] = None
        players.add(player)
    _check_one_player(sorted(players - {""}), source)

    entries: dict[Puzzle, Entry] = {}
    for entry in map(_entry_of_pasted, results):
        first = entries.setdefault(entry.puzzle, entry)
        if first.guesses != entry.guesses:
            fault = f"two results for {entry.puzzle}, {first.score} and {entry.score}"
            raise BadInput(f"{source.name} has {fault}, so nothing is added", TO_CHOOSE)
    if not entries:
        raise BadInput("no result is left to add")
    _check_no_words(start, entries.values(), are_typed)
    return list(entries.values())


def timely(found: Iterable[tuple[str, Pasted]], source: Source) -> Iterator[tuple[str, Pasted]]:
    """The players' results, less those of puzzles that no one can have played yet."""
    last_day = latest_day()
    first_early = ""
    early = 0
    for player, pasted in found:
        if pasted.day <= last_day:
            yield player, pasted
        else:
            first_early = first_early or pasted.text
            early += 1
    if early:
        results = first_of(quoted(first_early), early, "result")
        source.note(f"skipping {results}: later than tomorrow's puzzle")


def _no_export(lines: Iterable[str], source: Source) -> Iterator[str]:
    """The lines, unless they are a chat's JSON, where no name stands beside its result."""
    for line in lines:
        if is_json(line) and holds_result(line):
            raise BadInput(f"{source.name} looks like a chat's export", TO_CHOOSE)
        yield line


def _check_no_words(lines: list[str], results: Iterable[Entry], are_typed: bool) -> None:
    """Refuse results beside words that would be lost: any that were typed, or a game for each."""
    words: list[str] = []
    for text in chain.from_iterable(re.split(RESULT, line) for line in lines):
        parts = fields(text if are_typed else re.sub(LABEL, "", text))
        if are_typed or all(len(part) == USUAL_LENGTH for part in parts):
            words += filter(str.isalpha, parts)
    guesses = sum(result.guesses or result.turns for result in results)
    if len(words) >= (1 if are_typed else guesses):
        raise BadInput(
            f"words such as {quoted(words[0])} beside a result would be passed over",
            "add either the result alone, or the words with --nyt or --date",
        )


def _check_one_player(players: list[str], source: Source) -> None:
    if len(players) <= 1:
        return
    names = first_few(list(map(quoted, players)), MAX_NAMED)
    fault = f"{source.name} has results of {len(players)} players: {names}"
    raise BadInput(fault, TO_CHOOSE)


def _entry_of_pasted(pasted: Pasted) -> Entry:
    if not 1 <= pasted.turns <= MAX_TURNS:
        raise BadInput(f"{quoted(pasted.text)}: a game has 1 to {MAX_TURNS:,} turns")
    puzzle = shared_puzzle(pasted.day, pasted.is_own)
    entry = entry_of_result(puzzle, HARD if pasted.hard else NORMAL, pasted.turns, pasted.guesses)
    return entry._replace(answers=HIDDEN if pasted.is_own else None)
