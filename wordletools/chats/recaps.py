"""Which puzzle each of Discord's recaps is of. It has no number, and its date may be off."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from wordletools.chats.message import Recap

# The world's time zones keep a puzzle open for 50 hours, so a recap can be a day early or late.
SKEW = 1
# What a pasted result weighs against the date of one recap. Two games often have one score by
# chance, but one game seldom has two scores.
AGREEING = 8  # enough to anchor a week
DISAGREEING = -40

Guesses = dict[str, int | None]  # of each player
Run = dict[Recap, int]  # recaps that follow from each other, with the puzzles since the first


def puzzles_of_recaps(
    recaps: Mapping[Recap, Guesses], pasted: Mapping[int, Guesses]
) -> Iterator[tuple[Recap, int]]:
    """Each recap with its puzzle, given the scores in it and those pasted for each puzzle."""
    for run in _runs(recaps):
        first = _first_puzzle(run, recaps, pasted)
        for recap, place in run.items():
            yield recap, first + place


def _runs(recaps: Iterable[Recap]) -> list[Run]:
    runs: list[Run] = []
    previous = None
    for recap in sorted(recaps, key=lambda recap: (recap.channel, recap.timestamp)):
        step = previous and _puzzles_between(previous, recap)
        if previous and step is not None:
            runs[-1][recap] = runs[-1][previous] + step
        else:
            runs.append({recap: 0})
        previous = recap
    return runs


def _puzzles_between(earlier: Recap, later: Recap) -> int | None:
    """How many puzzles later the next recap is, or None if its streak does not tell."""
    if earlier.channel != later.channel or earlier.streak is None or later.streak is None:
        return None
    days = later.puzzle - earlier.puzzle
    if 0 in (earlier.streak, later.streak):  # a day that nobody won has no count
        return 1 if days <= 1 else None
    step = later.streak - earlier.streak
    is_repeat = step == days == 0
    is_same_streak = step > 0 and abs(step - days) <= 2 * SKEW
    return step if is_repeat or is_same_streak else None


def _first_puzzle(run: Run, recaps: Mapping[Recap, Guesses], pasted: Mapping[int, Guesses]) -> int:
    """The puzzle at which a run starts: by its dates, unless pasted results outweigh them."""
    by_date = Counter(recap.puzzle - place for recap, place in run.items())
    # In a tie, take the later puzzle: the first player to open the app is more often ahead.
    usual = max(by_date, key=lambda first: (by_date[first], first))

    support = {}
    for first in usual, usual + SKEW, usual - SKEW:
        weights = [
            AGREEING if recaps[recap][player] == guesses else DISAGREEING
            for recap, place in run.items()
            for player, guesses in pasted.get(first + place, {}).items()
            if player in recaps[recap]
        ]
        if first == usual or AGREEING in weights:
            support[first] = by_date[first] + sum(weights)
    return max(support, key=support.__getitem__)
