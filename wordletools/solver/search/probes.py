"""Cutting down the guesses that a search has to carry. Shorter masks make every step faster."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_

from wordletools.solver.bits.index import Facts, Index, bits
from wordletools.solver.bits.replies import Replies
from wordletools.solver.frequency import by_frequency
from wordletools.terms import Word

BLANK = "."
# For blanking one more place. A shape that is blank there already would match itself, so it is spoilt.
BLANKED = bytes(ord("!" if byte == ord(BLANK) else BLANK) for byte in range(256))
NARROWED = 40  # from this many candidates, it pays to drop what hard mode forbids
PRUNED = 140  # and from this many, to compare shapes
SHORTLIST = 400


def worth_trying(candidates: Sequence[Word], guesses: Index, required: Facts, hard: bool) -> Index:
    """The guesses, less some that cannot beat another one here or in any later position."""
    if len(candidates) < (NARROWED if required else PRUNED):
        return guesses
    alphabet = guesses.alphabet
    words = guesses.select(guesses.matching(required)) if required else guesses.words
    if words and len(candidates) >= PRUNED:
        facts = [alphabet[word] for word in candidates]
        # In hard mode even a fact that all share matters: showing it narrows the guesses to come.
        telling = reduce(or_, facts) ^ (0 if hard else reduce(and_, facts))
        live = {alphabet.letters[fact // alphabet.block] for fact in bits(telling)}
        shapes = _shapes(words, guesses.letters, live)
        # Nor is a finer split always better there, for the same reason.
        kept = set(shapes)
        for weaker in () if hard else _with_one_more_blank(list(shapes)):
            kept.difference_update(weaker)
        words = list(filter(set(map(shapes.__getitem__, kept)).__contains__, words))
    return Index(words, alphabet) if len(words) < 0.8 * len(guesses.words) else guesses


def shortlist(candidates: Sequence[Word], guesses: Sequence[Word], count: int) -> list[Word]:
    """Promising guesses for a huge set: of those with common letters, the ones that make most groups."""
    common = [word for word, _ in by_frequency(candidates, guesses)[: max(count, SHORTLIST)]]
    return sorted(common, key=Replies(candidates).groups, reverse=True)[:count]


def _shapes(guesses: Sequence[Word], letters: set[str], live: set[str]) -> dict[str, Word]:
    """The first guess of each shape: a word with the letters blanked that tell no candidates apart.

    Those letters get the same reply from every candidate, so guesses of one shape split alike.
    """
    text = "\n".join(reversed(guesses))
    dead = letters - live
    return dict(
        zip(
            text.translate(dict.fromkeys(map(ord, dead), BLANK)).split("\n"),
            reversed(guesses),
            strict=True,
        )
    )


def _with_one_more_blank(shapes: list[str]) -> Iterator[list[str]]:
    """For each place, shapes that ask only part of what one of these asks, and so never split a set more finely."""
    text, step = "\n".join(shapes), len(shapes[0]) + 1
    if text.isascii():
        data = text.encode()
        for place in range(step - 1):
            blanked = bytearray(data)
            blanked[place::step] = data[place::step].translate(BLANKED)
            yield blanked.decode().split("\n")
