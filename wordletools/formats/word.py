"""One word, however it was typed."""

from wordletools.errors import BadInput, counted, quoted
from wordletools.rules import LONGEST, SHORTEST, Word


def folded(text: str) -> str:
    """The text in lower case and NFC, so that one letter is one character."""
    if text.isascii():
        return text.lower()
    import unicodedata

    # The lower case of the Turkish capital dotted I is an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def is_word(text: str) -> bool:
    """Whether folded text is a word."""
    return SHORTEST <= len(text) <= LONGEST and text.isalpha()


def parse_word(text: str, length: int | None = None) -> Word:
    """The word in the text, which must have the given length if there is one."""
    word = folded(text.strip())
    if not is_word(word):
        raise BadInput(f"{quoted(text)} is not a word of {SHORTEST} to {LONGEST} letters")
    if length and len(word) != length:
        raise BadInput(f"{quoted(text)} has {counted(len(word), 'letter')}, not {length}")
    return word
