"""Word lists: from a file to clean lines, and from those to the words of one length."""

from collections.abc import Iterable, Iterator
from itertools import chain

from wordletools.errors import BadInput
from wordletools.formats.text import Source, read_blocks
from wordletools.formats.word import is_word, spelt
from wordletools.terms import USUAL_LENGTH, Word

MAX_WORDS = 1_000_000
CLEAN_BYTES = b"abcdefghijklmnopqrstuvwxyz\n"


def stream_words(source: Source) -> Iterator[str]:
    """A list in runs of lines, each blank or all letters, with its repeats and at every length."""
    rest = read_blocks(source)
    first_block = next(rest, "")
    blocks = chain([first_block], rest)
    if _starts_with_word(first_block):
        return _cleaned(blocks, source, is_split=False)

    # Most lists are plain, and start faster without these.
    from wordletools.formats.shapes.catalogue import find_layout
    from wordletools.formats.shapes.sample import Sample, read_start

    start, whole_file = read_start(blocks)
    layout = find_layout(Sample(start, source))
    return _cleaned(layout.words(whole_file, source), source, is_split=True)


def _starts_with_word(block: str) -> bool:
    first_line = block.partition("\n")[0]
    return first_line.isalpha() and not first_line.istitle()  # a capital may start a title


def _cleaned(blocks: Iterable[str], source: Source, is_split: bool) -> Iterator[str]:
    """Keeps the lines that are all letters, and notes it if most are not.

    `is_split` says that no line has several words.
    """
    kept = 0
    dropped = 0
    for block in blocks:
        if _is_clean(block):
            # Counting would slow a clean list, so it is an estimate until a line is dropped.
            kept += block.count("\n") if dropped else len(block) // (USUAL_LENGTH + 1)
            yield block
            continue
        if not is_split:
            from wordletools.formats.shapes.lines import words_of_lines

            block = words_of_lines(block)
        lines = list(filter(None, spelt(block).split("\n")))
        words = list(filter(str.isalpha, lines))
        kept += len(words)
        dropped += len(lines) - len(words)
        yield "\n".join([*words, ""])
    if dropped > kept:
        source.note(
            f"{source.name}: most lines ({dropped:,}) give no word: they hold digits, signs or "
            "marks that fit no tile. Take the words out with cut, jq or grep -o. To play with "
            "digits or signs, turn them into letters, as with tr 0-9 a-j"
        )


def _is_clean(block: str) -> bool:
    """Whether a block is only lines of a to z. Deleting those bytes is the fastest way to ask."""
    return block.isascii() and not block.encode().translate(None, CLEAN_BYTES)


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
