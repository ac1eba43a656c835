"""Statistics: who scored what, what one player's scores add up to, and a group's leaderboard.

A puzzle of today or later is *open*: whoever has not played it still can, so it is not missed and
ends no streak.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from itertools import chain
from typing import NamedTuple

from wordletools.formats.text import Source, read_lines
from wordletools.record.entry import SIGNATURE, Entry
from wordletools.record.lines import damage_note, parse_entries
from wordletools.record.puzzles import Puzzle, Selection, latest_day
from wordletools.record.standing import contenders

Scores = dict[Puzzle, int | None]  # one player's guesses for each puzzle; None for a loss

NOBODY = ""  # the player of a record, and of a result that names none
LOSS_GUESSES = 7  # the guesses that a loss counts in a leaderboard
REGULAR_SHARE = 3  # a regular plays at least one puzzle in so many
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
        self._by_player = by_player
        # A later line, even in another file, may correct an entry. So entries wait until the
        # end, and so do the results that must count after them.
        self._entries: dict[Puzzle, list[Entry]] = {}
        self._waiting: list[tuple[Puzzle, int | None]] = []

    def read(self, source: Source) -> None:
        """Add the games in any text: the lines of a record or of a chat, and pasted results."""
        kinds: set[str] = set()
        lines = self._text_of(source, kinds)
        first = next(lines, None)
        if first is None:
            return  # a record alone starts faster without the readers of chats
        from wordletools.record.pasted import puzzle_of, read_shares

        players = set()
        for player, result, _, _ in read_shares(chain([first], lines), source):
            # Our own share line stands for a game that is in the record, unless it is a friend's.
            if player or not result.is_own:
                players.add(player)
                self._add_result(player, puzzle_of(result), result.guesses)
        named = players - {NOBODY}
        if kinds and "entries" not in kinds and not players:
            lack = "no game, and no result such as 'Wordle 1,005 4/6'"
            source.note(f"{source.name} holds {lack}", FOR_A_GROUP)
        elif "json" in kinds:
            source.note(
                f"{source.name} looks like a chat's export, and is read as one player's",
                FOR_A_GROUP,
            )
        elif len(named) > 1 and not self._by_player:
            fault = f"{source.name} has results of {len(named)} players, which are read as one's"
            source.note(fault, f"{FOR_A_GROUP}, or grep -w for one player")

    def _text_of(self, source: Source, kinds: set[str]) -> Iterator[str]:
        """The lines that are not of a record. Those that are get added on the way.

        `kinds` learns what the source holds: entries, JSON or other text.
        """
        from wordletools.formats.results import is_json

        damaged = []
        for number, line in read_lines(source, SIGNATURE.encode()):
            if SIGNATURE in line:
                kinds.add("entries")
                entries = parse_entries(line)
                if None in entries:
                    damaged.append(number)
                self.add_entries(filter(None, entries))
                continue
            if line.strip():
                kinds.add("json" if '"' in line and is_json(line) else "text")
            yield line
        if damaged:
            source.note(damage_note(source.name, damaged))

    def add_entries(self, entries: Iterable[Entry]) -> None:
        """Add entries of a record. Unfinished ones are skipped, unless they replace another."""
        for entry in entries:
            if (entry.is_finished or entry.replaces) and self.selection.takes(entry.puzzle):
                self._entries.setdefault(entry.puzzle, []).append(entry)

    def _add_result(self, player: str, puzzle: Puzzle, guesses: int | None) -> None:
        if not self.selection.takes(puzzle):
            return
        if not self._by_player:
            player = NOBODY
        if player == NOBODY and puzzle in self._entries:
            self._waiting.append((puzzle, guesses))
        else:
            self._count(player, puzzle, guesses)

    def close(self) -> None:
        """Count the entries that stand, and keep only the selection's last days."""
        for puzzle, entries in self._entries.items():
            scores = [game.guesses for game in contenders(entries) if game.is_finished]
            if scores:
                self._count(NOBODY, puzzle, scores[0])
            if len(set(scores)) > 1:
                self.disputed_in_record.add(puzzle)
        for puzzle, guesses in self._waiting:
            self._count(NOBODY, puzzle, guesses)
        if self.selection.days:
            self._keep_last_days()

    def _count(self, player: str, puzzle: Puzzle, guesses: int | None) -> None:
        first = self.players[player].setdefault(puzzle, guesses)
        if first != guesses:
            self.disputed.add((puzzle, player))

    def _keep_last_days(self) -> None:
        counting = [name for name in self.players if name or not self._by_player]
        self.selection = self.selection.settled([max(self.players[name]) for name in counting])
        recent = set(filter(self.selection.takes, puzzles_of(self.players)))
        self.disputed = {(puzzle, name) for puzzle, name in self.disputed if puzzle in recent}
        self.disputed_in_record &= recent
        for name, scores in list(self.players.items()):
            self.players[name] = {puzzle: scores[puzzle] for puzzle in scores if puzzle in recent}
            if not self.players[name]:
                del self.players[name]


# One player.


class Streak(NamedTuple):
    """The runs of one series: its puzzles that were won on consecutive dates."""

    series: str
    current: int  # the run that ends at the latest puzzle; 0 if that was lost
    best: int
    latest: date

    def has_lapsed(self, today: date) -> bool:
        """Whether a day has been skipped since. Today's puzzle can still be played."""
        return self.current > 0 and (today - self.latest).days > 1


