"""Reading a strategy from its text."""

import pytest

from wordletools.errors import BadInput
from wordletools.formats import text
from wordletools.formats.strategies import parse_strategy, read_strategy


def strategy_in(content):
    return list(parse_strategy(text.lines_of(content), text.Source("plan")))


def test_a_strategy_in_a_string_is_read_as_in_a_file(file):
    tree = "\ufeffsalet BBBBB1 courd BBBBB2 nymph GGGGG3\r\n\r\n  YBBBB2 pinch GGGGG3 # last\r"
    assert strategy_in(tree) == list(read_strategy(file(tree)))
    assert strategy_in(tree) == [
        (1, ["salet", "courd", "nymph"], ["wwwww", "wwwww", "ccccc"]),
        (3, ["salet", "courd", "pinch"], ["wwwww", "mwwww", "ccccc"]),
    ]


@pytest.mark.parametrize(
    "content, named",
    [
        ('{"guess": "salet", "map": {}}', "line 1: JSON is not read"),
        ('\n [\n["salet", "crane"]]', "line 2: JSON is not read"),
        ("crane wmwcw", "transcript"),
        ("crane 2315 7928 3.4 6 0", "summary"),
        ("salet BBBBB2", "out of turn"),
        ("BBBBB1 crane GGGGG2", "out of turn"),
        ("salet BBBBB1", "does not end in a win"),
        ("crane " * 2001, "1,000 turns"),
    ],
    ids=range(8),
)
def test_what_is_no_strategy_is_named(content, named):
    with pytest.raises(BadInput, match=named):
        strategy_in(content)
