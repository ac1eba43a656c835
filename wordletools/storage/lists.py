"""Finding and loading a LIST: a bundled name, a file, or '-' for stdin."""

import os
from collections.abc import Iterator, Sequence

from wordletools.errors import BadInput
from wordletools.formats.text import label
from wordletools.formats.wordlist import collect, commonest, stream_words
from wordletools.rules import LONGEST, SHORTEST, USUAL_LENGTH, Word

BUNDLED = ("classic", "likely", "all")  # each holds the one before
MOST_COMPARED = 100_000


def stream(name: str) -> Iterator[str]:
    """A list in runs of cleaned lines."""
    if name not in BUNDLED:
        return stream_words(name)
    package = os.path.dirname(os.path.dirname(__file__))
    # A wheel carries the lists inside the package; a clone has them beside it.
    inside = os.path.join(package, "words")
    folder = inside if os.path.isdir(inside) else os.path.join(package, os.pardir, "share", "words")
    return stream_words(os.path.join(folder, name))


def load(name: str, length: int | None = None) -> list[Word]:
    """The distinct words of one length: that given, else five, else the commonest. May be empty."""
    found = collect(stream(name), length, label(name))
    return list(found[commonest(found)]) if found else []


def require(name: str, length: int | None = None, advice: str = "") -> list[Word]:
    """As load, but a list with no usable word is bad input."""
    if words := load(name, length):
        return words
    raise BadInput(none_usable(name, length) + advice)


def none_usable(name: str, length: int | None) -> str:
    """Says that a list gave nothing."""
    return f"{label(name)} holds no word of {length or f'{SHORTEST} to {LONGEST}'} letters"


def legal_guesses(answers: Sequence[Word], name: str | None) -> list[Word]:
    """What may be typed: the answers and the named list, by default `all` if it holds them all."""
    length = len(answers[0])
    if name is not None:
        return list(dict.fromkeys([*require(name, length), *answers]))
    everything = load("all") if length == USUAL_LENGTH else []
    return list(answers) if set(answers).difference(everything) else everything


def comparable(words: list[Word], name: str) -> list[Word]:
    """The words, if they are few enough to compare every guess with every answer."""
    if len(words) > MOST_COMPARED:
        raise BadInput(
            f"{label(name)}: {len(words):,} words are more than the limit of {MOST_COMPARED:,} "
            "where guesses are compared with answers"
        )
    return words
