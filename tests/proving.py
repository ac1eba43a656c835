"""What the tests of the searches share: games, tables, choosers and lowered thresholds."""

import pytest
from support import partition

from wordletools import Game, NoAnswer, Rules, Solver
from wordletools.engine import fewest, floors, probes, supersets, sure, table, traps
from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.workers import Workers
from wordletools.solver.chooser import Chooser
from wordletools.solver.strategies import STRATEGIES
from wordletools.terms import MODES

SEEDS = range(30)
every_mode = pytest.mark.parametrize("mode", MODES)
with_and_without_odds = pytest.mark.parametrize("has_odds", [False, True])

# These bring the cuts that only large lists meet down to the size of the small ones.
EAGER = [
    (floors, "SMALL", 3),
    (floors, "SMALL_IF_REQUIRED", 3),
    (floors, "FAMILY", 2),
    (probes, "NARROWED", 2),
    (probes, "PRUNED", 3),
    (fewest, "SIFTED", 1),
    (table, "SHARED_FROM", 6),
    (sure, "COUNTED", 5),
    (traps, "LEAST_CORE", 3),
    (traps, "LEAST_TURNS", 2),
    (traps, "FILES_PAY", 0),
]
CRAMPED = [
    (table, "MAX_PAIRED", 6),
    (table, "MAX_BYTES", 3000),
    (table, "MAX_LISTED", 6),
    (fewest, "OWN_TABLE", 4),
    (fewest, "MAX_BYTES", 3000),
    (sure, "OWN_TABLE", 4),
    (sure, "HUGE_TABLE", 6),
    (sure, "CHEAP_FAILURE", 2),
    (sure, "WIDTHS", (1, 2)),
    (traps, "MAX_TRAPS", 3),
]
WIDE = [(table, "WIDE", range(5, 1000)), (supersets, "LARGE_PART", 5)]
THRESHOLDS = {
    "usual": [],
    "eager": EAGER,
    "cramped": EAGER + CRAMPED,
    "wide": EAGER + CRAMPED + WIDE,
}


def chooser_of(*lists, by="search", **rules):
    return Chooser(Rules(*lists, **rules), STRATEGIES[by], Workers())


def game_of(truth, mode, turns, has_odds=False):
    lists = {"odds": truth.odds} if has_odds else {"answers": sorted(truth.answers)}
    return Game(Rules(guesses=sorted(truth.guesses), mode=mode, turns=turns, **lists))


def ranking(by, game, count):
    try:
        return Solver(by).rank(game, count)
    except NoAnswer:
        return []


def tree_after(by, game, opener):
    """The strategy, once the referee finds no fault in it. None if there is no sure win."""
    try:
        tree = Solver(by).play(game, opener)
    except NoAnswer:
        return None
    assert tree.faults(game.rules) == []
    return tree


def useful(truth, by_guess):
    """Less the guesses that tell nothing, which are never offered."""
    return {
        word: value for word, value in by_guess.items() if len(partition(truth.answers, word)) > 1
    }


def table_of(truth, mode, has_odds=False):
    """A puzzle as the searches see it."""
    words = sorted(truth.answers, key=lambda word: (-truth.odds[word], word))
    weights = [truth.odds[word] for word in words] if has_odds else ()
    guesses = Index(sorted(truth.guesses), Alphabet(len(words[0]), mode))
    return table.Table(words, guesses, weights=weights)
