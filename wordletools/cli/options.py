"""The options that several commands take, so that each means the same everywhere."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable

from wordletools.cli import streams
from wordletools.cli.command import Arguments, Parser, as_text
from wordletools.formats.word import folded
from wordletools.terms import HARD, LONGEST, MAX_BOARDS, MAX_TURNS, NORMAL, SHORTEST, STRICT
from wordletools.wording import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordletools.cli.display.style import Style

THEMES = ("grid", "boxes", "tiles", "text")
LAYOUTS = {
    "qwerty": "qwertyuiop asdfghjkl zxcvbnm",
    "qwertz": "qwertzuiop asdfghjkl yxcvbnm",
    "azerty": "azertyuiop qsdfghjklm wxcvbn",
}


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """A reader of whole numbers in a range."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a number from {least} to {most:,}"
            )
        return int(text)

    return read


def known_theme(text: str) -> str:
    """A theme's name. Unlike `choices`, this also checks a default from the environment."""
    if text not in THEMES:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is no theme; it and WORDLE_THEME take {', '.join(THEMES)}"
        )
    return text


def letters(text: str) -> str:
    """Letters, as the rules compare them."""
    if not (found := folded(as_text(text))).isalpha():
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a run of letters")
    return found


def layout(text: str) -> str:
    """Rows of keys, separated by spaces. A single short row is more likely a name."""
    rows = LAYOUTS.get(text.lower(), folded(as_text(text))).split()
    if not "".join(rows).isalpha() or (len(rows) == 1 and len(rows[0]) < 10):
        kinds = f"{', '.join(LAYOUTS)}, or rows of letters separated by spaces"
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is no layout; it and WORDLE_KEYS take {kinds}"
        )
    return " ".join(rows)


# By name: the short form, the value's name (none for a flag), its reader and default, and the help.
SHARED: dict[str, tuple[str, str, Callable[[str], object], object, str]] = {
    "length": ("", "N", whole_number(SHORTEST, LONGEST), None, "use words of N letters"),
    "answers": ("", "LIST", str, None, "what may be hidden (default: classic; for search, likely)"),
    "guesses": ("", "LIST", str, None, "what may be typed (default: all, or the answers)"),
    "odds": ("", "FILE", str, None, "the answers, each with a count or a probability"),
    "past": ("", "LIST", str, None, "answers that were used already, and are now unlikely"),
    "transcript": ("-t", "FILE", str, None, "read rows from FILE first (- is stdin)"),
    "hard": ("", "", str, False, "hard mode: a guess keeps the greens and yellows"),
    "strict": ("", "", str, False, "strict mode: a guess fits every row so far"),
    "turns": (
        "",
        "N",
        whole_number(1, MAX_TURNS),
        None,
        "the game has N turns (default: the boards and 5)",
    ),
    "boards": ("", "N", whole_number(1, MAX_BOARDS), None, "N boards at once"),
    "scores": ("-s", "", str, False, "add each word's score"),
    "pattern": ("-p", "", str, False, "print the pattern alone"),
    "seed": ("", "TEXT", str, None, "the word that TEXT always gives"),
    "daily": ("", "", str, False, "today's puzzle, by the local date"),
    "date": ("", "DAY", str, None, "the puzzle of that day: YYYY-MM-DD, today or yesterday"),
    "jobs": ("-j", "JOBS", whole_number(1, 256), 1, "work in JOBS processes (default: 1)"),
    "theme": ("", "THEME", known_theme, os.environ.get("WORDLE_THEME") or None, ", ".join(THEMES)),
    "keys": (
        "",
        "LAYOUT",
        layout,
        os.environ.get("WORDLE_KEYS") or None,
        f"{', '.join(LAYOUTS)}, or rows of letters",
    ),
    "alphabet": ("", "LETTERS", letters, None, "show keys for these letters and no others"),
    "contrast": (
        "",
        "",
        str,
        os.environ.get("WORDLE_CONTRAST", "") not in ("", "0"),
        "orange and blue tiles",
    ),
    "color": ("", "WHEN", str, "auto", "auto, always or never"),
}
MODES = ("hard", "strict")
LISTS = ("answers", "length", "guesses")
LOOKS = ("theme", "keys", "contrast", "color")


def add(parser: Parser, *names: str) -> None:
    """Give a command some of the shared options."""
    for name in names:
        short, metavar, reader, default, about = SHARED[name]
        spellings = filter(None, (short, f"--{name}"))
        if metavar:
            choices = ("auto", "always", "never") if name == "color" else None
            parser.add_argument(
                *spellings,
                metavar=metavar,
                type=reader,
                choices=choices,
                default=default,
                help=about,
            )
        else:
            parser.add_argument(*spellings, action="store_true", default=default, help=about)


def words(parser: Parser, default: str) -> None:
    parser.add_argument(
        "--words", metavar="LIST", help=f"the words to read (default: stdin if fed, else {default})"
    )
    add(parser, "length")


def count(parser: Parser, default: int | None) -> None:
    about = f"give COUNT words (default: {default or 'all'})"
    parser.add_argument(
        "-n", "--count", metavar="COUNT", type=whole_number(1, 10**9), default=default, help=about
    )


def mode(args: Arguments) -> str:
    """The mode that --hard and --strict ask for. Strict mode includes hard mode."""
    if getattr(args, "strict", False):
        return STRICT
    if getattr(args, "hard", False):
        return HARD
    return NORMAL


def style(args: Arguments, stream: int = streams.STDOUT) -> Style:
    """How to draw on a stream."""
    from wordletools.cli.display.style import Style

    color, asked = streams.wants_color(args.color, stream), vars(args)
    drawn = Style(
        color,
        asked.get("contrast", False),
        streams.drawing_encoding(stream),
        streams.terminal_size(stream)[0],
    )
    drawn.theme = asked.get("theme") or ("grid" if color and os.isatty(stream) else "boxes")
    drawn.layout, drawn.alphabet = (
        (asked.get("keys") or LAYOUTS["qwerty"]).split(),
        asked.get("alphabet") or "",
    )
    return drawn
