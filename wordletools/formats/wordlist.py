"""Word lists. A file's shape is decided once, from its start: lines of words, a table, or arrays."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from wordletools.errors import BadInput
from wordletools.formats.source import Source
from wordletools.formats.text import BLOCK, read_blocks, uncommented
from wordletools.formats.word import is_word, spelt
from wordletools.terms import USUAL_LENGTH, Word

MAX_WORDS = 1_000_000
FEW = 10  # a line with more words than this is never a heading or a remark
WORD_NAMES = ("word", "answer", "solution")  # of the column or field that holds the words

CLEAN = b"abcdefghijklmnopqrstuvwxyz\n"
QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
FIELD = r"[^][(){}\s,;:|]+"
NOT_ONE_FIELD = rf"[][(){{}},;:|#]|[^\S\n]|(?<![^\n])[{QUOTES}]|[{QUOTES}]\n"
DESCRIPTION = (
    r"(?<=[^\W\d_])\W{0,3}[,;\t]\W{0,3}[^\W\d_]+ +[^\W\d_].*"  # a phrase in the cell after a word
)
LONG_STRING = r"""^[\w. ]+=\s*(?:"{3}|'{3}|`)"""  # in source code, where one opens


def stream_words(source: Source) -> Iterator[str]:
    """The list in runs of lines, each blank or all letters: in its own spelling, with repeats, of any length."""
    start, blocks = read_start(source)
    if _is_plain(start):
        return _cleaned(blocks, source, words_of_lines)
    from wordletools.formats.shapes import raw_words

    return _cleaned(raw_words(start, blocks, source), source, str)


def read_start(source: Source) -> tuple[str, Iterator[str]]:
    """Enough of a file to tell its shape, and all of it in blocks."""
    start, blocks = "", read_blocks(source)
    for block in blocks:
        start += block
        if len(start) >= BLOCK or _is_plain(start):
            break
    return start[:BLOCK], chain([start], blocks)


def _is_plain(start: str) -> bool:
    first = start.partition("\n")[0]
    return first.isalpha() and not first.istitle()  # a capital may start a title


def _cleaned(blocks: Iterable[str], source: Source, split: Callable[[str], str]) -> Iterator[str]:
    """Keeps the lines that are all letters, and notes it if most are not."""
    kept = dropped = 0
    for block in blocks:
        if block.isascii() and not block.encode().translate(None, CLEAN):
            kept += (
                block.count("\n") if dropped else len(block) // (USUAL_LENGTH + 1)
            )  # counting takes time
            yield block
        else:
            lines = list(filter(None, spelt(split(block)).split("\n")))
            words = list(filter(str.isalpha, lines))
            kept, dropped = kept + len(words), dropped + len(lines) - len(words)
            yield "\n".join([*words, ""])
    if dropped > kept:
        source.note(
            f"{source.name}: most lines ({dropped:,}) give no word: they hold digits, signs or marks that fit no tile. "
            "Take the words out with cut, jq or grep -o"
        )


def words_of_lines(block: str) -> str:
    """A block with each word on a line of its own. A line with no word stays, to be counted."""
    if block.replace("\n", "").isalpha() or not re.search(NOT_ONE_FIELD, block):
        return block
    lines = filter(None, map(str.strip, spelt(uncommented(block)).split("\n")))
    return "".join(batches(word for line in lines for word in line_words(line)))


def line_words(line: str) -> Iterator[str]:
    """All the words of a line if they are many or of one length, else the first."""
    if len(line) < BLOCK and line.count(",") <= 2 * FEW:
        line = re.sub(f"{DESCRIPTION}|{LONG_STRING}", "", line)
    words = filter(is_word, fields(line))
    first = list(islice(words, FEW + 1))
    if not first:
        return islice(fields(line), 1)
    return chain(first if len(first) > FEW or len(set(map(len, first))) == 1 else first[:1], words)


def fields(line: str) -> Iterator[str]:
    """The parts of a line, without their quotes, or the full stop that ends a run of them."""
    stop = len(line) - 1 if " " in line and line.endswith(".") else len(line)
    return (match[0].strip(QUOTES) for match in re.finditer(FIELD, line[:stop]))


def batches(words: Iterator[str], size: int = BLOCK // 8) -> Iterator[str]:
    """Words as blocks of lines, so that millions never exist as objects at once."""
    while batch := list(islice(words, size)):
        yield "\n".join(batch) + "\n"


def collect(blocks: Iterable[str], length: int | None, name: str) -> list[Word]:
    """The distinct words of one length, in order: that given, else five, else the commonest."""
    found: dict[int, dict[Word, None]] = {}
    for block in blocks:
        words = block.split()
        lengths = set(map(len, words))
        if not length and USUAL_LENGTH in lengths:
            length, found = USUAL_LENGTH, {}
        for size in sorted(lengths & {length} if length else lengths):
            fit = words if len(lengths) == 1 else [word for word in words if len(word) == size]
            if is_word(fit[0]):
                found.setdefault(size, {}).update(dict.fromkeys(fit))
        if sum(map(len, found.values())) > MAX_WORDS:
            raise BadInput(f"{name}: more than the limit of {MAX_WORDS:,} distinct words")
    # Of two lengths with as many words the shorter wins, so that their order does not matter.
    return list(max((found[size] for size in sorted(found)), key=len, default=()))
