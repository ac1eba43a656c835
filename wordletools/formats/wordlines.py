"""The words that a line of a list gives: all of them, or its first, as in a dictionary."""

import re

from wordletools.errors import BadInput
from wordletools.formats.text import uncommented, unquoted
from wordletools.formats.word import has_digit, have_one_length, is_word, spelt
from wordletools.wording import quoted

LONGEST_REMARK = 10  # words

# These stay strings until they are used, since compiling them would slow every start.
PART = r"""[^][(){}\s,;:|"`“”„«»]+"""
ASIDE = r"""(?x) (?<=\w)\ ?\([^()]*\) | (?<=\w)/\S*  # crane (noun), and crane/DSMG
    | (?<=["'])\.split\(.*                            # "crane slate".split()
    | ^[\w. ]+=\ *(?:%w|qw)?(?=[(\["'`])            # words = (
    | ^[\w ]+:$ | ^//.*                               # hard words:, and a comment in code"""
PHRASE = r"\w[.']?(?: +-)? +\w"  # two words that no comma or the like parts
DASH = "[-\u2013\u2014]"
SET_OFF = rf"\W*\w+\W?(?:[,;:|\t=]| {DASH} )"  # a first word, and a sign after it
DEFINED = rf"\W*\w+ {DASH} (?!.* {DASH} )"  # slate - stone
LABELLED = r"[A-Z][\w ]*: *\w+(?:, *\w+)+"  # Easy: crane, slate
TOTAL_NAMES = {"total", "totals", "totale", "totaal", "sum", "suma", "summe", "somme", "gesamt"}


def line_words(line: str, name: str) -> list[str]:
    """All the words of a line, or the first and then the whole line, which is noted as no word.

    >>> line_words("ox, crane", "list"), line_words("round is right", "list")
    (['ox', 'crane'], ['round', 'round is right'])
    """
    if line.isalpha():
        return [line]
    line = re.sub(ASIDE, "", line)
    texts = words_in(line)
    if not texts or (texts[0].lower() in TOTAL_NAMES and has_digit(line) and not line.islower()):
        return [line]
    if re.fullmatch(LABELLED, line):
        raise _in_doubt(line, name)
    if re.match(DEFINED, line):
        return texts[:1]
    if have_one_length(texts) or not re.search(PHRASE, spelt(line)):
        return texts
    return _words_of_phrases(line, texts, name)


def _words_of_phrases(line: str, texts: list[str], name: str) -> list[str]:
    cells = list(map(unquoted, line.split(",")))
    words = list(filter(str.isalpha, cells))
    if len(words) > 2 and have_one_length(words):  # crane, slate, ice cream, house
        return cells
    if _has_capital_headword(line):
        return texts[:1]
    if len(texts) > LONGEST_REMARK and not re.match(SET_OFF, line):
        raise _in_doubt(line, name)
    return [texts[0], line]


def _in_doubt(line: str, name: str) -> BadInput:
    doubt = f"{quoted(line)} may be many words, or one and its meaning"
    return BadInput(f"{name}: {doubt}; take the words out with grep -o or cut")


def words_of_only_line(text: str) -> str:
    """The text, but with a word to a line if it is one line, all of whose words are wanted."""
    line = uncommented(text).strip()
    if "\n" in line or _has_capital_headword(line):
        return text
    parts = parts_of(line)
    if len(parts) > LONGEST_REMARK or all(is_word(spelt(part)) for part in parts):
        return "\n".join([*parts, ""])
    return text


def may_be_title(line: str) -> bool:
    """Whether a line is like `daily games` or `Daily games`, and not a row of the list."""
    line = re.sub(ASIDE, "", line.strip())
    words = words_in(line)
    is_in_one_case = line.islower() or line.isupper() or line.istitle()
    is_row = len(words) < 2 or (is_in_one_case and have_one_length(words))
    return not (is_row or re.match(SET_OFF, line) or _has_capital_headword(line))


def _has_capital_headword(line: str) -> bool:
    """Whether a line is like `CRANE a large bird`."""
    word, _, rest = line.partition(" ")
    return word.isalpha() and word.isupper() and not rest.isupper()


def parts_of(text: str) -> list[str]:
    """The parts of a text, without their quotes or the full stop that ends a run of them."""
    if " " in text:
        text = text.removesuffix(".")
    return list(map(unquoted, re.findall(PART, text)))


def words_in(text: str) -> list[str]:
    """The parts of a text that hold a letter."""
    return list(filter(has_letter, parts_of(text)))


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))
