"""Word lists, from a file to the words of one length. wordle-files(7) has the rules.

The start of a file says which of three shapes it has: lines of words, a table with one column of
words, or the arrays of JSON or source code (arrays.py). Where that is in doubt, it is refused.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice, product, takewhile, zip_longest

from wordletools.errors import BadInput
from wordletools.formats.text import BLOCK, LINES_IN_BATCH, Source, read_blocks, uncommented
from wordletools.formats.word import (
    EMOJI_STYLE,
    OPENING_SIGN,
    WORD_NAMES,
    check_no_jamo,
    has_digit,
    is_pattern,
    is_word,
    parse_opening,
    spelt,
)
from wordletools.terms import BOARD_SIGN, USUAL_LENGTH, Word
from wordletools.wording import quoted

Cells = list[str]

MAX_WORDS = 1_000_000
MAX_OPENINGS = 100_000
SAMPLE_LINES = 200
MOST_TITLES = 4
LONGEST_REMARK = 10  # words
CLEAN_BYTES = b"abcdefghijklmnopqrstuvwxyz\n"

SEPARATORS = "\t;|,:"  # the last two also stand inside numbers and phrases
SPACES = " "  # as a separator, any run of white space
FLAGS = {"true", "false"}
DATE_WORDS = """day wordle puzzle game monday tuesday wednesday thursday friday saturday sunday
    mon tue tues wed thu thur thurs fri sat sun january february march april may june july august
    september october november december jan feb mar apr jun jul aug sep sept oct nov dec"""

# These stay strings until they are used, since compiling them would slow every start.
FIELD = r"""[^][(){}\s,;:|"`“”„«»]+"""
IN_QUOTES = "['\"\u2018\u201a“„«](.*)['\"\u2018\u2019“”»]"  # one alone may be an apostrophe
ASIDE = r"""(?x) (?<=\w)\ ?\([^()]*\) | (?<=\w)/\S*  # crane (noun), and crane/DSMG
    | (?<=["'])\.split\(.*                            # "crane slate".split()
    | ^[\w. ]+=\ *(?:%w|qw)?(?=[(\["'`])            # words = (
    | ^\w+:$ | ^//.*                                  # words:, and a comment in code"""
PHRASE = r"\w[.']?(?: +-)? +\w"  # two words that no comma or the like parts
DASH = "[-\u2013\u2014]"
SET_OFF = rf"\W*\w+\W?(?:[,;:|\t=]| {DASH} )"  # a first word, and a sign after it
DEFINED = rf"\W*\w+ {DASH} (?!.* {DASH} )"  # slate - stone
YAML_SETTINGS = r"(?:\w+: .*\n)+\w+: *\n(?= *- )"  # title: Office, and then words: over a list
FIRST_ROW = r'\d|"?\w+"?[,;|\t] *"?[^\W\d]'  # a number or two cells, so no heading follows
ODD_SIGN = r"[^\w\n'\u2019.-]"  # any but those of can't, etc. and x-ray
NEEDS_SPLITTING = f"{ODD_SIGN}|(?m:^')"
NO_COMMENT = r"(?!\d|N/A|[A-Z/0]{3,5}[!?])"  # after the # of Wordle #7, #N/A and #DIV/0!
TABLE_COMMENT = rf'(?m)^[ "]*#(?![,;]){NO_COMMENT}.*| #{NO_COMMENT}[^"#\n]*$'


def stream_words(source: Source) -> Iterator[str]:
    """A list in runs of lines, each blank or all letters, with its repeats and at every length."""
    blocks = read_blocks(source)
    start = next(blocks, "")
    first_line = start.partition("\n")[0]
    # A plain list is known by its first line, so that each line of a pipe is answered at once.
    is_plain = first_line.isalpha() and not first_line.istitle()  # a capital may start a title
    if not is_plain:
        start = read_start(chain([start], blocks))
        if has_arrays(start):
            from wordletools.formats.arrays import read_words  # json is slow to import

            return _cleaned(read_words(chain([start], blocks), source.name), source)
        table, start = find_table(start, source)
        if table:
            return _cleaned(table.words(chain([start], blocks), source.name), source)
        text = uncommented(start).strip()
        if _is_whole_list(text):
            start = "\n".join([*_fields(text), ""])
    return _cleaned(chain([start], blocks), source, are_lines=True)


def _cleaned(blocks: Iterable[str], source: Source, are_lines: bool = False) -> Iterator[str]:
    """The words among cells, or on lines. A note tells of what may have been more words."""
    kept = 0
    dropped = 0
    stray = None
    for block in blocks:
        # Deleting the bytes of a to z is the fastest way to ask whether there are others.
        if block.isascii() and not block.encode().translate(None, CLEAN_BYTES):
            # Counting would slow a clean list, so it is an estimate until a line is dropped.
            kept += block.count("\n") if dropped else len(block) // (USUAL_LENGTH + 1)
            yield block
            continue
        check_no_jamo(block, source.name)
        if are_lines and re.search(NEEDS_SPLITTING, block):
            lines = filter(None, map(str.strip, uncommented(block).split("\n")))
            block = "\n".join(text for line in lines for text in _line_words(line, source.name))
        texts = list(filter(None, spelt(block).split("\n")))
        words = list(filter(str.isalpha, texts))
        kept += len(words)
        dropped += len(texts) - len(words)
        if len(words) < len(texts) and not stray:
            others = filter(re.compile(ODD_SIGN).search, filterfalse(str.isalpha, texts))
            stray = next(filter(_has_letter, others), None)
        yield "\n".join([*words, ""])
    if dropped > kept:
        source.note(
            f"{source.name}: most lines ({dropped:,}) give no word: they hold digits, signs or "
            "marks that fit no tile. Take the words out with cut, jq or grep -o. To play with "
            "digits or signs, turn them into letters, as with tr 0-9 a-j"
        )
    elif stray:
        source.note(f"{source.name}: skipping what is not one word, as in {quoted(stray)}")


def collect(blocks: Iterable[str], length: int | None, name: str) -> list[Word]:
    """The distinct words of one length, in order: that given, else five, else the commonest."""
    by_length: dict[int, dict[Word, None]] = {}  # a dict is a set that keeps its order
    for block in blocks:
        words = block.split()
        lengths = set(map(len, words))
        if not length and USUAL_LENGTH in lengths:
            length = USUAL_LENGTH
            by_length.clear()
        wanted = lengths & {length} if length else lengths
        for size in wanted:
            fitting = words if len(lengths) == 1 else [word for word in words if len(word) == size]
            if is_word(fitting[0]):
                by_length.setdefault(size, {}).update(dict.fromkeys(fitting))
        if sum(map(len, by_length.values())) > MAX_WORDS:
            raise BadInput(f"{name}: more than the limit of {MAX_WORDS:,} distinct words")
    if not by_length:
        return []
    # Of two lengths with as many words the shorter wins, so that their order does not matter.
    commonest = max(sorted(by_length), key=lambda size: len(by_length[size]))
    return list(by_length[commonest])


def read_openings(source: Source) -> list[list[Word]]:
    """The distinct openings in a file, such as parse+clint. Every length stays, so a typo shows."""
    found: dict[str, None] = {}
    for block in read_blocks(source):
        for text in _fields(uncommented(block)):
            if spelt(text).replace(OPENING_SIGN, "").isalpha():
                found[text.lower()] = None
        if len(found) > MAX_OPENINGS:
            raise BadInput(f"{source.name}: more than the limit of {MAX_OPENINGS:,} openers")
    if not found:
        raise BadInput(f"{source.name} holds no opener")
    return [parse_opening(text) for text in found]


# Lines of words


def _is_whole_list(text: str) -> bool:
    """Whether a file is one line, whose words are all wanted whatever their lengths."""
    if "\n" in text or _has_capital_headword(text):
        return False
    fields = _fields(text)
    return len(fields) > LONGEST_REMARK or all(is_word(spelt(field)) for field in fields)


def _line_words(line: str, name: str) -> list[str]:
    """All the words of a line, or the first and then the whole line, which is noted as no word.

    >>> _line_words("ox, crane", "list"), _line_words("round is right", "list")
    (['ox', 'crane'], ['round', 'round is right'])
    """
    if line.isalpha():
        return [line]
    line = re.sub(ASIDE, "", line)
    texts = list(filter(_has_letter, _fields(line)))
    if not texts:
        return [line]
    if re.match(DEFINED, line):
        return texts[:1]
    if _have_one_length(texts) or not re.search(PHRASE, spelt(line)):
        return texts
    cells = list(map(unquoted, line.split(",")))
    words = list(filter(str.isalpha, cells))
    if len(words) > 2 and _have_one_length(words):  # crane, slate, ice cream, house
        return cells
    if _has_capital_headword(line):
        return texts[:1]
    if len(texts) > LONGEST_REMARK and not re.match(SET_OFF, line):
        doubt = f"{quoted(line)} may be many words, or one and its meaning"
        raise BadInput(f"{name}: {doubt}; take the words out with grep -o or cut")
    return [texts[0], line]


def _has_capital_headword(line: str) -> bool:
    """Whether a line is like `CRANE a large bird`."""
    word, _, rest = line.partition(" ")
    return word.isalpha() and word.isupper() and not rest.isupper()


def _fields(text: str) -> list[str]:
    """The parts of a text, without their quotes or the full stop that ends a run of them."""
    if " " in text:
        text = text.removesuffix(".")
    return list(map(unquoted, re.findall(FIELD, text)))


def unquoted(cell: str) -> str:
    """A cell without the spaces, the pair of quotes and the punctuation around it."""
    if cell.isalnum():
        return cell
    cell = cell.strip().rstrip(",;:")
    match = re.fullmatch(IN_QUOTES, cell)
    return match[1].strip() if match else cell


def _have_one_length(texts: Iterable[str]) -> bool:
    return len({len(spelt(text)) for text in texts}) == 1


# Tables


class WordTable:
    """Where the words of a table are."""

    def __init__(self, separator: str, column: int, heading: Cells) -> None:
        self.separator = separator
        self.column = column
        self.heading = heading  # empty if there is none

    def rows(self, blocks: Iterable[str], name: str) -> Iterator[Cells]:
        """The cells of each row, as they stand."""
        import csv  # a plain list starts faster without it

        lines = chain.from_iterable(_without_comments(block).split("\n") for block in blocks)
        try:
            yield from filter(None, _split(lines, self.separator, is_strict=True))
        except csv.Error as error:
            fault = f"a quote is never closed or out of place, or a cell is too long ({error})"
            raise BadInput(f"{name}: {fault}; take the words out with cut") from None

    def words(self, blocks: Iterable[str], name: str) -> Iterator[str]:
        """The column of words, in runs of lines. A row that lacks it is given whole, as no word."""
        rows = self.rows(blocks, name)
        at = self.column
        while True:
            batch = islice(rows, LINES_IN_BATCH)
            cells = [row[at] if at < len(row) else " ".join([*row, "..."]) for row in batch]
            if not cells:
                return
            if not "".join(cells).isalpha():
                cells = list(map(unquoted, cells))
            yield "\n".join([*cells, ""])


def _split(lines: Iterable[str], separator: str, is_strict: bool = False) -> Iterator[Cells]:
    if separator == SPACES:
        return map(str.split, lines)
    import csv

    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=is_strict)


