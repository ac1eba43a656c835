"""The shapes that a list may have. SHAPES, at the end, has them in the order of trying.

Each test looks at a sample of the file, and gives the layout that reads it, or None. It may
leave a note on the source, and it refuses a file that has the shape but cannot be a list.
"""

import re
from collections.abc import Callable

from wordletools.errors import BadInput
from wordletools.formats.shapes.cells import (
    FLAGS,
    LABELS,
    NUMBER,
    SEPARATORS,
    SPACES,
    Cells,
    clean_cells,
    has_number,
    is_mostly,
    is_varied,
    word_columns,
)
from wordletools.formats.shapes.layouts import Arrays, Layout, Lines, RunningText, Table
from wordletools.formats.shapes.lines import (
    LONGEST_REMARK,
    WORD_NAMES,
    are_words_of_one_length,
    fields,
    have_one_length,
)
from wordletools.formats.shapes.literals import has_array
from wordletools.formats.shapes.sample import TITLE_LINES, Sample, spaced_heading
from wordletools.formats.word import is_word, spelt
from wordletools.game.transcript import EMOJI_STYLE, is_pattern
from wordletools.terms import BOARD_SIGN
from wordletools.wording import quoted

WORD_WITH_FLAGS = r"\w+/\w"  # crane/DSMG
LEAST_DISTINCT = 0.95  # of the words of a running list. Definitions repeat "a", "the" and "of"


def find_layout(sample: Sample) -> Layout:
    """How to read a file: as the first shape that fits it, or else line by line."""
    for shape in SHAPES:
        layout = shape.test(sample)
        if layout:
            return layout
    return Lines(sample.skip_heading(sample.titles))


def _arrays(sample: Sample) -> Layout | None:
    if has_array(sample.start):
        return Arrays()
    return None


def _transcript(sample: Sample) -> Layout | None:
    if not is_mostly(map(_is_guess_and_pattern, sample.lines)):
        return None
    source = sample.source
    source.note(
        f"{source.name} looks like a transcript, not a list of words",
        "give rows to wordle-filter or wordle-solve with -t -",
    )
    return Table(SPACES, column=0, skipped=0, heading=[])


def _is_guess_and_pattern(line: str) -> bool:
    guess, *tiles = list(fields(line)) or [""]
    patterns = "".join(tiles).replace(EMOJI_STYLE, "").strip(BOARD_SIGN)
    pattern = patterns.partition(BOARD_SIGN)[0]
    is_count = NUMBER.fullmatch(pattern.strip("._-"))  # 12000 is made of a pattern's signs too
    return len(guess) == len(pattern) > 1 and is_pattern(pattern) and not is_count


def _several_boards(sample: Sample) -> None:
    if is_mostly(map(_is_answers_of_boards, sample.lines)):
        line = f"{sample.source.name}: {quoted(sample.lines[0])}"
        raise BadInput(f"{line} is of several boards, but a list takes one board", "see --boards")


def _is_answers_of_boards(line: str) -> bool:
    words = line.strip().split(BOARD_SIGN)
    return len(words) > 1 and line.islower() and are_words_of_one_length(words)


def _hunspell(sample: Sample) -> Layout | None:
    """The first line is the number of words."""
    has_flags = any(re.match(WORD_WITH_FLAGS, line) for line in sample.lines)
    if has_flags and sample.lines[0].strip().isdecimal():
        return Table(SPACES, column=0, skipped=sample.skip(1), heading=[])
    return None


def _headed_table(sample: Sample) -> Layout | None:
    """One of the first lines names the column of words."""
    for separator in sample.separators:
        rows = [clean_cells(line, separator) for line in sample.lines]
        if have_one_length([cell for row in rows for cell in row]):
            continue  # rows of words, one of which happens to be such a name
        for at, line in enumerate(sample.lines[:-1][:TITLE_LINES]):
            heading = clean_cells(spaced_heading(line), separator)
            column = _named_column(heading, rows[at + 1 :], separator)
            if column is not None:
                return Table(separator, column, sample.skip_heading(at + 1), heading)
    return None


def _named_column(heading: Cells, rows: list[Cells], separator: str) -> int | None:
    named = [heading.index(name) for name in WORD_NAMES if name in heading]
    if not named or len(heading) < 2 or has_number(heading):
        return None
    if separator == SPACES and len(heading) != len(rows[0]):
        return None  # a title, such as "My word list"
    with_words = word_columns(rows)
    if not with_words and separator != SPACES:
        return named[0]  # the heading is clear, though the first rows are of no use
    return next((column for column in named if column in with_words), None)


def _running_list(sample: Sample) -> Layout | None:
    if not _is_running_list(sample.body):
        return None
    if len(sample.lines) == 1 and _is_like_heading(sample.lines[0], sample.separators[0]):
        source = sample.source
        source.note(f"{source.name} has one line, which may be the heading of an empty table")
    return RunningText(sample.skip_heading(sample.titles))


