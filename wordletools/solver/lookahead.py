"""The strategy `search` on one board: the branch and bound on a budget, in well known words."""

from collections.abc import Callable, Sequence
from math import fsum, log
from typing import NamedTuple

from wordletools.engine.branch import Obscurity, Root, Search
from wordletools.engine.position import ENDLESS, LATE, LOST, Position, Totals, obvious
from wordletools.engine.probes import Budget, lean_table
from wordletools.engine.table import Table
from wordletools.game.languages import COMMON, FAMILIAR
from wordletools.solver.player import Player
from wordletools.terms import Scored, Word

SHORTLIST = "this is a shortlist, which may skip better guesses"

WIDTH = 30  # guesses to try in each position
ODDS_WIDTH = 12  # under unequal odds, where each takes longer
KNOWN_WORDS_WIDTH = 32  # with known words alone, where each is quicker
KNOWN_WORDS_HARD_WIDTH = 40  # in hard and strict mode, a bound says less about a guess
WORK = 3_000_000  # pairs that it may compare before it stops looking for better: about a second

HUGE = 700  # past this many candidates, it only plays out a few promising guesses
PROMISING = 4  # so many of them
BY_LETTERS = 400  # guesses, among which those are sought
PLAYED_OUT = 4000  # candidates; after a guess at more, all its groups are estimated

# Two lines in the entropy of a group, through the means of groups of `classic`. The lower holds.
ESTIMATES = ((1.0, 0.72), (1.4, 0.26))

IsBarred = Callable[[Word], bool]


class Prospect(NamedTuple):
    """What a guess leads to. Less is better."""

    lost: float  # the share of games, as far as that is known
    mean: float  # guesses


def advise(player: Player, position: Position, count: int) -> Scored:
    """The best guesses, each with the guesses that it takes on average."""
    stored = player.openers[:count] if player.is_start(position) else []
    if not stored:
        return _ranked(player, position, count)
    first, *others = [(word, prospect_of(player, word, position).mean) for word in stored]
    if len(stored) < count:
        found = _ranked(player, position, count)
        others += [(word, mean) for word, mean in found if word not in stored]
        player.notes.add(SHORTLIST)
    others.sort(key=lambda choice: choice[1])
    return [first, *others][:count]


def _ranked(player: Player, position: Position, count: int) -> Scored:
    position = _with_turns(position)
    if len(position.candidates) > HUGE:
        if count > 1:
            player.notes.add(SHORTLIST)
        return _of_a_huge_set(player, position, count)
    totals = [_best(player, position)]
    if count > 1 and len(position.candidates) > 1:
        # Runners-up get a pass of their own, so that the count never changes the best guess.
        totals += _runners_up(player, position, count - 1, barred=totals[0][0])
    return [(word, total % LATE / position.weight) for word, total in totals]


def prospect_of(player: Player, guess: Word, position: Position, work: int = 2 * WORK) -> Prospect:
    """What comes of playing this guess, and then following `search`.

    Groups are searched, smallest first, until the work is spent. The rest are estimated.
    """
    others = [word for word in position.candidates if word != guess]
    groups = player.alphabet.split(others, guess)
    may_search = len(position.candidates) <= PLAYED_OUT
    end = player.work + work
    lost = []
    guesses = []
    for shown, words in sorted(groups.items(), key=lambda group: len(group[1])):
        part = player.after(position, guess, shown, words)
        if may_search and player.work < end and len(words) <= HUGE:
            prospect = _searched(player, part)
        else:
            prospect = _estimated(player, part)
        lost.append(prospect.lost * _odds_of(player, words))
        guesses.append(prospect.mean * _odds_of(player, words))
    whole = _odds_of(player, position.candidates)
    return Prospect(round(fsum(lost) / whole, 9), 1 + fsum(guesses) / whole)


def _best(player: Player, position: Position) -> tuple[Word, int]:
    """Winning in time comes first, then a word that people know, then fewer guesses."""
    found = obvious(position, player.probes, lambda word: player.obscurity(word) <= FAMILIAR)
    if found:
        return found[0]
    table = lean_table(position, player.probes)
    in_time = _search(player, table, position, 1, LATE)
    if in_time:
        return in_time[0]
    # No guess was found that is sure to win, so it settles for losing the fewest games.
    [(word, total)] = _search(player, table, position, 1, ENDLESS)
    if player.keeps_to_known_words and total > LOST:
        return _with_any_word(player, position, lost=total // LATE) or (word, total)
    return word, total


def _with_any_word(player: Player, position: Position, lost: int) -> tuple[Word, int] | None:
    """A guess that loses less weight than known words do, if obscure ones allow that."""
    table = lean_table(position, player.all_probes)
    found = _search(player, table, position, 1, limit=lost * LATE)
    if not found:
        return None
    [(word, total)] = found
    known = {*position.candidates, *player.probes.words}
    if word in known or total > LOST:
        return word, total
    # A known word may be as sure, and leave the obscure one for the few games that need it.
    table = position.full_table(player.all_probes)
    return (_search(player, table, position, 1, LATE, lambda word: word not in known) or found)[0]


def _runners_up(player: Player, position: Position, count: int, barred: Word) -> Totals:
    table = position.full_table(player.probes)
    found = _search(player, table, position, count, LATE, barred.__eq__, True)
    if len(found) == count:
        return found
    taken = {barred, *(word for word, _ in found)}
    return found + _search(
        player, table, position, count - len(found), ENDLESS, taken.__contains__, True
    )


def _search(  # noqa: PLR0913
    player: Player,
    table: Table,
    position: Position,
    count: int,
    limit: int,
    is_barred: IsBarred = lambda _: False,
    is_runners_up: bool = False,
) -> Totals:
    budget = _budget(player, table, count)
    root = Root(Search(table, budget), position.key, count, limit, _obscurity(player, position))
    totals = root.run(is_barred)
    player.work += budget.spent
    if root.is_cut_short and is_runners_up:
        player.notes.add(SHORTLIST)
    return totals


def _budget(player: Player, table: Table, count: int) -> Budget:
    if player.keeps_to_known_words and count == 1:
        if table.alphabet.requires_shown:
            return Budget(KNOWN_WORDS_HARD_WIDTH, WORK // 2)
        return Budget(KNOWN_WORDS_WIDTH, WORK // 2)
    if table.weights:
        return Budget(ODDS_WIDTH, WORK)
    return Budget(WIDTH, WORK)


def _obscurity(player: Player, position: Position) -> Obscurity:
    """A familiar word that may be the answer is as welcome as the commonest probe."""

    def obscurity(word: Word) -> int:
        level = player.obscurity(word)
        if level == FAMILIAR and word in position.candidates:
            return COMMON
        return level

    return obscurity


def _searched(player: Player, position: Position) -> Prospect:
    _, total = _best(player, _with_turns(position))
    late, guesses = divmod(total, LATE)
    if position.turns < 1:
        late = position.weight
    return Prospect(late / position.weight, guesses / position.weight)


def _estimated(player: Player, position: Position) -> Prospect:
    """A mean without a search. Losses are counted only where that is quick."""
    from wordletools.engine.wins import lost_soon

    odds = [player.odds.get(word, 1) for word in position.candidates]
    entropy = log(fsum(odds)) - fsum(share * log(share) for share in odds) / fsum(odds)
    mean = min(start + slope * entropy for start, slope in ESTIMATES)
    if position.turns > 2:
        return Prospect(0, mean)
    lost = lost_soon(position.full_table(player.probes), position.key)
    return Prospect(lost / position.weight, mean)


def _odds_of(player: Player, words: Sequence[Word]) -> float:
    return fsum(player.odds.get(word, 1) for word in words)


def _of_a_huge_set(player: Player, position: Position, count: int) -> list[tuple[Word, float]]:
    size = len(position.candidates)
    words = _promising(player, position, max(PROMISING, count))
    rivals = PROMISING
    if size <= PLAYED_OUT:  # playing out takes long, so a larger set gets fewer
        rivals = min(PROMISING, 2 * PLAYED_OUT // size)
    prospects = {
        word: prospect_of(player, word, position, WORK // 3) for word in words[: max(rivals, count)]
    }
    best = min(words[:rivals], key=prospects.__getitem__)
    others = [(word, prospect.mean) for word, prospect in prospects.items() if word != best]
    others.sort(key=lambda choice: choice[1])
    return [(best, prospects[best].mean), *others][:count]


def _promising(player: Player, position: Position, count: int) -> Sequence[Word]:
    """Of the guesses with common letters, those that make most groups."""
    if position.turns == 1:  # only a candidate can still win
        return position.candidates[:count]
    from wordletools.engine.replies import Replies
    from wordletools.solver.ranking import by_frequency

    probes = player.probes
    legal = probes.select(probes.matching(position.required))
    by_letters = by_frequency(position.candidates, legal)[: max(count, BY_LETTERS)]
    words = [word for word, _ in by_letters]
    return sorted(words, key=Replies(position.candidates).groups, reverse=True)[:count]


def _with_turns(position: Position) -> Position:
    """Once the game is lost, only the guesses are left to count, so it may take all it needs."""
    if position.turns < 1:
        return position._replace(turns=len(position.candidates))
    return position
