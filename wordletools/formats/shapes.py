"""Lists that are more than a word to a line: which shape they have, and the column that holds the words."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from operator import itemgetter

from wordletools.errors import BadInput
from wordletools.formats.rows import is_pattern
from wordletools.formats.source import Source
from wordletools.formats.word import is_word, spelt
from wordletools.formats.wordlist import (
    FEW,
    QUOTES,
    WORD_NAMES,
    batches,
    fields,
    line_words,
    words_of_lines,
)
from wordletools.wording import quoted

SAMPLE = 200  # lines
TITLE_LINES = 5
SPACES = " "  # as a separator it stands for any run of white space, brackets and punctuation
LOOSE = str.maketrans(dict.fromkeys("[](){},;:|/", " "))
TRIM = QUOTES + " \t\u00a0"
COMMENT = r"""(?m)(?:^\W?#|(?:[^\S\n]|[,;])["']?#(?!\d)).*"""  # but not the # of `Wordle #7`
NUMBER = r"[-+]?\.?\d+(?:\.\d+)?"
FLAGS = {"true", "false"}
LABELS = FLAGS.union(
    "day wordle puzzle game january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday "
    "mon tue tues wed thu thur thurs fri sat sun".split()
)
# A bracket that opens on a string or a key: at the start of the file, or after an assignment.
ARRAY = r"""(?x) (?: \A[\s[({]* | (?:=|<-|":|\bdefault|\breturn) \s* [^\n"']{0,80}? )
    (?: [\[({] \s* (?:[\d.]+,\s*)? (?P<quote>["'`]) [^"'`\n]* (?P=quote) \s* []},:] | \{ \s* [^\W\d]\w* \s* : )
    | \A \s* [\w. ]{1,60} = \s* [\[({]"""
REMARKS = r"(?s)/\*.*?\*/|(?<![^\s,;\[({])(?://|#)[^\n]*"


class Columns:
    """How to read a table. A dictionary is one whose words are in the first column."""

    def __init__(self, separator: str, column: int, skipped: int, heading: list[str]) -> None:
        self.separator, self.column, self.skipped, self.heading = (
            separator,
            column,
            skipped,
            heading,
        )

    def batches(self, blocks: Iterable[str], source: Source) -> Iterator[list[list[str]]]:
        """The rows, a few at a time: a generator's step for each would take longer than reading it."""
        rows = _split(_lines(blocks, self.skipped), self.separator)
        try:
            while batch := list(islice(rows, SAMPLE)):
                yield batch
        except csv.Error as error:
            raise BadInput(
                f"{source.name}: not a table that can be read ({error}); take the words out with cut"
            ) from None

    def words(self, rows: list[list[str]]) -> str:
        """Their cells in the column of words, as lines."""
        at = self.column
        try:
            cells = list(map(itemgetter(at), rows))
        except IndexError:
            cells = [row[at] if at < len(row) else "-" for row in rows if _is_filled("".join(row))]
        return "\n".join(
            cells if "".join(cells).isalpha() else (cell.strip(TRIM) for cell in cells)
        )


def raw_words(start: str, blocks: Iterator[str], source: Source) -> Iterator[str]:
    """What stands where a list of this shape has its words, in blocks of lines."""
    if is_arrays(start):
        from wordletools.formats.arrays import read_entries

        return batches(word.strip().replace("\n", " ") for word, _ in read_entries(blocks, source))
    lines = sample(start)
    if table := find_columns(lines, source):
        return batches(map(table.words, table.batches(blocks, source)), 50)
    skipped = _headings(lines, source)
    if _is_running_list(lines[skipped:]):
        return batches(word for line in _lines(blocks, skipped) for word in fields(spelt(line)))
    return map(words_of_lines, batches(_lines(blocks, skipped)) if skipped else blocks)


def is_arrays(start: str) -> bool:
    """Whether this is the start of JSON, or of source code with an array in it."""
    return any(bracket in start for bracket in "[({") and bool(
        re.search(ARRAY, re.sub(REMARKS, "", start))
    )


def sample(start: str) -> list[str]:
    """The first whole lines that are not blank or comments."""
    return list(
        islice(filter(_is_filled, _lines([start[: start.rfind("\n") + 1] or start])), SAMPLE)
    )


def _lines(blocks: Iterable[str], skipped: int = 0) -> Iterator[str]:
    """The lines without their comments, after so many of those that `sample` gives."""
    lines = chain.from_iterable(
        (re.sub(COMMENT, "", block) if "#" in block else block).split("\n") for block in blocks
    )
    list(islice(filter(_is_filled, lines), skipped))
    return filter(None, lines)


def _is_filled(line: str) -> bool:
    return bool(line.strip(TRIM + ",;"))


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator != SPACES:
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)
    blocks = (
        re.sub(r",(?<=\d,)(?=\d{3})", "", block).translate(LOOSE) for block in batches(iter(lines))
    )
    return chain.from_iterable(map(str.split, block[:-1].split("\n")) for block in blocks)


