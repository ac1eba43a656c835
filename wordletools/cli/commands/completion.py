"""wordle-completion: print a shell's completions, made from the commands' own parsers.

It is the one command that imports the others.
"""

import pkgutil
import re
from argparse import Action
from collections.abc import Iterator, Sequence
from importlib import import_module
from shlex import quote

from wordletools.cli import commands
from wordletools.cli.command import execute
from wordletools.cli.options import LAYOUTS, THEMES
from wordletools.cli.parser import Arguments, Parser
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput
from wordletools.formats.days import DAYS_AGO, WEEKDAYS
from wordletools.game.languages import codes
from wordletools.game.lists import BUNDLED
from wordletools.wording import quoted

DRIVER = "wordle"
SUGGESTIONS = {  # by the name of a value
    "LIST": tuple(BUNDLED),
    "THEME": THEMES,
    "LAYOUT": tuple(LAYOUTS),
    "CODE": tuple(codes()),
    "DAY": (*DAYS_AGO, *WEEKDAYS),
    "SHELL": ("bash", "zsh", "fish"),
}
PATHS = ("LIST", "FILE")
# In a usage line, an operand that can be completed: the first word, or one that opens a bracket.
OPERAND = r"(?:^\S+ |\[)(LIST|FILE|SHELL)\b"
DEFAULT_REMARK = r" \(default[^()]*\)"


# What a value may be: words to offer, with spaces between them, and whether a path will do too.
Offer = tuple[str, bool]


def all_commands() -> list[Parser]:
    """The parser of every command, in the order of their names."""
    modules = pkgutil.iter_modules(commands.__path__)
    parsers = [import_module(f"{commands.__name__}.{module.name}").parser() for module in modules]
    return sorted(parsers, key=lambda command: command.prog)


def _short_name(command: Parser) -> str:
    """The NAME of `wordle NAME`."""
    return command.prog.removeprefix(f"{DRIVER}-")


def short_names(every: Sequence[Parser]) -> str:
    """What may follow `wordle`, with spaces between."""
    return " ".join(_short_name(command) for command in every if command.prog != DRIVER)


def _for_operand(command: Parser) -> Offer:
    operand = re.search(OPERAND, command.usage or "")
    name = operand[1] if operand else ""
    return " ".join(SUGGESTIONS.get(name, ())), name in PATHS


def _for_value(option: Action) -> Offer:
    name = str(option.metavar)
    return " ".join(option.choices or SUGGESTIONS.get(name, ())), name in PATHS


