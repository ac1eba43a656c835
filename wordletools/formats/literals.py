"""JSON, and the arrays and maps of source code, as Python's lists and dicts."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from wordletools.errors import BadInput
from wordletools.formats.text import MIB

LONGEST_JSON = 128 * MIB
MAX_VALUES = 5_000_000  # each takes up to 200 bytes of memory, however short its text is
LONGEST_CODE = 8 * MIB  # this is parsed in Python, far more slowly than JSON
DEEPEST = 1000  # brackets inside one another

# No language is parsed: comments, strings and brackets look alike in most.
COMMENT = r"(?<![^\s,;\[({])(?:(?://|\#)[^\n]*|/\*.*?(?:\*/|\Z))"
# What comes before an array, such as `Counter(` at the very start, or `= Arrays.asList`.
LEAD = r"""\A(?:\w+\()?[\s\[({]*|(?:=|<-|":|\bdefault|\breturn)\s*(?!\s)[^\n"']{0,80}?"""
FIRST_STRING = r"""[\[({]\s*(?:[\d.]+,\s*)?["'`][^"'`\n]*["'`]\s*[]},:]"""  # ["crane",
FIRST_KEY = r"\{\s*[^\W\d]\w*\s*:"  # {word:
SQL_ROWS = r"(?i)\binsert\b[^;]{0,200}\bvalues\s*\("
ARRAY_MAKER = r"(?i)list|of$|set|array|vec|^c$|^values$"  # a call whose arguments are an array
TOKEN = rf"""(?sx) {COMMENT} | "{{3}}.*?"{{3}} | '{{3}}.*?'{{3}}  # these are passed over
    | \\["'\\]  # So is this. If each \" could open a string, each would search the whole line
    | (?P<string> "[^"\\\n]*(?:\\.[^"\\\n]*)*" | '[^'\\\n]*(?:\\.[^'\\\n]*)*' | `[^`]*` )
    | (?P<name> [\w.+-]+ ) | (?P<sign> [][(){{}}:,;=] )"""


def starts_array(start: str) -> bool:
    """Whether a text starts with an array or a map that holds a string, or assigns one."""
    code = re.sub(f"(?s){COMMENT}", "", start)
    opening = rf"(?:{LEAD})(?:\[\s*)?(?:{FIRST_STRING}|{FIRST_KEY})"
    return bool(re.search(opening, code) or re.search(SQL_ROWS, code))


def read_value(blocks: Iterable[str], name: str) -> object:
    """The value of JSON, or a list of the arrays and maps in source code."""
    text = ""
    values = 0
    for block in blocks:
        text += block
        values += sum(map(block.count, ",[{"))
        if len(text) > LONGEST_JSON or values > MAX_VALUES:
            limit = f"{LONGEST_JSON // MIB} MiB of JSON, or of {MAX_VALUES:,} values"
            raise BadInput(f"{name}: more than the limit of {limit}")
    with suppress(ValueError):
        return json.loads(text)
    if len(text) > LONGEST_CODE:
        limit = f"{LONGEST_CODE // MIB} MiB of source code or loose JSON"
        raise BadInput(f"{name}: more than the limit of {limit}; take the words out with grep -o")
    return _literals(text, name)


class Code(str):
    """A token that is not a string: a name, a number or a sign."""

    __slots__ = ()


def _literals(text: str, name: str) -> list[object]:
    """The outermost arrays and maps of source code, as json would give them."""
    stack: list[list[list[object]]] = [[[]]]  # for each open bracket, the tokens of each item
    for match in re.finditer(TOKEN, text):
        items = stack[-1]
        sign = match["sign"]
        if sign == ",":
            items.append([])
        elif sign in (")", "]", "}") and len(stack) > 1:
            stack.pop()
            outer_item = stack[-1][-1]
            outer_item[-1] = _bracket_value(list(filter(None, items)), outer_item[-2:])
        elif match.lastgroup:
            items[-1].append(_unescaped(match[0][1:-1]) if match["string"] else Code(match[0]))
        if sign in ("(", "[", "{"):
            stack.append([[]])
        if len(stack) > DEEPEST:
            raise BadInput(f"{name}: more than the limit of {DEEPEST:,} brackets deep; use grep -o")
    if len(stack) > 1:
        raise BadInput(f"{name}: a bracket is never closed, so the file may be cut short")
    return _containers(stack[0])


def _bracket_value(items: list[list[object]], opening: list[object]) -> object:
    """The map or the array in a bracket. `opening` is its sign, after any token before it."""
    if items and all(len(item) == 3 and item[1] in (":", "=") for item in items):
        return {str(key): _scalar(value) for key, _, value in items}
    before, sign = opening[0], opening[-1]
    is_after_name = isinstance(before, Code) and before[0].isalpha() and before != "default"
    is_call = is_after_name and sign == "(" and not re.search(ARRAY_MAKER, str(before))
    is_index = is_after_name and sign == "[" and len(items) == 1
    if is_call or is_index:  # as say("hello") or words["other"], whose strings are no list
        return _containers(items)
    alone = (item[0] for item in items if len(item) == 1 and isinstance(item[0], str))
    return [*map(_scalar, alone), *_containers(items)]


def _containers(items: list[list[object]]) -> list[object]:
    return [token for item in items for token in item if isinstance(token, list | dict)]


def _scalar(token: object) -> object:
    if not isinstance(token, Code):
        return token
    with suppress(ValueError):
        return json.loads(token)
    return None


def _unescaped(string: str) -> object:
    with suppress(ValueError):
        return json.loads(f'"{string}"') if "\\" in string else string
    return string
