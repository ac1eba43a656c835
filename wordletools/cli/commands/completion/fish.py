"""Completions for fish."""

from collections.abc import Iterator, Sequence
from shlex import quote

from wordletools.cli.commands.completion.survey import DRIVER, Command, Option, Value, short_names

AT_FIRST_ARGUMENT = "test (count (commandline -opc)) = 1"


def script(commands: Sequence[Command]) -> Iterator[str]:
    """A `complete` for each option, under both `wordle-NAME` and `wordle NAME`."""
    names = short_names(commands)
    for command in commands:
        yield f"complete -c {command.name} -e"  # every command's file holds this whole script
    yield f"complete -c {DRIVER} -n '{AT_FIRST_ARGUMENT}' -f -a {quote(names)}"
    for command in commands:
        for start in _starts(command, names):
            yield f"{start} {_offer(command.operand)}"
            for option in command.options:
                yield f"{start} {_description(option)}"


def _starts(command: Command, names: str) -> list[str]:
    """How a line starts, for each way to call the command."""
    if command.name == DRIVER:
        return [f"complete -c {DRIVER} -n 'not __fish_seen_subcommand_from {names}'"]
    return [
        f"complete -c {command.name}",
        f"complete -c {DRIVER} -n '__fish_seen_subcommand_from {command.short_name}'",
    ]


def _description(option: Option) -> str:
    parts = []
    for name in option.names:
        kind = "-l" if name.startswith("--") else "-s"
        parts += [kind, name.lstrip("-")]
    if option.value.name:
        parts += ["-r", _offer(option.value)]
    return " ".join([*parts, "-d", quote(option.about)])


def _offer(value: Value) -> str:
    files = "-F" if value.is_path else "-f"
    return f"{files} -a {quote(value.words)}"
