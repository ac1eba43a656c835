"""How advice keeps a sure win where its own search cannot find one: it asks the search of `sure`.

That ignores the mean, so among traps it gets much further. It may use obscure words.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from wordletools.engine.position import Position
from wordletools.engine.probes import lean_table
from wordletools.engine.sure import Sure, winning_guesses
from wordletools.engine.traps import families_of
from wordletools.engine.workers import Workers
from wordletools.solver.chooser import Chooser
from wordletools.terms import Word

# To find any win. Perch after `--hard stare wwwmm` takes 33,000. They last a few seconds,
# which is the wait wherever the question stays open. `--strict arose wmwwm` would need 80,000.
SPLITS = 36_000
CHOOSY_SPLITS = 6000  # for each hope, and to find known words. With fewer, more are obscure
SLOW_FROM = 1500  # candidates: with each so many, a split takes about as long again
SPLIT_WORK = 150  # the steps of a Budget that take as long as a split
WINNERS = 4  # known words to choose from. One would be as safe, but may take more guesses


def safe_guesses(chooser: Chooser, position: Position, hopes: Sequence[Word]) -> list[Word]:
    """Guesses after which every game is won in time, as far as they can be found.

    They are some of the `hopes`, or else a few known words, or else one obscure word.
    """
    if position.turns < 3:  # with two turns, the searches of advice miss nothing
        return []
    alike = position._replace(candidates=_largest_families_first(position.candidates), weights=())
    search = Sure(lean_table(alike, chooser.all_probes))
    slowness = 1 + len(position.candidates) / SLOW_FROM

    def grant(splits: int) -> None:
        affordable = min(splits, chooser.work_left // SPLIT_WORK)
        search.most_splits = search.splits + int(affordable / slowness)

    safe = []
    for word in hopes:
        grant(CHOOSY_SPLITS)
        if search.wins_after(position.key, word):
            safe.append(word)
    if not safe:
        grant(SPLITS)
        safe = list(islice(winning_guesses(search, position.key, Workers()), 1))
        if safe:
            grant(CHOOSY_SPLITS)
            obscure = chooser.legal.difference(position.candidates, chooser.probes.words)
            known = islice(winning_guesses(search, position.key, Workers(), obscure), WINNERS)
            safe = sorted({*safe, *known} - obscure) or safe
    chooser.work_left -= int(search.splits * slowness * SPLIT_WORK)
    return safe


def _largest_families_first(words: Sequence[Word]) -> list[Word]:
    """Traps are sought among the first words, so this order finds smaller ones, and sooner."""
    kin: Counter[Word] = Counter()
    for family in families_of(words):
        kin.update(dict.fromkeys(family, len(family)))
    return sorted(sorted(words), key=kin.__getitem__, reverse=True)
