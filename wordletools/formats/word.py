"""A word or a pattern, however it was typed."""

import re
from collections.abc import Iterable, Sequence

from wordletools.errors import BadInput
from wordletools.formats.text import visible
from wordletools.terms import (
    BOARD_SIGN,
    CORRECT,
    LONGEST,
    MAX_BOARDS,
    MISPLACED,
    SHORTEST,
    WRONG,
    Pattern,
    Word,
)
from wordletools.wording import counted, quoted

SPELLINGS = {CORRECT: "cg2🟩🟧", MISPLACED: "my1🟨🟦", WRONG: "wbx._-0⬛⬜"}
MARK_OF = {sign: mark for mark, signs in SPELLINGS.items() for sign in signs}
EMOJI_STYLE = "\ufe0f"  # unseen; phones put it after a square

OPENING_SIGN = "+"
WORD_NAMES = ("word", "answer", "solution")  # of a column or a field that holds the words
FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))  # Greek and Hebrew
STROKED = dict(zip("øłđħŧ", "oldht", strict=True))  # Unicode does not take these apart

# NFC takes quadratic time over a run of accents, so a long text keeps only the start of each run.
LONG_TEXT = 100
LONG_RUN_OF_MARKS = r"([^\w\0-\x7f]{30})[^\w\0-\x7f]+"
JAMO = "[\u1100-\u11ff]+"  # the Korean letters that Unicode joins into syllables


def spelt(text: str) -> str:
    """The text in lower case and NFC, so that one letter is one character."""
    if text.isascii():
        return text.lower()
    import unicodedata

    if len(text) > LONG_TEXT:
        text = re.sub(LONG_RUN_OF_MARKS, r"\1", text)
    # The lower case of the Turkish capital dotted I is an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def has_digit(texts: Iterable[str]) -> bool:
    """Whether a text, or any of several, holds a digit."""
    return any(map(str.isdigit, "".join(texts)))


def have_one_length(texts: Iterable[str]) -> bool:
    """Whether there are texts, and each has as many letters."""
    return len({len(spelt(text)) for text in texts}) == 1


def check_no_jamo(text: str, name: str) -> None:
    """Refuse Korean that `spelt` would join, since its tiles may be letters or syllables."""
    found = None if text.isascii() else re.search(JAMO, text)
    if found:
        raise BadInput(
            f"{name}: {quoted(found[0])} is in conjoining jamo (NFD), so its tiles are in doubt; "
            "write composed syllables (감자) for a tile to a syllable, "
            "or separate letters (ㄱㅏㅁㅈㅏ) for a tile to a letter"
        )


def without_finals(text: str) -> str:
    """Spelt text with each final form turned into its letter, as the rules compare it."""
    if not text.isascii():
        for final, letter in FINAL_FORMS.items():
            text = text.replace(final, letter)
    return text


def all_without_finals(words: Sequence[Word]) -> Sequence[Word]:
    """The words with each final form turned into its letter. Most lists have none to turn."""
    if "".join(words).isascii():
        return words
    return list(map(without_finals, words))


def folded(text: str) -> str:
    """Any text as the rules compare it."""
    return without_finals(spelt(text))


def without_accents(word: Word, keep: str = "") -> Word:
    """The word with the accents taken off all its letters but those kept."""
    if word.isascii():
        return word
    return "".join(letter if letter in keep else _bare(letter) for letter in word)


def _bare(letter: str) -> str:
    import unicodedata

    base, *marks = list(unicodedata.normalize("NFD", letter))
    if not all(map(unicodedata.combining, marks)):
        return letter  # a Hangul syllable comes apart too, but into letters
    return STROKED.get(base, base)


def is_word(text: str) -> bool:
    """Whether spelt text is a word."""
    return SHORTEST <= len(text) <= LONGEST and text.isalpha()


def parse_word(text: str, length: int | None = None) -> Word:
    """The word in the text, which must have the given length if there is one."""
    check_no_jamo(text, "a word")
    word = spelt(text.strip())
    if BOARD_SIGN in word and all(map(is_word, word.split(BOARD_SIGN))):
        raise BadInput(f"{quoted(text)} is several words, but this takes one board")
    if not is_word(word):
        raise BadInput(f"{quoted(text)} is not a word of {SHORTEST} to {LONGEST} letters")
    if length and len(word) != length:
        raise BadInput(f"{quoted(text)} has {counted(len(word), 'letter')}, not {length}")
    return word


def as_typed(text: object) -> str:
    """An argument from Python, which must be text, without the unseen marks of pasting."""
    if not isinstance(text, str):
        raise BadInput(f"a word is text, not {type(text).__name__}")
    return visible(text)


def parse_opening(text: str) -> list[Word]:
    """Guesses that are played in order: parse+clint."""
    return _joined(text, OPENING_SIGN, None)


def _joined(text: str, sign: str, length: int | None) -> list[Word]:
    parts = as_typed(text).split(sign)
    if not all(parts):
        parts = [text]  # so that the error quotes all of "crane+"
    first = parse_word(parts[0], length)
    return [first, *(parse_word(part, len(first)) for part in parts[1:])]


def parse_answers(text: str, length: int | None = None) -> list[Word]:
    """The answer of each board: abbey/round."""
    answers = _joined(text, BOARD_SIGN, length)
    if len(answers) > MAX_BOARDS:
        raise BadInput(f"{quoted(text)}: there are at most {MAX_BOARDS} boards")
    if len(set(map(without_finals, answers))) < len(answers):
        raise BadInput(f"{quoted(text)}: each board needs a different answer")
    return answers


def capital(letter: str) -> str:
    """The letter's capital, unless that would be two letters or pass for another's.

    So ß and the Turkish dotless i stay as they are, while the final ς becomes Σ.
    """
    upper = letter.upper()
    if upper.lower() == without_finals(letter):
        return upper
    return letter


def capitals(letters: str) -> str:
    """A word or a letter as it stands out in a sentence: 'Try GREAT.'"""
    return "".join(map(capital, letters))


def is_pattern(text: str) -> bool:
    """Whether the text is made of the signs of patterns alone."""
    return all(sign in MARK_OF or sign in (EMOJI_STYLE, BOARD_SIGN) for sign in text.lower())


def parse_pattern(text: str, guess: Word) -> Pattern:
    """The pattern of one board in any spelling, as c, m and w. It has a tile for each letter."""
    signs = text.lower().replace(EMOJI_STYLE, "")
    for sign in signs:
        if sign not in MARK_OF:
            advice = "use c (correct), m (misplaced) and w (wrong)"
            raise BadInput(f"pattern {quoted(text)} holds {quoted(sign)}; {advice}")
    if len(signs) != len(guess):
        tiles = counted(len(signs), "tile")
        raise BadInput(f"pattern {quoted(text)} has {tiles}, but {guess} has {len(guess)}")
    return "".join(MARK_OF[sign] for sign in signs)
