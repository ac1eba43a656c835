"""Word lists: the bundled ones, files, and words from Python."""

import os
from collections.abc import Iterable, Iterator, Sequence

from wordletools.errors import BadInput, NoAnswer, check_number
from wordletools.formats.text import Source, batches, visible
from wordletools.formats.word import check_no_jamo, spelt, without_finals
from wordletools.formats.wordlist import collect, stream_words
from wordletools.game.languages import ENGLISH, language, shipped_text
from wordletools.terms import LONGEST, SHORTEST, USUAL_LENGTH, Word

BUNDLED = ("classic", "likely", "all")  # each holds the one before
HIDDEN = "classic"  # the default list of whoever hides a word
SOUGHT = "likely"  # and of whoever looks for one that someone else hid
BUNDLED_LENGTHS = (4, 5, 6, 7, 8)
MAX_COMPARED = 100_000  # words, where every guess is compared with every answer
TO_NAME_A_LIST = "to read another list, name it with --words"

# The name of a bundled list, a path, or the words themselves.
WordList = str | os.PathLike[str] | Source | Iterable[str]


def words(
    source: WordList = SOUGHT, *, length: int | None = None, lang: str | None = None
) -> list[Word]:
    """The words of a list, cleaned, each once, in their order.

    They are of one length: that given, else five, else the commonest. A language such as "es"
    says whose bundled lists are meant, and which accents come off.

    >>> words(["Crane", "slate", "ox", "crane"])
    ['crane', 'slate']
    """
    if length is not None:
        check_number("length", length, SHORTEST, LONGEST)
    source = as_source(source)
    found = load(source, length, lang)
    if not found:
        notes = source.notes if isinstance(source, Source) else []  # they may say why
        raise BadInput("; ".join([holds_no_word(source, length, lang), *notes]))
    return found


def load(source: WordList, length: int | None = None, lang: str | None = None) -> list[Word]:
    """The distinct words of one length in a list. There may be none."""
    if is_bundled(source):
        return load_shipped(str(source), length, lang)
    return collect(stream(source, length, lang), length, name_of(source))


def joined(sources: Sequence[WordList], length: int | None, lang: str | None) -> list[Word]:
    """The distinct words of several lists. Each must hold a word of the length in play."""
    lengths_seen: list[set[int]] = [set() for _ in sources]

    def blocks() -> Iterator[str]:
        for source, seen in zip(sources, lengths_seen, strict=True):
            for block in stream(source, length, lang):
                seen.update(map(len, block.split()))
                yield block

    found = collect(blocks(), length, ", ".join(map(name_of, sources)))
    length_in_play = len(found[0]) if found else length
    for source, seen in zip(sources, lengths_seen, strict=True):
        if length_in_play not in seen:
            raise BadInput(holds_no_word(source, length_in_play, lang))
    return found


def candidates(source: WordList, length: int | None = None, lang: str | None = None) -> list[Word]:
    """The words that a filter has left. If there are none, the answer is no."""
    found = distinct(load(source, length, lang))
    if not found:
        raise NoAnswer(f"no word fits: {holds_no_word(source, length, lang)}", TO_NAME_A_LIST)
    return found


def stream(source: WordList, length: int | None, lang: str | None = None) -> Iterator[str]:
    """A list in runs of cleaned lines, with its repeats. Only a bundled one keeps to the length."""
    if is_bundled(source):
        return iter([shipped_text(language(lang).code, str(source), length)])
    source = as_source(source)
    if isinstance(source, Source):
        blocks = stream_words(source)
    elif _is_clean(source):
        blocks = iter(["\n".join([*source, ""])])
    else:
        blocks = batches(_cleaned(source))
    if lang is None:
        return blocks
    return map(language(lang).in_tiles, blocks)


def as_source(source: WordList) -> str | Source | Iterable[str]:
    """The list, with a Source in place of a path."""
    if isinstance(source, str | os.PathLike) and not is_bundled(source):
        return Source(os.fspath(source))
    assert not isinstance(source, os.PathLike)
    return source


def _is_clean(items: Iterable[str]) -> bool:
    """Whether these are plain words already, as the candidates that a bot keeps passing are."""
    if not isinstance(items, list | tuple) or set(map(type, items)) != {str}:
        return False
    text = "".join(items)
    return text.isascii() and text.isalpha() and text.islower()


def _cleaned(items: Iterable[str]) -> Iterator[Word]:
    """As in a file, what is not all letters is skipped."""
    if not isinstance(items, Iterable):
        raise BadInput(f"a list is words, a path or a bundled name, not {type(items).__name__}")
    has_word = False
    has_digits = False
    for item in items:
        if not isinstance(item, str):
            raise BadInput(f"a list holds words, not {type(item).__name__}")
        check_no_jamo(item, "the list")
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


def load_shipped(name: str, length: int | None = None, lang: str | None = None) -> list[Word]:
    """The words of a list in share/words. There are none at a length that is not bundled."""
    return shipped_text(language(lang).code, name, length).split()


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


def holds_no_word(source: WordList, length: int | None, lang: str | None = None) -> str:
    """Says that a list gave nothing."""
    if is_bundled(source) and lang not in (None, ENGLISH):
        return f"the {language(lang).name} lists have words of {USUAL_LENGTH} tiles, not {length}"
    letters = length or f"{SHORTEST} to {LONGEST}"
    return f"{name_of(source)} holds no word of {letters} letters"


def check_comparable(size: int, name: str) -> None:
    """Refuse a list that is too long to compare every guess with every answer."""
    if size > MAX_COMPARED:
        raise BadInput(
            f"{name}: {size:,} words are more than the limit of {MAX_COMPARED:,} "
            "where guesses are compared with answers"
        )
