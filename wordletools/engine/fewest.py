"""Branch and bound for the fewest total guesses. `optimal` runs it in full, `search` on a budget.

`Search` finds the total of any group, and `Root` ranks the guesses of the position itself.

Every method that takes a `limit` returns the true total if that is below the limit, and
otherwise some bound that is not. That is so in a proof. On a budget, guesses are left out, so a
total is only the best that was found, and a trap only a group for which no sure win was found.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from wordletools.engine import floors
from wordletools.engine.budget import GUESS_WORK, Budget
from wordletools.engine.facts import BITS_PER_BYTE, Index, Mask, bits, lowest
from wordletools.engine.floors import Floors, Level, Sieve
from wordletools.engine.position import (
    HALF_LATE,
    LATE,
    Bests,
    Key,
    Position,
    least_total,
    obvious,
    third_guesses,
)
from wordletools.engine.probes import Tried, lean_table, own_table
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers
from wordletools.terms import Scored, Word

MAX_BYTES = 80 << 20  # of remembered totals
KEY_OVERHEAD = 300  # bytes of each, besides its mask: a tuple, a total, and a place in two tables
NEAR = 10  # so close to the limit, small parts are the cheapest way to reach it
OWN_TABLE = 20  # from this size, a group of a very large table is quicker to search in its own
SIFTED = 20  # from so many guesses in a level, the sieve pays

Parts = dict[Key, int]  # the parts of a guess, each with its best bound so far
Outcome = tuple[int, Key | None]  # a guess's total, and any lost part that cut it short
Obscurity = Callable[[Word], int]  # from 0; of equal guesses, the least obscure wins
Merit = tuple[int, int]  # a guess's total and then its obscurity; less is better
Trial = tuple[Word, int, int]  # a guess, its bound, and the total that it has to beat


class Search:
    """Totals for the groups of one table."""

    def __init__(self, table: Table, budget: Budget) -> None:
        self.table = table
        self.budget = budget
        self.floors = Floors(table, budget)
        self._bounds: dict[Key, int] = {}
        self._exact: set[Key] = set()  # those whose bound is their total
        self._most_keys = int(MAX_BYTES / (KEY_OVERHEAD + table.size / BITS_PER_BYTE))

    def total(self, key: Key, limit: int) -> int:
        """The least total of a group of three or more."""
        if key in self._exact:
            return self._bounds[key]
        group, turns, required = key
        table = self.table
        size = group.bit_count()
        if not turns:  # all are late, so only the guesses are left to count
            weight, _ = table.weigh(group)
            late = LATE * weight
            ample_turns = size
            return late + self.total((group, ample_turns, required), limit - late)
        if self.budget.is_overdrawn:  # a guess at it: every other member needs a third turn
            weight, heaviest = table.weigh(group)
            rough = least_total(weight, heaviest, turns) + weight - heaviest
            return max(self._bounds.get(key, 0), rough)
        if table.is_large and OWN_TABLE <= size < table.size:
            inner = Search(own_table(table, group, required), self.budget)
            best = inner._best((inner.table.all_candidates, turns, required), limit)
        else:
            best = self._best(key, limit)
        self._bounds[key] = best
        if best < limit:
            self._exact.add(key)
        return best

    def _best(self, key: Key, limit: int) -> int:
        most_kept, levels = self.floors.options(key)
        family_bound, is_exact = self.floors.peeled(key, most_kept)
        if is_exact or family_bound >= limit:
            return family_bound
        return self._try_guesses(key, levels, most_kept, limit)

    def _try_guesses(self, key: Key, levels: Iterator[Level], most_kept: int, limit: int) -> int:
        """Try them lowest bound first, until no bound is under the best total."""
        group, turns, _ = key
        table = self.table
        traps = self.floors.traps
        best = limit
        safe = table.all_guesses
        if best <= LATE:  # traps rule guesses out only while a single lost game is too many
            safe, _ = traps.escaping(safe, group, turns - 1)
        tried = Tried(table, group)
        for bound, guesses in levels:
            if bound >= best:
                break
            guesses &= safe
            while guesses and bound < best:
                if not self.budget.allows(tried.count, best):
                    return best
                first = guesses & -guesses  # its lowest bit
                guesses ^= first
                guess = table.word(first.bit_length() - 1)
                if tried.admits(guess):
                    total, lost_part = self.after(key, guess, bound, most_kept, best)
                    best = min(best, total)
                    if lost_part and best <= LATE:
                        safe &= traps.add(*lost_part)
                        guesses &= safe
        return best

    def after(self, key: Key, guess: Word, bound: int, most_kept: int, limit: int) -> Outcome:
        """The total of a group if this guess comes next.

        `bound` and `most_kept` come from `Floors.options`. The bound must be under the limit, and
        counts each part at its least_total. Three passes, each dearer than the last, raise the
        parts towards their true totals, until the sum reaches the limit.
        """
        self.budget.spent += GUESS_WORK
        if len(self._bounds) > self._most_keys:
            self._forget()
        parts, room = self._known_bounds(key, guess, most_kept, limit - bound)
        if room <= 0:
            part, known = parts.popitem()  # the last one, which used up the room
            return limit - room, _if_lost(part, known)

        # A part with a stored bound has had its floor, or better, already.
        for part in reversed(parts) if room <= NEAR else parts:
            known = parts[part]
            floor = max(known, self._bounds.get(part) or self._floor(part))
            parts[part] = floor
            room -= floor - known
            if room <= 0:
                return limit - room, _if_lost(part, floor)

        for part, floor in reversed(parts.items()):  # a small part gives the most for its time
            total = self.total(part, floor + room)
            room -= total - floor
            if room <= 0:
                return limit - room, _if_lost(part, total)
        return limit - room, None

    def _known_bounds(self, key: Key, guess: Word, most_kept: int, room: int) -> tuple[Parts, int]:
        """The first pass: what is known of each part already, until the room is used up."""
        group, turns_before, required = key
        turns = turns_before - 1
        table = self.table
        overlaps = self.floors.overlaps
        alphabet = table.alphabet
        asked = alphabet[guess] if alphabet.requires_shown else 0
        parts: Parts = {}
        for part in table.parts_of_three_or_more(group, guess):
            size = part.bit_count()
            weight, heaviest = table.weigh(part) if table.weights else (size, 1)
            needs = table.required_for(part, asked, required) if asked else 0
            # Any useful guess removes a member, so more turns than members make no difference.
            part_key = part, turns if turns < size else size, needs
            least = least_total(weight, heaviest, turns)
            known = self._bounds.get(part_key)
            if known is None:
                # No guess makes more groups of a part than the best one does of the whole.
                collisions = weight - most_kept if turns else 0
                # Nor more than it makes of a counted set, of the members that the two share.
                if size > floors.SMALL and collisions < room and needs in overlaps:
                    collisions = max(collisions, overlaps[needs].collisions(part))
                known = least + third_guesses(collisions, turns) if collisions > 0 else least
            parts[part_key] = known
            room -= known - least
            if room <= 0:
                break
        return parts, room

    def _floor(self, key: Key) -> int:
        floor, is_exact = self.floors.floor(key)
        self._bounds[key] = floor
        if is_exact:
            self._exact.add(key)
        return floor

    def _forget(self) -> None:
        self._bounds.clear()
        self._exact.clear()
        self.floors.forget()


class WideSearch(Search):
    """The proof over a whole list, which takes the bounds of its large groups from `Supersets`."""

    def __init__(self, table: Table, workers: Workers) -> None:
        from wordletools.engine.supersets import Supersets  # advice starts faster without it

        super().__init__(table, Budget())
        self._supersets = Supersets(table, workers, counts_own=True)

    def after(self, key: Key, guess: Word, bound: int, most_kept: int, limit: int) -> Outcome:
        group, turns, _ = key
        if group == self.table.all_candidates and turns > 3:
            raised = bound + self._supersets.shortfall(guess, enough=limit - bound)
            if raised >= limit:
                return raised, None
        return super().after(key, guess, bound, most_kept, limit)

    def _floor(self, key: Key) -> int:
        group, turns, required = key
        if group.bit_count() <= floors.SMALL or turns < 3:
            return super()._floor(key)
        weight, _ = self.table.weigh(group)
        return 3 * weight - self._supersets.gain(group, required)  # the 3n - k of the glossary


def _if_lost(part: Key, bound: int) -> Key | None:
    if bound > HALF_LATE:
        return part
    return None


class Root:
    """Finds the `count` best guesses for a whole table, among those with totals under a limit."""

    def __init__(
        self, search: Search, key: Key, count: int, limit: int, obscurity: Obscurity
    ) -> None:
        self._search = search
        self._table = search.table
        self._key = key
        self._count = count
        self._obscurity = obscurity
        self._to_beat: Merit = limit, 0
        self._ranking: Bests = []
        self._sieve = Sieve(search.table)
        self._most_kept, self._levels = search.floors.options(key)
        self._least, _ = search.floors.peeled(key, self._most_kept)

    def run(self, is_barred: Callable[[Word], bool], workers: Workers | None = None) -> Bests:
        """The winners. A worker may not know the best total yet: that costs time, and no more."""
        trials = self._trials(is_barred)
        results = self._shared(trials, workers) if workers else map(self._judge, trials)
        for word, total in results:
            if total <= self._limit and self._merit((word, total)) < self._to_beat:
                self._admit(word, total)
        return self._ranking

    @property
    def _limit(self) -> int:
        """The total to beat."""
        return self._to_beat[0]

    def _admit(self, word: Word, total: int) -> None:
        self._search.budget.reward()
        self._ranking.append((word, total))
        self._ranking.sort(key=self._merit)
        del self._ranking[self._count :]
        if len(self._ranking) == self._count:
            self._to_beat = self._merit(self._ranking[-1])

    def _merit(self, choice: tuple[Word, int]) -> Merit:
        word, total = choice
        return total, self._obscurity(word)

    def _judge(self, trial: Trial) -> tuple[Word, int]:
        word, bound, limit = trial
        total, _ = self._search.after(self._key, word, bound, self._most_kept, limit)
        return word, total

    def _trials(self, is_barred: Callable[[Word], bool]) -> Iterator[Trial]:
        """The guesses that could still get into the ranking, lowest bound first."""
        tried: set[Word] = set()  # a candidate is listed among the probes too
        for bound, guesses in self._levels:
            least = max(bound, self._least)
            if (least, 0) >= self._to_beat:
                return
            for word in self._words_of(guesses, bound):
                limit = self._limit_for(word)
                if least >= limit:
                    break  # within a level, the better-known words come first
                is_full = len(tried) >= self._count
                if is_full and not self._search.budget.allows(len(tried), self._limit):
                    return
                if word not in tried and not is_barred(word):
                    tried.add(word)
                    yield word, bound, limit

    def _limit_for(self, word: Word) -> int:
        """A better-known word need only equal the total to beat."""
        total, obscurity = self._to_beat
        if obscurity and self._obscurity(word) < obscurity:
            return total + 1
        return total

    def _words_of(self, guesses: Mask, bound: int) -> Iterator[Word]:
        is_plain_proof = self._search.budget.is_endless and not self._table.weights
        if is_plain_proof and guesses.bit_count() >= SIFTED:
            return self._sifted(guesses, bound)
        return map(self._table.word, bits(guesses))

    def _sifted(self, guesses: Mask, bound: int) -> Iterator[Word]:
        """The words of a level, less those that the sieve rules out as earlier ones are judged."""
        table = self._table
        _, _, required = self._key
        counted = self._search.floors.most_groups
        self._sieve.add(table.all_candidates, self._most_kept)
        guesses = self._sieve.passing(guesses, self._limit - bound)
        while guesses:
            number = lowest(guesses)
            guesses ^= 1 << number
            word = table.word(number)
            yield word
            group = self._sieve.typical_group(word)
            if self._sieve.add(group, counted.get((group, required), table.size)):
                guesses = self._sieve.passing(guesses, self._limit - bound)

    def _shared(self, trials: Iterator[Trial], workers: Workers) -> Iterator[tuple[Word, int]]:
        """The total of each trial, judged by the workers, with reports of progress."""
        table = self._table
        levels = list(self._levels)
        self._levels = iter(levels)
        probes_by_bound = [(bound, (level >> table.offset).bit_count()) for bound, level in levels]
        weight, _ = table.weigh(table.all_candidates)
        for done, result in enumerate(workers.spread(self._judge, trials), 1):
            yield result
            hopeful = sum(count for bound, count in probes_by_bound if bound < self._limit)
            leader = ""
            if self._ranking:
                word, total = self._ranking[0]
                leader = f"{word} {total / weight:.4f}"
            workers.report("guesses", done, max(done, hopeful), leader)


def fewest_guesses(position: Position, probes: Index, count: int, workers: Workers) -> Scored:
    """The strategy `optimal`: the best guesses that always win in time, each with its mean."""
    totals = _proven_totals(position, probes, count, workers)
    return [(word, total / position.weight) for word, total in totals]


def _proven_totals(position: Position, probes: Index, count: int, workers: Workers) -> Bests:
    if position.turns < 1:
        return []
    best = obvious(position, probes, wins_ties=lambda _: True)
    if not best:
        table = lean_table(position, probes)
        if table.probes is probes:
            return _prove(table, position, count, workers)
        best = _prove(table, position, 1, workers)
    if not best or count == 1 or len(position.candidates) == 1:
        return best
    # Runners-up get a pass of their own, over all the probes.
    [(best_word, _)] = best
    return best + _prove(position.full_table(probes), position, count - 1, workers, best_word)


def _prove(
    table: Table, position: Position, count: int, workers: Workers, barred: str = ""
) -> Bests:
    if table.is_wide and position.turns > 2:
        search: Search = WideSearch(table, workers)
    else:
        search = Search(table, Budget())
    root = Root(search, position.key, count, LATE, obscurity=lambda _: 0)
    workers = workers.if_worth(table.size)
    return root.run(barred.__eq__, workers if workers.is_active else None)