def _is_like_heading(line: str, separator: str) -> bool:
    if separator == SPACES:
        return False
    cells = clean_cells(line, separator)
    return len(cells) <= LONGEST_REMARK and any(cell in WORD_NAMES for cell in cells)


def _is_running_list(lines: list[str]) -> bool:
    """Whether these are long lines of words of any length, and not definitions."""
    rows = [_filled_fields(line) for line in lines]
    words = [word for row in rows for word in row]
    if not words:
        return False
    if words[0].isupper() and not words[-1].isupper():
        return False  # CRANE a large bird
    if len(rows) == 1:
        is_only_words = all(map(is_word, words)) and LABELS.isdisjoint(map(str.lower, words))
        return is_only_words or len(words) > LONGEST_REMARK
    are_long = is_mostly(len(row) > LONGEST_REMARK for row in rows)
    have_headwords = have_one_length([row[0] for row in rows if row])
    are_distinct = len(set(words)) > LEAST_DISTINCT * len(words)
    return are_long and are_distinct and not have_headwords


def _filled_fields(line: str) -> Cells:
    return list(filter(None, fields(line.strip())))


def _rows_of_words(sample: Sample) -> Layout | None:
    """Most lines have one word, or several of one length."""
    rows = [_filled_fields(spelt(line).strip().replace("/", " ")) for line in sample.body]
    if not is_mostly(len(row) < 2 or are_words_of_one_length(row) for row in rows):
        return None
    if len(rows) > 1 and _is_rectangle(rows) and len(rows[0]) > 1:
        columns = word_columns(rows).values()
        has_separator = any(sign in sample.body[0] for sign in SEPARATORS)
        has_flags = any(FLAGS.issuperset(column) for column in columns)
        if has_flags or (has_separator and _has_heading_over_words(rows)):
            return None  # a table after all
        if not all(map(is_varied, columns)):
            sample.source.note(
                f"{sample.source.name}: a column repeats its words, yet no heading makes this a "
                "table; to read one column, use cut"
            )
    return Lines(sample.skip_heading(sample.titles))


def _bare_table(sample: Sample) -> Layout | None:
    """No heading names the column of words, so it is the first that holds different ones."""
    for separator in sample.separators:
        rows = [clean_cells(line, separator) for line in sample.body]
        if word_columns(rows):
            return _table_of(sample, separator, rows)
    return None


def _table_of(sample: Sample, separator: str, rows: list[Cells]) -> Table:
    above = sample.titles
    skipped = sample.skip_heading(above)  # this notes a title, even if a heading follows it
    if _has_heading_over_numbers(rows) or (separator != SPACES and _has_heading_over_words(rows)):
        above += 1
        skipped = sample.skip_heading(above)
    heading = clean_cells(sample.lines[above - 1], separator) if above else []

    columns = word_columns(rows)
    column, *others = columns
    if others and _is_rectangle(rows) and is_varied(columns[others[0]]):
        sample.source.note(
            f"{sample.source.name}: several columns hold words; reading column {column + 1}. "
            "For another, use cut; for all, grep -o"
        )
    return Table(separator, column, skipped, heading)


def _is_rectangle(rows: list[Cells]) -> bool:
    return len(set(map(len, rows))) == 1


def _has_heading_over_numbers(rows: list[Cells]) -> bool:
    """Whether the first row is full, and only it has no number."""
    first, *rest = rows
    if not rest or len(first) != len(rest[0]):
        return False
    return all(first) and not has_number(first) and all(map(has_number, rest))


def _has_heading_over_words(rows: list[Cells]) -> bool:
    """Whether the first row mixes lengths, over rows of as many words of one length."""
    if not FLAGS.isdisjoint(rows[0]):
        return False  # crane,true over slate,false
    are_even = [len(row) == len(rows[0]) and are_words_of_one_length(row) for row in rows]
    return len(rows) > 2 and not are_even[0] and is_mostly(are_even)


class Shape:
    """A kind of file. Its example holds the words crane and slate, and a test reads it."""

    def __init__(self, name: str, test: Callable[[Sample], Layout | None], example: str) -> None:
        self.name = name
        self.test = test
        self.example = example


SHAPES = (
    Shape("JSON or source code", _arrays, 'words = ["crane", "slate"]'),
    Shape("a transcript", _transcript, "crane wmwcw\nslate wwwww"),
    Shape("the answers of several boards", _several_boards, "crane/slate"),  # refused
    Shape("a Hunspell dictionary", _hunspell, "2\ncrane/DSMG\nslate/S"),
    Shape("a table with a heading", _headed_table, "opener,answer\nadieu,crane\nadieu,slate"),
    Shape("a running list", _running_list, "ox, crane, cat, slate"),
    Shape("rows of words", _rows_of_words, "cat dog\ncrane slate"),
    Shape("a bare table, or a dictionary", _bare_table, "Day 1,crane,12\nDay 2,slate,7"),
)
