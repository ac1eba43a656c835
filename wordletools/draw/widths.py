"""How wide text is on a terminal, and laying it out by that."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest

from wordletools.formats.word import EMOJI_STYLE

COLOR_CODE = r"\x1b\[[0-9;]*m"
JOINER = "\u200d"  # makes one picture of the emoji on both sides of it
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
