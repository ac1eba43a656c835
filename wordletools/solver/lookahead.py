"""The strategy `search` on one board: the branch and bound on a budget, in well known words.

It wants, in this order, to win in time, to play a word that people know, and to take few guesses.
Up to HUGE candidates, one search weighs all the guesses. With more, a few promising ones are each
*played out*: every group that the guess leaves gets a short search of its own.

Every search is granted so much work, and never so much time, so the advice is the same on every
machine. A million steps of work take about half a second.
"""

from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import islice
from math import fsum, log
from typing import NamedTuple

from wordletools.engine.fewest import Obscurity, Root, Search
from wordletools.engine.position import (
    ENDLESS,
    HALF_LATE,
    LATE,
    Position,
    Totals,
    obvious,
)
from wordletools.engine.probes import Budget, lean_table
from wordletools.engine.table import Table
from wordletools.game.languages import COMMON, FAMILIAR
from wordletools.solver.chooser import Chooser
from wordletools.solver.hasty import hasty_mean
from wordletools.terms import TIE_DIGITS, USUAL_LENGTH, Scored, Word

SHORTLIST = "this is a shortlist, which may skip better guesses"

WIDTH = 30  # guesses to try in each position
ODDS_WIDTH = 12  # under unequal odds, where each takes longer
KNOWN_WORDS_WIDTH = 32  # with known words alone, where each is quicker
KNOWN_WORDS_HARD_WIDTH = 40  # in hard and strict mode, a bound says less about a guess
PLAY_OUT_WIDTH = 4

WORK = 600_000  # to find the best sure win. If there is none, each further search gets half
PATIENCE = 300_000  # of that work, after which a search that has found none gives up
SURE_SPLITS = 2500  # for the search of `sure`, which then has a go
SURE_WINNERS = 6  # of its guesses, among which the quickest is taken
RUNNER_UP_WORK = 55_000  # for each of them
PLAY_OUT_WORK = 100  # for each word of a group

HUGE = 700  # candidates
PROMISING = 4  # guesses that are played out
BY_LETTERS = 400  # guesses, among which those are sought
PLAYED_OUT = 4000  # candidates; after a guess at more, all its groups are estimated

# A group's mean is estimated as start + slope * entropy. Two such lines were fitted to the groups
# of `classic`, and the lower is used.
ESTIMATES = ((1.0, 0.72), (1.4, 0.26))


class Prospect(NamedTuple):
    """What a guess leads to. Less is better."""

    lost: float  # the share of games, as far as that is known
    mean: float  # guesses
    trap: Sequence[Word] = ()  # the largest of its groups in which a game is lost


def advise(chooser: Chooser, position: Position, count: int) -> Scored:
    """The best guesses, each with the guesses that it takes on average."""
    stored = chooser.openers[:count] if chooser.is_start(position) else []
    if not stored:
        return _ranked(chooser, position, count)
    first, *others = [(word, _played_out(chooser, word, position).mean) for word in stored]
    if len(stored) < count:
        found = _ranked(chooser, position, count)
        others += [(word, mean) for word, mean in found if word not in stored]
        chooser.notes.add(SHORTLIST)
    others.sort(key=lambda choice: choice[1])
    return [first, *others][:count]


def _ranked(chooser: Chooser, position: Position, count: int) -> Scored:
    position = _with_turns(position)
    if len(position.candidates) > HUGE:
        return _by_playing_out(chooser, position, count)
    totals = _best(chooser, position)
    if count > 1 and len(position.candidates) > 1:
        # Runners-up get a pass of their own, so that the count never changes the best guess.
        totals += _runners_up(chooser, position, count - 1, best=totals[0][0])
    return [(word, total % LATE / position.weight) for word, total in totals]


def _with_turns(position: Position) -> Position:
    """Once the game is lost, only the guesses are left to count, so it may take all it needs."""
    if position.turns < 1:
        return position._replace(turns=len(position.candidates))
    return position


# One search over all the guesses