def _cells(line: str, separator: str) -> Cells:
    """The cells of one line of the sample, cleaned, up to the last that is filled."""
    cells = [spelt(unquoted(cell)) for cell in next(_split([line], separator))]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _without_comments(text: str) -> str:
    return re.sub(TABLE_COMMENT, "", text) if "#" in text else text


# Telling the shape


def read_start(blocks: Iterator[str]) -> str:
    """Take enough of a file's blocks to tell its shape."""
    start = ""
    for block in blocks:
        start += block
        if len(start) >= BLOCK:
            break
    return start


def has_arrays(start: str) -> bool:
    """Whether this is the start of JSON, or of source code with an array in it."""
    if set(uncommented(start[:BLOCK])).isdisjoint("[({"):
        return False
    from wordletools.formats.arrays import starts_array

    return starts_array(start[:BLOCK])


def find_table(start: str, source: Source) -> tuple[WordTable | None, str]:
    """The table that a file starts, if any, and that start without its titles and heading."""
    lines = start[:BLOCK].split("\n")
    whole_lines = enumerate(map(_without_comments, lines[:-1] or lines))
    filled = ((number, line) for number, line in whole_lines if re.search(r"\w", line))
    sample = dict(islice(filled, SAMPLE_LINES))  # by their numbers in the file
    if not sample:
        return None, start
    numbers, texts = list(sample), list(sample.values())
    _check_is_list(texts, source.name)
    lower_half = texts[len(texts) // 2 :]  # clear of any titles
    separators = [
        sign
        for sign in SEPARATORS
        if any(_mostly(sign in text for text in some) for some in (lower_half, texts))
    ]
    separators.append(SPACES)

    for at, number in enumerate(numbers[: MOST_TITLES + 1]):
        # A heading may start with #, and then it is the line above one of the sample.
        places = [(number - 1, texts[at:])] if number and number - 1 not in sample else []
        places.append((number, texts[at + 1 :]))
        for (place, below), separator in product(places, separators):
            table = _headed_table(lines[place], below, separator, source.name)
            if table:
                _note_titles(texts[:at], source)
                return table, start.split("\n", place + 1)[-1]
        if re.match(FIRST_ROW, texts[at]):
            break

    table, titles = _bare_table(texts, separators, source.name)
    _note_titles(texts[:titles], source)
    return table, start.split("\n", numbers[titles])[-1]


def _check_is_list(lines: list[str], name: str) -> None:
    """Refuse our other formats, parts of which would pass for words."""
    boards = lines[0].strip().split(BOARD_SIGN)
    if len(boards) > 1 and lines[0].islower() and _are_words_of_one_length([boards]):
        fault = f"{quoted(lines[0])} is of several boards, but a list takes one board"
        raise BadInput(f"{name}: {fault}", "see --boards")
    if _mostly(map(_is_guess_and_pattern, lines)):
        remedy = "give rows to wordle-filter or wordle-solve with -t -"
        raise BadInput(f"{name} is a transcript, not a list of words", remedy)


def _is_guess_and_pattern(line: str) -> bool:
    guess, *tiles = _fields(line)
    pattern = "".join(tiles).replace(EMOJI_STYLE, "").partition(BOARD_SIGN)[0]
    is_number = re.fullmatch(r"-?[\d.]+", pattern) and has_digit([pattern])  # as 12000 or 0.010
    return len(guess) == len(pattern) > 1 and is_pattern(pattern) and not is_number


def _headed_table(line: str, below: list[str], separator: str, name: str) -> WordTable | None:
    """The table whose heading is this line, if the line names the column of words."""
    if not any(known in line.lower() for known in WORD_NAMES):
        return None
    rows = [_cells(text, separator) for text in below]
    first_row = rows[0] if rows else []
    heading = _cells(_without_comments(line), separator)
    if len(heading) < len(first_row):  # the # was part of a name, as in Wordle #
        heading = _cells(re.sub(r"(?<=\w) #", "#", line), separator)
    names = heading if separator == SPACES else [cell.removesuffix("s") for cell in heading]
    column = next((names.index(known) for known in WORD_NAMES if known in names), None)
    if column is None or len(heading) < 2 or any(cell[:1].isdigit() for cell in heading):
        return None
    if separator == SPACES and len(heading) != len(first_row):
        return None  # a title, such as "My word list"
    if heading[0].startswith("#") and not has_digit(first_row[:1]):
        return None  # a comment, not the name of a column of numbers
    is_like_rows = _are_words_of_one_length([heading, *rows]) and not _stands_out(line, below)
    if is_like_rows or (not rows and len(heading) > LONGEST_REMARK):
        return None  # words, one of which happens to be such a name
    if separator == SPACES and not has_digit(first_row):
        raise _may_be_title(line, name)
    return WordTable(separator, column, heading)


def _stands_out(line: str, below: list[str]) -> bool:
    """Whether each of its words has a capital, unlike the start of every line below."""
    return line.istitle() and bool(below) and not any(text[:1].isupper() for text in below)


def _names_columns(line: str, below: list[str]) -> bool:
    """Whether a line is like `Term,Notes` above words in lower case."""
    cells = _fields(line)
    is_names = "," in line and all(map(str.isalpha, cells)) and not _have_one_length(cells)
    return is_names and _stands_out(line, below)


def _bare_table(lines: list[str], separators: list[str], name: str) -> tuple[WordTable | None, int]:
    """The table whose column of words has no known name, if any, and the lines above its rows."""
    titles = _titles(lines, name)
    for separator in separators:
        rows = [_cells(line, separator) for line in lines[titles:]]
        names = _rows_of_names(rows)
        column = _word_column(rows[names:], separator, name)
        if column is not None:
            is_headed = names and len(rows[names - 1]) == len(rows[names])
            heading = rows[names - 1] if is_headed else []
            return WordTable(separator, column, heading), titles + names
    return None, titles


def _titles(lines: list[str], name: str) -> int:
    """How many of the first lines are titles."""
    count = len(list(takewhile(_is_title, lines)))
    settings = re.match(YAML_SETTINGS, "\n".join(lines))
    if settings:
        count = settings[0].count("\n")
    elif not count and _names_columns(lines[0], lines[1:]):
        count = 1
    if count > MOST_TITLES or count == len(lines):
        return 0  # that is how the whole list is written
    first, *rest = (re.sub(ASIDE, "", line.strip()) for line in lines[count : count + 2])
    words = list(filter(_has_letter, _fields(first)))
    is_in_one_case = first.islower() or first.isupper() or first.istitle()
    is_row = len(words) < 2 or (is_in_one_case and _have_one_length(words))
    has_remark = re.match(SET_OFF, first) or _has_capital_headword(first)
    if rest and rest[0].isalpha() and not is_row and not has_remark:
        raise _may_be_title(first, name)
    return count


def _may_be_title(line: str, name: str) -> BadInput:
    advice = "put a # before a title or a remark, and commas between columns"
    return BadInput(f"{name}: {quoted(line)} may be a title, or may belong to the list; {advice}")


def _is_title(line: str) -> bool:
    """Whether a line is like `Valid Wordle words`, `Words` or `my list:`."""
    words = _fields(line)
    if line.rstrip().endswith(":"):
        return True
    if not words[0].istitle() or words[-1].isupper() or len(words) > LONGEST_REMARK:
        return False
    is_phrase = bool(re.match(r"\W*\w+ +(?:\d+ +)?[^\W\d]", line))
    if any(word.lower().removesuffix("s") in WORD_NAMES for word in words):
        return is_phrase or len(words) == 1
    return is_phrase and not _have_one_length(words)


def _note_titles(titles: list[str], source: Source) -> None:
    for title in titles:
        source.note(f"{source.name}: skipping the heading {quoted(title.strip())}")


def _rows_of_names(rows: list[Cells]) -> int:
    """How many rows at the top have no number or flag, if all those below them have one."""
    have_values = [has_digit(row) or not FLAGS.isdisjoint(row) for row in rows]
    count = have_values.index(True) if any(have_values) else 0
    is_heading = 0 < count <= MOST_TITLES and len(rows[count - 1]) > 1
    return count if is_heading and all(have_values[count:]) else 0


def _word_column(rows: list[Cells], separator: str, name: str) -> int | None:
    """The one column that holds different words. There is none in lines of words."""
    has_numbers = any(map(has_digit, rows))
    has_columns = _mostly(sum(map(bool, row)) > 1 for row in rows)
    if not has_numbers and (len(rows) == 1 or separator == SPACES):
        has_columns = len(rows) > 1 and all(row[1:] and row[-1] in FLAGS for row in rows)
    if not has_columns:
        return None
    labels = FLAGS.union(DATE_WORDS.split()) if has_numbers else FLAGS
    columns = enumerate(zip_longest(*(row[:SAMPLE_LINES] for row in rows), fillvalue=""))
    found = {at: cells for at, cells in columns if _mostly(map(is_word, cells))}
    wordy = [at for at in found if not labels.issuperset(found[at])] or list(found)
    varied = [at for at in wordy if 2 * len(set(found[at])) > len(rows)] or wordy

    if len(wordy) > 1 and _are_words_of_one_length(rows):
        is_doubtful = varied != wordy  # plant,basic over house,basic
    elif len(varied) == 1:
        return varied[0]
    else:
        is_grid = separator != SPACES and len(set(map(len, rows))) == 1
        is_doubtful = len(varied) > 1 and (is_grid or varied[0] > 0)
    if is_doubtful:
        both = f"columns {wordy[0] + 1} and {wordy[1] + 1} both hold words"
        advice = "head one of them 'word', or take the words out with cut or grep -o"
        raise BadInput(f"{name}: {both}; {advice}")
    return None


def _are_words_of_one_length(rows: list[Cells]) -> bool:
    cells = list(filter(None, chain.from_iterable(rows)))
    return _have_one_length(cells) and all(map(str.isalpha, cells))


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _mostly(truths: Iterable[bool]) -> bool:
    votes = list(truths)
    return 2 * sum(votes) > len(votes)
