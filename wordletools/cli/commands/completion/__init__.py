"""wordle-completion: print a shell's completions, made from the commands' own parsers.

It is the one command that imports the others.
"""

import argparse
import pkgutil
import re
from collections.abc import Iterator, Sequence
from importlib import import_module

from wordletools.cli import commands
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.commands.completion.scripts import SCRIPTS, Command, Option
from wordletools.cli.options import LAYOUTS, THEMES
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput
from wordletools.game.lists import BUNDLED
from wordletools.wording import quoted

SUGGESTED = {"LIST": BUNDLED, "THEME": THEMES, "LAYOUT": tuple(LAYOUTS), "SHELL": tuple(SCRIPTS)}
PATHS = ("LIST", "FILE")


def parser() -> Parser:
    return Parser(
        "wordle-completion",
        "SHELL",
        f"Print completions of every command for a SHELL: {', '.join(SCRIPTS)}.",
        "wordle-completion bash",
    )


def parsers() -> list[Parser]:
    """The parser of every command."""
    modules = [
        import_module(f"{commands.__name__}.{found.name}")
        for found in pkgutil.iter_modules(commands.__path__)
    ]
    return sorted((module.parser() for module in modules), key=lambda parser: parser.prog)


def _value(names: Sequence[str], metavar: str, choices: tuple[str, ...], about: str) -> Option:
    return Option(names, metavar, choices or SUGGESTED.get(metavar, ()), metavar in PATHS, about)


def _option(action: argparse.Action) -> Option:
    about = re.sub(r" \(default.*?\)", "", action.help or "")
    return _value(
        action.option_strings, str(action.metavar or ""), tuple(action.choices or ()), about
    )


def _commands() -> Iterator[Command]:
    for each in parsers():
        operand = re.search(r"(?:^\S+ |\[)(LIST|FILE|SHELL)\b", each.usage or "")
        operands = _value([], operand[1] if operand else "", (), "")
        yield Command(each.prog, [_option(action) for action in each._actions], operands)


def script(shell: str) -> list[str]:
    """The lines of a shell's completions."""
    return list(SCRIPTS[shell](list(_commands())))


def installed_files() -> dict[str, str]:
    """Where under share/ each shell looks, and the shell. bash and fish go by the name of the command."""
    places = {"zsh/site-functions/_wordletools": "zsh"}
    for each in parsers():
        places |= {
            f"bash-completion/completions/{each.prog}": "bash",
            f"fish/vendor_completions.d/{each.prog}.fish": "fish",
        }
    return places


def run(args: Arguments) -> int:
    if len(args.operands) != 1 or args.operands[0] not in SCRIPTS:
        raise BadInput(
            f"name one SHELL of {', '.join(SCRIPTS)}, not {quoted(' '.join(args.operands))}"
        )
    write_lines(script(args.operands[0]))
    return 0


def main() -> int:
    return execute(parser(), run)