def _best(chooser: Chooser, position: Position) -> Totals:
    """The one best guess, with its total."""
    found = _obvious(chooser, position)
    if found:
        return found
    table = lean_table(position, chooser.probes)
    budget = _budget(chooser, position, WORK, PATIENCE)
    found = _search(chooser, position, table, budget, LATE)
    if not found and budget.has_lost_patience:
        found = _any_sure_win(chooser, position, table)
    if found:
        return found
    # No guess was found that is sure to win, so it settles for losing the fewest games.
    found = _search(chooser, position, table, _budget(chooser, position, WORK // 2), ENDLESS)
    [(_, total)] = found
    if chooser.keeps_to_known_words and total > HALF_LATE:
        return _with_any_word(chooser, position, lost=total // LATE) or found
    return found


def _any_sure_win(chooser: Chooser, position: Position, table: Table) -> Totals:
    """Among traps, the search of `sure` finds a win far sooner, for it ignores the mean."""
    from wordletools.engine.sure import quick_winners

    words = set(islice(quick_winners(table, position, SURE_SPLITS), SURE_WINNERS))
    if not words:
        return []
    mean, word = min((hasty_mean(chooser, position, word), word) for word in words)
    return [(word, round(mean * position.weight))]


def _with_any_word(chooser: Chooser, position: Position, lost: int) -> Totals:
    """A guess that loses less than this weight once obscure words are allowed, or nothing."""
    table = lean_table(position, chooser.all_probes)
    found = _search(chooser, position, table, _budget(chooser, position, WORK // 2), lost * LATE)
    if not found:
        return []
    [(word, total)] = found
    known = {*position.candidates, *chooser.probes.words}
    if word in known or total > HALF_LATE:
        return found
    # A known word may be as sure, and leave the obscure one for the few games that need it.
    table = position.full_table(chooser.all_probes)
    budget = _budget(chooser, position, WORK // 2)
    obscure = chooser.legal - known
    return _search(chooser, position, table, budget, LATE, barred=obscure) or found


def _runners_up(chooser: Chooser, position: Position, count: int, best: Word) -> Totals:
    """The next best guesses: first those that are sure to win, and then any."""
    table = position.full_table(chooser.probes)
    found: Totals = []
    for limit in LATE, ENDLESS:
        wanted = count - len(found)
        if wanted:
            taken = {best, *(word for word, _ in found)}
            budget = _budget(chooser, position, wanted * RUNNER_UP_WORK)
            found += _search(chooser, position, table, budget, limit, barred=taken, count=wanted)
            if budget.is_cut_short:
                chooser.notes.add(SHORTLIST)
    return found


def _obvious(chooser: Chooser, position: Position) -> Totals:
    return obvious(position, chooser.probes, lambda word: chooser.obscurity(word) <= FAMILIAR)


def _search(  # noqa: PLR0913
    chooser: Chooser,
    position: Position,
    table: Table,
    budget: Budget,
    limit: int,
    *,
    barred: Container[Word] = (),
    count: int = 1,
) -> Totals:
    """Up to `count` of the table's best guesses, with totals under the limit."""
    budget.allow_for_a_line(table.size)
    root = Root(Search(table, budget), position.key, count, limit, _obscurity(chooser, position))
    totals = root.run(barred.__contains__)
    chooser.work_left -= budget.spent
    return totals


def _budget(chooser: Chooser, position: Position, work: int, patience: int = ENDLESS) -> Budget:
    if chooser.rules.length < USUAL_LENGTH:  # nearly every turn has traps, and would use it all
        work //= 2
    width = KNOWN_WORDS_HARD_WIDTH if chooser.alphabet.requires_shown else KNOWN_WORDS_WIDTH
    if not chooser.keeps_to_known_words:  # with more guesses, a sure win is further to seek
        width = ODDS_WIDTH if position.weights else WIDTH
        work *= 2
        patience *= 2
    return Budget(width, min(work, chooser.work_left), patience)


def _obscurity(chooser: Chooser, position: Position) -> Obscurity:
    """A familiar word that may be the answer is as welcome as the commonest probe."""

    def obscurity(word: Word) -> int:
        level = chooser.obscurity(word)
        if level == FAMILIAR and word in position.candidates:
            return COMMON
        return level

    return obscurity


# Playing a guess out


def _by_playing_out(chooser: Chooser, position: Position, count: int) -> Scored:
    size = len(position.candidates)
    words = _promising(chooser, position, max(PROMISING, count))
    rivals = PROMISING
    if size <= PLAYED_OUT:  # playing out takes long, so a larger set gets fewer
        rivals = min(PROMISING, 2 * PLAYED_OUT // size)
    prospects = {word: _played_out(chooser, word, position) for word in words[: max(rivals, count)]}
    best = min(words[:rivals], key=lambda word: (prospects[word].lost, prospects[word].mean))
    others = [(word, prospect.mean) for word, prospect in prospects.items() if word != best]
    others.sort(key=lambda choice: choice[1])
    if count > 1:
        chooser.notes.add(SHORTLIST)
    return [(best, prospects[best].mean), *others][:count]


def _promising(chooser: Chooser, position: Position, count: int) -> Sequence[Word]:
    """Of the guesses with common letters, those that make most groups."""
    if position.turns == 1:  # only a candidate can still win
        return position.candidates[:count]
    from wordletools.engine.replies import Replies
    from wordletools.solver.ranking import by_frequency

    probes = chooser.probes
    legal = probes.select(probes.matching(position.required))
    by_letters = by_frequency(position.candidates, legal)[: max(count, BY_LETTERS)]
    words = [word for word, _ in by_letters]
    return sorted(words, key=Replies(position.candidates).groups, reverse=True)[:count]


def searched_prospect(
    chooser: Chooser, guess: Word, position: Position, work: int
) -> Prospect | None:
    """What comes of playing this guess and then following `search`, if so much work tells."""

    def judge(part: Position) -> Prospect:
        if chooser.work_left <= 0:
            return Prospect(0, 0)  # it will be thrown away
        return _reckoned(part, _best(chooser, _with_turns(part)))

    chooser.work_left = work
    try:
        prospect = _over_groups(chooser, guess, position, judge)
        return prospect if chooser.work_left > 0 else None
    finally:
        chooser.work_left = ENDLESS


def estimated_prospect(chooser: Chooser, guess: Word, position: Position) -> Prospect:
    """What comes of playing this guess, by an estimate of each group that it leaves."""
    return _over_groups(chooser, guess, position, partial(_estimated, chooser))


def _played_out(chooser: Chooser, guess: Word, position: Position) -> Prospect:
    """What comes of playing this guess, by a short search of each group that it leaves."""

    def judge(part: Position) -> Prospect:
        size = len(part.candidates)
        if size > HUGE or len(position.candidates) > PLAYED_OUT:
            return _estimated(chooser, part)
        playable = _with_turns(part)
        found = _obvious(chooser, playable)
        if not found:
            budget = Budget(PLAY_OUT_WIDTH, PLAY_OUT_WORK * size)
            found = _search(chooser, playable, playable.full_table(chooser.probes), budget, ENDLESS)
        return _reckoned(part, found)

    return _over_groups(chooser, guess, position, judge)


def _over_groups(
    chooser: Chooser, guess: Word, position: Position, judge: Callable[[Position], Prospect]
) -> Prospect:
    """The prospect of a guess, from that of each group that it leaves, smallest first."""
    others = [word for word in position.candidates if word != guess]
    groups = chooser.alphabet.split(others, guess)
    lost = []
    guesses = []
    trap = []
    for shown, words in sorted(groups.items(), key=lambda group: len(group[1])):
        prospect = judge(chooser.after(position, guess, shown, words))
        odds = chooser.odds_of(words)
        lost.append(prospect.lost * odds)
        guesses.append(prospect.mean * odds)
        if prospect.lost:
            trap = words
    whole = chooser.odds_of(position.candidates)
    return Prospect(round(fsum(lost) / whole, TIE_DIGITS), 1 + fsum(guesses) / whole, trap)


def _reckoned(position: Position, found: Totals) -> Prospect:
    """The prospect of a position, from the total of its best guess."""
    [(_, total)] = found
    late, guesses = divmod(total, LATE)
    if position.turns < 1:
        late = position.weight
    return Prospect(late / position.weight, guesses / position.weight)


def _estimated(chooser: Chooser, position: Position) -> Prospect:
    """A mean without a search. Losses are counted only where that is quick."""
    odds = [chooser.odds.get(word, 1) for word in position.candidates]
    entropy = log(fsum(odds)) - fsum(share * log(share) for share in odds) / fsum(odds)
    mean = min(start + slope * entropy for start, slope in ESTIMATES)
    if position.turns > 2:
        return Prospect(0, mean)
    from wordletools.engine.wins import lost_soon

    lost = lost_soon(position.full_table(chooser.probes), position.key)
    return Prospect(lost / position.weight, mean)
