"""The ways to take the words out of a file, once its shape is known.

Each gives blocks of lines that hold what stands where the words should be, not yet cleaned.
"""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import itemgetter

from wordletools.errors import BadInput
from wordletools.formats.shapes.cells import PADDING, Cells, is_filled, split_rows
from wordletools.formats.shapes.lines import fields, words_of_lines
from wordletools.formats.shapes.sample import without_comments
from wordletools.formats.text import Source, batches
from wordletools.formats.word import spelt

ROWS_IN_BATCH = 200
BATCHES_IN_BLOCK = 50
NO_WORD = "-"  # stands for a missing cell, so that its row is counted among those without a word


class Arrays:
    """JSON or source code, which is read whole."""

    def words(self, blocks: Iterable[str], source: Source) -> Iterator[str]:
        from wordletools.formats.shapes.arrays import read_entries  # json is slow to import

        texts = (text for text, _ in read_entries(blocks, source))
        return batches(text.strip().replace("\n", " ") for text in texts)


class Lines:
    """Lines that each give a word, or a row of words."""

    def __init__(self, skipped: int) -> None:
        self.skipped = skipped  # lines at the top of the file

    def words(self, blocks: Iterable[str], source: Source) -> Iterator[str]:
        if self.skipped:
            blocks = batches(_lines(blocks, self.skipped))
        return map(words_of_lines, blocks)


class RunningText:
    """Lines on which every field is a word, whatever its length."""

    def __init__(self, skipped: int) -> None:
        self.skipped = skipped

    def words(self, blocks: Iterable[str], source: Source) -> Iterator[str]:
        lines = _lines(blocks, self.skipped)
        return batches(word for line in lines for word in fields(spelt(line)))


class Table:
    """Rows of cells, with the words in one column. A dictionary has them in the first."""

    def __init__(self, separator: str, column: int, skipped: int, heading: Cells) -> None:
        self.separator = separator
        self.column = column
        self.skipped = skipped
        self.heading = heading  # empty if there is none

    def words(self, blocks: Iterable[str], source: Source) -> Iterator[str]:
        return batches(map(self._column_of, self.row_batches(blocks, source)), BATCHES_IN_BLOCK)

    def row_batches(self, blocks: Iterable[str], source: Source) -> Iterator[list[Cells]]:
        """The rows, a few at a time: a generator's step for each costs more than reading it."""
        # An empty line at the end comes out as an empty row, unless an open quote swallows it.
        rows = split_rows(chain(_lines(blocks, self.skipped), [""]), self.separator)
        last_row: Cells = []
        try:
            for batch in iter(lambda: list(islice(rows, ROWS_IN_BATCH)), []):
                last_row = batch[-1]
                yield batch
        except csv.Error as error:
            advice = "take the words out with cut"
            raise BadInput(
                f"{source.name}: not a table that can be read ({error}); {advice}"
            ) from None
        if last_row:
            source.note(f"{source.name}: a quote is never closed, so any rows after it are lost")

    def _column_of(self, rows: list[Cells]) -> str:
        try:
            cells = list(map(itemgetter(self.column), rows))
        except IndexError:
            cells = [self._cell_of(row) for row in rows if is_filled("".join(row))]
        if not "".join(cells).isalpha():
            cells = [cell.strip(PADDING) for cell in cells]
        return "\n".join(cells)

    def _cell_of(self, row: Cells) -> str:
        if self.column < len(row):
            return row[self.column]
        return NO_WORD


Layout = Arrays | Lines | RunningText | Table


def _lines(blocks: Iterable[str], skipped: int) -> Iterator[str]:
    """The lines after those skipped, without comments or empty lines."""
    uncommented = (without_comments(block).removesuffix("\n") for block in blocks)
    lines = chain.from_iterable(block.split("\n") for block in uncommented)
    return filter(None, islice(lines, skipped, None))
