"""What each command takes, as its parser tells."""

import argparse
import pkgutil
import re
from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from wordletools.cli import commands
from wordletools.cli.command import Parser
from wordletools.cli.options import LAYOUTS, THEMES
from wordletools.formats.days import DAYS_AGO
from wordletools.game.lists import BUNDLED

DRIVER = "wordle"
SUGGESTIONS = {  # by the name of a value
    "LIST": tuple(BUNDLED),
    "THEME": THEMES,
    "LAYOUT": tuple(LAYOUTS),
    "DAY": tuple(DAYS_AGO),
    "SHELL": ("bash", "zsh", "fish"),
}
PATHS = ("LIST", "FILE")
# In a usage line, an operand that can be completed: the first word, or one that opens a bracket.
OPERAND = r"(?:^\S+ |\[)(LIST|FILE|SHELL)\b"
DEFAULT_REMARK = r" \(default[^()]*\)"


class Value(NamedTuple):
    """What may follow an option, or stand as an operand."""

    name: str  # such as LIST; empty if nothing may
    words: str  # to offer, with spaces between them
    is_path: bool


class Option(NamedTuple):
    names: Sequence[str]
    value: Value
    about: str


class Command(NamedTuple):
    name: str
    options: Sequence[Option]
    operand: Value

    @property
    def short_name(self) -> str:
        """The NAME of `wordle NAME`."""
        return self.name.removeprefix(f"{DRIVER}-")


def all_commands() -> list[Command]:
    """Every command, in the order of their names."""
    found = []
    for module in pkgutil.iter_modules(commands.__path__):
        parser = import_module(f"{commands.__name__}.{module.name}").parser()
        found.append(_command(parser))
    return sorted(found, key=lambda command: command.name)


def short_names(every: Sequence[Command]) -> str:
    """What may follow `wordle`, with spaces between."""
    return " ".join(command.short_name for command in every if command.name != DRIVER)


def _command(parser: Parser) -> Command:
    options = [_option(action) for action in parser._actions]
    operand = re.search(OPERAND, parser.usage or "")
    return Command(parser.prog, options, _value(operand[1] if operand else ""))


def _option(action: argparse.Action) -> Option:
    choices = [str(choice) for choice in action.choices or ()]
    value = _value(str(action.metavar or ""), choices)
    about = re.sub(DEFAULT_REMARK, "", action.help or "")
    return Option(action.option_strings, value, about)


def _value(name: str, choices: Sequence[str] = ()) -> Value:
    words = choices or SUGGESTIONS.get(name, ())
    return Value(name, " ".join(words), is_path=name in PATHS)
