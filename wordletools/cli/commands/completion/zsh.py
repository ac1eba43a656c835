"""Completions for zsh. They work from a folder in fpath, and when sourced after compinit."""

import re
from collections.abc import Iterator, Sequence
from shlex import quote

from wordletools.cli.commands.completion.survey import Command, Option, Value, short_names

SPECIAL_SIGN = r"[][:]"  # in a description, these need a backslash


def script(commands: Sequence[Command]) -> Iterator[str]:
    """One function for all commands, with a call of _arguments for each."""
    names = " ".join(command.name for command in commands)
    yield f"#compdef {names}"
    yield "_wordletools() {"
    yield "  local name=$service"
    yield "  if [[ $name == wordle && $words[2] != -* ]]; then"
    yield f"    (( CURRENT == 2 )) && {{ compadd {short_names(commands)}; return }}"
    yield "    name=wordle-$words[2]; shift words; (( CURRENT-- ))"
    yield "  fi"
    yield "  case $name in"
    for command in commands:
        yield f"    {command.name}) _arguments -s \\"
        for option in command.options:
            for name in option.names:
                yield f"      {quote(_specification(name, option))} \\"
        operands = f"*:argument:{_offer(command.operand)}"
        yield f"      {quote(operands)} ;;"
    yield "  esac"
    yield "}"
    yield 'if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _wordletools "$@"'
    yield f"else compdef _wordletools {names}; fi"


def _specification(name: str, option: Option) -> str:
    """Such as --color=[auto, always or never]:WHEN:(auto always never)."""
    about = re.sub(SPECIAL_SIGN, r"\\\g<0>", option.about)
    if not option.value.name:
        return f"{name}[{about}]"
    sign = "=" if name.startswith("--") else ""
    return f"{name}{sign}[{about}]:{option.value.name}:{_offer(option.value)}"


def _offer(value: Value) -> str:
    if value.is_path:
        return f"{{compadd {value.words}; _files}}"
    return f"({value.words})"
