"""The options that several commands take, so that each means the same everywhere."""

import argparse
import os
import re
from collections.abc import Callable

from wordletools.cli.command import Parser
from wordletools.errors import quoted
from wordletools.rules import LONGEST, SHORTEST, USUAL_TURNS

DEFAULT_TURNS = USUAL_TURNS
MOST_TURNS = 1000
MOST_JOBS = 256
THEMES = ("boxes", "tiles", "text")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """A reader of whole numbers in a range."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most:,}")
        return int(text)

    return read


def iso_date(text: str) -> str:
    """A real date, written YYYY-MM-DD."""
    from datetime import date

    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text).isoformat()
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date as YYYY-MM-DD")


def known_theme(text: str) -> str:
    """A theme's name. Unlike `choices`, this also checks a default from the environment."""
    if text not in THEMES:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is no theme; it and WORDLE_THEME take {', '.join(THEMES)}")
    return text


def length(parser: Parser) -> None:
    parser.add_argument("--length", metavar="N", type=whole_number(SHORTEST, LONGEST), help="use words of N letters")


def words(parser: Parser, default: str) -> None:
    parser.add_argument("--words", metavar="LIST", help=f"the words to read (default: stdin if fed, else {default})")
    length(parser)


def answers(parser: Parser) -> None:
    parser.add_argument("--answers", metavar="LIST", help="what may be hidden (default: classic)")
    length(parser)


def lists(parser: Parser) -> None:
    answers(parser)
    parser.add_argument("--guesses", metavar="LIST", help="what may be typed (default: all, or the answers)")


def transcript(parser: Parser) -> None:
    parser.add_argument("-t", "--transcript", metavar="FILE", help="read rows from FILE first (- is stdin)")


def hard(parser: Parser) -> None:
    parser.flag("--hard", help="hard mode: a guess keeps the greens and yellows")


def turns(parser: Parser) -> None:
    parser.add_argument(
        "--turns",
        metavar="N",
        type=whole_number(1, MOST_TURNS),
        default=DEFAULT_TURNS,
        help="the game has N turns (default: %(default)s)",
    )


def count(parser: Parser, default: int | None) -> None:
    parser.add_argument(
        "-n",
        "--count",
        metavar="COUNT",
        type=whole_number(1, 10**9),
        default=default,
        help=f"give COUNT words (default: {default or 'all'})",
    )


def scores(parser: Parser) -> None:
    parser.flag("-s", "--scores", help="add each word's score")


def pattern_only(parser: Parser) -> None:
    parser.flag("-p", "--pattern", help="print the pattern alone")


def seed(parser: Parser) -> None:
    parser.add_argument("--seed", metavar="TEXT", help="the word that TEXT always gives")


def date(parser: Parser) -> None:
    parser.add_argument("--date", metavar="YYYY-MM-DD", type=iso_date, help="the puzzle of that day")


def daily(parser: Parser) -> None:
    parser.flag("--daily", help="today's puzzle, by the local date")
    date(parser)


def jobs(parser: Parser) -> None:
    parser.add_argument(
        "-j",
        "--jobs",
        metavar="JOBS",
        type=whole_number(1, MOST_JOBS),
        default=1,
        help="work in JOBS processes (default: 1)",
    )


def color(parser: Parser) -> None:
    parser.add_argument(
        "--color", choices=("auto", "always", "never"), metavar="WHEN", default="auto", help="auto, always or never"
    )


def contrast(parser: Parser) -> None:
    parser.add_argument(
        "--contrast",
        action="store_true",
        default=os.environ.get("WORDLE_CONTRAST", "") not in ("", "0"),
        help="orange and blue, for colour-blind players",
    )


def looks(parser: Parser) -> None:
    parser.add_argument(
        "--theme",
        metavar="THEME",
        type=known_theme,
        default=os.environ.get("WORDLE_THEME") or THEMES[0],
        help=f"{', '.join(THEMES)} (default: WORDLE_THEME, else {THEMES[0]})",
    )
    contrast(parser)
    color(parser)
