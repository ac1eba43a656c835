"""Results as people paste them (Wordle 1,005 4/6*), and as wordle-chat lists them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordletools.formats.days import day_of_puzzle

NYT_TURNS = 6
ESCAPED_SPACE = r"&nbsp;|\\u[0-9a-fA-F]{4}"  # or an emoji, as HTML and JSON spell them
PASTED = re.compile(
    r"""(?:Wordle|WORDLE|\bwordle) [\s*_]{0,4} \#?
    (?: (?P<day> \d{4}-\d\d-\d\d ) \s (?P<own> \d{1,4}|X ) / (?P<turns> \d{1,4} )
      | (?P<number> \d{1,3} [,.\s'\u2019\u066c] \d{3} | \d{1,6} )   # grouped in any way
        (?: \s | [^\w\s] | :[a-z_+\d-]{1,30}: ){1,16}?              # an emoji may follow, drawn or spelt
        (?P<score> [1-6Xx] ) / 6 )
    (?![\d/]) (?P<stars> (?:\\?\*)* )""",
    re.VERBOSE,
)
FORMULA_STARTS = tuple('=+-@"\uff1d\uff0b\uff0d\uff20')  # a spreadsheet looks inside quotes too
JOINERS = "\u200c\u200d"  # not printable, but part of emoji and of Persian


class Pasted(NamedTuple):
    """A result found in text."""

    day: date
    is_own: bool  # of `wordle --daily`, not of the New York Times
    guesses: int | None  # None for a loss
    text: str  # in its one spelling
    hard: bool
    turns: int


def parse_results(line: str) -> Iterator[Pasted]:
    """The results anywhere in a line."""
    line = (
        re.sub(ESCAPED_SPACE, " ", line).replace("\\/", "/")
        if "\\" in line or "&" in line
        else line
    )
    for match in PASTED.finditer(line):
        score = match["own"] or match["score"].upper()
        # Stars that close bold type are not the star of hard mode.
        opened = line[max(0, match.start() - 3) : match.start()].count("*") - match[0].rstrip(
            "\\*"
        ).count("*")
        star = "*" if match["stars"].count("*") > max(0, opened) else ""
        guesses = int(score) if score.isdecimal() else None
        if match["number"]:
            number = int(re.sub(r"\D", "", match["number"]))
            yield Pasted(
                day_of_puzzle(number),
                False,
                guesses,
                f"Wordle {number:,} {score}/6{star}",
                bool(star),
                NYT_TURNS,
            )
        elif guesses is None or 0 < guesses <= int(match["turns"]):
            with suppress(ValueError):  # no such day
                text = f"Wordle {match['day']} {score}/{match['turns']}{star}"
                day = date.fromisoformat(match["day"])
                yield Pasted(day, True, guesses, text, bool(star), int(match["turns"]))


def format_listed(player: str, result: Pasted) -> str:
    """A line of wordle-chat."""
    return f"{player_name(player)}\t{result.day}\t{result.text}"


def parse_listed(line: str) -> tuple[str, str]:
    """The player and the result on a line of wordle-chat; for any other line, no player and all of it."""
    match = re.fullmatch(r"([^\t]+)\t\d{4}-\d\d-\d\d\t([^\t]+)(?:\t.*)?", line)
    return (player_name(match[1]), match[2]) if match else ("", line)


def player_name(text: str) -> str:
    """A name that can neither steer a terminal nor start a formula."""
    if not text.isprintable():
        text = "".join(char if _is_harmless(char) else " " for char in text)
    name = unicodedata.normalize("NFC", " ".join(text.split())[:200]) or "?"
    return f"'{name}" if name.startswith(FORMULA_STARTS) else name


def _is_harmless(char: str) -> bool:
    return (
        char.isprintable() or char in JOINERS or unicodedata.category(char) == "Cn"
    )  # an emoji newer than Python
