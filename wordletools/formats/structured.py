"""Telling a history in JSON or YAML. Each app has a shape of its own, so none is read."""

import re

from wordletools.errors import BadInput
from wordletools.formats.text import BLOCK

JSON_OR_YAML = r"""(?mx) \A \s* (?: \{ | \[ \s* [\[{"] )
    | ^ \ * -\ [a-z]\w*:\s                     # - date: 2024-03-18
    | ^ \S+:\n \ + (?: -\ | \w+:\s )           # a key, with more under it
    | \A (?: ---\n )? "?[\d-]+"?:\ [\d\[{X]    # 2024-03-18: 4"""


def is_json_or_yaml(start: str) -> bool:
    """Whether a text starts as one of them does."""
    return bool(re.search(JSON_OR_YAML, start[:BLOCK]))


def refuse_json_or_yaml(start: str, name: str) -> None:
    """Say which lines to make of such a text."""
    if is_json_or_yaml(start):
        lines = "'2024-03-18 crane moist fight', or '2024-03-18,4' under the heading 'date,score'"
        fault = f"{name} is JSON or YAML; turn each game into a line such as {lines}"
        raise BadInput(fault, "wordle-log(1) shows how, with jq")
