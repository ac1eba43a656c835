"""Imports point down, as wordletools/README.md draws them."""

import ast
import re
import sys

import pytest
from support import COMMANDS, ROOT

PACKAGE = ROOT / "wordletools"
PURE = {"rules", "clues", "chance", "history", "errors", "tree"}
MAY_IMPORT = {
    **dict.fromkeys(PURE, frozenset({"rules"})),
    "streams": {"errors"},
    "engine": PURE | {"engine"},
    "display": PURE | {"display"},
    "formats": PURE | {"formats", "streams"},
    "storage": PURE | {"storage", "formats", "streams"},
    "setting": PURE | {"storage", "formats", "engine"},
    "cli": PURE
    | {"cli", "setting", "storage", "formats", "display", "engine", "streams", "__version__"},
    "driver": {"driver", "cli", "streams", "errors"},
    "commands": PURE | {"cli", "storage", "formats", "display", "engine", "streams"},
    "__init__": set(),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from ((prefix + alias.name).split(".") for alias in node.names)


@pytest.mark.parametrize("part", sorted(MAY_IMPORT))
def test_imports_point_down_and_stay_in_the_standard_library(part):
    for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
        allowed = MAY_IMPORT["driver" if path.name == "wordle.py" else part]
        for top, *rest in imports(path):
            if rest[:1] == ["commands"] and path.parent.parent.name == "commands":
                assert rest[1:2] in ([], [path.parent.name]), (
                    path
                )  # a command may import its own parts
                continue
            assert rest[0] in allowed if top == "wordletools" else top in sys.stdlib_module_names, (
                path
            )


def test_every_part_has_a_place():
    assert {
        path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")
    } == set(MAY_IMPORT)


def test_every_launcher_is_installed_too():
    assert (
        sorted(re.findall(r'^(wordle\S*) = "', (ROOT / "pyproject.toml").read_text(), re.MULTILINE))
        == COMMANDS
    )


def test_the_judge_loads_no_part_of_the_engine(out):
    program = "import sys, wordletools.cli.commands.judge; print(*sys.modules)"
    loaded = out(f"'{sys.executable}' -c '{program}'", PYTHONPATH=str(ROOT)).split()
    assert "wordletools.rules" in loaded and not [
        name for name in loaded if "engine" in name or "clues" in name
    ]
