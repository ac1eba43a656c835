"""The openings to compare: words, or words joined as in parse+clint."""

from collections.abc import Iterator

from wordletools.errors import BadInput
from wordletools.formats.shapes.arrays import read_entries
from wordletools.formats.shapes.lines import fields
from wordletools.formats.shapes.literals import has_array
from wordletools.formats.shapes.sample import read_start
from wordletools.formats.text import Source, read_blocks, uncommented
from wordletools.formats.word import OPENING_SIGN, parse_opening, spelt
from wordletools.terms import Word

MAX_OPENINGS = 100_000


def read_openings(source: Source) -> list[list[Word]]:
    """The distinct openings in a file, in its order.

    Unlike a list, they have no heading, and words of another length stay, so that a typo shows.
    """
    found: dict[str, None] = {}
    for text in map(spelt, _fields(source)):
        if text.replace(OPENING_SIGN, "").isalpha():
            found[text] = None
        if len(found) > MAX_OPENINGS:
            raise BadInput(f"{source.name}: more than the limit of {MAX_OPENINGS:,} openers")
    if not found:
        raise BadInput(f"{source.name} holds no opener")
    return [parse_opening(text) for text in found]


def _fields(source: Source) -> Iterator[str]:
    start, blocks = read_start(read_blocks(source))
    if has_array(start):
        return (word for word, _ in read_entries(blocks, source))
    return (field for block in blocks for field in fields(uncommented(block)))