class Tally(NamedTuple):
    """What one player's scores add up to."""

    played: int
    distribution: dict[int, int]  # wins by their number of guesses
    streaks: list[Streak]  # one for each series; first the longest of those played last

    @property
    def won(self) -> int:
        return sum(self.distribution.values())

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def guesses(self) -> int:
        """Over all the wins."""
        return sum(length * count for length, count in self.distribution.items())

    @property
    def mean(self) -> float | None:
        """Of the wins."""
        if not self.won:
            return None
        return self.guesses / self.won

    @property
    def streak(self) -> int:
        """The run that ends at the latest puzzle of any series."""
        if not self.streaks:
            return 0
        return self.streaks[0].current

    @property
    def best_streak(self) -> int:
        return max((streak.best for streak in self.streaks), default=0)


def tally(scores: Scores) -> Tally:
    """Sum up one player's scores. A day later than tomorrow is in no streak."""
    last_day = latest_day()
    wins = Counter(guesses for guesses in scores.values() if guesses)
    outcomes: defaultdict[str, dict[date, bool]] = defaultdict(dict)
    for puzzle, guesses in scores.items():
        if puzzle.is_daily and puzzle.day <= last_day:
            outcomes[puzzle.name][puzzle.day] = guesses is not None
    streaks = [_streak(series, outcomes[series]) for series in sorted(outcomes)]
    streaks.sort(key=lambda streak: (streak.latest, streak.current), reverse=True)
    return Tally(len(scores), dict(sorted(wins.items())), streaks)


def _streak(series: str, was_won: dict[date, bool]) -> Streak:
    run = 0
    best = 0
    previous = date.min
    yesterday = date.today() - timedelta(1)
    for day in sorted(was_won):
        if not was_won[day]:
            run = 0
        elif (day - previous).days == 1 or previous == yesterday:  # today is still open
            run += 1
        else:
            run = 1
        best = max(best, run)
        previous = day
    return Streak(series, run, best, latest=previous)


# A group.


class Place(NamedTuple):
    """A line of the leaderboard. The fields are its columns."""

    player: str
    played: int
    won: int
    mean: float
    streak: int
    best_streak: int
    best_of_day: int  # puzzles on which no one beat this player's win
    missed: int  # puzzles before today's that someone else played, and this player did not

    @property
    def is_regular(self) -> bool:
        puzzles = self.played + self.missed
        return self.played * REGULAR_SHARE >= puzzles


def leaderboard(players: Mapping[str, Scores], missed_cost: int | None = None) -> list[Place]:
    """The lowest mean first. If it has a cost in guesses, a missed puzzle counts in the mean."""
    best = _best_scores(players)
    today = date.today()
    closed = Counter(puzzle.name for puzzle in best if puzzle.day < today)
    places = []
    for player, scores in players.items():
        series = {puzzle.name for puzzle in scores}  # no one misses a game that they do not play
        missed = sum(closed[name] for name in series)
        missed -= sum(puzzle.day < today for puzzle in scores)
        places.append(_place(player, scores, best, missed, missed_cost))
    return sorted(places, key=lambda place: (place.mean, -place.played, place.player))


def _best_scores(players: Mapping[str, Scores]) -> Scores:
    """The fewest guesses for each puzzle that anyone played; None where all lost."""
    best: Scores = {}
    for scores in players.values():
        for puzzle, guesses in scores.items():
            fewest = best.get(puzzle)
            if fewest is None or (guesses and guesses < fewest):
                best[puzzle] = guesses
    return best


def _place(
    player: str, scores: Scores, best: Scores, missed: int, missed_cost: int | None
) -> Place:
    sums = tally(scores)
    total = sums.guesses + LOSS_GUESSES * sums.lost
    puzzles = sums.played
    if missed_cost is not None:
        total += missed_cost * missed
        puzzles += missed
    best_of_day = sum(
        1 for puzzle, guesses in scores.items() if guesses and guesses == best[puzzle]
    )
    return Place(
        player=player,
        played=sums.played,
        won=sums.won,
        mean=total / puzzles,
        streak=sums.streak,
        best_streak=sums.best_streak,
        best_of_day=best_of_day,
        missed=missed,
    )


def with_live_streaks(places: list[Place], players: Mapping[str, Scores]) -> list[Place]:
    """The places, with a streak of 0 for each player who has skipped a day since theirs."""
    latest = max(max(scores).day for scores in players.values())
    today = min(latest, date.today())
    live = []
    for place in places:
        has_lapsed = tally(players[place.player]).streaks[0].has_lapsed(today)
        live.append(place._replace(streak=0) if has_lapsed else place)
    return live


def puzzles_of(players: Mapping[str, Scores]) -> list[Puzzle]:
    """The puzzles that anyone played, by date."""
    return sorted({puzzle for scores in players.values() for puzzle in scores})


def sheet(players: Mapping[str, Scores]) -> Iterator[list[str]]:
    """A table with a heading, a row for each puzzle and a column for each player."""
    names = sorted(players, key=lambda name: (name.casefold(), name))
    yield ["date", *names]
    for puzzle in puzzles_of(players):
        yield [str(puzzle.day), *(_cell(players[name], puzzle) for name in names)]


def _cell(scores: Scores, puzzle: Puzzle) -> str:
    if puzzle not in scores:
        return ""
    return str(scores[puzzle] or "X")
