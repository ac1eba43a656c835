"""Playing a strategy against many answers. Games share their positions, and each is solved once."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from wordletools.solver.players.base import BasePlayer
from wordletools.solver.setting import Position, Setting
from wordletools.terms import Word

Guesses = tuple[Word, ...]  # of one game, ending in the answer

LONG_PROOF = 400  # candidates; such a position has work enough for all the workers


class Branch(NamedTuple):
    """The games that have come the same way."""

    so_far: Guesses
    position: Position
    targets: list[Word]


def branches_after(setting: Setting, first: Branch, opening: Sequence[Word]) -> list[Branch]:
    """Where some fixed guesses lead, smallest first. The games that those win are left out."""
    branches = [first]
    for guess in opening:
        branches = [child for branch in branches for child in _children(setting, branch, guess)]
    return sorted(branches, key=lambda branch: len(branch.position.candidates))


def _children(setting: Setting, branch: Branch, guess: Word) -> Iterator[Branch]:
    so_far, position, targets = branch
    left = setting.alphabet.split(position.candidates, guess)
    hidden = left
    if targets != position.candidates:
        hidden = setting.alphabet.split(targets, guess)
    for shown, words in hidden.items():
        if words != [guess]:
            after = setting.advance(position, guess, shown, left.get(shown, []))
            yield Branch((*so_far, guess), after, words)


def play(
    player: BasePlayer, start: Position, opening: Sequence[Word], targets: Sequence[Word]
) -> list[Guesses] | None:
    """A game for each target, in their order; or None if the strategy must always win and cannot.

    Every target must fit the start, and be in one of the pools.
    """
    setting = player.setting
    hidden = list(targets)
    if setting.strategy.always_wins:  # a proof covers every answer, whichever are played
        hidden = list(dict.fromkeys([*targets, *start.candidates]))
        turns_left = max(0, setting.rules.turns - start.played)
        if any(late in start.candidates for late in opening[turns_left:]):
            return None
    # With the smallest first, an impossible group shows before time goes on a large one.
    branches = branches_after(setting, Branch((), start, hidden), opening)
    shared = [branch for branch in branches if not _is_long(setting, branch)]
    games = {guess: tuple(opening[:turn]) for turn, guess in enumerate(opening, 1)}

    def finish(branch: Branch) -> list[Guesses] | None:
        return _finish(player, branch)

    with closing(player.workers.spread(finish, shared)) as results:
        for played in chain(results, map(finish, branches[len(shared) :])):
            if played is None:
                return None
            games.update((game[-1], game) for game in played)
            player.workers.report("games", min(len(games), len(hidden)), len(hidden))
    return [games[target] for target in targets]


def _is_long(setting: Setting, branch: Branch) -> bool:
    return setting.strategy.always_wins and len(branch.position.candidates) >= LONG_PROOF


def _finish(player: BasePlayer, first: Branch) -> list[Guesses] | None:
    games = []
    waiting = [first]
    while waiting:
        branch = waiting.pop()
        guess = _next_guess(player, branch.position)
        if guess is None:
            return None
        if guess in branch.targets:
            games.append((*branch.so_far, guess))
        if branch.targets != [guess]:
            waiting += _children(player.setting, branch, guess)
    return games


def _next_guess(player: BasePlayer, position: Position) -> Word | None:
    setting = player.setting
    if len(position.candidates) == 1 and position.played < setting.rules.turns:
        return position.candidates[0]
    guess = player.best(position)
    if guess is None and position.pool > setting.first_pool:
        # A proof promises nothing for a word outside its list, and that game must still end.
        [(guess, _)] = player.by_search(position, 1)
    return guess


def play_boards(
    player: BasePlayer, opening: Sequence[Word], targets: Sequence[Sequence[Word]]
) -> list[Guesses]:
    """A game for each set of answers, to its last win."""
    setting = player.setting
    alphabet = setting.alphabet
    start = setting.start()
    after_opener = alphabet.split(start.candidates, opening[0])

    def after(position: Position, guess: Word, answer: Word) -> Position:
        shown = alphabet[guess] & alphabet[answer]
        groups = alphabet.split(position.candidates, guess) if position.played else after_opener
        return setting.advance(position, guess, shown, groups.get(shown, []))

    def game(answers: Sequence[Word]) -> Guesses:
        guesses: list[Word] = []
        open_boards = dict.fromkeys(answers, start)
        while open_boards:
            if len(guesses) < len(opening):
                guess = opening[len(guesses)]
            else:
                [(guess, _)] = player.rank_boards(list(open_boards.values()), 1).choices
            guesses.append(guess)
            open_boards.pop(guess, None)
            open_boards = {answer: after(at, guess, answer) for answer, at in open_boards.items()}
        return tuple(guesses)

    games: list[Guesses] = []
    with closing(player.workers.spread(game, targets)) as results:
        for guesses in results:
            games.append(guesses)
            player.workers.report("games", len(games), len(targets))
    return games
