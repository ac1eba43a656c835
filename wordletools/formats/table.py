"""Text as a table: titles, a heading, and rows of cells. Lists, odds and histories are read so.

The start of a text can be read as a table in several ways. This module offers them, the likeliest
first, and a reader takes the first whose columns it knows.
"""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from wordletools.errors import BadInput
from wordletools.formats.dates import MONTH, WEEKDAY
from wordletools.formats.text import BLOCK, Source, unquoted
from wordletools.formats.word import WORD_NAMES, have_one_length, spelt
from wordletools.wording import quoted

Cells = list[str]

SAMPLE_LINES = 200
MOST_TITLES = 4
SEPARATORS = "\t;|,:"  # the last two also stand inside numbers and phrases
SPACES = " "  # as a separator, any run of white space

COMMENT = r"""(?mx)
    ^ (?P<kept> date\t .* )  # the heading of our own score sheet, whose names may hold anything
  | ^ [ "]* \# (?! [,;\t] | \d+\b (?![-/]) | N/A | [A-Z/0]{3,5}[!?] ) .*  # not #7, #N/A or #DIV/0!
  | (?<! [,;|] ) \ \# (?! \d | N/A | [A-Z/0]{3,5}[!?] )
    (?: [^"\#\n,;|\t] | ,\ [^\W\d]{2} )* $  # at the end of a line, unless more cells follow"""
NUMBER_SIGN = r"(?i)\b(wordle|puzzle|game|day) #"  # part of a column's name
# What every row may have, and a title lacks: a number, a flag, a day or a bullet.
ROW_MARKS = (r"\d", r"(?i)\b(true|false)\b", rf"(?i)^({WEEKDAY}|{MONTH})\b", r"^\s*- ")
CAPTION = r"\W*\w+(\.? +(\d+ +)?[^\W\d]|(, ?[A-Z][a-z]+)+\W*$)"  # Valid words, or Term,Notes
LONGEST_CAPTION = 10  # words


class TextTable:
    """One way to read a text, given its first lines by their numbers."""

    def __init__(self, sample: dict[int, str], separator: str, above: int) -> None:
        lines = list(sample.values())
        self.separator = separator
        self.above = lines[:above]  # the titles, and last the heading if there is one
        self.below = lines[above:]
        self.lines_above = [0, *sample][above]  # with those that are empty or comments
        self.heading = self.cells(self.above[-1], str.strip) if above else []

    @property
    def names(self) -> Cells:
        """The heading in lower case, and without quotes."""
        return [spelt(unquoted(cell)) for cell in self.heading]

    def cells(self, line: str, clean: Callable[[str], str] = unquoted) -> Cells:
        """The cells of one of the first lines, cleaned, up to the last that is filled."""
        cells = list(map(clean, next(self._split([line], is_strict=False))))
        while cells and not cells[-1]:
            cells.pop()
        return cells

    def rows(self, blocks: Iterable[str], name: str) -> Iterator[Cells]:
        """The rows of the whole text, as they stand. An empty line has no cells."""
        import csv

        lines = chain.from_iterable(map(io.StringIO, map(_uncommented, blocks)))
        try:
            yield from self._split(islice(lines, self.lines_above, None), is_strict=True)
        except csv.Error:
            fault = "a quote is never closed or out of place, or a cell is too long"
            raise BadInput(f"{name}: {fault}") from None

    def _split(self, lines: Iterable[str], is_strict: bool) -> Iterator[Cells]:
        if self.separator == SPACES:
            return map(str.split, lines)
        import csv  # a list without a table starts faster without it

        return csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=is_strict)


def headed_tables(start: str) -> Iterator[TextTable]:
    """The tables whose heading is one of the first lines, for a reader that knows its names."""
    sample = _sample(start)
    for above in range(1, min(MOST_TITLES + 1, len(sample)) + 1):
        for separator in _separators(sample):
            table = TextTable(sample, separator, above)
            if len(table.heading) > 1:
                yield table


def bare_tables(start: str) -> list[TextTable]:
    """The tables under whatever titles there are. The last is parted by spaces."""
    sample = _sample(start)
    lines = list(sample.values())
    titles = 0
    for count in range(1, min(MOST_TITLES + 1, len(lines))):
        if all(_is_title(line, lines[count:]) for line in lines[:count]):
            titles = count
    tables = [TextTable(sample, separator, titles) for separator in _separators(sample)]
    for table in tables:
        if titles and len(table.heading) != len(table.cells(lines[titles])):
            table.heading = []  # the last title is a heading only if it has a name for each cell
    return tables


def note_titles(titles: list[str], source: Source) -> None:
    """Say which lines are skipped, since one might have been a row."""
    for title in titles:
        source.note(f"{source.name}: skipping the heading {quoted(title.strip())}")


def _sample(start: str) -> dict[int, str]:
    """The first lines that say something, by their numbers."""
    lines = _uncommented(start[:BLOCK]).split("\n")
    whole_lines = enumerate(lines[:-1] or lines, 1)
    filled = ((number, line) for number, line in whole_lines if re.search(r"\w", line))
    return dict(islice(filled, SAMPLE_LINES))


def _separators(sample: dict[int, str]) -> list[str]:
    """The signs that most lines have, or most of the lower half, which is clear of any titles."""
    lines = list(sample.values())
    parts = lines, lines[len(lines) // 2 :]
    signs = [
        sign for sign in SEPARATORS if any(mostly(sign in line for line in part) for part in parts)
    ]
    return [*signs, SPACES]


def _is_title(line: str, rows: list[str]) -> bool:
    """Whether a line stands out from all the rows below it.

    >>> _is_title("term count", ["crane 12"]), _is_title("Office list", ["crane", "slate"])
    (True, True)
    >>> _is_title("Crane a bird", ["Slate a stone"])
    False
    """
    words = re.findall(r"\w+", line)
    names_words = any(word.lower().removesuffix("s") in WORD_NAMES for word in words)
    if line.rstrip().endswith(":"):
        return True
    if len(words) == 1:
        return names_words and line.istitle()
    for mark in ROW_MARKS:
        if not re.search(mark, line) and all(re.search(mark, row) for row in rows):
            return True
    if names_words:
        return _is_caption(line)
    return _is_caption(line) and not have_one_length(words) and not any(map(_is_caption, rows))


def _is_caption(line: str) -> bool:
    words = re.findall(r"\w+", line)
    has_capital = words[0].istitle() and not words[-1].isupper()
    return has_capital and len(words) <= LONGEST_CAPTION and bool(re.match(CAPTION, line))


def _uncommented(text: str) -> str:
    if "#" not in text:
        return text
    return re.sub(COMMENT, r"\g<kept>", re.sub(NUMBER_SIGN, r"\1#", text))


def mostly(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    votes = list(map(bool, truths))
    return 2 * sum(votes) > len(votes)
