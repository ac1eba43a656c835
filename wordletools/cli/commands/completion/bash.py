"""Completions for bash 3.2 and later, with or without the bash-completion package."""

from collections.abc import Iterator, Sequence
from shlex import quote

from wordletools.cli.commands.completion.survey import Command, Value, short_names

# After --by=opt, bash 4 has split the word at the sign, and bash 3.2 has left it whole.
START = """\
_wordletools() {
  local name=${1##*/} word=$2 before=$3 flags= words= paths= found
  [[ $word == = ]] && word=
  [[ ${COMP_WORDS[COMP_CWORD]} == --*=* ]] && before=${COMP_WORDS[COMP_CWORD]%%=*}
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}
  if [[ $name == wordle && $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]]; then
    name=wordle-${COMP_WORDS[1]}
  fi"""
FINISH = """\
  [[ $flags && $word == -* ]] && words=$flags paths=
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  if [[ $paths ]]; then
    while IFS= read -r found; do COMPREPLY+=("$found"); done < <(compgen -f -- "$word")
  fi
}"""


def script(commands: Sequence[Command]) -> Iterator[str]:
    """One function for all commands. It chooses by the command and the word before the cursor."""
    yield START
    yield '  case "$name $before" in'
    for command in commands:
        yield from _cases(command)
    yield "  esac"
    yield f"  [[ $name == wordle && $COMP_CWORD == 1 ]] && words={quote(short_names(commands))}"
    yield FINISH
    names = " ".join(command.name for command in commands)
    yield f"complete -o filenames -F _wordletools {names}"


def _cases(command: Command) -> Iterator[str]:
    """A case for each option that takes a value, and then one for anywhere else."""
    for option in command.options:
        if option.value.name:
            spellings = "|".join(quote(f"{command.name} {name}") for name in option.names)
            yield f"    {spellings}) {_offer(option.value)} ;;"
    flags = " ".join(name for option in command.options for name in option.names)
    yield f"    '{command.name} '*) flags={quote(flags)} {_offer(command.operand)} ;;"


def _offer(value: Value) -> str:
    words = f"words={quote(value.words)}"
    if value.is_path:
        return f"{words} paths=1"
    return words
