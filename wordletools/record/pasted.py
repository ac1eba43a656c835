"""One player's pasted results, such as "Wordle 1,005 4/6", as entries for the record."""

import re
from collections.abc import Iterable, Iterator

from wordletools.errors import BadInput
from wordletools.formats.leads import Lead
from wordletools.formats.results import Pasted, parse_listed, results_with_leads
from wordletools.formats.text import Source
from wordletools.record import senders
from wordletools.record.entry import Entry, entry_of_result
from wordletools.record.phrases import first_of
from wordletools.record.puzzles import Puzzle, latest_day, puzzle_name, shared_puzzle
from wordletools.terms import HARD, MAX_TURNS, NORMAL
from wordletools.wording import quoted

COMMENT = re.compile(r"(?:^|\s)#(?!\d).*")  # but "Wordle #1005" has none
NOT_ONES_OWN = (Lead.OTHER_GAME, Lead.OTHER_PERSON)
NAMES_SHOWN = 10


def holds_result(line: str) -> bool:
    """Whether a line has a result, other than in a comment such as a transcript may have."""
    player, text = parse_listed(line)
    if not player:
        text = COMMENT.sub("", text)
    return any(results_with_leads(text))


def own_results(lines: Iterable[str], source: Source) -> list[Entry]:
    """One entry for each puzzle in the lines, which must all be of one player."""
    entries: dict[Puzzle, Entry] = {}
    for pasted in _of_one_player(lines, source):
        entry = _entry_of(pasted)
        first = entries.setdefault(entry.puzzle, entry)
        if first.guesses != entry.guesses:
            scores = f"{first.score} and {entry.score}"
            fault = f"{source.name} has two results for {puzzle_name(entry.puzzle)}, {scores}"
            raise BadInput(
                f"{fault}, so nothing is added",
                "choose one, as in: wordle-chat FILE | awk -F'\\t' '$1 == \"NAME\"'",
            )
    return list(entries.values())


def _of_one_player(lines: Iterable[str], source: Source) -> list[Pasted]:
    last_day = latest_day()
    results: dict[Pasted, None] = {}  # a set that keeps its order
    players = set()
    too_early = []
    not_own = []
    for player, pasted, lead in _attributed(lines, source):
        if lead in NOT_ONES_OWN:
            not_own.append(pasted.text)
        elif pasted.day > last_day:
            too_early.append(pasted.text)
        else:
            results[pasted] = None
            players.add(player)
    _check_one_player(players - {""}, source)
    _note_skipped(source, not_own, "of another game, or of someone else")
    _note_skipped(source, too_early, "later than tomorrow's puzzle")
    return list(results)


def _attributed(lines: Iterable[str], source: Source) -> Iterator[tuple[str, Pasted, Lead]]:
    """Each result, after its player if the text names one."""
    sender = ""  # of a message, which may go on for several lines
    for line in lines:
        player, text = parse_listed(line)
        if not player:
            sender = senders.stamped_sender(line) or sender
            player = sender or senders.named_sender(line)
        for pasted, lead in results_with_leads(text):
            if senders.is_json(text):
                raise BadInput(
                    f"{source.name} looks like a chat's export",
                    "choose one, as in: wordle-chat FILE | awk -F'\\t' '$1 == \"NAME\"'",
                )
            yield player, pasted, lead


def _check_one_player(players: set[str], source: Source) -> None:
    if len(players) <= 1:
        return
    names = [quoted(name) for name in sorted(players)[:NAMES_SHOWN]]
    if len(players) > NAMES_SHOWN:
        names.append("...")
    fault = f"{source.name} has results of {len(players)} players: {', '.join(names)}"
    raise BadInput(fault, "choose one, as in: wordle-chat FILE | awk -F'\\t' '$1 == \"NAME\"'")


def _entry_of(pasted: Pasted) -> Entry:
    if not 1 <= pasted.turns <= MAX_TURNS:
        raise BadInput(f"{quoted(pasted.text)}: a game has 1 to {MAX_TURNS:,} turns")
    mode = HARD if pasted.hard else NORMAL
    puzzle = shared_puzzle(pasted.day, pasted.is_own)
    return entry_of_result(puzzle, mode, pasted.turns, pasted.guesses)


def _note_skipped(source: Source, results: list[str], reason: str) -> None:
    if results:
        source.note(f"skipping {first_of(quoted(results[0]), len(results), 'result')}: {reason}")
