"""Answers with a number each: a table, JSON, or a map from Python.

Where it is doubtful whether a number tells how likely its word is, the file is refused.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count, islice, pairwise, zip_longest
from numbers import Number

from wordletools.errors import BadInput
from wordletools.formats.arrays import read_entries
from wordletools.formats.table import SPACES, Cells, TextTable
from wordletools.formats.text import Source, batches, peek, read_blocks, unquoted, visible
from wordletools.formats.total_row import NUMBER, number_in, without_totals
from wordletools.formats.word import check_no_jamo, spelt
from wordletools.formats.wordlist import MAX_WORDS, collect, has_arrays
from wordletools.formats.wordtable import MOST_COLUMNS, find_column
from wordletools.terms import Word
from wordletools.wording import counted, quoted

Spelling = Callable[[str], str]
Column = tuple[str, Sequence[str]]  # its name and its cells

LARGEST = 1e100  # so that no sum overflows
LOWEST_PUZZLE = 100  # below this, numbers that go down by one are small counts

ODDS_NAME = re.compile(r"(?i)odds|count|freq|weight|prob")
NOT_ODDS_NAME = re.compile(
    r"""(?ix) rank | \#$
    | (?<![a-z]) (id|index|position|day|no|nr|puzzle|game|wordle) ([ _]?num.*|\.)? $
    | length | (letter|char|vowel|syllable) (s|.?count)"""
)
LIKE_NUMBER = re.compile(r"[-+.]?\d[\d\s.,'\u2019eE+]*(-\d+)?[%)]?")  # also 1,5 and 1), to refuse
GROUPED_BY_COMMAS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
GROUPED_BY_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # 1.200 is 1200 in much of the world
DATE = re.compile(r"\d{1,4}[-./]\w{1,3}[-./]\d\d|[A-Za-z]{3}\.? \d\d?\w*,? \d{4}|\d\d? \w+ \d{4}")


def read_odds(source: Source, length: int | None, in_tiles: Spelling = str) -> dict[Word, float]:
    """The words of the length in play whose number is not zero. A word given twice gets the sum.

    `in_tiles` is the language's spelling, which may change a word's length.
    """
    name = source.name
    texts, columns = _read_columns(source)
    if len(texts) > MAX_WORDS:
        raise BadInput(f"{name}: more than the limit of {MAX_WORDS:,} words")
    check_no_jamo(" ".join(texts), name)
    field, numbers = _odds_column(columns, name)
    typed = list(zip_longest(texts, numbers, fillvalue=""))
    cells = [(in_tiles(spelt(word)), text) for word, text in without_totals(typed, source)]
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


def _read_columns(source: Source) -> tuple[Cells, list[Column]]:
    """The words of a file, up to one past the limit, and all its columns."""
    blocks = read_blocks(source)
    start, blocks = peek(blocks)
    if has_arrays(start):
        entries = list(islice(read_entries(blocks, source.name), MAX_WORDS + 1))
        fields = list({key: None for _, record in entries for key in record})[:MOST_COLUMNS]
        columns: list[Column] = [
            (key, [str(record.get(key, "")) for _, record in entries]) for key in fields
        ]
        return [word.strip() for word, _ in entries], columns
    table, column = find_column(start, source)
    if column is None:
        raise BadInput(
            f"{source.name} is not a table with one word and a number on each line. "
            "Digits and signs are not letters, but tr can turn them into letters"
        )
    rows = islice(filter(None, table.rows(blocks, source.name)), MAX_WORDS + 1)
    cells = [_cleaned(row, table, source.name) for row in rows]
    names = chain(table.names, map("column {}".format, count(len(table.names) + 1)))
    words = [row[column] if column < len(row) else table.separator.join(row) for row in cells]
    return words, list(zip(names, zip_longest(*cells, fillvalue=""), strict=False))


def _cleaned(row: Cells, table: TextTable, name: str) -> Cells:
    if table.heading and any(map(str.strip, row[len(table.heading) :])):
        raise BadInput(
            f"{name}: the row {quoted(table.separator.join(row))} has more cells than the "
            "heading; write numbers with no comma or space, such as 1200 or 0.25"
        )
    if table.separator == SPACES:  # where a comma can only part thousands
        row = [cell.replace(",", "") if GROUPED_BY_COMMAS.fullmatch(cell) else cell for cell in row]
    return list(map(unquoted, row[:MOST_COLUMNS]))


def _odds_column(columns: list[Column], name: str) -> Column:
    """The column that is named as the odds, or else the only one that holds numbers."""
    numeric = [(field, cells) for field, cells in columns if any(map(LIKE_NUMBER.fullmatch, cells))]
    amounts = [
        (field, cells)
        for field, cells in numeric
        if not NOT_ODDS_NAME.search(field) and not cells[0].endswith((".", ")"))  # 1. crane
    ]
    named = [(field, cells) for field, cells in amounts if ODDS_NAME.search(field)]
    has_fraction = any(re.fullmatch(r"\d*\.\d+([eE].*|%)?", cells[0]) for _, cells in amounts)
    first_row = " ".join(cells[0] for _, cells in columns)
    is_dated = "date" in dict(columns) or DATE.search(first_row)
    if is_dated and not named and not has_fraction:
        remedy = "for a list of past answers, use --past"
        raise BadInput(f"{name} is a dated list, with no column named count or odds", remedy)
    found = named or amounts
    if len(found) > 1:
        both = f"{quoted(found[0][0])} and {quoted(found[1][0])} both hold numbers"
        advice = "keep one with cut or jq, and write no comma or space inside a number"
        raise BadInput(f"{name}: {both}; {advice}")
    if numeric and not found:
        raise _only_orders(numeric[0][0], name)
    return found[0] if found else ("", [])


def _only_orders(field: str, name: str) -> BadInput:
    advice = "odds are counts or probabilities. If these are, name them count"
    return BadInput(f"{name}: {quoted(field)} only orders the words; {advice}")


def _check_are_odds(texts: list[str], field: str, name: str) -> None:
    """Refuse ranks, and numbers that may be on two scales: 5% beside 0.2, or 1.200 beside 900."""
    others = [text for text in texts if not text.isdecimal()]
    if not others and len(texts) > 2 and not ODDS_NAME.search(field):
        steps = {after - before for before, after in pairwise(map(float, texts))}
        if steps == {1} or (steps == {-1} and float(texts[-1]) > LOWEST_PUZZLE):
            raise _only_orders(field, name)
    positive = list(filter(number_in, texts))
    if len({text.endswith("%") for text in positive}) > 1:
        raise BadInput(f"{name}: only some numbers are percentages; write them all in one way")
    if 0 < len(others) < len(positive) and all(map(GROUPED_BY_POINT.fullmatch, others)):
        doubt = f"the point in {quoted(others[0])} may part thousands"
        raise BadInput(f"{name}: {doubt}; leave it out, or give every number a decimal point")


def _amount(word: Word, text: str, name: str) -> float:
    """The odds of one word."""
    if not text:
        raise BadInput(f"{name}: {word} has no number")
    if not NUMBER.fullmatch(text):
        fault = f"{quoted(text)}, not a number of 0 or more such as 1200 or 0.5"
        raise BadInput(f"{name}: {word} has {fault}")
    if number_in(text) > LARGEST:
        raise BadInput(f"{name}: {word} has a number above the limit of {LARGEST}")
    return number_in(text)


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
