"""The options that several commands take, so that each means the same everywhere."""

from __future__ import annotations

import os
from argparse import ArgumentTypeError
from collections.abc import Callable

from wordletools.cli import streams
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.formats.word import folded
from wordletools.game.languages import ENGLISH, codes, language
from wordletools.terms import (
    LONGEST,
    MAX_BOARDS,
    MAX_COUNT,
    MAX_JOBS,
    MAX_TURNS,
    SHORTEST,
)
from wordletools.wording import quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any

    from wordletools.draw.style import Style

# Options that go together.
MODE_FLAGS = ("hard", "strict")
LISTS = ("answers", "length", "lang", "guesses")
LOOKS = ("theme", "keys", "contrast", "color")

THEMES = ("grid", "boxes", "tiles", "text")
LAYOUTS = {
    "qwerty": "qwertyuiop asdfghjkl zxcvbnm",
    "qwertz": "qwertzuiop asdfghjkl yxcvbnm",
    "azerty": "azertyuiop qsdfghjklm wxcvbn",
}
SHORTEST_LONE_ROW = 10  # of keys. Anything shorter is more likely a misspelt name
MAX_DAYS = 100_000
MAX_DIGITS = 19  # int() refuses a text of thousands


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """A reader of whole numbers in a range."""

    def read(text: str) -> int:
        is_number = text.isdecimal() and len(text) <= MAX_DIGITS
        if not is_number or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most:,}")
        return int(text)

    return read


def _read_theme(text: str) -> str:
    """A theme's name. Unlike `choices`, this also checks a default from the environment."""
    if text not in THEMES:
        names = ", ".join(THEMES)
        raise ArgumentTypeError(f"{quoted(text)} is no theme; it and WORDLE_THEME take {names}")
    return text


def _read_language(text: str) -> str:
    if text.lower() not in codes():
        raise ArgumentTypeError(f"{quoted(text)} is none of {', '.join(codes())}")
    return text.lower()


def _read_letters(text: str) -> str:
    """Letters, as the rules compare them."""
    letters = folded(as_text(text))
    if not letters.isalpha():
        raise ArgumentTypeError(f"{quoted(text)} is not a run of letters")
    return letters


def _read_layout(text: str) -> str:
    """Rows of keys, separated by spaces."""
    if text.lower() in LAYOUTS:
        return LAYOUTS[text.lower()]
    rows = folded(as_text(text)).split()
    is_like_a_name = len(rows) == 1 and len(rows[0]) < SHORTEST_LONE_ROW
    if is_like_a_name or not "".join(rows).isalpha():
        kinds = f"{', '.join(LAYOUTS)}, or rows of letters separated by spaces"
        raise ArgumentTypeError(f"{quoted(text)} is no layout; it and WORDLE_KEYS take {kinds}")
    return " ".join(rows)


def _flag(about: str, default: bool = False) -> dict[str, Any]:
    return {"action": "store_true", "help": about, "default": default}


def _value(metavar: str, about: str, **more: object) -> dict[str, Any]:
    return {"metavar": metavar, "help": about, **more}


