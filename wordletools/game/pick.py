"""Choosing words: fairly from a source of bytes, or by a seed or a date.

The word that a seed or a date gives is a promise to users. Nothing here may change it.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from hashlib import sha256
from itertools import chain, count, islice

from wordletools.errors import BadInput
from wordletools.formats.text import visible
from wordletools.game import lists
from wordletools.game.lists import WordList
from wordletools.terms import Word

ByteSource = Callable[[int], bytes]  # gives exactly that many bytes
HALF_A_YEAR = 183  # days
MAX_TRIES = 1000  # a fair source needs another try less than half the time


def pick(words: WordList, *, seed: str | int | None = None, day: date | None = None) -> Word:
    """A word of the list: at random, or the one that a seed or a day always gives."""
    if seed is not None and day is not None:
        raise BadInput("give a seed or a day, not both")
    choices = lists.words(words)
    if day is not None:
        if not isinstance(day, date):
            raise BadInput(f"day is a datetime.date, not {day!r}")
        return daily(choices, day)[0]
    if seed is not None:
        return sample(choices, 1, seeded(visible(str(seed))))[0]
    return sample(choices, 1, os.urandom)[0]


def below(limit: int, source: ByteSource) -> int:
    """A uniform number under the limit.

    For a limit of 100, a byte of 200 or more is thrown away: it would favour 0 to 55.
    """
    bits = (limit - 1).bit_length()
    size = (bits + 7) // 8
    possible = 256**size
    fair = possible - possible % limit
    for _ in range(MAX_TRIES):
        number = int.from_bytes(source(size), "big")
        if number < fair:
            return number % limit
    raise BadInput("its bytes are not random enough for a fair choice")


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
    """A day's answers for that many boards.

    Several boards leave out the single words of the days nearby, so as not to spoil those.
    """
    if boards == 1:
        return daily(words, day)
    choices = daily(words, day, len(words))  # this day's word first, and the day before's last
    if len(words) > boards:
        nearby = min(HALF_A_YEAR, (len(words) - boards) // 4)
        choices = choices[nearby + 1 : len(choices) - nearby]
    return sample(choices, boards, seeded(f"{boards} boards:{day}"))


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogateescape")).digest()
