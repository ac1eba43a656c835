"""A build hook that puts completions into the wheel, where each shell looks for them."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Completions(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from wordletools.cli.commands.completion import WRITERS, all_commands

        commands = all_commands()
        scripts = {shell: "\n".join(write(commands)) + "\n" for shell, write in WRITERS.items()}
        places = {"zsh/site-functions/_wordletools": "zsh"}
        for command in commands:  # bash and fish look for a file with the command's name
            places[f"bash-completion/completions/{command.prog}"] = "bash"
            places[f"fish/vendor_completions.d/{command.prog}.fish"] = "fish"

        self.scratch = tempfile.TemporaryDirectory()
        for place, shell in places.items():
            file = Path(self.scratch.name, Path(place).name)
            file.write_text(scripts[shell], encoding="utf-8")
            build_data["shared_data"][str(file)] = f"share/{place}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
