"""The cells of a table, and which of its columns hold words."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from wordletools.formats.shapes.lines import QUOTES
from wordletools.formats.text import batches
from wordletools.formats.word import spelt

Cells = list[str]

SEPARATORS = "\t;|,"  # the comma comes last, since it also stands inside numbers and phrases
SPACES = " "  # as a separator, it stands for any run of white space, brackets and punctuation
PADDING = QUOTES + " \t\u00a0"

NUMBER = re.compile(r"[-+]?\.?\d+(?:\.\d+)?")
PUNCTUATION_TO_SPACES = str.maketrans(dict.fromkeys("[](){};:|/", " "))
COMMA_BETWEEN_CELLS = re.compile(r",(?!(?<=\d,)\d)")  # any that is not between two digits

FLAGS = {"true", "false"}
DAY_NAMES = """monday tuesday wednesday thursday friday saturday sunday
    mon tue tues wed thu thur thurs fri sat sun""".split()
MONTH_NAMES = """january february march april may june july august september october november
    december jan feb mar apr jun jul aug sep sept oct nov dec""".split()
LABELS = {"day", "wordle", "puzzle", "game", *FLAGS, *DAY_NAMES, *MONTH_NAMES}


def split_rows(lines: Iterable[str], separator: str) -> Iterator[Cells]:
    """The cells of each line, as they stand."""
    if separator != SPACES:
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return chain.from_iterable(map(_split_at_spaces, batches(iter(lines))))


def _split_at_spaces(block: str) -> Iterator[Cells]:
    block = COMMA_BETWEEN_CELLS.sub(" ", block).translate(PUNCTUATION_TO_SPACES)
    return map(str.split, block.removesuffix("\n").split("\n"))


def clean_cells(line: str, separator: str) -> Cells:
    """The cells of one line, in lower case, without quotes or spaces around them."""
    cells = next(split_rows([line], separator))
    return [spelt(cell).strip(PADDING) for cell in cells]


def is_filled(line: str) -> bool:
    """Whether a line is more than a blank one, or a spreadsheet's empty row."""
    return bool(line.strip(PADDING + ",;"))


def has_number(row: Cells) -> bool:
    """Whether any cell starts with a number."""
    return any(map(NUMBER.match, row))


def is_mostly(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    votes = [bool(truth) for truth in truths]
    return 2 * sum(votes) > len(votes)


def word_columns(rows: list[Cells]) -> dict[int, Cells]:
    """The columns that hold words, by their index. Those of labels or repeats come last."""
    if not rows:
        return {}
    median_width = sorted(map(len, rows))[len(rows) // 2]  # further right, most cells are missing
    columns = map(list, islice(zip_longest(*rows, fillvalue=""), median_width))
    found = {at: cells for at, cells in enumerate(columns) if is_mostly(map(str.isalpha, cells))}
    order = sorted(found, key=lambda at: (not is_varied(found[at]), LABELS.issuperset(found[at])))
    return {at: found[at] for at in order}


def is_varied(column: Cells) -> bool:
    """Whether a column holds different words, which are not the parts of dates."""
    return 2 * len(set(column) - LABELS) > len(column)
