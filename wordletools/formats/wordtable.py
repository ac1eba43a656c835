"""Which column of a table holds the words: the one that is named so, or the only one that can."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from wordletools.errors import BadInput
from wordletools.formats.dates import MONTH, WEEKDAY
from wordletools.formats.table import (
    SPACES,
    Cells,
    TextTable,
    bare_tables,
    headed_tables,
    mostly,
    note_titles,
)
from wordletools.formats.text import LINES_IN_BATCH, Source, unquoted
from wordletools.formats.total_row import without_totals
from wordletools.formats.word import (
    EMOJI_STYLE,
    WORD_NAMES,
    has_digit,
    have_one_length,
    is_pattern,
    is_word,
    spelt,
)
from wordletools.formats.wordlines import (
    ASIDE,
    DEFINED,
    LONGEST_REMARK,
    TOTAL_NAMES,
    may_be_title,
    parts_of,
)
from wordletools.terms import BOARD_SIGN, USUAL_LENGTH
from wordletools.wording import quoted

FEW_ROWS = 20  # are enough to tell whether a line that names the words is their heading
MOST_COLUMNS = 200  # that are searched for the words or their odds
LABEL = rf"true|false|day|wordle|puzzle|game|(?:{WEEKDAY}|{MONTH})\.?"
IS_ROW = r'\d|"?\w+"?[,;|\t] *"?[^\W\d]'  # a number or two cells, so no heading follows
LEAD = r"\W*([\w ]{1,40}(?=:)|\w*)(.*)"  # all before a colon, or the first word; and the rest


def find_column(start: str, source: Source) -> tuple[TextTable, int | None]:
    """The table that a file starts, and its column of words. Lines of words have none."""
    for table in headed_tables(start):
        column = _named_column(table, source.name)
        if column is not None:
            _check_is_list(table.below[:FEW_ROWS], source.name)
            note_titles(table.above[:-1], source)
            return table, column
    tables = bare_tables(start)
    _check_is_list(tables[0].below, source.name)
    for table in tables:
        column = _only_column(table, source.name)
        if column is not None:
            break
    lines = table.below
    if not column:  # so the first word of each line is taken
        _check_no_labels(lines, source.name)
    if column is None and lines[1:] and lines[1].strip().isalpha() and may_be_title(lines[0]):
        raise _may_be_title(lines[0], source.name)
    note_titles(table.above, source)
    return table, column


def column_of_rows(rows: Iterator[Cells], column: int, source: Source) -> Iterator[str]:
    """The words of a column, in runs of lines. A row that lacks it is given whole, as no word."""
    while True:
        cells = []
        last_cells = []  # keeping whole rows would keep the garbage collector busy
        for row in islice(filter(None, rows), LINES_IN_BATCH):
            cells.append(row[column] if column < len(row) else " ".join([*row, "..."]))
            last_cells.append(row[-1])
        if not cells:
            return
        if not "".join(cells).isalpha():
            cells = list(map(unquoted, cells))
        ends = {cells[0].lower(), cells[-1].lower()}
        if ends & TOTAL_NAMES or "Total" in cells or "TOTAL" in cells:  # the full test is slow
            counts = list(zip(cells, last_cells, strict=True))
            cells = [word for word, _ in without_totals(counts, source)]
        yield "\n".join([*cells, ""])


def _named_column(table: TextTable, name: str) -> int | None:
    """The column that the heading names, unless that line is a title or a row of words."""
    is_spaced = table.separator == SPACES
    names = table.names if is_spaced else [cell.removesuffix("s") for cell in table.names]
    column = next((names.index(known) for known in WORD_NAMES if known in names), None)
    *titles, line = table.above
    if column is None or any(re.match(IS_ROW, text) for text in titles):
        return None
    rows = list(map(table.cells, table.below[:FEW_ROWS]))
    if not rows:
        return column if len(names) <= LONGEST_REMARK else None
    has_capitals = line.istitle() and not any(text[:1].isupper() for text in table.below)
    is_like_rows = _are_words_of_one_length([table.names, *rows]) and not has_capitals
    is_row = is_like_rows or any(cell[:1].isdigit() for cell in names)
    if is_row or (is_spaced and len(names) != len(rows[0])):
        return None
    if is_spaced and not has_digit(rows[0]):
        raise _may_be_title(line, name)
    return column


def _only_column(table: TextTable, name: str) -> int | None:
    """The one column that holds different words, if the lines have columns."""
    rows = [table.cells(spelt(line))[:MOST_COLUMNS] for line in table.below]
    has_labels = len(rows) > 1 and all(any(map(_is_label, row)) for row in rows)
    is_parted = len(rows) > 1 and table.separator != SPACES
    has_columns = is_parted or has_labels or any(map(has_digit, rows))
    if not has_columns or not mostly(sum(map(bool, row)) > 1 for row in rows):
        return None
    columns = enumerate(zip_longest(*rows, fillvalue=""))
    found = {at: cells for at, cells in columns if mostly(map(is_word, cells))}
    wordy = [at for at in found if not all(map(_is_label, found[at]))] or list(found)
    varied = [at for at in wordy if _are_varied(found[at])] or wordy

    if len(wordy) > 1 and _are_words_of_one_length(rows):
        is_doubtful = varied != wordy  # plant,basic over house,basic
    elif len(varied) == 1:
        before = [" ".join(_words(" ".join(row[: varied[0]]))) for row in rows]
        if not _are_varied(before):
            return varied[0]
        is_doubtful = True  # easy: crane, slate
    else:
        is_grid = is_parted and len(set(map(len, rows))) == 1
        is_doubtful = len(varied) > 1 and (is_grid or varied[0] > 0)
    if is_doubtful:
        advice = "head one of them 'word', or take the words out with cut or grep -o"
        raise BadInput(f"{name}: several columns of {quoted(table.below[0])} hold words; {advice}")
    return None


def _check_no_labels(lines: list[str], name: str) -> None:
    """Refuse lines such as `Ann crane`, where what follows the first word looks like the list."""
    leads = re.findall(f"(?m)^{LEAD}", "\n".join(re.sub(ASIDE, "", line) for line in lines))
    rests = [_words(rest) for _, rest in leads]
    lengths = [set(map(len, words)) for words in rests]
    usual = max(lengths, key=lengths.count, default=set())
    is_list = len(usual) == 1 and mostly(each == usual for each in lengths)
    lead_lengths = {len(spelt(lead)) for lead, _ in leads}
    if all(rest.startswith(":") for _, rest in leads):
        are_headwords = lead_lengths == {USUAL_LENGTH} != usual
    elif all(re.match(DEFINED, line) and line.islower() for line in lines):
        are_headwords = True
    else:
        are_headwords = len(lines) == 1 or lead_lengths in (usual, {USUAL_LENGTH})
    if is_list and _are_varied(list(map(" ".join, rests))) and not are_headwords:
        doubt = f"{quoted(lines[0])} may start with a word, or with a label for those after it"
        raise BadInput(f"{name}: {doubt}; take the words out with cut or grep -o")


def _check_is_list(lines: list[str], name: str) -> None:
    """Refuse our other formats, parts of which would pass for words."""
    first = "".join(lines[:1]).strip()
    boards = first.split(BOARD_SIGN)
    if len(boards) > 1 and first.islower() and _are_words_of_one_length([boards]):
        fault = f"{quoted(first)} is of several boards, but a list takes one board"
        raise BadInput(f"{name}: {fault}", "see --boards")
    if mostly(map(_is_guess_and_pattern, lines)):
        remedy = "give rows to wordle-filter or wordle-solve with -t -"
        raise BadInput(f"{name} is a transcript, not a list of words", remedy)


def _is_guess_and_pattern(line: str) -> bool:
    guess, *tiles = parts_of(line)
    pattern = "".join(tiles).replace(EMOJI_STYLE, "").partition(BOARD_SIGN)[0]
    is_number = re.fullmatch(r"-?[\d.]+", pattern) and has_digit([pattern])  # as 12000 or 0.010
    return len(guess) == len(pattern) > 1 and is_pattern(pattern) and not is_number


def _may_be_title(line: str, name: str) -> BadInput:
    advice = "put a # before a title or a remark, and commas between columns"
    return BadInput(f"{name}: {quoted(line)} may be a title, or may belong to the list; {advice}")


def _words(text: str) -> list[str]:
    return [part for part in parts_of(spelt(text)) if part.isalpha() and not _is_label(part)]


def _is_label(cell: str) -> bool:
    return bool(re.fullmatch(LABEL, cell))


def _are_varied(cells: Sequence[str]) -> bool:
    """Whether most differ, as words do, and a column of `noun` and `verb` does not."""
    return 2 * len(set(filter(None, cells))) > len(cells)


def _are_words_of_one_length(rows: list[Cells]) -> bool:
    cells = list(filter(None, chain.from_iterable(rows)))
    return have_one_length(cells) and all(map(str.isalpha, cells))
