"""The table of strategies. Each ranks the guesses at a position, and loads only what it needs."""

from collections.abc import Sequence

from wordletools.engine.facts import Index
from wordletools.engine.position import Position
from wordletools.errors import BadInput
from wordletools.game import lists
from wordletools.game.rules import Rules
from wordletools.solver.chooser import Chooser, Strategy
from wordletools.terms import Scored


def _search(chooser: Chooser, position: Position, count: int) -> Scored:
    from wordletools.solver.lookahead import advise

    return advise(chooser, position, count)


def _search_boards(chooser: Chooser, positions: Sequence[Position], count: int) -> Scored:
    from wordletools.solver.boards import advise_boards

    return advise_boards(chooser, positions, count)


def _optimal(chooser: Chooser, position: Position, count: int) -> Scored:
    from wordletools.engine.fewest import fewest_guesses

    return fewest_guesses(position, chooser.probes, count, chooser.workers)


def _sure(chooser: Chooser, position: Position, count: int) -> Scored:
    from wordletools.engine.sure import sure_wins

    return sure_wins(position, chooser.probes, count, chooser.workers)


def _wins(chooser: Chooser, position: Position, count: int) -> Scored:
    from wordletools.engine.wins import most_wins

    if position.turns < 1:  # the game is lost, and is played out by `search`
        return [(word, 0) for word, _ in _search(chooser, position, count)]
    return most_wins(position, chooser.probes, count, chooser.workers)


def _frequency(chooser: Chooser, position: Position, count: int) -> Scored:
    from wordletools.solver.ranking import by_frequency

    return by_frequency(position.candidates)[:count]


def _measure(chooser: Chooser, position: Position, count: int) -> Scored:
    from wordletools.solver.greedy import best_by_measure
    from wordletools.solver.measures import MEASURES

    probes = chooser.probes
    if position.turns == 1:  # a probe cannot win
        probes = Index([], chooser.alphabet)
    return best_by_measure(MEASURES[chooser.strategy.name], position, probes, count)


def _corner(chooser: Chooser, position: Position, count: int) -> Scored:
    from wordletools.solver.cornering import shortest_wins

    return shortest_wins(chooser, position, count)


def _no_guess(chooser: Chooser, position: Position, count: int) -> Scored:
    """`random` and `people` stand for players who guess by chance."""
    name = chooser.strategy.name
    how = " after an opener" if name == "random" else ""
    raise BadInput(f"{name} has no best guess, only chances: play it{how}")


STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        Strategy("frequency", _frequency, compares=False),
        Strategy("entropy", _measure, takes_odds=True),
        Strategy("expected", _measure),
        Strategy("minimax", _measure),
        Strategy("groups", _measure),
        Strategy("search", _search, _search_boards, takes_odds=True, is_advice=True),
        Strategy("optimal", _optimal, takes_odds=True, is_proof=True, always_wins=True),
        Strategy("sure", _sure, always_wins=True),
        Strategy("wins", _wins, takes_odds=True, is_proof=True),
        Strategy("random", _no_guess),
        Strategy("people", _no_guess),
    )
}
GUESSING = [name for name, strategy in STRATEGIES.items() if strategy.rank is not _no_guess]


def strategy_for(name: str, rules: Rules) -> Strategy:
    """The strategy of a name, as it plays under these rules. Refuses rules that it cannot play."""
    strategy = STRATEGIES[name]
    if rules.has_own_odds and not strategy.takes_odds:
        able = ", ".join(other.name for other in STRATEGIES.values() if other.takes_odds)
        raise BadInput(f"{name} takes no odds and no past answers; these do: {able}")
    if rules.boards > 1 and not strategy.rank_boards:
        raise BadInput(f"{name} takes one board, not {rules.boards}")
    if strategy.compares:
        lists.check_comparable(len(rules.answers), rules.answers_name)
        lists.check_comparable(len(rules.guesses), rules.guesses_name)
    if not rules.adversary:
        return strategy
    if name not in ("search", "optimal"):
        raise BadInput(f"the adversary is played by search or optimal, not {name}")
    return strategy._replace(rank=_corner)
