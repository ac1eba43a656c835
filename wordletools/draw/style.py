"""What the output can show: its colours, its signs, and how wide text is on it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest

from wordletools.terms import CORRECT, MISPLACED, WRONG

UNMARKED = ""  # the mark of a letter that is being typed, or of a key that was never played

Palette = dict[str, str]  # for each mark, the numbers of a terminal's colour code


def _palette(correct: str, misplaced: str, wrong: str) -> Palette:
    return {CORRECT: correct, MISPLACED: misplaced, WRONG: wrong}


# Each of these tables has a palette without high contrast, and one with it.
INKS = {
    False: _palette("32", "33", "31"),
    True: _palette("38;5;208", "38;5;33", "90"),  # red is too near orange, so wrong is grey
}
# A fill sets the letter's colour too, so that tiles read on light and dark terminals alike.
FILLS = {
    False: _palette("30;42", "30;43", "97;100"),
    True: _palette("30;48;5;208", "30;48;5;39", "97;100"),
}
# From the fixed part of the 256 colours, which no setting changes and bold does not brighten.
GRID_FILLS = {
    False: _palette("1;38;5;231;48;5;28", "1;38;5;16;48;5;220", "1;38;5;231;48;5;241"),
    True: _palette("1;38;5;16;48;5;208", "1;38;5;16;48;5;75", "1;38;5;231;48;5;241"),
}
# The Linux console has eight backgrounds, and rounds dark green and dark grey down to black.
# Its plain yellow is a dark orange, and bold makes a letter bright.
CONSOLE_INKS = {
    False: _palette("1;32", "1;33", "1;31"),
    True: _palette("33", "1;34", "1;30"),
}
CONSOLE_FILLS = {
    False: _palette("30;42", "30;43", "30;47"),
    True: _palette("30;43", "1;37;44", "30;47"),
}
CONSOLE_FONT = "cp437"  # it has lines and corners, but no emoji
BOLD = "1"

BRACKETS = {CORRECT: "[]", MISPLACED: "()"}
PLAIN_SIGNS = {CORRECT: "#", MISPLACED: "+", WRONG: "."}


class Style:
    """How to draw."""

    def __init__(
        self, color: bool = False, contrast: bool = False, encoding: str = "utf-8", width: int = 80
    ) -> None:
        self.color = color
        self.contrast = contrast
        self.encoding = encoding
        self.width = width
        self.theme = "boxes"
        self.layout: list[str] = []  # rows of keys
        self.alphabet = ""  # the letters in play, if known
        self.is_console = False  # whether the colours are for the Linux console

    def can_show(self, signs: str) -> bool:
        """Whether the output has these characters."""
        if self.is_console and not _can_encode(signs, CONSOLE_FONT):
            return False
        return _can_encode(signs, self.encoding)

    def either(self, signs: str, plain: str) -> str:
        """Some signs if the output has them all, else their stand-ins in ASCII."""
        if self.can_show(signs):
            return signs
        return plain

    def ink(self, text: str, mark: str) -> str:
        """The text in a mark's colour."""
        inks = CONSOLE_INKS if self.is_console else INKS
        return self._paint(text, inks[self.contrast].get(mark))

    def fill(self, text: str, mark: str) -> str:
        """The text on a mark's colour."""
        if mark == UNMARKED and self.theme == "grid":
            return self._paint(text, BOLD)
        if self.is_console:
            fills = CONSOLE_FILLS
        elif self.theme == "grid":
            fills = GRID_FILLS
        else:
            fills = FILLS
        return self._paint(text, fills[self.contrast].get(mark))

    def _paint(self, text: str, code: str | None) -> str:
        if not self.color or not code:
            return text
        return f"\x1b[{code}m{text}\x1b[0m"


def _can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "replace").decode(encoding) == text


def bracketed(letter: str, mark: str) -> str:
    """A tile without colour: [x] is correct and (x) is misplaced."""
    left, right = list(BRACKETS.get(mark, "  "))
    return left + letter + right


COLOR_CODE = r"\x1b\[[0-9;]*m"
JOINER = "\u200d"  # makes one picture of the emoji on both sides of it
EMOJI_STYLE = "\ufe0f"  # makes a picture of the sign before it
SKIN_TONES = "🏻🏼🏽🏾🏿"
SIGNS_WITH_PICTURES = "#*0123456789‼⁉ℹ↔◻◼⤴⤵"  # emoji that Unicode does not class as symbols
NEWEST_EMOJI = range(0x1FA70, 0x1FB00)  # an older Python has not heard of them all
HANGUL_ENDINGS = range(0x1160, 0x1200)  # they join the syllable before them
EMOJI_WIDTH = 2


def columns(text: str) -> int:
    """How many columns the text takes. A sequence that makes one emoji takes two."""
    shown = re.sub(COLOR_CODE, "", text)
    if shown.isascii():
        return len(shown)
    widths: list[int] = []  # of each thing that the reader sees
    base = " "  # the character that began the last of them
    previous = ""
    for character in shown:
        if _extends_emoji(character, previous) and _is_emoji(base):
            widths[-1] = EMOJI_WIDTH
        elif not _takes_no_room(character):
            widths.append(_width(character))
            base = character
        previous = character
    return sum(widths)


def padded(text: str, width: int) -> str:
    """The text with spaces after it, up to a width."""
    return text + " " * (width - columns(text))


def widest(lines: Sequence[str]) -> int:
    """How many columns a drawing takes."""
    return max(map(columns, lines), default=0)


def side_by_side(drawings: Sequence[Sequence[str]], width: int, gutter: int) -> list[str]:
    """The drawings from left to right, each in a column of this width."""
    lines = []
    for parts in zip_longest(*drawings, fillvalue=""):
        cells = [padded(part, width) for part in parts]
        lines.append((" " * gutter).join(cells).rstrip())
    return lines


def divided_up(amount: int, parts: int) -> int:
    """A quotient, rounded up."""
    return (amount + parts - 1) // parts


def _extends_emoji(character: str, previous: str) -> bool:
    if previous == JOINER:
        return _is_emoji(character) and not character.isascii()
    return character == EMOJI_STYLE or character in SKIN_TONES


def _is_emoji(character: str) -> bool:
    is_symbol = unicodedata.category(character) == "So"
    return is_symbol or character in SIGNS_WITH_PICTURES or ord(character) in NEWEST_EMOJI


def _takes_no_room(character: str) -> bool:
    is_mark_or_format = unicodedata.category(character) in ("Mn", "Me", "Cf")
    return is_mark_or_format or ord(character) in HANGUL_ENDINGS


def _width(character: str) -> int:
    """The width of one character. Each half of a flag is narrow, so a flag comes out right."""
    if unicodedata.east_asian_width(character) in ("W", "F") or ord(character) in NEWEST_EMOJI:
        return 2
    return 1
