"""Results as people paste them (Wordle 1,005 4/6*), and as wordle-chat lists them."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wordletools.formats.days import ISO_DATE, day_of_puzzle
from wordletools.formats.leads import Lead, read_lead

NYT_TURNS = 6
LONGEST_LEAD = 60  # characters; looking no further back keeps a line of many results linear
LONGEST_NAME = 200

PASTED = re.compile(
    rf"""
    (?: Wordle | WORDLE | \bwordle ) [\s*_]{{0,4}} \#?
    (?:
        # Our own share line: Wordle 2026-03-01 4/6
        (?P<day> {ISO_DATE} ) \s (?P<own_score> \d{{1,4}} | X ) / (?P<turns> \d{{1,4}} )
      |
        # The New York Times's. Its number may be grouped in any way
        (?P<number> \d{{1,3}} [,.\s'\u2019\u066c] \d{{3}} | \d{{1,6}} )
        # and be followed by an emoji, drawn or spelt as :tada: or :+1:
        (?: \s | [^\w\s] | :[+-]?[a-z\d][a-z_+\d-]{{0,29}}: ){{1,16}}?
        (?P<score> [1-6Xx] ) / 6
    )
    (?! [\d/] ) (?P<stars> [\\*]* )
    """,
    re.VERBOSE,
)
NUMBERED_GAME = re.compile(r"Wordle\d ")  # Wordle6 500 5/6 is not puzzle 6,500
ESCAPED_BREAK = r"\\[nrt]"
ESCAPED_SPACE = r"&nbsp;|\\u[0-9a-fA-F]{4}"  # or an emoji, as HTML and JSON spell them
LISTED = re.compile(rf"(?P<player>[^\t]+)\t{ISO_DATE}\t(?P<result>[^\t]+)(?:\t.*)?")

FORMULA_STARTS = tuple('=+-@"\uff1d\uff0b\uff0d\uff20')  # a spreadsheet looks inside quotes too
JOINERS = "\u200c\u200d"  # not printable, but part of emoji and of Persian
UNASSIGNED = "Cn"  # Unicode's category for, among others, an emoji that is newer than Python


class Pasted(NamedTuple):
    """A result found in text."""

    day: date
    is_own: bool  # of `wordle --daily`, not of the New York Times
    guesses: int | None  # None for a loss
    text: str  # in its one spelling
    hard: bool
    turns: int


def parse_results(line: str) -> Iterator[Pasted]:
    """The results anywhere in a line, without those of other games."""
    for result, lead in results_with_leads(line):
        if lead is not Lead.OTHER_GAME:
            yield result


def results_with_leads(line: str) -> Iterator[tuple[Pasted, Lead]]:
    """All that looks like a result in a line, each with what the text before it says of it."""
    line = _unescaped(line)
    previous_end = 0
    for match in PASTED.finditer(line):
        lead_start = max(previous_end, match.start() - LONGEST_LEAD)
        lead = read_lead(line[lead_start : match.start()], match["number"])
        if NUMBERED_GAME.match(match[0]):
            lead = Lead.OTHER_GAME
        previous_end = match.end()

        result = _result(match)
        if result:
            yield result, lead


def _unescaped(line: str) -> str:
    """A line of raw HTML or JSON, with its escapes out of a result's way."""
    if "\\" not in line and "&" not in line:
        return line
    line = re.sub(ESCAPED_BREAK, "\t", line)
    line = re.sub(ESCAPED_SPACE, " ", line)
    return line.replace("\\/", "/")


def _result(match: re.Match[str]) -> Pasted | None:
    hard = _has_hard_star(match)
    if match["number"]:
        return _nyt_result(match["number"], match["score"], hard)
    return _own_result(match["day"], match["own_score"], int(match["turns"]), hard)


def _has_hard_star(match: re.Match[str]) -> bool:
    """Whether a star follows that does not just close bold type, as in *Wordle 1,005 4/6*."""
    if not match["stars"]:
        return False
    line = match.string
    before = line[max(0, match.start() - len("***")) : match.start()]
    inside = line[match.start() : match.start("stars")]
    still_open = max(0, before.count("*") - inside.count("*"))
    return match["stars"].count("*") > still_open


@lru_cache(maxsize=1 << 16)  # a large chat has the same few results over and over
def _nyt_result(written_number: str, score: str, hard: bool) -> Pasted:
    number = int("".join(filter(str.isdecimal, written_number)))
    text = f"Wordle {number:,} {score.upper()}/{NYT_TURNS}{_star(hard)}"
    day = day_of_puzzle(number)
    return Pasted(day, is_own=False, guesses=_guesses(score), text=text, hard=hard, turns=NYT_TURNS)


def _own_result(written_day: str, score: str, turns: int, hard: bool) -> Pasted | None:
    """The result on our own share line, unless it is impossible."""
    guesses = _guesses(score)
    if guesses is not None and not 0 < guesses <= turns:
        return None
    try:
        day = date.fromisoformat(written_day)
    except ValueError:
        return None
    text = f"Wordle {day} {score}/{turns}{_star(hard)}"
    return Pasted(day, is_own=True, guesses=guesses, text=text, hard=hard, turns=turns)


def _guesses(score: str) -> int | None:
    return int(score) if score.isdecimal() else None


def _star(hard: bool) -> str:
    return "*" if hard else ""


def format_listed(player: str, result: Pasted) -> str:
    """A line of wordle-chat."""
    return f"{player_name(player)}\t{result.day}\t{result.text}"


def parse_listed(line: str) -> tuple[str, str]:
    """The player and the result on a line of wordle-chat. Any other line is all result."""
    listed = LISTED.fullmatch(line)
    if not listed:
        return "", line
    return player_name(listed["player"]), listed["result"]


@lru_cache(maxsize=4096)
def player_name(text: str) -> str:
    """A name that can neither steer a terminal nor start a formula."""
    if not text.isprintable():
        text = "".join(map(_harmless, text))
    name = " ".join(text.split())[:LONGEST_NAME]
    name = unicodedata.normalize("NFC", name)
    if name.startswith(FORMULA_STARTS):
        return f"'{name}"
    return name or "?"


def _harmless(character: str) -> str:
    if character.isprintable() or character in JOINERS:
        return character
    if unicodedata.category(character) == UNASSIGNED:
        return character
    return " "
