"""Scorebook: who scored what, gathered from records, histories, sheets and pasted results."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from wordletools.formats.structured import refuse_json_or_yaml
from wordletools.formats.text import Source, numbered_lines, peek, read_blocks
from wordletools.record.entry import OPEN, SIGNATURE, Entry
from wordletools.record.lines import damage_note, parse_entries
from wordletools.record.puzzles import Puzzle
from wordletools.record.selection import Selection
from wordletools.record.standing import contenders, latest_totals
from wordletools.record.statistics import Scores

Score = tuple[str, Puzzle, int | None]  # a player's guesses at a puzzle; None for a loss

NOBODY = ""  # the player of a record, and of a result that names none
LISTED_RESULT = r".*\tWordle .*/\d"  # a line of wordle-chat
FOR_A_GROUP = "for a group, use: wordle-chat FILE | wordle-stats --players"


class Scorebook:
    """Gathers one score for each player and puzzle: the first that it is given.

    Unless it is `by_player`, every score goes to NOBODY. Add everything, then `close` it.
    """

    def __init__(self, selection: Selection, by_player: bool) -> None:
        self.selection = selection  # once the book is closed, it has dates in place of `days`
        self.players: defaultdict[str, Scores] = defaultdict(dict)
        self.disputed: set[tuple[Puzzle, str]] = set()  # where a player's second score differed
        self.disputed_in_record: set[Puzzle] = set()  # where both were lines of a record
        self.totals: Entry | None = None  # those that count, once the book is closed
        self.left_out = 0  # rows of tables, each of which has had a note
        self._by_player = by_player
        # A later line, even in another file, may correct an entry. So all wait until the end.
        self._entries: dict[Puzzle, list[Entry]] = {}
        self._before: list[Score] = []  # other scores that came before any entry of their puzzle
        self._after: list[Score] = []

    def read(self, source: Source) -> None:
        """Add the games in any text: a record, a history or sheet, a chat's lines, or results."""
        blocks = read_blocks(source, SIGNATURE.encode())
        start, blocks = peek(blocks)
        imported = None
        if SIGNATURE not in start and not re.match(LISTED_RESULT, start):
            from wordletools.record.imported import import_games  # a record or a chat needs none

            imported = import_games(start, blocks, source, self._by_player)
        if imported:
            self.left_out += imported.left_out
            scores = [(*key, entry.guesses) for key, entry in imported.entries.items()]
        else:
            scores = self._shared_scores(self._text_of(blocks, source), source)
            if start.strip() and SIGNATURE not in start:
                _check_is_of_results(start, bool(scores), source)
        for player, puzzle, guesses in scores:
            if self.selection.takes(puzzle):
                waiting = self._after if puzzle in self._entries else self._before
                waiting.append((player if self._by_player else NOBODY, puzzle, guesses))
        named = {player for player, _, _ in scores} - {NOBODY}
        if len(named) > 1 and not self._by_player:
            fault = f"{source.name} has results of {len(named)} players, which are read as one's"
            source.note(
                fault, "see --players" if imported else f"{FOR_A_GROUP}, or grep -w for one player"
            )

    def _shared_scores(self, lines: Iterator[str], source: Source) -> list[Score]:
        first = next(lines, None)
        if first is None:
            return []  # a record alone starts faster without the readers of chats
        from wordletools.record.pasted import puzzle_of, read_shares

        shares = read_shares(chain([first], lines), source)
        # Our own share line stands for a game that is in the record, unless it is a friend's.
        return [
            (share.player, puzzle_of(share.result), share.result.guesses)
            for share in shares
            if share.player or not share.result.is_own
        ]

    def _text_of(self, blocks: Iterable[str], source: Source) -> Iterator[str]:
        """The lines that are not of a record. Those that are get added on the way."""
        damaged = []
        for number, line in numbered_lines(blocks):
            if SIGNATURE in line:
                entries = parse_entries(line)
                if None in entries:
                    damaged.append(number)
                self.add_entries(filter(None, entries))
            else:
                yield line
        if damaged:
            source.note(damage_note(source.name, damaged))

    def add_entries(self, entries: Iterable[Entry]) -> None:
        """Add entries of a record. Unfinished ones are skipped, unless they replace another."""
        for entry in entries:
            if (entry.state != OPEN or entry.replaces) and self.selection.takes(entry.puzzle):
                self._entries.setdefault(entry.puzzle, []).append(entry)

    def close(self) -> None:
        """Count the entries that stand and the other scores, of the selection's last days."""
        self.totals = latest_totals(chain.from_iterable(self._entries.values()))
        standing = []
        differing = []
        for puzzle, entries in self._entries.items():
            rivals = [entry for entry in contenders(entries) if entry.state != OPEN]
            if rivals and rivals[0].is_finished:
                standing.append((NOBODY, puzzle, rivals[0].guesses))
            if len({(entry.guesses, entry.totals) for entry in rivals}) > 1:
                differing.append(puzzle)
        scores = self._before + standing + self._after
        counting = [puzzle for player, puzzle, _ in scores if player or not self._by_player]
        self.selection = self.selection.settled(counting)
        for player, puzzle, guesses in scores:
            if not self.selection.takes(puzzle):
                continue
            if self.players[player].setdefault(puzzle, guesses) != guesses:
                self.disputed.add((puzzle, player))
        self.disputed_in_record = set(filter(self.selection.takes, differing))


def _check_is_of_results(start: str, has_results: bool, source: Source) -> None:
    """Speak up if a text is not what its reader may take it for."""
    from wordletools.formats.results import is_json  # slow to load

    if not has_results:
        refuse_json_or_yaml(start, source.name)
        lack = "no game, and no result such as 'Wordle 1,005 4/6'"
        source.note(f"{source.name} holds {lack}", FOR_A_GROUP)
    elif any(map(is_json, start.split("\n"))):
        doubt = f"{source.name} looks like a chat's export, and is read as one player's"
        source.note(doubt, FOR_A_GROUP)


def puzzles_of(players: Mapping[str, Scores]) -> list[Puzzle]:
    """The puzzles that anyone played, by date."""
    return sorted({puzzle for scores in players.values() for puzzle in scores})
