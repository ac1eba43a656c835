"""The strategy `search` on one board: the branch and bound on a budget, in well known words.

It wants, in this order, to win in time, to play a word that people know, and to take few guesses.
Up to HUGE candidates, one search weighs all the guesses. With more, a few promising ones are each
*played out*: every group that the guess leaves gets a short search of its own. Where neither shows
that every game is won, safety.py looks for a guess that does.

Every search is granted so much work, and never so much time, so the advice is the same on every
machine. A million steps of work take about half a second. The means beside the constants are those
of `wordle-sim`, at the usual odds: 3.4936 as it stands, and 3.5873 in hard mode.
"""

from collections.abc import Callable, Container, Sequence
from math import fsum
from operator import itemgetter
from typing import NamedTuple

from wordletools.engine.budget import Budget
from wordletools.engine.fewest import Obscurity, Root, Search
from wordletools.engine.position import (
    ENDLESS,
    HALF_LATE,
    LATE,
    Bests,
    Position,
    obvious,
)
from wordletools.engine.probes import lean_table
from wordletools.engine.table import Table
from wordletools.game.languages import COMMON, FAMILIAR
from wordletools.solver.chooser import Chooser
from wordletools.solver.hasty import hasty_mean, quick_wins
from wordletools.solver.stored import safe_openers
from wordletools.terms import TIE_DIGITS, USUAL_LENGTH, Scored, Word

SHORTLIST = "this is a shortlist, which may skip better guesses"

# Guesses to try in each position. Less is quicker, and more gains almost nothing.
WIDTH = 32  # from 4 to 64, the mean only falls from 3.4949 to 3.4934
HARD_WIDTH = 40  # a bound says less in hard and strict mode: 4 gives 3.5960, and 64 gives 3.5861
ODDS_WIDTH = 12  # with every legal word under unequal odds, where each guess takes longest

# To find the best sure win. It gives up after half if it has found none, and a search for the
# fewest losses gets half too. With 300,000 hard mode takes 3.6046, and 1,200,000 gains nothing.
WORK = 600_000
RUNNER_UP_WORK = 55_000  # for each, so that ten of them take no longer than the best guess

HUGE = 700  # candidates, from which just counting every guess's groups takes nearly half of WORK
BY_LETTERS = 400  # guesses whose groups are counted: a tenth of the known words
PROMISING = 6  # of those, that are played out. Each takes a tenth of a second for 1,500 words
HARD_OPENERS = 20  # that are tried in hard and strict mode, where few openers are sure to win
PLAY_OUT_WIDTH = 4  # enough for a score within about 0.01 of the mean, as WIDTH shows
PLAY_OUT_WORK = 100  # for each word of a group: a tenth of what WORK leaves for one of 600
MOST_PLAYED_OUT = 4000  # candidates. For more, the hasty player is used, who is thrice as quick


class Prospect(NamedTuple):
    """What a guess leads to. Less is better."""

    lost: float  # the share of games, as far as that is known
    mean: float  # guesses
    trap: Sequence[Word] = ()  # the largest of its groups in which a game is lost


def advise(chooser: Chooser, position: Position, count: int) -> Scored:
    """The best guesses, each with the guesses that it takes on average."""
    stored = chooser.openers[:count] if chooser.is_start(position) else []
    means = {word: _played_out(chooser, word, position).mean for word in stored}
    if len(means) < count:
        position = _with_turns(position)
        rank = _by_playing_out if len(position.candidates) > HUGE else _by_searching
        for word, mean in rank(chooser, position, count):
            means.setdefault(word, mean)
    if chooser.is_start(position) and chooser.rules.has_own_odds:
        # An opener that scores under the best one risks a loss, or is ahead only by chance.
        least = next(iter(means.values()))
        means = {word: mean for word, mean in means.items() if mean >= least}
    return best_then_lowest(means, count)


def best_then_lowest(scores: dict[Word, float], count: int) -> Scored:
    """The first word, which was chosen for more than its score, and then the lowest scores."""
    best, *others = scores.items()
    return [best, *sorted(others, key=itemgetter(1))][:count]


def _with_turns(position: Position) -> Position:
    """Once the game is lost, only the guesses are left to count, so it may take all it needs."""
    if position.turns < 1:
        return position._replace(turns=len(position.candidates))
    return position


# One search over all the guesses


def _by_searching(chooser: Chooser, position: Position, count: int) -> Scored:
    totals = _best(chooser, position)
    if count > 1 and len(position.candidates) > 1:
        # Runners-up get a pass of their own, so that the count never changes the best guess.
        totals += _runners_up(chooser, position, count - 1, best=totals[0][0])
    return [(word, total % LATE / position.weight) for word, total in totals]


