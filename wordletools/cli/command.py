"""How every command reads its arguments and how it ends."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Sequence

from wordletools import __version__
from wordletools.cli import streams
from wordletools.cli.remedies import with_remedy
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.rows import SPELLINGS
from wordletools.formats.text import visible
from wordletools.wording import quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import NoReturn

Arguments = argparse.Namespace
HELP_WIDTH = 79
SIGNS = "".join(SPELLINGS.values()) + "/"


class Parser(argparse.ArgumentParser):
    """Options in any order and never abbreviated; whatever else is given lands in `operands`.

    Operands bypass argparse, which would report a missing one before an unknown option.
    """

    def __init__(
        self, name: str, usage: str, summary: str, example: str, operands: bool = True
    ) -> None:
        super().__init__(
            prog=name,
            usage="\n       ".join(
                line if line[0] == " " else f"{name} {line}" for line in usage.split("\n")
            ),
            description=summary,
            epilog=f"See {name}(1) and wordle(7).\n\nexample:\n  {example}",
            allow_abbrev=False,
            add_help=False,
            formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(
                prog, 2, 26, HELP_WIDTH
            ),
        )
        self.takes_operands = operands
        self.color = False  # Python 3.14 would colour the help, by rules that are not ours
        self.flag("-h", "--help", help="show this help")
        self.flag("--version", help="show the version")

    def flag(self, *names: str, help: str) -> None:
        """Add an option that takes no value."""
        self.add_argument(*names, action="store_true", help=help)

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (try {self.prog} --help)")

    def _undashed(self, before: str, argument: str) -> str:
        """A pattern such as -y--y after its guess is no option."""
        is_pattern = (
            len(argument.partition("/")[0]) == len(before) > 2
            and before.isalpha()
            and not argument.lower().strip(SIGNS)
        )
        if (
            self.takes_operands
            and is_pattern
            and argument[0] == "-"
            and argument not in self._option_string_actions
        ):
            return argument.replace("-", ".")
        return argument

    def read(self, argv: Sequence[str]) -> Arguments:
        """Parse a command line."""
        end = argv.index("--") if "--" in argv else len(argv)
        args, rest = self.parse_known_args(list(map(self._undashed, ["", *argv], argv[:end])))
        for argument in rest:
            if argument.partition("=")[0] == "--boards":
                self.error("--boards: this command takes one board")
            if argument.startswith("-") and argument != "-":
                self.error(f"unknown option {quoted(argument)}")
        args.operands = [*rest, *argv[end + 1 :]]
        if args.operands and not self.takes_operands:
            self.error(f"unexpected argument {quoted(args.operands[0])}")
        return args


def as_text(argument: str) -> str:
    """An argument that is text rather than a file's name: UTF-8, whatever the locale."""
    try:
        return visible(os.fsencode(argument).decode())
    except UnicodeError:
        return argument


def exclusive(args: Arguments, *names: str) -> None:
    """Refuse more than one of these options."""
    given = [
        name for name in names if getattr(args, name.replace("-", "_"), None) not in (None, False)
    ]
    if len(given) > 1:
        raise BadInput(f"--{given[0]} and --{given[1]} cannot be used together")


def execute(
    parser: Parser, run: Callable[[Arguments], int], argv: Sequence[str] | None = None
) -> int:
    """Run a command, and turn each way of failing into its message and exit status."""
    streams.program = parser.prog
    try:
        streams.reserve()
        args = parser.read(sys.argv[1:] if argv is None else argv)
        if args.help or args.version:
            streams.write(
                parser.format_help()
                if args.help
                else f"{parser.prog} (wordletools) {__version__}\n"
            )
            return 0
        return run(args)
    except NoAnswer as error:
        streams.note(with_remedy(str(error), error.remedy))
        return 1
    except BadInput as error:
        streams.note(with_remedy(str(error), error.remedy))
    except BrokenPipeError:
        die("SIGPIPE")
    except KeyboardInterrupt:
        die("SIGINT")
    except OSError as error:
        streams.note(
            f"{error.filename}: {error.strerror}"
            if error.filename
            else str(error.strerror or error)
        )
    except (MemoryError, RecursionError):
        streams.note("out of memory")
    return 2


def die(name: str) -> None:
    """End as a signal would have ended us, so that the shell sees why."""
    import signal

    number = signal.Signals[name]
    signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)
