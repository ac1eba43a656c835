"""One word, however it was typed."""

import re

from wordletools.errors import BadInput, counted, quoted
from wordletools.rules import LONGEST, SHORTEST, Word

FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))  # Greek and Hebrew


def spelt(text: str) -> str:
    """The text in lower case and NFC, so that one letter is one character. Seeds and dates go by this."""
    if text.isascii():
        return text.lower()
    import unicodedata

    if len(text) > 100:  # NFC takes quadratic time over a run of marks, and no letter has so many
        text = re.sub(r"([^\w\0-\x7f]{30})[^\w\0-\x7f]+", r"\1", text)
    # The lower case of the Turkish capital dotted I is an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def without_finals(text: str) -> str:
    """Spelt text with each final form turned into its letter, as the rules compare it."""
    if not text.isascii():
        for final, letter in FINAL_FORMS.items():
            text = text.replace(final, letter)
    return text


def folded(text: str) -> str:
    """Any text as the rules compare it."""
    return without_finals(spelt(text))


def is_word(text: str) -> bool:
    """Whether spelt text is a word."""
    return SHORTEST <= len(text) <= LONGEST and text.isalpha()


def parse_word(text: str, length: int | None = None) -> Word:
    """The word in the text, which must have the given length if there is one."""
    word = folded(text.strip())
    if not is_word(word):
        raise BadInput(f"{quoted(text)} is not a word of {SHORTEST} to {LONGEST} letters")
    if length and len(word) != length:
        raise BadInput(f"{quoted(text)} has {counted(len(word), 'letter')}, not {length}")
    return word
