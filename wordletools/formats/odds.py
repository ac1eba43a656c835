"""Answers with a number each: a table, or JSON."""

import re
from collections.abc import Iterator, Mapping
from math import isfinite

from wordletools.errors import BadInput
from wordletools.formats.arrays import Entry, read_entries
from wordletools.formats.shapes import TRIM, find_columns, is_arrays, sample
from wordletools.formats.source import Source
from wordletools.formats.word import spelt
from wordletools.formats.wordlist import MAX_WORDS, collect, read_start
from wordletools.terms import Word
from wordletools.wording import quoted

NUMBER_NAME = r"(?i)odds|count|freq|weight|prob"
ORDER_NAME = r"(?i)rank|(?<![a-z])(?:id|index|position|day)$"  # numbers that say nothing of how likely a word is
LARGEST = 1e100  # so that no sum overflows


def read_odds(source: Source, length: int | None) -> dict[Word, float]:
    """The words of the length in play whose number is not zero. A word given twice gets the sum."""
    name, entries = source.name, []
    for text, record in _entries(source):
        if (word := spelt(text.strip(TRIM))).isalpha():
            entries.append((word, record))
        if len(entries) > MAX_WORDS:
            raise BadInput(f"{name}: more than the limit of {MAX_WORDS:,} words")
    odds: dict[Word, float] = dict.fromkeys(collect((word for word, _ in entries), length, name), 0)
    entries = [entry for entry in entries if entry[0] in odds]
    field = _number_field(entries, name)
    for word, record in entries:
        number = _number(record.get(field))
        if number is None or number < 0:
            given = str(record.get(field) or "").strip()
            fault = (
                f"{quoted(given)}, not a number of 0 or more such as 1200 or 0.5"
                if given
                else "no number"
            )
            raise BadInput(f"{name}: {word} has {fault}")
        if number > LARGEST:
            raise BadInput(f"{name}: {word} has a number above the limit of {LARGEST}")
        odds[word] += number
    if not any(odds.values()):
        raise BadInput(
            f"{name} gives no word{f' of {length} letters' if length else ''} a number above zero"
        )
    return {word: number for word, number in odds.items() if number}


def _entries(source: Source) -> Iterator[Entry]:
    start, blocks = read_start(source)
    if is_arrays(start):
        return read_entries(blocks, source)
    if not (table := find_columns(sample(start), source)):
        return ((word, {}) for block in blocks for word in block.split())
    names = dict(enumerate(table.heading))
    rows = (
        row for batch in table.batches(blocks, source) for row in batch if table.column < len(row)
    )
    return (
        (row[table.column], {names.get(at) or f"column {at + 1}": c for at, c in enumerate(row)})
        for row in rows
    )


def _number_field(entries: list[Entry], name: str) -> str:
    numeric = list(
        {
            key: None
            for _, record in entries
            for key, value in record.items()
            if _number(value) is not None
        }
    )
    amounts = [key for key in numeric if not re.search(ORDER_NAME, key)]
    if numeric and not amounts:
        raise BadInput(
            f"{name}: {quoted(numeric[0])} only orders the words; odds are counts or probabilities"
        )
    found = [key for key in amounts if re.search(NUMBER_NAME, key)] or amounts
    if len(found) > 1:
        raise BadInput(
            f"{name}: {quoted(found[0])} and {quoted(found[1])} both hold numbers; keep one, with cut or jq"
        )
    return (
        found[0]
        if found
        else next((key for _, record in entries[:1] for key in reversed(record)), "")
    )


def _number(value: object) -> float | None:
    try:
        number = float(str(value).strip(TRIM).removesuffix("%"))
    except ValueError:
        return None
    return number if isfinite(number) else None


def checked_odds(odds: Mapping[str, float], length: int | None) -> dict[Word, float]:
    """As read_odds, for a map from Python."""
    if not isinstance(odds, Mapping):
        raise BadInput(f"odds map words to numbers, which {type(odds).__name__} does not")
    sums: dict[Word, float] = {}
    for text, number in odds.items():
        amount = _number(number)
        if not isinstance(text, str) or amount is None or not 0 <= amount <= LARGEST:
            raise BadInput(f"the odds of {text!r} are {number!r}, not a number from 0 to {LARGEST}")
        word = spelt(text.strip())
        sums[word] = sums.get(word, 0) + amount
    words = collect((word for word in sums if word.isalpha() and sums[word]), length, "the odds")
    if not words:
        raise BadInput("the odds give no word a number above zero")
    return {word: sums[word] for word in words}
