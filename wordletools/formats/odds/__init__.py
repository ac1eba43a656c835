"""Answers with a number each: a table, JSON, or a map from Python.

Where it is doubtful whether a number tells how likely its word is, the file is refused.
"""

from collections.abc import Mapping
from contextlib import suppress
from numbers import Number

from wordletools.errors import BadInput
from wordletools.formats.odds.amounts import (
    amount_field,
    check_not_numbering,
    check_one_notation,
    check_uncut,
    parse_number,
    without_total,
)
from wordletools.formats.odds.listing import read_listing
from wordletools.formats.shapes.arrays import Entry
from wordletools.formats.text import Source, batches, visible
from wordletools.formats.word import spelt
from wordletools.formats.wordlist import collect
from wordletools.terms import Word
from wordletools.wording import counted, quoted

LARGEST = 1e100  # so that no sum overflows


def read_odds(source: Source, length: int | None) -> dict[Word, float]:
    """The words of the length in play whose number is not zero. A word given twice gets the sum."""
    listing = read_listing(source)
    in_play = _in_play(listing.entries, length, source.name)
    if not in_play:
        letters = f" of {length} letters" if length else ""
        raise BadInput(
            f"{source.name} holds no word{letters} with a number. "
            "Digits and signs are not letters, but tr can turn them into letters"
        )
    field = amount_field(in_play, listing.is_dated, source.name)
    check_uncut(listing, field, source.name)
    entries = without_total(listing.entries, field, source)
    check_not_numbering(entries, field, source)
    if len(entries) < len(listing.entries):
        in_play = _in_play(entries, length, source.name)
    check_one_notation(in_play, field, source)
    _note_non_words(entries, field, source)

    sums: dict[Word, float] = {}
    for word, record in in_play:
        sums[word] = sums.get(word, 0) + _amount(word, record.get(field), source.name)
    odds = {word: amount for word, amount in sums.items() if amount}
    if not odds:
        raise BadInput(f"{source.name} gives no word a number above zero")
    return odds


def _in_play(entries: list[Entry], length: int | None, name: str) -> list[Entry]:
    """The entries whose words have the length in play."""
    all_words = (word for word, _ in entries if word.isalpha())
    words = set(collect(batches(all_words), length, name))
    return [(word, record) for word, record in entries if word in words]


def _note_non_words(entries: list[Entry], field: str, source: Source) -> None:
    """Leaving out a row changes the odds of all the others, so it never happens in silence."""
    strays = [
        text
        for text, record in entries
        if not text.isalpha() and parse_number(str(record.get(field, ""))) is not None
    ]
    if strays:
        rows = counted(len(strays), "row")
        source.note(f"{source.name}: skipping {rows} with no word, such as {quoted(strays[0])}")


def _amount(word: Word, value: object, name: str) -> float:
    """The odds of one word."""
    text = "" if value is None else str(value).strip()
    if not text:
        raise BadInput(f"{name}: {word} has no number")
    number = parse_number(text)
    if number is None or number < 0:
        fault = f"{quoted(text)}, not a number of 0 or more such as 1200 or 0.5"
        raise BadInput(f"{name}: {word} has {fault}")
    if number > LARGEST:
        raise BadInput(f"{name}: {word} has a number above the limit of {LARGEST}")
    return number


def checked_odds(odds: Mapping[str, float], length: int | None) -> dict[Word, float]:
    """As read_odds, for a map from Python. Its numbers may be of any real type, but not bool."""
    if not isinstance(odds, Mapping):
        raise BadInput(f"odds map words to numbers, which {type(odds).__name__} does not")
    sums: dict[Word, float] = {}
    for text, value in odds.items():
        if not isinstance(text, str):
            raise BadInput(f"the keys of odds are words, not {type(text).__name__}")
        word = spelt(visible(text).strip())
        sums[word] = sums.get(word, 0) + _python_amount(text, value)
    words = collect(batches(filter(str.isalpha, sums)), length, "the odds")
    found = {word: sums[word] for word in words if sums[word]}
    if not found:
        letters = f" of {length} letters" if length else ""
        raise BadInput(f"the odds give no word{letters} a number above zero")
    return found


def _python_amount(word: str, value: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Number):
        raise BadInput(f"the odds of {quoted(word)} are {type(value).__name__}, not a number")
    with suppress(TypeError, ValueError, OverflowError):  # complex, a signalling NaN, a huge int
        amount = float(value)
        is_lost = bool(value) and not amount  # too small for a float
        if 0 <= amount <= LARGEST and not is_lost:
            return amount
    raise BadInput(f"the odds of {quoted(word)} are not a number from 0 to {LARGEST}")
