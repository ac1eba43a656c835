"""tests/run --tap."""

import sys

from support import ROOT


def test_tap_has_a_line_per_test_and_a_plan(out, save):
    save("test_it.py", "def test_good():\n    assert True\n\ndef test_bad():\n    assert False\n")
    printed = out(f"'{sys.executable}' -m pytest -p tap --tap -n 1", status=1, PYTHONPATH=str(ROOT / "tests"))
    lines = [line for line in printed.splitlines() if not line.startswith("#")]
    assert lines == ["ok 1 test_it.py::test_good", "not ok 2 test_it.py::test_bad", "1..2"]
