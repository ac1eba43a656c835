"""The words on a line of text."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from wordletools.formats.text import BLOCK, batches, uncommented
from wordletools.formats.word import is_word, spelt

LONGEST_REMARK = 10  # words; a line with more is never a heading or a remark
WORD_NAMES = ("word", "answer", "solution")  # of the column or field that holds the words

QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
LETTER = r"[^\W\d_]"

# These stay strings until they are used, since a clean list needs none of them.
FIELD = r"[^][(){}\s,;:|]+"
PUNCTUATION_OR_SPACE = r"[][(){},;:|#]|[^\S\n]"
QUOTE_AT_AN_END = rf"(?<![^\n])[{QUOTES}]|[{QUOTES}]\n"
DESCRIPTION = rf"(?<={LETTER})\W{{0,3}}[,;\t]\W{{0,3}}{LETTER}+ +{LETTER}.*"  # crane, a large bird
LONG_STRING_OPENING = r"""^[\w. ]+=\s*(?:"{3}|'{3}|`)"""  # const words = `


def words_of_lines(block: str) -> str:
    """A block with each word on a line of its own. A line with no word stays, to be counted."""
    if block.replace("\n", "").isalpha():
        return block
    if not re.search(f"{PUNCTUATION_OR_SPACE}|{QUOTE_AT_AN_END}", block):
        return block
    lines = spelt(uncommented(block)).split("\n")
    filled = filter(None, map(str.strip, lines))
    return "".join(batches(word for line in filled for word in line_words(line)))


def line_words(line: str) -> Iterator[str]:
    """All the words of a line if they are many or of one length. Otherwise the rest is a remark."""
    may_have_remark = len(line) < BLOCK and line.count(",") <= 2 * LONGEST_REMARK
    if may_have_remark:
        line = re.sub(f"{DESCRIPTION}|{LONG_STRING_OPENING}", "", line)
    words = filter(is_word, fields(line))
    first_words = list(islice(words, LONGEST_REMARK + 1))
    if not first_words:
        return islice(fields(line), 1)
    if len(first_words) > LONGEST_REMARK or have_one_length(first_words):
        return chain(first_words, words)
    return iter(first_words[:1])


def fields(line: str) -> Iterator[str]:
    """The parts of a line, without their quotes, or the full stop that ends a run of them."""
    if " " in line:
        line = line.removesuffix(".")
    return (match[0].strip(QUOTES) for match in re.finditer(FIELD, line))


def have_one_length(texts: list[str]) -> bool:
    """Whether there are some, and all are as long as each other."""
    return len(set(map(len, texts))) == 1


def are_words_of_one_length(texts: list[str]) -> bool:
    """Whether this could be a row of a word list."""
    return have_one_length(texts) and all(map(is_word, texts))
