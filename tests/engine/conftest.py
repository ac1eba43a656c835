"""Fixtures for the tests of the engine."""

import pytest
from brute_force import SHAPES, lists_of_shape
from proving import THRESHOLDS

from wordletools.engine.facts import Alphabet, Index


@pytest.fixture(params=SHAPES, ids=lambda shape: f"{shape[0]}-{len(shape[1])}")
def lists(request):
    """Some answers, an index of guesses, and a source of chance."""
    answers, guesses, draw = lists_of_shape(*request.param)
    return answers, Index(guesses, Alphabet(len(answers[0]))), draw


@pytest.fixture(params=THRESHOLDS)
def thresholds(request, monkeypatch):
    for change in THRESHOLDS[request.param]:
        monkeypatch.setattr(*change)
