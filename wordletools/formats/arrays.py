"""The words in JSON, and in the arrays and maps of source code.

An array may hold three kinds of thing. Only where none gives a word are the maps read.

    strings    ["crane", "slate"]
    records    [{"word": "crane", "count": 12}, {"word": "slate", "count": 7}]
    rows       [["crane", 12], ["slate", 7]]
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import filterfalse

from wordletools.errors import BadInput
from wordletools.formats.text import MIB, batches
from wordletools.formats.word import WORD_NAMES, has_digit, is_word, spelt
from wordletools.wording import quoted

LONGEST_JSON = 128 * MIB
MAX_VALUES = 5_000_000  # each takes up to 200 bytes of memory, however short its text is
LONGEST_CODE = 8 * MIB  # this is parsed in Python, far more slowly than JSON
DEEPEST = 1000  # brackets inside one another

Fields = dict[str, object]
WordWithFields = tuple[str, Fields]  # a word, and what is said of it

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


def read_words(blocks: Iterable[str], name: str) -> Iterator[str]:
    """What stands where the words should be, in runs of lines."""
    return batches(text.strip().replace("\n", " ") for text, _ in read_entries(blocks, name))


def read_entries(blocks: Iterable[str], name: str) -> Iterator[WordWithFields]:
    """The words of a file, in its order, each with its record."""
    has_words = False
    try:
        value = _parsed(blocks, name)
        for find in _in_arrays, _in_maps:
            for entry in find(value, name):
                has_words = True
                yield entry
            if has_words:
                return
    except RecursionError:
        raise BadInput(f"{name} is nested too deeply; flatten it with jq") from None
    raise BadInput(f"{name} holds no array or map of words; take them out with jq or grep -o")


def _parsed(blocks: Iterable[str], name: str) -> object:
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


def _in_arrays(value: object, name: str) -> Iterator[WordWithFields]:
    """The words of every array, and of every record that names its word, at any depth."""
    if isinstance(value, dict):
        field = _word_field(value)
        if field:
            yield value[field], value  # its own arrays are tags
            return
        for child in value.values():
            yield from _in_arrays(child, name)
    elif isinstance(value, list):
        records = list(filter(None, map(_as_record, value)))
        field = next(filter(None, map(_word_field, records)), None)
        is_headed = len(records) == len(value) - 1 and _is_heading(value[0])
        if not field and records and (len(records) == len(value) or is_headed):
            field = _varied_field(records, name)
        if field:
            yield from ((str(record[field]), record) for record in records if record.get(field))
            return
        for item in value:
            yield from [(item, {})] if isinstance(item, str) else _in_arrays(item, name)


def _is_heading(row: object) -> bool:
    return isinstance(row, list) and any(str(cell).lower() in WORD_NAMES for cell in row)


def _as_record(item: object) -> Fields | None:
    """The item, if it tells of one word. The fields of a row are named by their places."""
    if isinstance(item, list) and any(map(_is_number_or_date, item)):
        item = {f"column {place}": cell for place, cell in enumerate(item, 1)}
    if not isinstance(item, dict):
        return None
    has_array = any(isinstance(value, list) for value in item.values())
    return item if _word_field(item) or not has_array else None


def _word_field(record: Fields) -> str | None:
    """The key that names the word. Over a phrase, it is a word of a dictionary instead."""
    for name in WORD_NAMES:
        for key, value in record.items():
            if key.lower() == name and isinstance(value, str) and " " not in value.strip():
                return key
    return None


def _varied_field(records: list[Fields], name: str) -> str | None:
    """The one key under which most records have a different word."""
    words: dict[str, set[object]] = {}
    for record in records:
        for key, value in record.items():
            if _is_word(value):
                words.setdefault(key, set()).add(value)
    varied = [key for key in words if 2 * len(words[key]) > len(records)]
    if len(varied) > 1:
        both = f"the fields {quoted(varied[0])} and {quoted(varied[1])} both hold words"
        raise BadInput(f"{name}: {both}; choose one with jq")
    return varied[0] if varied else None


def _in_maps(value: object, name: str) -> Iterator[WordWithFields]:
    """The values of a map from dates or puzzles, and the keys of one to numbers or meanings."""
    if isinstance(value, list):
        for item in value:
            yield from _in_maps(item, name)
    elif isinstance(value, dict):
        children = list(value.values())
        maps = [child for child in children if isinstance(child, dict)]
        fields = set(filterfalse(has_digit, maps[0])) if maps else set()
        if all(map(has_digit, value)):
            yield from _in_arrays(children, name)
        elif len(maps) == len(children) > 1 and all(fields & each.keys() for each in maps):
            yield from value.items()  # keys that the inner maps share name fields, not words
        elif maps:
            yield from _in_maps(maps, name)
        elif not any(map(_is_word, children)):
            yield from ((key, {"value": child}) for key, child in value.items())


def _is_number_or_date(value: object) -> bool:
    return value[:1].isdigit() if isinstance(value, str) else isinstance(value, int | float)


def _is_word(value: object) -> bool:
    return isinstance(value, str) and is_word(spelt(value))
