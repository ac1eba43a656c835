"""tests/run --tap."""

import sys

import pytest
from support import ROOT

TESTS = """
import pytest

@pytest.fixture
def broken():
    yield
    raise OSError

def test_good(): pass
def test_bad(): assert False
def test_skipped(): pytest.skip()
def test_error(broken): pass

@pytest.mark.parametrize("name", ["a # TODO"])
def test_hash(name): assert False
"""


@pytest.mark.slow
def test_tap_has_one_line_per_test_and_a_plan(out, save):
    save("test_it.py", TESTS)
    printed = out(
        f"'{sys.executable}' -m pytest -p tap --tap -n 1", status=1, PYTHONPATH=str(ROOT / "tests")
    )
    assert [
        line.replace("test_it.py::test_", "")
        for line in printed.splitlines()
        if not line.startswith("#")
    ] == [
        "TAP version 13",
        "ok 1 - good",
        "not ok 2 - bad",
        "ok 3 - skipped # SKIP",
        "not ok 4 - error",
        r"not ok 5 - hash[a \# TODO]",
        "1..5",
    ]
