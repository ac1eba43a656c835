"""Word lists, from a file to the words of one length. wordle-files(7) has the rules.

The start of a file says which of three shapes it has: lines of words (wordlines.py), a table with
one column of words (wordtable.py), or the arrays of JSON or source code (arrays.py). Where that is
in doubt, it is refused.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse

from wordletools.errors import BadInput
from wordletools.formats.text import BLOCK, Source, peek, read_blocks, uncommented
from wordletools.formats.word import OPENING_SIGN, check_no_jamo, is_word, spelt
from wordletools.formats.wordlines import has_letter, line_words, parts_of, words_of_only_line
from wordletools.terms import USUAL_LENGTH, Word
from wordletools.wording import quoted

MAX_WORDS = 1_000_000
MAX_OPENINGS = 100_000
CLEAN_BYTES = b"abcdefghijklmnopqrstuvwxyz\n"

# These stay strings until they are used, since compiling them would slow every start.
ODD_SIGN = r"[^\w\n'\u2019.-]"  # any but those of can't, etc. and x-ray
NEEDS_SPLITTING = f"{ODD_SIGN}|(?m:^')"


def stream_words(source: Source) -> Iterator[str]:
    """A list in runs of lines, each blank or all letters, with its repeats and at every length."""
    blocks = read_blocks(source)
    start = next(blocks, "")
    first_line = start.partition("\n")[0]
    # A plain list is known by its first line, so that each line of a pipe is answered at once.
    is_plain = first_line.isalpha() and not first_line.istitle()  # a capital may start a title
    if not is_plain:
        from wordletools.formats.wordtable import column_of_rows, find_column  # slow to load

        start, blocks = peek(chain([start], blocks))
        if has_arrays(start):
            from wordletools.formats.arrays import read_words  # and so is json

            return _cleaned(read_words(blocks, source), source)
        table, column = find_column(start, source)
        if column is not None:
            rows = table.rows(blocks, source.name)
            return _cleaned(column_of_rows(rows, column, source), source)
        start = words_of_only_line(next(blocks).split("\n", table.lines_above)[-1])
    return _cleaned(chain([start], blocks), source, are_lines=True)


def has_arrays(start: str) -> bool:
    """Whether this is the start of JSON, or of source code with an array in it."""
    if set(uncommented(start[:BLOCK])).isdisjoint("[({"):
        return False
    from wordletools.formats.literals import starts_array

    return starts_array(start[:BLOCK])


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
            block = "\n".join(text for line in lines for text in line_words(line, source.name))
        texts = list(filter(None, spelt(block).split("\n")))
        words = list(filter(str.isalpha, texts))
        kept += len(words)
        dropped += len(texts) - len(words)
        if len(words) < len(texts) and not stray:
            others = filter(re.compile(ODD_SIGN).search, filterfalse(str.isalpha, texts))
            stray = next(filter(has_letter, others), None)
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


def read_openings(source: Source) -> list[str]:
    """The distinct openings in a file, such as parse+clint. Every length stays, so a typo shows."""
    found: dict[str, None] = {}
    for block in read_blocks(source):
        for text in parts_of(uncommented(block)):
            if spelt(text).replace(OPENING_SIGN, "").isalpha():
                found[text.lower()] = None
        if len(found) > MAX_OPENINGS:
            raise BadInput(f"{source.name}: more than the limit of {MAX_OPENINGS:,} openers")
    if not found:
        raise BadInput(f"{source.name} holds no opener")
    return list(found)
