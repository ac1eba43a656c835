"""Imports point down, as wordletools/README.md draws them, and only cli/ talks to the user."""

import ast
import doctest
import graphlib
import re
import sys
from importlib import import_module

import pytest
from support import COMMANDS, ROOT

PACKAGE = ROOT / "wordletools"
BASICS = {"terms", "errors", "wording"}
GAME = BASICS | {"formats", "game"}
MAY_IMPORT = {
    **{part: set() for part in BASICS},
    "formats": BASICS,
    "game": GAME | {"draw"},  # a notebook asks a Game for its picture
    "engine": GAME,
    "solver": GAME | {"engine", "coach"},  # Solver is the public face of the coach too
    "chats": GAME,
    "record": GAME | {"chats"},
    "coach": GAME | {"engine", "solver"},
    "draw": GAME | {"chats", "solver", "record", "coach"},
    "cli": GAME | {"chats", "engine", "solver", "record", "coach", "draw"},
}


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


TREES = {name_of(path): ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
LIBRARY = [name for name in TREES if not name.startswith("wordletools.cli")]


def imports(module):
    """Every module that one imports, inside its functions too."""
    found = set()
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                found.add(inner if inner in TREES else node.module)
    return found


def ours(module):
    """The top of the package has only the version, and names that load on first use."""
    return (imports(module) & set(TREES)) - {"wordletools"}


def reached_from(*modules):
    reached = set()
    waiting = list(modules)
    while waiting:
        new = ours(waiting.pop()) - reached
        reached |= new
        waiting += new
    return reached


def test_imports_point_down_and_stay_in_the_standard_library():
    assert {module.split(".")[1] for module in TREES if "." in module} == set(MAY_IMPORT)
    for module in set(TREES) - {"wordletools"}:
        part = module.split(".")[1]
        assert {other.split(".")[1] for other in ours(module)} <= MAY_IMPORT[part] | {part}, module
        foreign = {other.split(".")[0] for other in imports(module) - set(TREES)}
        assert foreign <= sys.stdlib_module_names, module


def test_no_import_makes_a_circle():
    graph = {module: ours(module) for module in TREES}
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(TREES)


def test_a_command_imports_no_other():
    for module in TREES:
        own = module.split(".")[:4]
        for other in ours(module):
            if other.startswith("wordletools.cli.commands."):
                assert other.split(".")[:4] == own, module


@pytest.mark.slow
@pytest.mark.parametrize("name", ["print", "exit", "stdin", "stdout", "stderr", "SystemExit"])
def test_the_library_never_prints_exits_or_reads_stdin(name):
    for module in LIBRARY:
        nodes = list(ast.walk(TREES[module]))
        assert not [
            node for node in nodes if name in (getattr(node, "id", ""), getattr(node, "attr", ""))
        ], module
        assert "argparse" not in imports(module)


def test_no_command_changes_its_arguments():
    for module in set(TREES) - {"wordletools.cli.parser"}:  # the parser makes them
        for node in ast.walk(TREES[module]):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert ast.unparse(node.value) != "args", module


def test_every_launcher_is_installed_too():
    scripts = re.findall(r'(?m)^(wordle\S*) = "', (ROOT / "pyproject.toml").read_text())
    assert sorted(scripts) == COMMANDS


def test_the_driver_runs_commands_in_place_of_importing_their_work():
    imported = ours("wordletools.cli.commands.wordle")
    assert not [name for name in imported if re.search(r"\.(solver|record|coach|draw)\b", name)]
    assert not imported & {f"wordletools.game.{name}" for name in ("scoring", "clues", "game")}


def test_no_error_of_the_library_names_a_flag_but_in_its_remedy():
    for module in LIBRARY:
        for node in ast.walk(TREES[module]):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("BadInput", "NoAnswer"):
                assert not re.search(r"\s--[a-z]", ast.unparse(node.args[0])), module


def test_the_referee_shares_no_code_with_the_search():
    reached = reached_from("wordletools.solver.referee") - {"wordletools.solver.node"}
    assert "wordletools.game.scoring" in reached and "wordletools.game.clues" not in reached
    assert not [name for name in reached if re.search(r"\.(solver|engine)\b", name)]


@pytest.mark.parametrize("module", [name for name in TREES if ">>>" in ast.unparse(TREES[name])])
def test_the_examples_in_docstrings_hold(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed
