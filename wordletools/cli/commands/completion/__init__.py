"""wordle-completion: print a shell's completions, made from the commands' own parsers.

It is the one command that imports the others.
"""

from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.commands.completion import bash, fish, zsh
from wordletools.cli.commands.completion.survey import all_commands
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput
from wordletools.wording import quoted

WRITERS = {"bash": bash.script, "zsh": zsh.script, "fish": fish.script}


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
