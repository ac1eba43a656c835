"""Word lists: the bundled ones, files, and words from Python."""

import os
from collections.abc import Iterable, Iterator, Sequence

from wordletools.errors import BadInput, NoAnswer, check_number
from wordletools.formats.source import Source
from wordletools.formats.text import visible
from wordletools.formats.word import spelt, without_finals
from wordletools.formats.wordlist import batches, collect, stream_words
from wordletools.terms import LONGEST, SHORTEST, USUAL_LENGTH, Word

BUNDLED = ("classic", "likely", "all")  # each holds the one before
BUNDLED_LENGTHS = (4, 5, 6, 7, 8)
MAX_COMPARED = 100_000  # words, where every guess is compared with every answer

# The name of a bundled list, a path, or the words themselves.
WordList = str | os.PathLike[str] | Source | Iterable[str]


def words(source: WordList = "likely", *, length: int | None = None) -> list[Word]:
    """The words of a list, cleaned, each once, in their order.

    They are of one length: that given, else five, else the commonest.
    """
    if length is not None:
        check_number("length", length, SHORTEST, LONGEST)
    source = as_source(source)
    found = load(source, length)
    if not found:
        notes = source.notes if isinstance(source, Source) else []  # they may say why
        raise BadInput("; ".join([holds_no_word(source, length), *notes]))
    return found


def load(source: WordList, length: int | None = None) -> list[Word]:
    """As `words`, but the list may be empty."""
    if is_bundled(source):
        return load_shipped(str(source), length)
    return collect(stream(source, length), length, name_of(source))


def joined(sources: Sequence[WordList], length: int | None = None) -> list[Word]:
    """As `words`, for several lists in a row. Each must hold a word of the length in play."""
    lengths_seen: list[set[int]] = [set() for _ in sources]

    def blocks() -> Iterator[str]:
        for source, seen in zip(sources, lengths_seen, strict=True):
            for block in stream(source, length):
                seen.update(map(len, block.split()))
                yield block

    found = collect(blocks(), length, ", ".join(map(name_of, sources)))
    length_in_play = len(found[0]) if found else length
    for source, seen in zip(sources, lengths_seen, strict=True):
        if length_in_play not in seen:
            raise BadInput(holds_no_word(source, length_in_play))
    return found


def candidates(source: WordList, length: int | None = None) -> list[Word]:
    """The words that a filter has left. If there are none, the answer is no."""
    found = distinct(load(source, length))
    if not found:
        raise NoAnswer(f"no word fits: {holds_no_word(source, length)}")
    return found


def stream(source: WordList, length: int | None) -> Iterator[str]:
    """A list in runs of cleaned lines, with its repeats. Only a bundled one keeps to the length."""
    if is_bundled(source):
        return iter([shipped(str(source), length)])
    source = as_source(source)
    if isinstance(source, Source):
        return stream_words(source)
    return batches(_cleaned(source))


def as_source(source: WordList) -> str | Source | Iterable[str]:
    """The list, with a Source in place of a path."""
    if isinstance(source, str | os.PathLike) and not is_bundled(source):
        return Source(os.fspath(source))
    assert not isinstance(source, os.PathLike)
    return source


def _cleaned(items: Iterable[str]) -> Iterator[Word]:
    """As in a file, what is not all letters is skipped."""
    if not isinstance(items, Iterable):
        raise BadInput(f"a list is words, a path or a bundled name, not {type(items).__name__}")
    has_word = False
    has_digits = False
    for item in items:
        if not isinstance(item, str):
            raise BadInput(f"a list holds words, not {type(item).__name__}")
        word = spelt(visible(item).strip())
        if word.isalpha():
            has_word = True
            yield word
        elif any(map(str.isdigit, word)):
            has_digits = True
    if has_digits and not has_word:
        raise BadInput(
            "digits and signs are not letters, but str.translate can turn them into some"
        )


def is_bundled(source: object) -> bool:
    """Whether this is the name of a bundled list."""
    return isinstance(source, str) and source in BUNDLED


def load_shipped(name: str, length: int | None = None) -> list[Word]:
    """The words of a list in share/words."""
    return shipped(name, length).split()


def shipped(name: str, length: int | None = None) -> str:
    """The text of a list in share/words. It is empty at a length that is not bundled."""
    if length is not None and length not in BUNDLED_LENGTHS:
        return ""
    if length not in (None, USUAL_LENGTH):
        name = f"{name}-{length}"
    with open(os.path.join(_shipped_folder(), "en", name), encoding="utf-8") as file:
        return file.read()


def _shipped_folder() -> str:
    """A wheel carries the lists inside the package, and a clone has them beside it."""
    package = os.path.dirname(os.path.dirname(__file__))
    inside = os.path.join(package, "words")
    if os.path.isdir(inside):
        return inside
    return os.path.join(package, os.pardir, "share", "words")


def distinct(found: list[Word]) -> list[Word]:
    """The first spelling of each word, where a list has one both with and without a final form."""
    if "".join(found).isascii():
        return found
    first_spellings: dict[Word, Word] = {}
    for word in found:
        first_spellings.setdefault(without_finals(word), word)
    return list(first_spellings.values())


def name_of(source: WordList) -> str:
    """A list as messages name it."""
    source = as_source(source)
    if isinstance(source, Source):
        return source.name
    if isinstance(source, str):
        return source
    return "the list"


def holds_no_word(source: WordList, length: int | None) -> str:
    """Says that a list gave nothing."""
    letters = length or f"{SHORTEST} to {LONGEST}"
    return f"{name_of(source)} holds no word of {letters} letters"


def check_comparable(size: int, name: str) -> None:
    """Refuse a list that is too long to compare every guess with every answer."""
    if size > MAX_COMPARED:
        raise BadInput(
            f"{name}: {size:,} words are more than the limit of {MAX_COMPARED:,} "
            "where guesses are compared with answers"
        )
