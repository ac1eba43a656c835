"""The examples in the engine's docstrings."""

import doctest
from importlib import import_module

import pytest


@pytest.mark.parametrize("name", ["counters", "facts", "floors", "position", "replies", "table"])
def test_the_examples_hold(name):
    failed, attempted = doctest.testmod(import_module(f"wordletools.engine.{name}"))
    assert attempted and not failed
