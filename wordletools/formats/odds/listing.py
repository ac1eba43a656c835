"""The rows of a file of odds, as records whose fields have names."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.shapes.arrays import Entry, read_entries
from wordletools.formats.shapes.catalogue import find_layout
from wordletools.formats.shapes.cells import MONTH_NAMES, PADDING, SPACES, Cells, is_mostly
from wordletools.formats.shapes.layouts import Arrays, Table
from wordletools.formats.shapes.sample import SAMPLE_LINES, Sample, read_start
from wordletools.formats.text import Source, read_blocks
from wordletools.formats.word import spelt
from wordletools.formats.wordlist import MAX_WORDS

MONTH = "|".join(MONTH_NAMES)
DATE = re.compile(
    rf"""\b \d{{1,4}} [-./] \d\d? [-./] \d{{2,4}}                  # 2022-01-31, 31/1/22
    | \b (?:{MONTH}) \.? \ \d\d? [a-z]{{0,2}} ,? \ \d{{4}} \b      # Jan 31st, 2022
    | \b \d\d? [- ] (?:{MONTH}) [- ] \d\d                          # 31 Jan 2022, 31-Jan-22""",
    re.IGNORECASE | re.VERBOSE,
)
GROUPED_BY_COMMAS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")  # 1,200


class Listing(NamedTuple):
    """The rows of a file, before their numbers are read."""

    entries: list[Entry]  # a record's fields are in the file's order
    is_dated: bool
    heading_width: int = 0  # how many columns a table's heading names


def read_listing(source: Source) -> Listing:
    """All the rows, whatever the shape of the file."""
    start, blocks = read_start(read_blocks(source))
    sample = Sample(start, source)
    layout = find_layout(sample)
    if isinstance(layout, Arrays):
        entries = _spelt_entries(read_entries(blocks, source), source.name)
        records = [record for _, record in entries[:SAMPLE_LINES]]
        texts = [value for record in records for value in record.values() if isinstance(value, str)]
        dates = sum(bool(DATE.match(text)) for text in texts)
        return Listing(entries, is_dated=2 * dates > len(records))

    is_dated = is_mostly(map(DATE.search, sample.lines))
    if isinstance(layout, Table):
        rows = chain.from_iterable(layout.row_batches(blocks, source))
        entries = _spelt_entries(_table_entries(layout, rows), source.name)
        is_dated = is_dated or "date" in layout.heading
        return Listing(entries, is_dated, width(layout.heading))
    words = (word for block in layout.words(blocks, source) for word in block.split())
    return Listing(_spelt_entries(((word, {}) for word in words), source.name), is_dated)


def _table_entries(table: Table, rows: Iterable[Cells]) -> Iterator[Entry]:
    names: list[str] = []
    for row in rows:
        if table.column >= len(row):
            continue
        if len(row) > len(names):
            names = _column_names(table.heading, len(row))
        if table.separator == SPACES:
            row = [_without_thousands_commas(cell) for cell in row]
        yield row[table.column], dict(zip(names, row, strict=False))


def _column_names(heading: Cells, count: int) -> list[str]:
    """A different name for each column, whatever the heading lacks or repeats."""
    names: dict[str, None] = {}
    for at in range(count):
        name = heading[at] if at < len(heading) else ""
        if not name:
            name = f"column {at + 1}"
        if name in names:
            name = f"{name} (column {at + 1})"
        names[name] = None
    return list(names)


def _without_thousands_commas(cell: str) -> str:
    if GROUPED_BY_COMMAS.fullmatch(cell.strip(PADDING)):
        return cell.replace(",", "")
    return cell


def width(cells: Cells) -> int:
    """The number of cells up to the last that is filled."""
    return max((at + 1 for at, cell in enumerate(cells) if cell.strip()), default=0)


def _spelt_entries(entries: Iterable[Entry], name: str) -> list[Entry]:
    spelt_entries = ((spelt(text.strip(PADDING)), record) for text, record in entries)
    found = list(islice(spelt_entries, MAX_WORDS + 1))
    if len(found) > MAX_WORDS:
        raise BadInput(f"{name}: more than the limit of {MAX_WORDS:,} words")
    return found