def _cells(lines: list[str], separator: str) -> list[list[str]]:
    return [[spelt(cell).strip(TRIM) for cell in next(_split([line], separator))] for line in lines]


def _is_mostly(truths: Iterable[bool]) -> bool:
    truths = list(truths)
    return 2 * sum(truths) > len(truths)


def _are_words_of_one_length(cells: list[str]) -> bool:
    return len(set(map(len, cells))) == 1 and all(map(is_word, cells))


def find_columns(lines: list[str], source: Source) -> Columns | None:
    """The table that starts with these lines; None if they are lines or rows of words."""
    if _is_mostly(map(_is_transcript_row, lines)):
        source.note(f"{source.name} looks like a transcript, not a list of words", "transcript")
        return Columns(SPACES, 0, 0, [])
    if _is_mostly(map(_is_several_boards, lines)):
        raise BadInput(
            f"{source.name}: {quoted(lines[0])} is of several boards, but a list takes one board",
            "boards",
        )
    if (
        any(re.match(r"\w+/\w", line) for line in lines) and lines[0].strip().isdecimal()
    ):  # Hunspell's count
        return Columns(SPACES, 0, 1, [])
    separators = [*(mark for mark in "\t;|," if _is_mostly(mark in line for line in lines)), SPACES]
    for separator in separators:
        if table := _headed(lines, separator):
            source.note(
                f"{source.name}: skipping the heading {quoted(lines[table.skipped - 1].strip())}"
            )
            return table
    body = lines[_headings(lines) :]
    if _are_rows_of_words(body, source) or _is_running_list(body):
        return None
    for separator in separators:
        rows = _cells(body, separator)
        if columns := _word_columns(rows):
            skipped = _headings(lines, source)
            if _is_heading_of_numbers(rows) or (separator != SPACES and _is_heading_of_words(rows)):
                source.note(f"{source.name}: skipping the heading {quoted(body[0].strip())}")
                skipped += 1
            if len(columns) > 1 and len(set(map(len, rows))) == 1 and _is_telling(columns[1][1]):
                advice = "For another, use cut; for all, grep -o"
                source.note(
                    f"{source.name}: several columns hold words; reading column {columns[0][0] + 1}. {advice}"
                )
            return Columns(
                separator,
                columns[0][0],
                skipped,
                _cells(lines[:skipped], separator)[-1] if skipped else [],
            )
    return None


def _is_transcript_row(line: str) -> bool:
    guess, *tiles = [*fields(line), ""]
    pattern = "".join(tiles).replace("\ufe0f", "").strip("/").partition("/")[0]
    return (
        len(guess) == len(pattern) > 1
        and is_pattern(pattern)
        and not re.fullmatch(NUMBER, pattern.strip("._-"))
    )


def _is_several_boards(line: str) -> bool:
    words = line.strip().split("/")
    return len(words) > 1 and line.islower() and _are_words_of_one_length(words)


