"""Which guesses a search tries. Fewer guesses make every mask shorter.

A letter is *dead* if all candidates give it the same reply. A guess's *shape* is the guess with
its dead letters blanked: after `salet wwwww`, "cloth" has the shape "c.o.h", and both "chase" and
"cheat" have "ch...". Guesses of one shape split the candidates alike, so one of them is enough.
And "c.o.." asks only part of what "c.o.h" asks, so it never splits more finely.

Those cuts change no result.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_

from wordletools.engine.facts import Facts, Index, Mask, bit_list, bits
from wordletools.engine.position import Position
from wordletools.engine.table import Table
from wordletools.formats.word import without_finals
from wordletools.terms import Word

NARROWED = 40  # from this many candidates, it pays to drop what the mode forbids
PRUNED = 140  # and from this many, to compare shapes
WORTHWHILE = 0.8  # a new index pays if it keeps less than this share of the guesses

BLANK = "."
# Turns "c.o.h" at place 0 into the weaker "..o.h". At place 1 it gives "c!o.h", which is no shape,
# or else "c.o.h" would be dropped as weaker than itself.
BLANKING = bytes(ord("!" if byte == ord(BLANK) else BLANK) for byte in range(256))
ALL_FACTS = -1


def lean_table(position: Position, guesses: Index) -> Table:
    """A table that holds a best guess, but perhaps not the runners-up."""
    return position.full_table(worth_trying(position.candidates, guesses, position.required))


def worth_trying(candidates: Sequence[Word], guesses: Index, required: Facts) -> Index:
    """The guesses, less some that cannot beat another one here or in any later position."""
    if len(candidates) < (NARROWED if required else PRUNED):
        return guesses
    words = guesses.words
    if required:
        words = guesses.select(guesses.matching(required))
    # In strict mode even a dead letter matters, for playing it forbids it.
    if words and len(candidates) >= PRUNED and not guesses.alphabet.forbids_unshown:
        words = _one_of_each_shape(words, candidates, guesses)
    if len(words) >= WORTHWHILE * len(guesses.words):
        return guesses
    return Index(words, guesses.alphabet)


def own_table(table: Table, group: int, required: Facts) -> Table:
    """A table of just one group, with just the guesses that it needs."""
    members = bit_list(group)
    words = [table.candidates[member] for member in members]
    probes = worth_trying(words, table.probes, required)
    return Table(words, probes, required, table.weights_of(members))


def _one_of_each_shape(
    words: Sequence[Word], candidates: Sequence[Word], guesses: Index
) -> list[Word]:
    alphabet = guesses.alphabet
    facts = [alphabet[word] for word in candidates]
    telling = reduce(or_, facts)
    # In hard mode a fact that all candidates share matters too: showing it narrows the guesses to
    # come. For the same reason, a finer split is not always better there.
    is_free = not alphabet.requires_shown
    if is_free:
        telling ^= reduce(and_, facts)
    live = {alphabet.letter_of(fact) for fact in bits(telling)}
    first_of_shape = _first_of_each_shape(words, dead=guesses.letters - live)
    shapes = set(first_of_shape)
    if is_free:
        for weaker in _with_one_more_blank(list(first_of_shape)):
            shapes.difference_update(weaker)
    kept = set(map(first_of_shape.__getitem__, shapes))
    return list(filter(kept.__contains__, words))


def _first_of_each_shape(words: Sequence[Word], dead: set[str]) -> dict[str, Word]:
    last_first = list(reversed(words))  # so that the first word of a shape is entered last
    blanking = dict.fromkeys(map(ord, dead), BLANK)
    shapes = without_finals("\n".join(last_first)).translate(blanking).split("\n")
    return dict(zip(shapes, last_first, strict=True))


def _with_one_more_blank(shapes: list[str]) -> Iterator[list[str]]:
    """For each place, all the shapes with that place blanked. Only ASCII is quick enough to pay."""
    text = "\n".join(shapes)
    if not text.isascii():
        return
    data = text.encode()
    length = len(shapes[0])
    for place in range(length):
        column = slice(place, None, length + 1)
        blanked = bytearray(data)
        blanked[column] = data[column].translate(BLANKING)
        yield blanked.decode().split("\n")


class Tried:
    """The guesses that have been tried at a group, so that none is tried which would play the same.

    Guesses that differ only in facts that no member has get the same replies: among batch, catch
    and hatch, "blimp" plays as "bound" does.
    """

    def __init__(self, table: Table, group: Mask) -> None:
        self.count = 0
        self._alphabet = table.alphabet
        self._asked: set[Facts] = set()
        self._telling = reduce(or_, map(table.facts.__getitem__, bit_list(group)))
        if table.alphabet.forbids_unshown:  # then even a letter that no member has gets forbidden
            self._telling = ALL_FACTS

    def admits(self, guess: Word) -> bool:
        """Whether the guess is unlike all before it. If so, it counts as tried from now on."""
        asked = self._alphabet[guess] & self._telling
        if asked in self._asked:
            return False
        self._asked.add(asked)
        self.count += 1
        return True
