"""How every command reads its arguments, and gives its help."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence

from wordletools.cli import streams
from wordletools.errors import BadInput
from wordletools.formats.text import visible
from wordletools.formats.word import is_pattern
from wordletools.terms import BOARD_SIGN
from wordletools.wording import quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import NoReturn

Arguments = argparse.Namespace

END_OF_OPTIONS = "--"
HELP_WIDTH = 79
HELP_COLUMN = 26  # where the description of an option starts
USAGE_INDENT = " " * len("usage: ")
TERMS = {  # what a command's help says of each term that it uses
    "PATTERN": "A PATTERN has a letter for each tile: c correct (green), m misplaced (yellow)\n"
    "or w wrong (grey). A row is a guess and its pattern: crane wmwcw.",
    "LIST": "A LIST is a file of words, - for stdin, classic (the original answers), likely\n"
    "(everyday words) or all (every legal guess).",
    "DAY": "A DAY is YYYY-MM-DD, today, yesterday or a weekday. For the New York Times's\n"
    "puzzle it may be a number, such as 1005.",
}


class Parser(argparse.ArgumentParser):
    """Options in any order and never abbreviated; whatever else is given lands in `operands`.

    Operands bypass argparse, which would report a missing one before an unknown option.
    """

    def __init__(
        self, name: str, usage: str, summary: str, example: str, operands: bool = True
    ) -> None:
        super().__init__(
            prog=name,
            usage=_synopsis(name, usage),
            description=summary,
            allow_abbrev=False,
            add_help=False,
            formatter_class=_help_formatter,
        )
        self.takes_operands = operands
        self.example = example
        self.conflicts: list[str] = []  # of each, such as "daily seed", one option may be given
        self.needs: dict[str, str] = {}  # an option, and another without which it means nothing
        self.color = False  # Python 3.14 would colour the help, by rules that are not ours
        self.flag("-h", "--help", help="show this help")
        self.flag("--version", help="show the version")

    @property
    def options(self) -> list[argparse.Action]:
        """Every option that it takes."""
        return self._actions

    def flag(self, *names: str, help: str) -> None:
        """Add an option that takes no value."""
        self.add_argument(*names, action="store_true", help=help)

    def help(self) -> str:
        """The usage and the options, then the terms that they use, then an example."""
        text = self.format_help()
        terms = [f"{about}\n" for term, about in TERMS.items() if term in text]
        return f"{text}\n{''.join(terms)}See {self.prog}(1).\n\nexample:\n  {self.example}\n"

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (try {self.prog} --help)")

    def read(self, argv: Sequence[str]) -> Arguments:
        """Parse a command line."""
        end = len(argv)
        if END_OF_OPTIONS in argv:
            end = argv.index(END_OF_OPTIONS)
        args, unparsed = self.parse_known_args(self._prepared(argv[:end]))
        for argument in unparsed:
            self._refuse_if_option(argument)
        args.operands = [*unparsed, *argv[end + 1 :]]
        if args.operands and not self.takes_operands:
            self.error(f"unexpected argument {quoted(args.operands[0])}")
        return args

    def check(self, args: Arguments) -> None:
        """Refuse options that do not go together, and note which one reads stdin."""
        for names in self.conflicts:
            exclusive(args, *names.split())
        for name, needed in self.needs.items():
            if is_set(getattr(args, name)) and not is_set(getattr(args, needed)):
                raise BadInput(f"--{name} needs --{needed}")
        files = [option.dest for option in self.options if option.metavar in ("FILE", "LIST")]
        readers = [f"--{name}" for name in files if getattr(args, name) == "-"]
        readers += ["the input"] if "-" in args.operands else []
        if len(readers) > 1:
            raise BadInput(f"stdin ('-') cannot hold both {readers[0]} and {readers[1]}")
        args.on_stdin = "".join(readers)

    def _prepared(self, arguments: Sequence[str]) -> list[str]:
        """The arguments, less those that argparse would get wrong."""
        prepared = []
        previous = ""
        for argument in arguments:
            if self._is_dashed_pattern(argument, guess=previous):
                prepared.append(argument.replace("-", "."))
            else:
                prepared.append(argument)
            previous = argument
        return prepared

    def _is_dashed_pattern(self, argument: str, guess: str) -> bool:
        """Whether it only looks like an option, as the pattern in `crane -y--y` does."""
        if not self.takes_operands or not argument.startswith("-"):
            return False
        if argument in self._option_string_actions:
            return False
        first_board, _, _ = argument.partition(BOARD_SIGN)
        fits_guess = guess.isalpha() and len(guess) > 2 and len(first_board) == len(guess)
        return fits_guess and is_pattern(argument)

    def _refuse_if_option(self, argument: str) -> None:
        name, _, _ = argument.partition("=")
        if name == "--boards":
            self.error("--boards: this command takes one board")
        if argument.startswith("-") and argument != "-":
            self.error(f"unknown option {quoted(argument)}")

    def _get_values(self, action: argparse.Action, arg_strings: list[str]) -> object:
        """Before Python 3.13, argparse drops the value of --seed=-- and gives an empty list."""
        if arg_strings != [END_OF_OPTIONS]:
            return super()._get_values(action, arg_strings)
        value = self._get_value(action, END_OF_OPTIONS)
        self._check_value(action, value)
        return value


def _synopsis(name: str, usage: str) -> str:
    """Each way to call a command, after its name. A line that starts with a space continues one."""
    lines = []
    for line in usage.split("\n"):
        if line.startswith(" "):
            lines.append(line)
        else:
            lines.append(f"{name} {line}")
    return f"\n{USAGE_INDENT}".join(lines)


def _help_formatter(prog: str) -> argparse.HelpFormatter:
    return argparse.RawDescriptionHelpFormatter(
        prog, max_help_position=HELP_COLUMN, width=HELP_WIDTH
    )


def as_text(argument: str) -> str:
    """An argument that is text rather than a file's name: UTF-8, or else as the locale has it."""
    try:
        return visible(os.fsencode(argument).decode())
    except UnicodeEncodeError:
        return argument
    except UnicodeDecodeError:
        return os.fsencode(argument).decode(streams.locale_encoding(), "surrogateescape")


def is_set(value: object) -> bool:
    """Whether this is the value of an option that was given. A zero or an empty text is."""
    return value is not None and value is not False


def exclusive(args: Arguments, *names: str) -> None:
    """Refuse more than one of these options."""
    values = vars(args)
    given = [name for name in names if is_set(values.get(name.replace("-", "_")))]
    if len(given) > 1:
        raise BadInput(f"--{given[0]} and --{given[1]} cannot be used together")