def _headed(lines: list[str], separator: str) -> Columns | None:
    """The table under a heading that names its column of words."""
    rows = _cells(lines, separator)
    if len({len(cell) for row in rows for cell in row}) == 1:
        return None  # rows of words, one of which happens to be such a name
    for at, row in enumerate(rows[: min(TITLE_LINES, len(rows) - 1)]):
        is_heading = len(row) > 1 and not _has_number(row)
        if is_heading and (separator != SPACES or len(row) == len(rows[at + 1])):
            found = dict(_word_columns(rows[at + 1 :]))
            for column in (row.index(name) for name in WORD_NAMES if name in row):
                if column in found or not (found or separator == SPACES):
                    return Columns(separator, column, at + 1, row)
    return None


def _headings(lines: list[str], source: Source | None = None) -> int:
    """How many lines to skip: a first one of two to ten words over a line with one, and titles above that."""
    worded = [
        [word for word in fields(spelt(line)) if is_word(word)] for line in lines[:TITLE_LINES]
    ]
    for at, words in enumerate(worded[:-1]):
        is_described = len(list(line_words(spelt(lines[at])))) == 1 and re.match(
            r"\W*\w+\W*[,;\t]\W*\w+ \w", lines[at]
        )
        if not 2 <= len(words) <= FEW or re.search(r"[][(){}]", lines[at]) or is_described:
            break
        if len(worded[at + 1]) == 1:
            if source:
                source.note(f"{source.name}: skipping the heading {quoted(lines[at].strip())}")
            return at + 1
        if len(set(map(len, words + worded[at + 1]))) == 1:
            break
    return 0


def _has_number(row: list[str]) -> bool:
    return any(re.match(NUMBER, cell) for cell in row)


def _is_heading_of_numbers(rows: list[list[str]]) -> bool:
    """Whether only the first row has no number in it."""
    first, *rest = map(_has_number, rows)
    return not first and bool(rest) and all(rest) and all(rows[0]) and len(rows[0]) == len(rows[1])


def _is_heading_of_words(rows: list[list[str]]) -> bool:
    """Whether the first row mixes lengths, over as many words of one length."""
    is_even = [len(row) == len(rows[0]) and _are_words_of_one_length(row) for row in rows]
    return len(rows) > 2 and not is_even[0] and _is_mostly(is_even)


def _are_rows_of_words(lines: list[str], source: Source) -> bool:
    rows = [list(filter(None, fields(spelt(line.strip()).replace("/", " ")))) for line in lines]
    if not _is_mostly(len(row) < 2 or _are_words_of_one_length(row) for row in rows):
        return False
    if len(rows) > 1 and len(set(map(len, rows))) == 1 and len(rows[0]) > 1:
        columns = [cells for _, cells in _word_columns(rows)]
        is_headed = _is_heading_of_words(rows) and re.search("[\t;|,]", lines[0])
        if is_headed or any(FLAGS.issuperset(cells) for cells in columns):
            return False
        if not all(map(_is_telling, columns)):
            source.note(
                f"{source.name}: a column repeats its words, yet no heading makes this a table; to read one column, use cut"
            )
    return True


def _is_running_list(lines: list[str]) -> bool:
    """Whether these are long lines of words of any length. Unlike definitions, such words do not recur."""
    rows = [list(filter(None, fields(line.strip()))) for line in lines]
    words = [word for row in rows for word in row]
    if not words or (words[0].isupper() and not words[-1].isupper()):
        return False
    if len(rows) == 1:
        return len(words) > FEW or (
            all(map(is_word, words)) and LABELS.isdisjoint(map(str.lower, words))
        )
    is_long = _is_mostly(len(row) > FEW for row in rows)
    return (
        is_long
        and len({len(row[0]) for row in rows if row}) > 1
        and len(set(words)) > 0.95 * len(words)
    )


def _word_columns(rows: list[list[str]]) -> list[tuple[int, tuple[str, ...]]]:
    """The columns that hold words, with their cells. Those of labels or repeats come last."""
    columns = enumerate(zip_longest(*rows, fillvalue=""))
    found = [(at, cells) for at, cells in columns if _is_mostly(map(str.isalpha, cells))]
    return sorted(
        found, key=lambda column: (not _is_telling(column[1]), LABELS.issuperset(column[1]))
    )


def _is_telling(cells: tuple[str, ...]) -> bool:
    """Whether a column holds different words, which are not the parts of dates."""
    return 2 * len(set(cells) - LABELS) > len(cells)
