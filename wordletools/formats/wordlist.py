"""Word lists as people have them: plain, CSV, JSON, rows of words, dictionaries."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from wordletools.errors import BadInput, quoted
from wordletools.formats.text import BLOCK, label, read_blocks, uncommented, unescaped
from wordletools.formats.word import folded, is_word
from wordletools.rules import USUAL_LENGTH, Word
from wordletools.streams import note

MOST_WORDS = 1_000_000
FEW = 10  # a line with more words than this is a list, never a heading or a remark

CLEAN = b"abcdefghijklmnopqrstuvwxyz\n"
QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
BRACKET = r"[][(){}]"
FIELD = r"[^][(){}\s,;:]+"
CELL = r"[^,;\t]+"
NOT_ONE_FIELD = rf"[][(){{}},;:#\\]|[^\S\n]|(?<![^\n])[{QUOTES}]|[{QUOTES}]\n"
MONTH = (
    r"\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?)\b\.?"
)
WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
DAY = r"\b\d\d?(?:st|nd|rd|th)?\b"
# Without a year, it is a date only if another cell follows: `march 12` alone is a word and a count.
DATE = rf"(?:{WEEKDAY},? )?(?:{DAY}[ -]{MONTH}|{MONTH} {DAY})(?:,?[ -]\d{{4}}\b|(?=[,;\t] ?\"?[a-z]))"
# Words that label a list rather than belong to it: `Wordle 7`, `"words": [` and `const words = [`.
LABELS = r'\bwordle #?\d+|"[^"]{1,40}"\s?:\s?(?=\[)|^[\w. ]{1,60}= ?(?=[(\[{])'
JSON_WORD = r'"(?:word|answer|solution)"\s?:\s?"([^"]*)"'


def stream_words(path: str) -> Iterator[str]:
    """The list in runs of lines, each line blank or all letters, with repeats and of any length."""
    return map(_cleaned, _without_heading(read_blocks(path), label(path)))


def collect(blocks: Iterable[str], length: int | None, name: str) -> dict[int, dict[Word, None]]:
    """The distinct words by length, in order, keeping only the lengths that could be in play."""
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
        if sum(map(len, found.values())) > MOST_WORDS:
            raise BadInput(f"{name}: more than the limit of {MOST_WORDS:,} distinct words")
    return found


def commonest(found: dict[int, dict[Word, None]]) -> int:
    """The length with the most words; of two, the shorter, so that their order does not matter."""
    return min(found, key=lambda length: (-len(found[length]), length))


def _cleaned(block: str) -> str:
    if block.isascii() and not block.encode().translate(None, CLEAN):
        return block
    if re.search(NOT_ONE_FIELD, block):
        words: Iterator[str] = chain.from_iterable(map(_given_words, block.split("\n")))
    else:
        words = filter(str.isalpha, folded(block).split())
    # In batches, so that one huge line never becomes millions of objects at once.
    return "".join(iter(lambda: "".join(word + "\n" for word in islice(words, BLOCK)), ""))


def _given_words(line: str) -> Iterator[Word]:
    """All the words of a line if they are many or of one length, else the first."""
    words = _line_words(line)
    first = list(islice(words, FEW + 1))
    return chain(first if len(first) > FEW or len(set(map(len, first))) == 1 else first[:1], words)


def _line_words(line: str) -> Iterator[Word]:
    """The words of a line, less any description."""
    line = folded(unescaped(uncommented(line)))
    line = " ".join(re.findall(JSON_WORD, line)) or re.sub(f"{DATE}|{LABELS}", "", line)
    # A description may hold commas, so it runs to the end of the line, unless the line is an array.
    is_array = line.lstrip().startswith(("[", "{")) or len(re.findall("[,;\t]", line[:BLOCK])) > 2 * FEW
    begun = False
    for cell in re.finditer(CELL, line):
        fields = _lettered_fields(cell[0])
        first = list(islice(fields, 2))
        if begun and len(first) > 1:
            if is_array:
                continue
            return
        begun = begun or any(not re.search(r"\d", field) for field in first)
        yield from filter(is_word, chain(first, fields))


def _lettered_fields(cell: str) -> Iterator[str]:
    fields = (match[0].strip(QUOTES) for match in re.finditer(FIELD, cell))
    return (field for field in fields if any(map(str.isalpha, field)))


def _without_heading(blocks: Iterator[str], name: str) -> Iterator[str]:
    first, blocks = _next_line(blocks)
    if first.isalpha() or re.search(BRACKET, first) or not 2 <= _word_count(first) <= FEW:
        return chain([first + "\n"], blocks)
    second, blocks = _next_line(blocks)
    if _word_count(second) != 1:
        return chain([f"{first}\n{second}\n"], blocks)
    note(f"{name}: skipping the heading {quoted(first.strip())}")
    return chain([second + "\n"], blocks)


def _next_line(blocks: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The next line that is not blank or a comment, and what follows it."""
    for block in blocks:
        start = 0
        while end := block.find("\n", start) + 1:
            line = uncommented(block[start : end - 1])
            if line.strip().strip(',;"'):
                return line, chain([block[end:]], blocks)
            start = end
    return "", blocks


def _word_count(line: str) -> int:
    return len(list(islice(_line_words(line), FEW + 1)))
