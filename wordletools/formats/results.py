"""Results of the New York Times's game, as people paste them: Wordle 1,005 4/6*."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from wordletools.history import Puzzle, Result

SERIES = "nyt"
PUZZLE_ZERO = date(2021, 6, 19)
ESCAPED_SPACE = r"&nbsp;|\\u[0-9a-fA-F]{4}"  # or an emoji, as HTML and JSON spell them
SHARED = re.compile(
    r"""(?:Wordle|WORDLE|\bwordle) [\s*_]{0,4} \#?
    (\d{1,3} [,.\s'\u2019] \d{3} | \d{1,6})   # the number, grouped in any way
    (?: \s | [^\w\s] | :[a-z_]{1,30}: ){1,16}?    # an emoji may follow, drawn or spelt
    ([1-6Xx]) / 6 (?![\d/])""",
    re.VERBOSE,
)


def parse_results(line: str) -> Iterator[Result]:
    """The results anywhere in a line."""
    for number, guesses in SHARED.findall(re.sub(ESCAPED_SPACE, " ", line).replace("\\/", "/")):
        day = PUZZLE_ZERO + timedelta(int(re.sub(r"\D", "", number)))
        yield Result(Puzzle(day, True, SERIES), int(guesses) if guesses.isdigit() else None)


def puzzle_name(puzzle: Puzzle) -> str:
    """A puzzle as its players know it."""
    return f"Wordle {(puzzle.day - PUZZLE_ZERO).days:,}" if puzzle.name == SERIES else f"the puzzle of {puzzle.day}"
