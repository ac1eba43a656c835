"""The guesses that the assistant offers."""

from typing import NamedTuple

from wordletools.game.game import Game
from wordletools.solver.solver import Solver
from wordletools.solver.standing import standing
from wordletools.terms import Word

ENDGAME = 2  # with no more words left, any other guess only wastes a chance to win


class Offer(NamedTuple):
    words: list[Word]  # best first, and never none
    scores: dict[Word, float]  # empty, unless they were asked for
    is_second_best: bool  # the strategy found no sure win, so these come from `search`


def offer(solver: Solver, game: Game, count: int, with_scores: bool) -> Offer:
    """Up to `count` guesses. Of one or two last words, just those."""
    setting = solver.player(game).setting
    position, *other_boards = standing(setting, game).positions.values()
    is_endgame = not other_boards and len(position.candidates) <= ENDGAME
    if is_endgame:
        count = min(count, len(position.candidates))

    words, scores, _ = solver.advise(game, count, with_scores)
    is_second_best = not words
    if is_second_best:
        choices = solver.player(game).by_search(position, count)
        words = [word for word, _ in choices]
        scores = [score for _, score in choices]
    scored = dict(zip(words, scores, strict=True)) if with_scores else {}

    if is_endgame:
        advised = [word for word in words if word in position.candidates]
        others = [word for word in position.candidates if word not in advised]
        words = [*advised, *others][:count]
    return Offer(words, scored, is_second_best)
