"""Completion scripts for bash, zsh and fish."""

import re
from collections.abc import Iterator, Sequence
from shlex import quote
from typing import NamedTuple

DRIVER = "wordle"


class Option(NamedTuple):
    """An option, or with no names a command's operands."""

    names: Sequence[str]
    metavar: str  # empty if it takes no value
    choices: Sequence[str]
    is_path: bool
    about: str


class Command(NamedTuple):
    """What a command takes."""

    name: str
    options: Sequence[Option]
    operands: Option


def _subcommands(commands: Sequence[Command]) -> str:
    return " ".join(
        command.name.removeprefix(f"{DRIVER}-") for command in commands if command.name != DRIVER
    )


def bash(commands: Sequence[Command]) -> Iterator[str]:
    """For bash 3.2 and later, with or without the bash-completion package."""

    def offer(option: Option) -> str:
        return f"words={quote(' '.join(option.choices))}" + (" paths=1" if option.is_path else "")

    yield "_wordletools() {"
    yield "  local name=${1##*/} word=$2 before=$3 flags= words= paths= found"
    yield "  [[ $word == = ]] && word="
    yield "  [[ ${COMP_WORDS[COMP_CWORD]} == --*=* ]] && before=${COMP_WORDS[COMP_CWORD]%%=*}"  # 3.2 leaves it whole
    yield "  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}"
    yield f"  if [[ $name == {DRIVER} && $COMP_CWORD -gt 1 && ${{COMP_WORDS[1]}} != -* ]]; then"
    yield f"    name={DRIVER}-${{COMP_WORDS[1]}}"
    yield "  fi"
    yield '  case "$name $before" in'
    for command in commands:
        for option in command.options:
            if option.metavar:
                yield f"    {'|'.join(quote(f'{command.name} {name}') for name in option.names)}) {offer(option)} ;;"
        flags = " ".join(name for option in command.options for name in option.names)
        yield f"    '{command.name} '*) flags={quote(flags)} {offer(command.operands)} ;;"
    yield "  esac"
    yield f"  [[ $name == {DRIVER} && $COMP_CWORD == 1 ]] && words={quote(_subcommands(commands))}"
    yield "  [[ $flags && $word == -* ]] && words=$flags paths="
    yield '  COMPREPLY=($(compgen -W "$words" -- "$word"))'
    yield "  if [[ $paths ]]; then"
    yield '    while IFS= read -r found; do COMPREPLY+=("$found"); done < <(compgen -f -- "$word")'
    yield "  fi"
    yield "}"
    yield f"complete -o filenames -F _wordletools {' '.join(command.name for command in commands)}"


def zsh(commands: Sequence[Command]) -> Iterator[str]:
    """Works from a folder in fpath, and when sourced after compinit."""

    def offer(option: Option) -> str:
        words = " ".join(option.choices)
        return f"{{compadd {words}; _files}}" if option.is_path else f"({words})"

    names = " ".join(command.name for command in commands)
    yield f"#compdef {names}"
    yield "_wordletools() {"
    yield "  local name=$service"
    yield f"  if [[ $name == {DRIVER} && $words[2] != -* ]]; then"
    yield f"    (( CURRENT == 2 )) && {{ compadd {_subcommands(commands)}; return }}"
    yield f"    name={DRIVER}-$words[2]; shift words; (( CURRENT-- ))"
    yield "  fi"
    yield "  case $name in"
    for command in commands:
        yield f"    {command.name}) _arguments -s \\"
        for option in command.options:
            about = re.sub(r"[][:]", r"\\\g<0>", option.about)
            for name in option.names:
                value = f":{option.metavar}:{offer(option)}" if option.metavar else ""
                sign = "=" if value and name[1] == "-" else ""
                yield f"      {quote(f'{name}{sign}[{about}]{value}')} \\"
        yield f"      {quote('*:argument:' + offer(command.operands))} ;;"
    yield "  esac"
    yield "}"
    yield 'if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _wordletools "$@"'
    yield f"else compdef _wordletools {names}; fi"


def fish(commands: Sequence[Command]) -> Iterator[str]:
    """One `complete` per option, under both of a command's spellings."""

    def offer(option: Option) -> str:
        return f" {'-F' if option.is_path else '-f'} -a {quote(' '.join(option.choices))}"

    subcommands = _subcommands(commands)
    for command in commands:
        yield f"complete -c {command.name} -e"
    yield f"complete -c {DRIVER} -n 'test (count (commandline -opc)) = 1' -f -a {quote(subcommands)}"
    for command in commands:
        if command.name == DRIVER:
            starts = [f"complete -c {DRIVER} -n 'not __fish_seen_subcommand_from {subcommands}'"]
        else:
            short = command.name.removeprefix(f"{DRIVER}-")
            starts = [
                f"complete -c {command.name}",
                f"complete -c {DRIVER} -n '__fish_seen_subcommand_from {short}'",
            ]
        for start in starts:
            yield start + offer(command.operands)
            for option in command.options:
                names = "".join(
                    f" -{'l' if name[1] == '-' else 's'} {name.lstrip('-')}"
                    for name in option.names
                )
                yield (
                    start
                    + names
                    + (" -r" + offer(option) if option.metavar else "")
                    + f" -d {quote(option.about)}"
                )


SCRIPTS = {"bash": bash, "zsh": zsh, "fish": fish}
