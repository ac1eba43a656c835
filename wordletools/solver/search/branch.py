"""Branch and bound for the fewest total guesses. `optimal` runs it in full, `search` on a budget.

Every method that takes a `limit` returns the true total if that is below the limit, and
otherwise some bound that is not. That is so in a proof. On a budget, guesses are left out, so a
total is only the best that was found, and a trap only a group for which no sure win was found.
"""

from collections.abc import Iterator

from wordletools.solver.bits.table import BITS_PER_BYTE, Table
from wordletools.solver.search.budget import GUESS_WORK, Budget
from wordletools.solver.search.floors import Floors, Level
from wordletools.solver.search.probes import own_table
from wordletools.solver.search.totals import LATE, LOST, Key, least_total, third_guesses
from wordletools.solver.search.tried import Tried
from wordletools.terms import Word

MAX_BYTES = 80 << 20  # of remembered totals
KEY_OVERHEAD = 300  # bytes
NEAR = 10  # so close to the limit, small parts are the cheapest way to reach it
OWN_TABLE = 20  # from this size, a group of a very large table is quicker to search in its own

Parts = dict[Key, int]  # the parts of a guess, each with its best bound so far
Outcome = tuple[int, Key | None]  # a guess's total, and any lost part that cut it short


class Search:
    """Totals for the groups of one table."""

    def __init__(self, table: Table, budget: Budget) -> None:
        self.table = table
        self.budget = budget
        self.floors = Floors(table, budget)
        self._bounds: dict[Key, int] = {}
        self._exact: set[Key] = set()  # those whose bound is their total
        self._most_keys = MAX_BYTES // (KEY_OVERHEAD + table.size // BITS_PER_BYTE)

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
        """The total of a group if this guess comes next. `bound` and `most_kept` are of `options`.

        The bound must be under the limit. It counts each part at its least_total. Three passes,
        each dearer than the last, raise the parts towards their true totals, until the sum reaches
        the limit.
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
                if size >= self.floors.borrowing_from and collisions < room and needs in overlaps:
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


def _if_lost(part: Key, bound: int) -> Key | None:
    if bound > LOST:
        return part
    return None
