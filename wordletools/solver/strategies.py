"""The one table of strategies: which module of players/ plays each, and what it allows."""

from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.game import lists
from wordletools.game.rules import Rules


class Strategy(NamedTuple):
    name: str
    module: str  # it has a class `Player`, and is imported only when it is used
    takes_odds: bool = False
    takes_boards: bool = False
    compares: bool = True  # every guess with every answer, so the lists are limited
    is_advice: bool = False  # for people: it expects `likely`, and prefers words that they know
    always_wins: bool = False  # or else has no guess, whichever targets are played
    has_guesses: bool = True  # and not only chances


STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        Strategy("frequency", "frequency", compares=False),
        Strategy("entropy", "measure", takes_odds=True),
        Strategy("expected", "measure"),
        Strategy("minimax", "measure"),
        Strategy("groups", "measure"),
        Strategy("search", "search", takes_odds=True, takes_boards=True, is_advice=True),
        Strategy("optimal", "optimal", takes_odds=True, always_wins=True),
        Strategy("sure", "sure", always_wins=True),
        Strategy("wins", "wins", takes_odds=True),
        Strategy("random", "random", has_guesses=False),
    )
}
SEARCH = STRATEGIES["search"]


def strategy_named(name: str) -> Strategy:
    if not isinstance(name, str) or name not in STRATEGIES:
        raise BadInput(f"the strategy is one of {', '.join(STRATEGIES)}, not {name!r}")
    return STRATEGIES[name]


def check_suits(strategy: Strategy, rules: Rules) -> None:
    """Refuse rules that the strategy cannot play."""
    if rules.has_own_odds and not strategy.takes_odds:
        able = ", ".join(other.name for other in STRATEGIES.values() if other.takes_odds)
        raise BadInput(f"{strategy.name} takes no odds and no past answers; these do: {able}")
    if rules.boards > 1 and not strategy.takes_boards:
        raise BadInput(f"{strategy.name} takes one board, not {rules.boards}")
    if strategy.compares:
        lists.check_comparable(len(rules.targets), rules.answers_name)
        lists.check_comparable(len(rules.guesses), rules.guesses_name)