def _best(chooser: Chooser, position: Position) -> Bests:
    """The one best guess, with its total."""
    found = _obvious(chooser, position)
    if found:
        return found
    table = lean_table(position, chooser.probes)
    budget = _budget(chooser, position, WORK, patience=WORK // 2)
    found = _search(chooser, position, table, budget, LATE)
    if found and not budget.is_overdrawn:  # an overdrawn search only guesses at its last groups
        return found
    safe = _safe_guesses(chooser, position, hopes=[word for word, _ in found])
    if safe:
        mean, word = min((hasty_mean(chooser, position, word), word) for word in safe)
        return [(word, round(mean * position.weight))]
    return found or _fewest_losses(chooser, position, table)


def _safe_guesses(chooser: Chooser, position: Position, hopes: Sequence[Word]) -> list[Word]:
    from wordletools.solver.safety import safe_guesses  # most advice starts faster without it

    return safe_guesses(chooser, position, hopes)


def _fewest_losses(chooser: Chooser, position: Position, table: Table) -> Bests:
    """The best guess where none is sure to win. An obscure word must lose fewer games."""
    found = _search(chooser, position, table, _budget(chooser, position, WORK // 2), ENDLESS)
    [(_, total)] = found
    if not chooser.keeps_to_known_words or total < HALF_LATE:
        return found
    table = lean_table(position, chooser.all_probes)
    budget = _budget(chooser, position, WORK // 2)
    late = total // LATE
    return _search(chooser, position, table, budget, late * LATE) or found


def _runners_up(chooser: Chooser, position: Position, count: int, best: Word) -> Bests:
    """The next best guesses: first those that are sure to win, and then any."""
    table = position.full_table(chooser.probes)
    found: Bests = []
    for limit in LATE, ENDLESS:
        wanted = count - len(found)
        if wanted:
            taken = {best, *(word for word, _ in found)}
            budget = _budget(chooser, position, wanted * RUNNER_UP_WORK)
            found += _search(chooser, position, table, budget, limit, barred=taken, count=wanted)
            if budget.is_cut_short:
                chooser.notes.add(SHORTLIST)
    return found


def _obvious(chooser: Chooser, position: Position) -> Bests:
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
) -> Bests:
    """Up to `count` of the table's best guesses, with totals under the limit."""
    budget.allow_for_a_line(table.size)
    root = Root(Search(table, budget), position.key, count, limit, _obscurity(chooser, position))
    totals = root.run(barred.__contains__)
    chooser.work_left -= budget.spent
    return totals


def _budget(chooser: Chooser, position: Position, work: int, patience: int = ENDLESS) -> Budget:
    if chooser.rules.length < USUAL_LENGTH:  # nearly every turn has traps, and would use it all
        work //= 2
    width = HARD_WIDTH if chooser.alphabet.requires_shown else WIDTH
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
    """The best of a few promising guesses, or of those that are sure to win if any can be found."""
    width = PROMISING
    safe = []
    if chooser.is_start(position) and chooser.alphabet.requires_shown:
        width = HARD_OPENERS
        safe = safe_openers(chooser.rules)
    elif not chooser.rules.has_own_odds:  # the largest sets take longest, so they get fewer
        width = min(PROMISING, 1 + MOST_PLAYED_OUT // len(position.candidates))
    promising = _promising(chooser, position, max(width, count))
    safe += _safe_guesses(chooser, position, promising[:width])
    rivals = (safe or promising[:width])[:PROMISING]
    runners_up = promising[: 2 * count] if count > 1 else []  # `advise` may leave some out
    words = dict.fromkeys(rivals + runners_up)
    prospects = {word: _played_out(chooser, word, position) for word in words}
    # A short search may lose a game even after a safe guess, and that says nothing.
    best = min(rivals, key=lambda word: (0 if safe else prospects[word].lost, prospects[word].mean))
    if count > 1:
        chooser.notes.add(SHORTLIST)
    return [(word, prospects[word].mean) for word in [best, *words]]


def _promising(chooser: Chooser, position: Position, count: int) -> list[Word]:
    """Of the guesses with common letters, those that may win most now or on the next turn."""
    candidates = position.candidates
    if position.turns == 1:  # only a candidate can still win
        return list(candidates[:count])
    from wordletools.solver.ranking import by_frequency

    # The letters of a long tail of unlikely words would drown those of the likely ones.
    half_the_mean = chooser.odds_of(candidates) / len(candidates) / 2
    weighty = [word for word in candidates if chooser.odds.get(word, 1) >= half_the_mean]
    legal = chooser.probes.select(chooser.probes.matching(position.required))
    by_letters = dict(by_frequency(weighty, legal)[: max(count, BY_LETTERS)])
    words = dict.fromkeys([*by_letters, *candidates[:PROMISING]])
    return sorted(words, key=quick_wins(chooser, candidates), reverse=True)[:count]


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
    """What comes of playing this guess in haste. Losses are counted only where that is quick."""
    from wordletools.engine.wins import lost_soon

    def judge(part: Position) -> Prospect:
        lost = lost_soon(part.full_table(chooser.probes), part.key) if part.turns <= 2 else 0
        return Prospect(lost / part.weight, 0)

    mean = hasty_mean(chooser, position, guess)
    return _over_groups(chooser, guess, position, judge)._replace(mean=mean)


def _played_out(chooser: Chooser, guess: Word, position: Position) -> Prospect:
    """What comes of playing this guess, by a short search of each group that it leaves."""
    if len(position.candidates) > MOST_PLAYED_OUT:
        return estimated_prospect(chooser, guess, position)

    def judge(part: Position) -> Prospect:
        playable = _with_turns(part)
        found = _obvious(chooser, playable)
        if not found:
            budget = Budget(PLAY_OUT_WIDTH, PLAY_OUT_WORK * len(part.candidates))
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


def _reckoned(position: Position, found: Bests) -> Prospect:
    """The prospect of a position, from the total of its best guess."""
    [(_, total)] = found
    late, guesses = divmod(total, LATE)
    if position.turns < 1:
        late = position.weight
    return Prospect(late / position.weight, guesses / position.weight)
