"""A build hook that puts completions into the wheel, where each shell looks for them."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Completions(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from wordletools.cli.commands.completion import installed_files, script

        self.scratch = tempfile.TemporaryDirectory()
        for place, shell in installed_files().items():
            file = Path(self.scratch.name, Path(place).name)
            file.write_text("\n".join(script(shell)) + "\n", encoding="utf-8")
            build_data["shared_data"][str(file)] = f"share/{place}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
