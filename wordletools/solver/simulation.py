"""Playing a strategy against many answers. Games share their positions, and each is solved once."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain

from wordletools.solver.bits.index import split
from wordletools.solver.player import Position, Solver
from wordletools.solver.strategies import SEARCH
from wordletools.terms import Word

Guesses = tuple[Word, ...]  # of one game, ending in the answer
Branch = tuple[
    Guesses, Position, list[Word]
]  # the guesses so far, where they lead, and the targets there

LONG_PROOF = 400  # candidates; such a position has work enough for all the workers


def play(
    solver: Solver, start: Position, opening: Sequence[Word], targets: Sequence[Word]
) -> list[Guesses] | None:
    """A game per target, in their order, or None if `optimal` cannot always win after this opening.

    Every target must fit the start, and be in one of the solver's lists.
    """
    proving = solver.setting.strategy.proves
    # A proof covers every answer, whichever are played.
    hidden = list(dict.fromkeys([*targets, *start.candidates])) if proving else list(targets)
    branches: list[Branch] = [((), start, hidden)]
    for guess in opening:
        branches = [child for branch in branches for child in _branches(solver, branch, guess)]
    # Smallest first: an impossible group then shows before time goes on a large one.
    branches.sort(key=lambda branch: len(branch[1].candidates))
    light = [branch for branch in branches if not proving or len(branch[1].candidates) < LONG_PROOF]
    games = {guess: tuple(opening[:turn]) for turn, guess in enumerate(opening, 1)}
    if proving and not set(opening[max(0, solver.setting.turns - start.played) :]).isdisjoint(
        start.candidates
    ):
        return None

    def finish(branch: Branch) -> list[Guesses] | None:
        return _finish(solver, branch)

    with closing(solver.workers.spread(finish, light)) as shared:
        for played in chain(shared, map(finish, branches[len(light) :])):
            if played is None:
                return None
            games.update((game[-1], game) for game in played)
            solver.workers.report("games", min(len(games), len(hidden)), len(hidden))
    return [games[target] for target in targets]


def _finish(solver: Solver, first: Branch) -> list[Guesses] | None:
    games, waiting = [], [first]
    while waiting:
        so_far, position, targets = branch = waiting.pop()
        if (guess := _next_guess(solver, position)) is None:
            return None
        if guess in targets:
            games.append((*so_far, guess))
        if targets != [guess]:
            waiting += _branches(solver, branch, guess)
    return games


def _next_guess(solver: Solver, position: Position) -> Word | None:
    if len(position.candidates) == 1 and position.played < solver.setting.turns:
        return position.candidates[0]
    # A proof promises nothing for a word outside its list, and that game must still end.
    return solver.guess(position) or (solver.guess(position, SEARCH) if position.source else None)


def _branches(solver: Solver, branch: Branch, guess: Word) -> Iterator[Branch]:
    so_far, position, targets = branch
    left = split(position.candidates, guess, solver.alphabet)
    hidden = left if targets == position.candidates else split(targets, guess, solver.alphabet)
    for shown, words in hidden.items():
        if words != [guess]:
            after = solver.advance(position, guess, shown, left.get(shown, []))
            assert after, "a target fits its own replies"
            yield (*so_far, guess), after, words


def play_boards(
    solver: Solver, opening: Sequence[Word], targets: Sequence[Sequence[Word]]
) -> list[Guesses]:
    """A game for each set of answers, to its last win."""
    from wordletools.solver.boards import Boards

    boards, start, alphabet = Boards(solver), solver.start(), solver.alphabet
    first = split(start.candidates, opening[0], alphabet)

    def after(position: Position, guess: Word, answer: Word) -> Position:
        shown = alphabet[guess] & alphabet[answer]
        left = split(position.candidates, guess, alphabet) if position.played else first
        found = solver.advance(position, guess, shown, left.get(shown, []))
        assert found, "a target fits its own replies"
        return found

    def game(answers: Sequence[Word]) -> Guesses:
        guesses: list[Word] = []
        live = dict.fromkeys(answers, start)
        while live:
            guess = (
                opening[len(guesses)]
                if opening[len(guesses) :]
                else boards.rank(list(live.values()))[0][0]
            )
            live = {
                answer: after(position, guess, answer)
                for answer, position in live.items()
                if answer != guess
            }
            guesses.append(guess)
        return tuple(guesses)

    games: list[Guesses] = []
    with closing(solver.workers.spread(game, targets)) as played:
        for each in played:
            games.append(each)
            solver.workers.report("games", len(games), len(targets))
    return games
