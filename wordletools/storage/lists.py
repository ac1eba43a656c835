"""Finding and loading a LIST: a bundled name, a file, or '-' for stdin."""

import os
from collections.abc import Iterator, Sequence

from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.text import label
from wordletools.formats.word import without_finals
from wordletools.formats.wordlist import collect, stream_words
from wordletools.rules import LONGEST, SHORTEST, USUAL_LENGTH, Word

BUNDLED = ("classic", "likely", "all")  # each holds the one before
OTHER_LENGTHS = (4, 6, 7, 8)  # that they have besides five
MAX_COMPARED = 100_000


def shipped(name: str) -> str:
    """The text of a file in share/words."""
    package = os.path.dirname(os.path.dirname(__file__))
    # A wheel carries the lists inside the package; a clone has them beside it.
    inside = os.path.join(package, "words")
    folder = inside if os.path.isdir(inside) else os.path.join(package, os.pardir, "share", "words")
    with open(os.path.join(folder, name), encoding="utf-8") as file:
        return file.read()


def _bundled(name: str, length: int | None) -> str:
    if length in (None, USUAL_LENGTH):
        return shipped(name)
    return shipped(f"{name}-{length}") if length in OTHER_LENGTHS else ""


def stream(name: str, length: int | None) -> Iterator[str]:
    """A list in runs of cleaned lines, in its own spelling. A file may give words of any length."""
    return iter([_bundled(name, length)]) if name in BUNDLED else stream_words(name)


def load(name: str, length: int | None = None, as_spelt: bool = False) -> list[Word]:
    """The distinct words of one length: that given, else five, else the commonest. May be empty."""
    if name in BUNDLED:
        return _bundled(name, length).split()
    words = collect(stream_words(name), length, label(name))
    text = " ".join(words)
    return words if as_spelt or text.isascii() else list(dict.fromkeys(without_finals(text).split()))


def require(name: str, length: int | None = None, advice: str = "", as_spelt: bool = False) -> list[Word]:
    """As load, but a list with no usable word is bad input."""
    if words := load(name, length, as_spelt):
        return words
    raise BadInput(none_usable(name, length) + advice)


def candidates(name: str, length: int | None) -> list[Word]:
    """As load, for the words that a filter has left. If there are none, the answer is no."""
    if words := load(name, length):
        return words
    raise NoAnswer(f"no word fits: {none_usable(name, length)}")


def answers(name: str | None, length: int | None, as_spelt: bool = False) -> list[Word]:
    """What may be hidden: the named list, by default `classic`."""
    if name is None:
        return require("classic", length, "; name a list with --answers")
    return require(name, length, as_spelt=as_spelt)


def none_usable(name: str, length: int | None) -> str:
    """Says that a list gave nothing."""
    return f"{label(name)} holds no word of {length or f'{SHORTEST} to {LONGEST}'} letters"


def legal_guesses(answers: Sequence[Word], name: str | None, answers_name: str | None) -> list[Word]:
    """What may be typed: the answers and the named list.

    By default that is `all` for bundled answers, and for others if they have five letters and are all in it.
    """
    length, is_bundled = len(answers[0]), answers_name in (None, *BUNDLED)
    if name is not None:
        return list(dict.fromkeys([*require(name, length), *answers]))
    everything = load("all", length) if is_bundled or length == USUAL_LENGTH else []
    return everything if is_bundled or not set(answers).difference(everything) else list(answers)


def comparable(words: list[Word], name: str) -> list[Word]:
    """The words, if they are few enough to compare every guess with every answer."""
    if len(words) > MAX_COMPARED:
        raise BadInput(
            f"{label(name)}: {len(words):,} words are more than the limit of {MAX_COMPARED:,} "
            "where guesses are compared with answers"
        )
    return words
