"""Choosing words: fairly from a source of bytes, or by a seed or a date.

The word that a seed or a date gives is a promise to users. Nothing here may change it.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from hashlib import sha256
from itertools import chain, count, islice

from wordletools.rules import Word

ByteSource = Callable[[int], bytes]  # gives exactly that many bytes
NEARBY = 183  # days
MAX_TRIES = 1000  # a fair source needs another try less than half the time


class NotRandom(Exception):
    """The source keeps giving bytes that would bias the choice."""


def below(limit: int, source: ByteSource) -> int:
    """A uniform number under the limit. Draws that a modulo would fold are thrown away."""
    size = ((limit - 1).bit_length() + 7) // 8
    fair = 256**size - 256**size % limit
    for _ in range(MAX_TRIES):
        if (number := int.from_bytes(source(size), "big")) < fair:
            return number % limit
    raise NotRandom


def sample(words: Iterable[Word], size: int, source: ByteSource) -> list[Word]:
    """Different words, by a partial Fisher-Yates shuffle of the sorted list."""
    deck = sorted(words)
    for top in range(size):
        drawn = top + below(len(deck) - top, source)
        deck[top], deck[drawn] = deck[drawn], deck[top]
    return deck[:size]


def seeded(seed: str) -> ByteSource:
    """The endless bytes of a seed: SHA-256 of '0:SEED', of '1:SEED', and so on."""
    stream = chain.from_iterable(_digest(f"{block}:{seed}") for block in count())
    return lambda size: bytes(islice(stream, size))


def daily(words: Iterable[Word], day: date, size: int = 1) -> list[Word]:
    """The words of a day and the days after it. One fixed shuffle goes round for ever."""
    cycle = sorted(words, key=lambda word: _digest(f"daily:{word}"))
    return [cycle[(day.toordinal() + later) % len(cycle)] for later in range(size)]


def daily_boards(words: Sequence[Word], day: date, boards: int) -> list[Word]:
    """A day's answers for that many boards. Several leave out the single words of the half year on each side."""
    if boards == 1:
        return daily(words, day)
    cycle, reach = daily(words, day, len(words)), min(NEARBY, (len(words) - boards) // 4)
    far = cycle[reach + 1 : len(cycle) - reach] if len(words) > boards else cycle
    return sample(far, boards, seeded(f"{boards} boards:{day}"))


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogateescape")).digest()