SHORT_FORMS = {"transcript": "-t", "scores": "-s", "pattern": "-p", "jobs": "-j"}
SHARED = {  # by name, what argparse is told
    "length": _value("N", "use words of N letters", type=whole_number(SHORTEST, LONGEST)),
    "lang": _value("CODE", "en (default), de, de-ae, es, fr, it, nl or pt", type=_read_language),
    "answers": _value("LIST", "the words that may be hidden"),
    "guesses": _value("LIST", "what may be typed (default: all, or the answers)"),
    "odds": _value("FILE", "the answers with their counts, as in: crane,12"),
    "past": _value("LIST", "answers that were used already, and are now unlikely"),
    "transcript": _value("FILE", "read rows from FILE first (- is stdin)"),
    "hard": _flag("hard mode: a guess keeps the greens and yellows"),
    "strict": _flag("strict mode: a guess fits every row so far"),
    "normal": _flag("neither hard nor strict mode"),
    "replace": _flag("take the place of the game that is on record for that day"),
    "turns": _value(
        "N",
        "the game has N turns (default: 6, and one more for each further board)",
        type=whole_number(1, MAX_TURNS),
    ),
    "boards": _value("N", "N boards at once", type=whole_number(1, MAX_BOARDS)),
    "scores": _flag("add each word's score"),
    "pattern": _flag("print the pattern alone"),
    "seed": _value("TEXT", "the word that TEXT always gives"),
    "daily": _flag("today's puzzle, by the local date"),
    "date": _value("DAY", "the puzzle of that day"),
    "jobs": _value(
        "JOBS", "work in JOBS processes (default: 1)", type=whole_number(1, MAX_JOBS), default=1
    ),
    "theme": _value(
        "THEME", ", ".join(THEMES), type=_read_theme, default=os.getenv("WORDLE_THEME") or None
    ),
    "keys": _value(
        "LAYOUT",
        f"{', '.join(LAYOUTS)}, or rows of letters",
        type=_read_layout,
        default=os.getenv("WORDLE_KEYS") or None,
    ),
    "alphabet": _value("LETTERS", "show keys for these letters and no others", type=_read_letters),
    "contrast": _flag(
        "orange and blue tiles", default=os.getenv("WORDLE_CONTRAST", "") not in ("", "0")
    ),
    "color": _value(
        "WHEN", "auto, always or never", choices=("auto", "always", "never"), default="auto"
    ),
}


def add(parser: Parser, *names: str) -> None:
    """Give a command some of the shared options."""
    for name in names:
        spellings = [f"--{name}"]
        if name in SHORT_FORMS:
            spellings.insert(0, SHORT_FORMS[name])
        parser.add_argument(*spellings, **SHARED[name])


def words(parser: Parser, default: str) -> None:
    """Give a filter --words, and --length to go with it."""
    about = f"the words to read (default: stdin if fed, else {default})"
    parser.add_argument("--words", metavar="LIST", help=about)
    add(parser, "length", "lang")


def count(parser: Parser, default: int | None) -> None:
    """Give a command -n. With no default it gives every word."""
    about = f"give COUNT words (default: {default or 'all'})"
    read = whole_number(1, MAX_COUNT)
    parser.add_argument("-n", "--count", metavar="COUNT", type=read, default=default, help=about)


def selection(parser: Parser) -> None:
    """Give a command the options that choose a series and a period. See inputs.selection."""
    parser.flag("--nyt", help="the New York Times's puzzles")
    parser.flag("--daily", help="the puzzles of wordle --daily")
    parser.conflicts.append("nyt daily")
    parser.add_argument("--since", metavar="DAY", help="from this day on")
    parser.add_argument("--until", metavar="DAY", help="up to this day")
    about = "the N days up to --until, or to the latest game"
    parser.add_argument("--days", metavar="N", type=whole_number(1, MAX_DAYS), help=about)


def style(args: Arguments, stream: int = streams.STDOUT, lang: str | None = None) -> Style:
    """How to draw a game of a language on a stream. A missing option has its default."""
    from wordletools.draw.style import Style

    given = vars(args).get
    look = Style(
        color=streams.wants_color(args.color, stream),
        contrast=given("contrast", False),
        encoding=streams.drawing_encoding(stream),
        width=streams.terminal_size(stream).columns,
    )
    if given("theme"):
        look.theme = args.theme
    elif look.color and os.isatty(stream):
        look.theme = "grid"
    own_keys = language(lang).keys
    look.layout = (given("keys") or own_keys).split()
    look.alphabet = given("alphabet") or (
        own_keys.replace(" ", "") if lang not in (None, ENGLISH) else ""
    )
    look.is_console = look.color and streams.is_linux_console()
    return look
