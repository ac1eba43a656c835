"""A group's scores side by side: ranked, or day by day in a sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from wordletools.record.puzzles import Puzzle
from wordletools.record.scorebook import puzzles_of
from wordletools.record.statistics import Scores, tally
from wordletools.terms import NO_WIN

LOSS_GUESSES = 7  # the guesses that a loss counts
REGULAR_SHARE = 3  # a regular plays at least one puzzle in so many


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


def sheet(players: Mapping[str, Scores]) -> Iterator[list[str]]:
    """A table with a heading, a row for each puzzle and a column for each player."""
    names = sorted(players, key=lambda name: (name.casefold(), name))
    yield ["date", *names]
    for puzzle in puzzles_of(players):
        yield [str(puzzle.day), *(_cell(players[name], puzzle) for name in names)]


def _cell(scores: Scores, puzzle: Puzzle) -> str:
    if puzzle not in scores:
        return ""
    return str(scores[puzzle] or NO_WIN)
