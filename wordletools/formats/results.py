"""Results as people paste them (Wordle 1,005 4/6*), and whatever only looks like one."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from wordletools.formats.days import ISO_DATE, day_of_puzzle
from wordletools.formats.titles import OTHER_GAME, PERHAPS_WORDLE, WORDLE, game_after

NYT_TURNS = 6
NO_DAY = date.min
FAR_BEHIND = timedelta(days=30)
LONGEST_LEAD = 600  # characters; looking no further back keeps a text of many results linear

# A puzzle's number may be grouped in any way, but Wordle6 500 5/6 is not puzzle 6,500.
NUMBER = r"(?: (?! (?<=[eE]) \d\s ) \d{1,3} [,.\s'\u2019\u066c] \d{3} | \d{1,6} )"
# It may be followed by an emoji, drawn or spelt as :tada: or :+1:.
GAP = r"(?: [^\w\n] | :[+-]?[a-z\d][a-z_+\d-]{0,29}: ){1,16}?"
OF_WORDLE = rf"""
    (?: Wordle | WORDLE | \bwordle ) (?: [*_:>] | [^\S\n] ){{0,4}}  # Slack ends a link with >
    # Words after the title name an edition: Wordle (ES) #805 3/6
    (?P<edition> (?![\s*_:>]) (?: (?! (?i:wordle) ) [^\n\t/] ){{1,50}}? (?<! [\d,.] ) )??
    (?: (?: \# | [Nn]o\.?\ ? )? (?: (?P<day> {ISO_DATE} ) | (?P<number> {NUMBER} ) ) {GAP} )?
    (?P<guesses> \d{{1,4}} | [Xx?] ) \ ?/\ ? (?P<turns> \d{{1,4}} ) (?! [\d/] ) (?P<stars> [\\*]* )
"""
OUT_OF_SIX = r"[1-6X]/6 (?! [\w/] ) \*?"
OF_ANOTHER_GAME = rf"""
    \b (?!Wordle) [A-Z][a-z]{{2,20}}dle [ *_#]{{1,4}} \d{{1,4}} \b  # Quordle 123
    (?: [,.]\d{{3}} )? (?: \ {OUT_OF_SIX} | (?!/) )
  | \b [A-Z][a-z]{{1,20}} \ (?: \#? {NUMBER} \ )? {OUT_OF_SIX}    # Scoredle 3/6, Ordell 412 3/6
  | (?<! [\w,./:-] ) {NUMBER} \ {OUT_OF_SIX}                    # the end of any other title
"""
BARE_SCORE = rf"(?<! [^ \n] ) {OUT_OF_SIX} (?= [^\w\n]* (?: \n | \Z ) )"  # got it in 4/6
# The first test spares the others at most places, such as all over a grid.
RESULT = re.compile(
    rf"(?= [A-Zw\d] ) (?: {OF_WORDLE} | (?P<other> {OF_ANOTHER_GAME} ) | {BARE_SCORE} )", re.VERBOSE
)

# These stay strings until they are used, since compiling them would slow every start.
TRANSCRIPT_COMMENT = rf"""(?x)
    (?: ^ \s* \# (?! \# | \w*dle )  # but not a diary's heading: ### Wordle 245, or #Wordle 245
      | (?<=\S) \s+ \# )
    (?! \d | .*\t{ISO_DATE}\t ) .*  # nor in Wordle #1005, nor in a name that wordle-chat lists
"""
JSON_KEY = r'[\s\[{]{0,200}"\w{1,60}": ?["\[{\d]'
ESCAPED_BREAK = r"\\[nrt]|<br ?/?>"
JSON_ESCAPES = r'(?:\\u[0-9a-fA-F]{4}|\\[/"])+'


class Pasted(NamedTuple):
    """A result found in text."""

    text: str  # in its one spelling, if it has a day
    game: str  # one of those in titles.py
    edition: str = ""  # the words after `Wordle`, such as Spanish
    day: date = NO_DAY  # none for a puzzle that we do not know, or a score that cannot be
    is_own: bool = False  # of `wordle --daily`, not of the New York Times
    guesses: int | None = None  # None for a loss
    turns: int = NYT_TURNS
    hard: bool = False


def results_in(text: str) -> Iterator[tuple[str, Pasted, int, int]]:
    """All that looks like a result, each after its lead and before its start and end.

    The *lead* of a result is the text since the one before it.

    >>> [(lead, result.text) for lead, result, _, _ in results_in("Mum got Wordle 1.005 x/6")]
    [('Mum got ', 'Wordle 1,005 X/6')]
    """
    end = 0
    for match in RESULT.finditer(text):
        lead = text[max(end, match.start() - LONGEST_LEAD) : match.start()]
        end = match.end()
        yield lead, _result(lead, match[0], **match.groupdict("")), *match.span()


@lru_cache(maxsize=1024)  # a day has the same few results over and over
def _result(lead: str, written: str, **part: str) -> Pasted:
    number = re.sub(r"\D", "", part["number"])
    edition = " ".join(part["edition"].split())
    game = OTHER_GAME if part["other"] else game_after(lead, part["number"])
    try:
        turns = int(part["turns"])
        guesses = None if part["guesses"] in "Xx" else int(part["guesses"])
        day = day_of_puzzle(int(number)) if number else date.fromisoformat(part["day"])
        is_possible = (guesses is None or 0 < guesses <= turns) and turns > 0
    except ValueError:  # a part is missing, or is no day
        is_possible = False
    if not is_possible or (number and (edition or turns != NYT_TURNS)):
        return Pasted(" ".join(written.split()), game, edition)

    # A star may just close bold type, as in *Wordle 1,005 4/6*.
    still_open = len(lead) - len(lead.rstrip("*")) - written.rstrip("\\*").count("*")
    hard = part["stars"].count("*") > max(0, still_open)
    puzzle = f"{int(number):,}" if number else f"{edition} {day}".lstrip()
    text = f"Wordle {puzzle} {guesses or 'X'}/{turns}{'*' if hard else ''}"
    return Pasted(text, game, edition, day, not number, guesses, turns, hard)


def games_by_pace(results: Sequence[Pasted]) -> Iterator[str]:
    """The game of each result, with no doubt left.

    `Klingon Wordle 700 2/6` is another game if the results around it have got to puzzle 1,005.
    """
    pace = next((result.day for result in results if _sets_pace(result)), NO_DAY)
    for result in results:
        if _sets_pace(result):
            pace = result.day
        if result.game == PERHAPS_WORDLE:
            yield OTHER_GAME if pace - result.day > FAR_BEHIND else WORDLE
        else:
            yield result.game


def _sets_pace(result: Pasted) -> bool:
    return result.game == WORDLE and result.day > NO_DAY and not result.is_own


def has_wordle(text: str) -> bool:
    """Whether a text has a result under the title `Wordle`."""
    return "/" in text and any(match["guesses"] for match in RESULT.finditer(text))


def holds_result(line: str) -> bool:
    """Whether a line has a result of any game, other than in a comment of a transcript."""
    text = unescaped(re.sub(TRANSCRIPT_COMMENT, "", line))
    return any(match["guesses"] or match["other"] for match in RESULT.finditer(text))


def is_json(line: str) -> bool:
    """Whether a line starts with a key of JSON, as one of a chat's export does."""
    return bool(re.match(JSON_KEY, line))


def unescaped(text: str) -> str:
    """Raw JSON or HTML, as its author saw it."""
    if "\\" in text or "<" in text or "&" in text:
        import html  # few texts need these, which would slow every start
        import json

        text = re.sub(ESCAPED_BREAK, "\n", text)
        text = re.sub(JSON_ESCAPES, lambda escapes: json.loads(f'"{escapes[0]}"'), text)
        text = html.unescape(text)
    return text
