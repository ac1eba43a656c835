"""The start of a file, from which its shape is decided."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise

from wordletools.formats.shapes.cells import (
    SEPARATORS,
    SPACES,
    Cells,
    clean_cells,
    has_number,
    is_filled,
    is_mostly,
)
from wordletools.formats.shapes.lines import (
    LONGEST_REMARK,
    WORD_NAMES,
    fields,
    have_one_length,
    line_words,
)
from wordletools.formats.text import BLOCK, Source
from wordletools.formats.word import is_word, spelt
from wordletools.wording import quoted

SAMPLE_LINES = 200
TITLE_LINES = 5  # a heading is among the first so many

SPREADSHEET_ERROR = r"N/A|DIV/0!|NAME\?|(?:NULL|NUM|REF|VALUE|ERROR)!"  # each follows a #
COMMENT_SIGN = rf"\#(?!{SPREADSHEET_ERROR})"
COMMENT_LINE = rf"^[^\w\n]?{COMMENT_SIGN}"
COMMENT_AFTER_CELL = rf"""(?:[^\S\n]|[,;])["']?{COMMENT_SIGN}(?!\d)"""  # but not Wordle #7
COMMENT = f"(?:{COMMENT_LINE}|{COMMENT_AFTER_CELL}).*"
IN_QUOTES = r'"(?!\#)[^"\n]*(?:""[^"\n]*)*"'
QUOTED_CELL = rf"(?<=[,;|\t]){IN_QUOTES}|^{IN_QUOTES}(?=[,;|\t])"
BRACKET = r"[][(){}]"
WORD_AND_PHRASE = r"\W*\w+(?=\W*?[,;\t])\W+\w+ \w"  # crane, a bird


def read_start(blocks: Iterator[str]) -> tuple[str, Iterator[str]]:
    """Enough of a file to tell its shape, and all of its blocks again."""
    start = ""
    for block in blocks:
        start += block
        if len(start) >= BLOCK:
            break
    return start[:BLOCK], chain([start], blocks)


def without_comments(text: str) -> str:
    """The lines of a table, each cut at a # that starts a comment."""
    if "#" not in text:
        return text
    if '"' not in text:
        return re.sub(COMMENT, "", text, flags=re.MULTILINE)
    # A quoted cell is matched first and put back, so that a # inside it stays.
    return re.sub(f"({QUOTED_CELL})|{COMMENT}", r"\1", text, flags=re.MULTILINE)


class Sample:
    """The first whole lines of a file that are not blank or comments."""

    def __init__(self, start: str, source: Source) -> None:
        self.start = start
        self.source = source
        numbered = _filled_lines(start)
        self.lines = list(numbered.values())
        self._line_numbers = list(numbered)

    @cached_property
    def separators(self) -> list[str]:
        """Those that might part its cells, the likeliest first."""
        common = [sign for sign in SEPARATORS if is_mostly(sign in line for line in self.lines)]
        return [*common, SPACES]

    @cached_property
    def titles(self) -> int:
        """How many lines are titles: lines of two to ten words, down to a line with one word."""
        for at, (line, below) in enumerate(pairwise(self.lines[:TITLE_LINES])):
            if not _may_be_title(line):
                break
            if len(_words(below)) == 1:
                return at + 1
            if have_one_length(_words(line) + _words(below)):
                break  # rows of words
        return 0

    @property
    def body(self) -> list[str]:
        """The lines under the titles."""
        return self.lines[self.titles :]

    def skip(self, count: int) -> int:
        """How many lines of the file hold the first `count` of the sample."""
        if not count:
            return 0
        return self._line_numbers[count - 1]

    def skip_heading(self, count: int) -> int:
        """As `skip`, with a note that names the last of them."""
        if count:
            heading = quoted(self.lines[count - 1].strip())
            self.source.note(f"{self.source.name}: skipping the heading {heading}")
        return self.skip(count)


def _filled_lines(start: str) -> dict[int, str]:
    """The lines of the sample, by their numbers in the file."""
    whole_lines = start[: start.rfind("\n") + 1] or start
    numbered = enumerate(whole_lines.split("\n"), 1)
    written = [(number, line) for number, line in numbered if is_filled(line)]
    lines_below = [line for _, line in written[1:]] + [""]

    found: dict[int, str] = {}
    for (number, line), below in zip(written, lines_below, strict=False):
        may_be_heading = "#" in line and _are_titles(list(found.values()))
        if not (may_be_heading and _is_heading_with_number_sign(line, below)):
            line = without_comments(line)
        if is_filled(line):
            found[number] = line
        if len(found) == SAMPLE_LINES:
            break
    return found


def _are_titles(lines: list[str]) -> bool:
    """Whether a heading could still follow these first lines."""
    has_numbered_row = any(has_number(clean_cells(line, SPACES)[:1]) for line in lines)
    return len(lines) < TITLE_LINES and not has_numbered_row


def _is_heading_with_number_sign(line: str, below: str) -> bool:
    """Whether a # is part of a column's name, as in `Wordle #,Answer`, and starts no comment."""
    below = without_comments(below)
    if not is_filled(below):
        return False
    separator = next((sign for sign in SEPARATORS if sign in below), SPACES)
    cells = clean_cells(below, separator)
    if len(clean_cells(without_comments(line), separator)) == len(cells):
        return False  # no column is lost with the comment
    names = clean_cells(spaced_heading(line), separator)
    if separator == SPACES and not (has_number(cells) and _names_words(names)):
        return False
    return _names_columns(names, cells)


def spaced_heading(line: str) -> str:
    """A heading in which `Wordle #` is one cell, though spaces part the others."""
    return re.sub(r"(?<=\w) #(?!\S)", "#", line)


def _names_columns(names: Cells, cells: Cells) -> bool:
    if not names or len(names) != len(cells) or has_number(names):
        return False
    if names[0].startswith("#") and not has_number(cells[:1]):
        return False  # a comment, such as `# word list`
    numbered = [cell for name, cell in zip(names, cells, strict=True) if name.endswith("#")]
    return _names_words(names) or has_number(numbered)


def _names_words(names: Cells) -> bool:
    return any(name in WORD_NAMES for name in names)


def _words(line: str) -> list[str]:
    return [field for field in fields(spelt(line)) if is_word(field)]


def _may_be_title(line: str) -> bool:
    if not 2 <= len(_words(line)) <= LONGEST_REMARK or re.search(BRACKET, line):
        return False
    gives_one_word = len(list(line_words(spelt(line)))) == 1
    return not (gives_one_word and re.match(WORD_AND_PHRASE, line))
