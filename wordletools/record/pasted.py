"""One player's pasted results, such as "Wordle 1,005 4/6", as entries for the record."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from wordletools.chats import pasted
from wordletools.chats.shares import Share, editions, find_shares
from wordletools.errors import BadInput
from wordletools.formats.results import Pasted, holds_result, is_json
from wordletools.formats.text import Source, fields
from wordletools.game.lists import HIDDEN
from wordletools.record.entry import Entry, entry_of_result
from wordletools.record.puzzles import NYT, Puzzle, bundled_series, latest_day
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
    shares = read_shares(_no_export(chain(start, lines), source), source)
    _check_one_player(sorted({share.player for share in shares} - {""}), source)

    entries: dict[Puzzle, Entry] = {}
    for share in shares:
        entry = _entry_of_pasted(share.result)
        first = entries.setdefault(entry.puzzle, entry)
        if first.guesses != entry.guesses:
            fault = f"two results for {entry.puzzle}, {first.score} and {entry.score}"
            raise BadInput(f"{source.name} has {fault}, so nothing is added", TO_CHOOSE)
    if not entries:
        raise BadInput("no result is left to add")
    _check_no_words(start, entries.values(), are_typed)
    return list(entries.values())


def read_shares(lines: Iterable[str], source: Source) -> list[Share]:
    """The results that count in any text, less those that no one can have played yet."""
    shares = find_shares(pasted.messages(lines), source.note)
    last_day = latest_day()
    early = [share.result for share in shares if share.result.day > last_day]
    if early:
        results = first_of(quoted(early[0].text), len(early), "result")
        source.note(f"skipping {results}: later than tomorrow's puzzle")
    return [share for share in shares if share.result.day <= last_day]


@lru_cache(maxsize=1024)  # so that a group's players share one
def puzzle_of(result: Pasted) -> Puzzle:
    """The New York Times's puzzle, or that of our usual daily game in the result's language."""
    series = bundled_series(lang=editions()[result.edition]) if result.is_own else NYT
    return Puzzle(result.day, True, series)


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
    guesses = sum(result.guesses or result.game.turns for result in results)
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


def _entry_of_pasted(result: Pasted) -> Entry:
    if result.turns > MAX_TURNS:
        raise BadInput(f"{quoted(result.text)}: a game has 1 to {MAX_TURNS:,} turns")
    mode = HARD if result.hard else NORMAL
    entry = entry_of_result(puzzle_of(result), mode, result.turns, result.guesses)
    if not result.is_own:
        return entry
    return entry._replace(game=entry.game.under(answers=HIDDEN, lang=editions()[result.edition]))