def _about(option: Action) -> str:
    return re.sub(DEFAULT_REMARK, "", option.help or "")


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
  else
    compopt +o filenames 2>/dev/null  # or a folder called log would make it `wordle log/`
  fi
}"""


def _bash(commands: Sequence[Parser]) -> Iterator[str]:
    """One function for all commands. It chooses by the command and the word before the cursor."""
    yield BASH_START
    yield '  case "$name $before" in'
    for command in commands:
        yield from _bash_cases(command)
    yield "  esac"
    yield f"  [[ $name == wordle && $COMP_CWORD == 1 ]] && words={quote(short_names(commands))}"
    yield BASH_FINISH
    names = " ".join(command.prog for command in commands)
    yield f"complete -o filenames -F _wordletools {names}"


def _bash_cases(command: Parser) -> Iterator[str]:
    """A case for each option that takes a value, and then one for anywhere else."""
    for option in command.options:
        if option.metavar:
            spellings = "|".join(quote(f"{command.prog} {name}") for name in option.option_strings)
            yield f"    {spellings}) {_bash_offer(_for_value(option))} ;;"
    flags = " ".join(name for option in command.options for name in option.option_strings)
    yield f"    '{command.prog} '*) flags={quote(flags)} {_bash_offer(_for_operand(command))} ;;"


def _bash_offer(offer: Offer) -> str:
    words, is_path = offer
    if is_path:
        return f"words={quote(words)} paths=1"
    return f"words={quote(words)}"


# Completions for zsh. They work from a folder in fpath, and when sourced after compinit.

SPECIAL_SIGN = r"[][:]"  # in a description, these need a backslash


def _zsh(commands: Sequence[Parser]) -> Iterator[str]:
    """One function for all commands, with a call of _arguments for each."""
    names = " ".join(command.prog for command in commands)
    yield f"#compdef {names}"
    yield "_wordletools() {"
    yield "  local name=$service"
    yield "  if [[ $name == wordle && $words[2] != -* ]]; then"
    yield f"    (( CURRENT == 2 )) && {{ compadd {short_names(commands)}; return }}"
    yield "    name=wordle-$words[2]; shift words; (( CURRENT-- ))"
    yield "  fi"
    yield "  case $name in"
    for command in commands:
        yield f"    {command.prog}) _arguments -s \\"
        for option in command.options:
            for name in option.option_strings:
                yield f"      {quote(_zsh_option(name, option))} \\"
        operands = f"*:argument:{_zsh_offer(_for_operand(command))}"
        yield f"      {quote(operands)} ;;"
    yield "  esac"
    yield "}"
    yield 'if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _wordletools "$@"'
    yield f"else compdef _wordletools {names}; fi"


def _zsh_option(name: str, option: Action) -> str:
    """Such as --color=[auto, always or never]:WHEN:(auto always never)."""
    about = re.sub(SPECIAL_SIGN, r"\\\g<0>", _about(option))
    if not option.metavar:
        return f"{name}[{about}]"
    sign = "=" if name.startswith("--") else ""
    return f"{name}{sign}[{about}]:{option.metavar}:{_zsh_offer(_for_value(option))}"


def _zsh_offer(offer: Offer) -> str:
    words, is_path = offer
    if is_path:
        return f"{{compadd {words}; _files}}"
    return f"({words})"


# Completions for fish.

AT_FIRST_ARGUMENT = "test (count (commandline -opc)) = 1"


def _fish(commands: Sequence[Parser]) -> Iterator[str]:
    """A `complete` for each option, under both `wordle-NAME` and `wordle NAME`."""
    names = short_names(commands)
    for command in commands:
        yield f"complete -c {command.prog} -e"  # every command's file holds this whole script
    yield f"complete -c {DRIVER} -n '{AT_FIRST_ARGUMENT}' -f -a {quote(names)}"
    for command in commands:
        for start in _fish_starts(command, names):
            yield f"{start} {_fish_offer(_for_operand(command))}"
            for option in command.options:
                yield f"{start} {_fish_option(option)}"


def _fish_starts(command: Parser, names: str) -> list[str]:
    """How a line starts, for each way to call the command."""
    if command.prog == DRIVER:
        return [f"complete -c {DRIVER} -n 'not __fish_seen_subcommand_from {names}'"]
    return [
        f"complete -c {command.prog}",
        f"complete -c {DRIVER} -n '__fish_seen_subcommand_from {_short_name(command)}'",
    ]


def _fish_option(option: Action) -> str:
    parts = []
    for name in option.option_strings:
        kind = "-l" if name.startswith("--") else "-s"
        parts += [kind, name.lstrip("-")]
    if option.metavar:
        parts += ["-r", _fish_offer(_for_value(option))]
    return " ".join([*parts, "-d", quote(_about(option))])


def _fish_offer(offer: Offer) -> str:
    words, is_path = offer
    files = "-F" if is_path else "-f"
    return f"{files} -a {quote(words)}"


WRITERS = {"bash": _bash, "zsh": _zsh, "fish": _fish}


def parser() -> Parser:
    return Parser(
        "wordle-completion",
        "SHELL",
        f"Print completions of every command for a SHELL: {', '.join(WRITERS)}.",
        "wordle-completion bash",
    )


def run(args: Arguments) -> int:
    shell = " ".join(args.operands)
    if shell not in WRITERS:
        raise BadInput(f"name one SHELL of {', '.join(WRITERS)}, not {quoted(shell)}")
    write_lines(WRITERS[shell](all_commands()))
    return 0


def main() -> int:
    return execute(parser(), run)
