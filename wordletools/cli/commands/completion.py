"""wordle-completion: print a shell's completions, made from the commands' own parsers.

It is the one command that imports the others.
"""

import argparse
import pkgutil
import re
from collections.abc import Iterator, Sequence
from importlib import import_module
from shlex import quote
from typing import NamedTuple

from wordletools.cli import commands
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.options import LAYOUTS, THEMES
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput
from wordletools.formats.days import DAYS_AGO
from wordletools.game.languages import codes
from wordletools.game.lists import BUNDLED
from wordletools.wording import quoted

DRIVER = "wordle"
SUGGESTIONS = {  # by the name of a value
    "LIST": tuple(BUNDLED),
    "THEME": THEMES,
    "LAYOUT": tuple(LAYOUTS),
    "CODE": tuple(codes()),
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


# Completions for bash 3.2 and later, with or without the bash-completion package.

# After --by=opt, bash 4 has split the word at the sign, and bash 3.2 has left it whole.
BASH_START = """\
_wordletools() {
  local name=${1##*/} word=$2 before=$3 flags= words= paths= found
  [[ $word == = ]] && word=
  [[ ${COMP_WORDS[COMP_CWORD]} == --*=* ]] && before=${COMP_WORDS[COMP_CWORD]%%=*}
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}
  if [[ $name == wordle && $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]]; then
    name=wordle-${COMP_WORDS[1]}
  fi"""
BASH_FINISH = """\
  [[ $flags && $word == -* ]] && words=$flags paths=
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  if [[ $paths ]]; then
    while IFS= read -r found; do COMPREPLY+=("$found"); done < <(compgen -f -- "$word")
  fi
}"""


def _bash(commands: Sequence[Command]) -> Iterator[str]:
    """One function for all commands. It chooses by the command and the word before the cursor."""
    yield BASH_START
    yield '  case "$name $before" in'
    for command in commands:
        yield from _bash_cases(command)
    yield "  esac"
    yield f"  [[ $name == wordle && $COMP_CWORD == 1 ]] && words={quote(short_names(commands))}"
    yield BASH_FINISH
    names = " ".join(command.name for command in commands)
    yield f"complete -o filenames -F _wordletools {names}"


def _bash_cases(command: Command) -> Iterator[str]:
    """A case for each option that takes a value, and then one for anywhere else."""
    for option in command.options:
        if option.value.name:
            spellings = "|".join(quote(f"{command.name} {name}") for name in option.names)
            yield f"    {spellings}) {_bash_offer(option.value)} ;;"
    flags = " ".join(name for option in command.options for name in option.names)
    yield f"    '{command.name} '*) flags={quote(flags)} {_bash_offer(command.operand)} ;;"


def _bash_offer(value: Value) -> str:
    words = f"words={quote(value.words)}"
    if value.is_path:
        return f"{words} paths=1"
    return words


# Completions for zsh. They work from a folder in fpath, and when sourced after compinit.

SPECIAL_SIGN = r"[][:]"  # in a description, these need a backslash


def _zsh(commands: Sequence[Command]) -> Iterator[str]:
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
                yield f"      {quote(_zsh_option(name, option))} \\"
        operands = f"*:argument:{_zsh_offer(command.operand)}"
        yield f"      {quote(operands)} ;;"
    yield "  esac"
    yield "}"
    yield 'if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _wordletools "$@"'
    yield f"else compdef _wordletools {names}; fi"


def _zsh_option(name: str, option: Option) -> str:
    """Such as --color=[auto, always or never]:WHEN:(auto always never)."""
    about = re.sub(SPECIAL_SIGN, r"\\\g<0>", option.about)
    if not option.value.name:
        return f"{name}[{about}]"
    sign = "=" if name.startswith("--") else ""
    return f"{name}{sign}[{about}]:{option.value.name}:{_zsh_offer(option.value)}"


def _zsh_offer(value: Value) -> str:
    if value.is_path:
        return f"{{compadd {value.words}; _files}}"
    return f"({value.words})"


# Completions for fish.

AT_FIRST_ARGUMENT = "test (count (commandline -opc)) = 1"


def _fish(commands: Sequence[Command]) -> Iterator[str]:
    """A `complete` for each option, under both `wordle-NAME` and `wordle NAME`."""
    names = short_names(commands)
    for command in commands:
        yield f"complete -c {command.name} -e"  # every command's file holds this whole script
    yield f"complete -c {DRIVER} -n '{AT_FIRST_ARGUMENT}' -f -a {quote(names)}"
    for command in commands:
        for start in _fish_starts(command, names):
            yield f"{start} {_fish_offer(command.operand)}"
            for option in command.options:
                yield f"{start} {_fish_option(option)}"


def _fish_starts(command: Command, names: str) -> list[str]:
    """How a line starts, for each way to call the command."""
    if command.name == DRIVER:
        return [f"complete -c {DRIVER} -n 'not __fish_seen_subcommand_from {names}'"]
    return [
        f"complete -c {command.name}",
        f"complete -c {DRIVER} -n '__fish_seen_subcommand_from {command.short_name}'",
    ]


def _fish_option(option: Option) -> str:
    parts = []
    for name in option.names:
        kind = "-l" if name.startswith("--") else "-s"
        parts += [kind, name.lstrip("-")]
    if option.value.name:
        parts += ["-r", _fish_offer(option.value)]
    return " ".join([*parts, "-d", quote(option.about)])


def _fish_offer(value: Value) -> str:
    files = "-F" if value.is_path else "-f"
    return f"{files} -a {quote(value.words)}"


WRITERS = {"bash": _bash, "zsh": _zsh, "fish": _fish}


def parser() -> Parser:
    return Parser(
        "wordle-completion",
        "SHELL",
        f"Print completions of every command for a SHELL: {', '.join(WRITERS)}.",
        "wordle-completion bash",
    )


def script(shell: str) -> list[str]:
    """The lines of a shell's completions."""
    return list(WRITERS[shell](all_commands()))


def installed_files() -> dict[str, str]:
    """Each place under share/ where a shell looks, and that shell."""
    places = {"zsh/site-functions/_wordletools": "zsh"}
    for command in all_commands():  # bash and fish look for a file with the command's name
        places[f"bash-completion/completions/{command.name}"] = "bash"
        places[f"fish/vendor_completions.d/{command.name}.fish"] = "fish"
    return places


def run(args: Arguments) -> int:
    shell = " ".join(args.operands)
    if shell not in WRITERS:
        raise BadInput(f"name one SHELL of {', '.join(WRITERS)}, not {quoted(shell)}")
    write_lines(script(shell))
    return 0


def main() -> int:
    return execute(parser(), run)
