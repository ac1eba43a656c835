"""`random`: the exact chances of a player who guesses any candidate, each as likely as the next.

The chance that a game comes to a set of candidates is the same whichever of them is the answer.
So one number for each set is enough. A set of four that is reached with chance 1/2 gives each of
its words a chance of 1/8 to be won on that turn, and hands 1/8 on to each part of each guess.
"""

from collections import defaultdict
from collections.abc import Sequence

from wordletools.engine.facts import Alphabet, Facts
from wordletools.terms import Word

MAX_WAITING = 300_000  # sets of one turn; more are followed to their end first, to save memory

Sets = defaultdict[tuple[Facts, ...], float]  # each as its words' facts, with its chance
WinChances = defaultdict[int, defaultdict[Facts, float]]  # by the turn and the answer, the chance


def chances(candidates: Sequence[Word], alphabet: Alphabet) -> dict[Word, dict[int, float]]:
    """For each answer, the chance of each number of guesses from here."""
    word_of = {alphabet[word]: word for word in candidates}
    wins: WinChances = defaultdict(lambda: defaultdict(float))
    _follow(defaultdict(float, {tuple(word_of): 1.0}), 1, wins)
    found: dict[Word, dict[int, float]] = {word: {} for word in candidates}
    for turn, by_answer in wins.items():
        for answer, chance in by_answer.items():
            found[word_of[answer]][turn] = chance
    return found


def _follow(sets: Sets, turn: int, wins: WinChances) -> None:
    """Play every game on from these sets, which are reached at this turn."""
    while sets:
        later: Sets = defaultdict(float)
        for members, chance in sets.items():
            _guess_each(members, chance / len(members), wins[turn], later)
            if len(later) > MAX_WAITING:
                _follow(later, turn + 1, wins)
                later.clear()
        sets = later
        turn += 1


def _guess_each(
    members: tuple[Facts, ...], chance: float, won: defaultdict[Facts, float], later: Sets
) -> None:
    for guess in members:
        won[guess] += chance
        parts = defaultdict(list)
        for answer in members:
            parts[guess & answer].append(answer)
        del parts[guess]  # only the guess itself shares all its facts
        for part in parts.values():
            later[tuple(part)] += chance
