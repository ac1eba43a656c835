"""Answers with a number each: a table, JSON, or a map from Python.

Where it is doubtful whether a number tells how likely its word is, the file is refused.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice, pairwise
from math import isclose
from numbers import Number

from wordletools.errors import BadInput
from wordletools.formats.arrays import Fields, WordWithFields, read_entries
from wordletools.formats.text import Source, batches, read_blocks, visible
from wordletools.formats.word import check_no_jamo, spelt
from wordletools.formats.wordlist import (
    MAX_WORDS,
    SPACES,
    WordTable,
    collect,
    find_table,
    has_arrays,
    read_start,
    unquoted,
)
from wordletools.terms import Word
from wordletools.wording import counted, quoted

Spelling = Callable[[str], str]

LARGEST = 1e100  # so that no sum overflows
ROUNDING = 0.01  # how far a total may be from the sum of the rounded numbers above it
LOWEST_PUZZLE = 100  # below this, numbers that go down by one are small counts
TOTAL_NAMES = {"total", "totals", "totale", "totaal", "sum", "suma", "summe", "somme", "gesamt"}

ODDS_NAME = re.compile(r"odds|count|freq|weight|prob")
ORDER_NAME = re.compile(
    r"rank|#$|(?<![a-z])(id|index|position|day|no|nr|puzzle|game|wordle)([ _]?num.*|\.)?$"
)
SHAPE_NAME = re.compile(r"length|(letter|char|vowel|syllable)(s|.?count)")  # as in letter count
NUMBER = re.compile(r"\+?(\d+|\d*\.\d+)([eE][-+]?\d+)? ?%?")
LIKE_NUMBER = re.compile(r"[-+.]?\d[\d\s.,'\u2019eE+]*(-\d+)?[%)]?")  # also 1,5 and 1), to refuse
GROUPED_BY_COMMAS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
GROUPED_BY_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # 1.200 is 1200 in much of the world
DATE = re.compile(r"\d{1,4}[-./]\w{1,3}[-./]\d\d|[A-Za-z]{3}\.? \d\d?\w*,? \d{4}|\d\d? \w+ \d{4}")


def read_odds(source: Source, length: int | None, in_tiles: Spelling = str) -> dict[Word, float]:
    """The words of the length in play whose number is not zero. A word given twice gets the sum.

    `in_tiles` is the language's spelling, which may change a word's length.
    """
    name = source.name
    entries = _read_entries(source)
    field = _odds_field(entries, name)
    cells = [(in_tiles(word), _text(record.get(field))) for word, record in entries]
    cells = _without_total(cells, source)
    _check_are_odds([text for _, text in cells if NUMBER.fullmatch(text)], field, name)

    strays = [word for word, text in cells if not word.isalpha() and NUMBER.fullmatch(text)]
    if strays:  # leaving out a row changes the odds of all the others
        rows = counted(len(strays), "row")
        source.note(f"{name}: skipping {rows} with no word, such as {quoted(strays[0])}")
    words = collect(batches(word for word, _ in cells if word.isalpha()), length, name)
    sums = dict.fromkeys(words, 0.0)
    for word, text in cells:
        if word in sums:
            sums[word] += _amount(word, text, name)
    return _above_zero(sums, length, f"{name} gives")


def _read_entries(source: Source) -> list[WordWithFields]:
    """Every row of a file: its word, spelt, and its cells by name."""
    blocks = read_blocks(source)
    start = read_start(blocks)
    if has_arrays(start):
        entries = read_entries(chain([start], blocks), source.name)
    else:
        table, start = find_table(start, source)
        if not table:
            raise BadInput(
                f"{source.name} is not a table with one word and a number on each line. "
                "Digits and signs are not letters, but tr can turn them into letters"
            )
        entries = _table_entries(table, chain([start], blocks), source.name)
    found = list(islice(entries, MAX_WORDS + 1))
    if len(found) > MAX_WORDS:
        raise BadInput(f"{source.name}: more than the limit of {MAX_WORDS:,} words")
    check_no_jamo(" ".join(text for text, _ in found), source.name)
    return [(spelt(unquoted(text)), record) for text, record in found]


def _table_entries(table: WordTable, blocks: Iterable[str], name: str) -> Iterator[WordWithFields]:
    heading = table.heading
    names = [
        cell if cell and heading.count(cell) == 1 else f"{cell} column {place}".strip()
        for place, cell in enumerate(heading, 1)
    ]
    for row in table.rows(blocks, name):
        if heading and any(map(str.strip, row[len(heading) :])):
            raise BadInput(
                f"{name}: the row {quoted(table.separator.join(row))} has more cells than the "
                "heading; write numbers with no comma or space, such as 1200 or 0.25"
            )
        if table.separator == SPACES:  # where a comma can only part thousands
            row = [
                cell.replace(",", "") if GROUPED_BY_COMMAS.fullmatch(cell) else cell for cell in row
            ]
        names += (f"column {place + 1}" for place in range(len(names), len(row)))
        word = row[table.column] if table.column < len(row) else table.separator.join(row)
        yield word, dict(zip(names, row, strict=False))


def _text(value: object) -> str:
    return "" if value is None else unquoted(str(value))


def _odds_field(entries: list[WordWithFields], name: str) -> str:
    """The field that is named as the odds, or else the only one that holds numbers."""
    numeric: dict[str, str] = {}  # with the first number of each
    for _, record in entries:
        for field, value in record.items():
            if field not in numeric and LIKE_NUMBER.fullmatch(_text(value)):
                numeric[field] = _text(value)
    fields = [field for field in numeric if not ORDER_NAME.search(field.lower())]
    fields = [field for field in fields if not numeric[field].endswith((".", ")"))]  # 1. crane
    fields = [field for field in fields if not SHAPE_NAME.search(field.lower())]
    named = [field for field in fields if ODDS_NAME.search(field.lower())]
    has_fraction = any(
        "." in numeric[field] for field in fields if NUMBER.fullmatch(numeric[field])
    )
    if not named and not has_fraction and entries and _is_dated(entries[0][1]):
        remedy = "for a list of past answers, use --past"
        raise BadInput(f"{name} is a dated list, with no column named count or odds", remedy)
    found = named or fields
    if len(found) > 1:
        both = f"{quoted(found[0])} and {quoted(found[1])} both hold numbers"
        advice = "keep one with cut or jq, and write no comma or space inside a number"
        raise BadInput(f"{name}: {both}; {advice}")
    if numeric and not found:
        raise _only_orders(next(iter(numeric)), name)
    return found[0] if found else ""


def _is_dated(record: Fields) -> bool:
    return "date" in record or bool(DATE.search(" ".join(map(_text, record.values()))))


def _only_orders(field: str, name: str) -> BadInput:
    advice = "odds are counts or probabilities. If these are, name them count"
    return BadInput(f"{name}: {quoted(field)} only orders the words; {advice}")


def _without_total(cells: list[tuple[str, str]], source: Source) -> list[tuple[str, str]]:
    """Leave out a row that is named as a total, if it is the sum: total is a word too."""
    totals = [at for at, (word, _) in enumerate(cells) if word in TOTAL_NAMES]
    if not totals:
        return cells
    others = cells.copy()
    word, text = others.pop(totals[-1])
    their_sum = sum(_number(text) for _, text in others)
    if not their_sum or not isclose(_number(text), their_sum, rel_tol=ROUNDING):
        return cells
    source.note(f"{source.name}: skipping the row {quoted(word)}, which is the sum of the others")
    return others


def _check_are_odds(texts: list[str], field: str, name: str) -> None:
    """Refuse ranks, and numbers that may be on two scales: 5% beside 0.2, or 1.200 beside 900."""
    others = [text for text in texts if not text.isdecimal()]
    if not others and len(texts) > 2 and not ODDS_NAME.search(field.lower()):
        steps = {after - before for before, after in pairwise(map(float, texts))}
        if steps == {1} or (steps == {-1} and float(texts[-1]) > LOWEST_PUZZLE):
            raise _only_orders(field, name)
    positive = list(filter(_number, texts))
    if len({text.endswith("%") for text in positive}) > 1:
        raise BadInput(f"{name}: only some numbers are percentages; write them all in one way")
    if 0 < len(others) < len(positive) and all(map(GROUPED_BY_POINT.fullmatch, others)):
        doubt = f"the point in {quoted(others[0])} may part thousands"
        raise BadInput(f"{name}: {doubt}; leave it out, or give every number a decimal point")


def _number(text: str) -> float:
    """The number in a cell, or 0 if it holds none."""
    return float(text.removesuffix("%")) if NUMBER.fullmatch(text) else 0


def _amount(word: Word, text: str, name: str) -> float:
    """The odds of one word."""
    if not text:
        raise BadInput(f"{name}: {word} has no number")
    if not NUMBER.fullmatch(text):
        fault = f"{quoted(text)}, not a number of 0 or more such as 1200 or 0.5"
        raise BadInput(f"{name}: {word} has {fault}")
    if _number(text) > LARGEST:
        raise BadInput(f"{name}: {word} has a number above the limit of {LARGEST}")
    return _number(text)


def _above_zero(sums: dict[Word, float], length: int | None, subject: str) -> dict[Word, float]:
    odds = {word: amount for word, amount in sums.items() if amount}
    if not odds:
        letters = f" of {length} letters" if length else ""
        raise BadInput(f"{subject} no word{letters} a number above zero")
    return odds


def checked_odds(
    odds: Mapping[str, float], length: int | None, in_tiles: Spelling = str
) -> dict[Word, float]:
    """The words of the length in play in a map from Python, whose numbers are real, not bool."""
    if not isinstance(odds, Mapping):
        raise BadInput(f"odds map words to numbers, which {type(odds).__name__} does not")
    sums: dict[Word, float] = {}
    for text, value in odds.items():
        if not isinstance(text, str):
            raise BadInput(f"the keys of odds are words, not {type(text).__name__}")
        check_no_jamo(text, "the odds")
        word = in_tiles(spelt(visible(text).strip()))
        sums[word] = sums.get(word, 0) + _python_amount(text, value)
    words = collect(batches(filter(str.isalpha, sums)), length, "the odds")
    return _above_zero({word: sums[word] for word in words}, length, "the odds give")


def _python_amount(word: str, value: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Number):
        raise BadInput(f"the odds of {quoted(word)} are {type(value).__name__}, not a number")
    with suppress(TypeError, ValueError, OverflowError):  # complex, a signalling NaN, a huge int
        amount = float(value)
        is_lost = bool(value) and not amount  # too small for a float
        if 0 <= amount <= LARGEST and not is_lost:
            return amount
    raise BadInput(f"the odds of {quoted(word)} are not a number from 0 to {LARGEST}")
