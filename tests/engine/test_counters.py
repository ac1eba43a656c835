"""Counting for every guess at once."""

import pytest

from wordletools.engine.counters import bits_in


def test_the_information_in_a_yes_or_a_no():
    assert [bits_in(0.5), bits_in(0.25)] == pytest.approx([1, 0.811278])
