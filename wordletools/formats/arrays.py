"""The words in JSON, and in the arrays and maps of source code.

An array may hold three kinds of thing. Only where none gives a word are the maps read.

    strings    ["crane", "slate"]
    records    [{"word": "crane", "count": 12}, {"word": "slate", "count": 7}]
    rows       [["crane", 12], ["slate", 7]]
"""

import re
from collections.abc import Iterable, Iterator
from itertools import filterfalse

from wordletools.errors import BadInput
from wordletools.formats.literals import read_value
from wordletools.formats.text import Source
from wordletools.formats.word import WORD_NAMES, has_digit, have_one_length, is_word, spelt
from wordletools.formats.wordtable import column_of_rows
from wordletools.wording import quoted

Fields = dict[str, object]
WordWithFields = tuple[str, Fields]  # a word, and what is said of it

# The keys of arrays that tell of a word or of a table, and are no part of the list.
REMARKS = re.compile(r"(?i)nyms?$|^(meaning|definition|example|related|similar|tag|schema$)")
MOST_LISTS = 20  # in one map. More keys than these are a dictionary's


def read_words(blocks: Iterable[str], source: Source) -> Iterator[str]:
    """What stands where the words should be, in runs of lines."""
    entries = read_entries(blocks, source.name)
    rows = ([text.replace("\n", " "), *map(str, record.values())] for text, record in entries)
    return column_of_rows(rows, 0, source)


def read_entries(blocks: Iterable[str], name: str) -> Iterator[WordWithFields]:
    """The words of a file, in its order, each with its record."""
    has_words = False
    try:
        value = read_value(blocks, name)
        for find in _in_arrays, _in_maps:
            for entry in find(value, name):
                has_words = True
                yield entry
            if has_words:
                return
    except RecursionError:
        raise BadInput(f"{name} is nested too deeply; flatten it with jq") from None
    raise BadInput(f"{name} holds no array or map of words; take them out with jq or grep -o")


def _in_arrays(value: object, name: str) -> Iterator[WordWithFields]:
    """The words of every array, and of every record that names its word, at any depth."""
    if isinstance(value, dict):
        field = _word_field(value)
        if field:
            yield value[field], value  # its own arrays are tags
            return
        for array in _arrays_of(value, name):
            yield from _in_arrays(array, name)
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


def _arrays_of(value: Fields, name: str) -> list[object]:
    """The values of a map that may hold the list. A map that is itself the list is refused."""
    if {"columns", "data"} <= value.keys():
        raise BadInput(f"{name} is in the split layout of pandas; save it with orient='records'")
    nested = [key for key in value if isinstance(value[key], list | dict) and _is_word(key)]
    keys = [key for key in nested if _as_record(value[key]) is None]  # these hold arrays
    if len(keys) > (2 if have_one_length(keys) else MOST_LISTS):  # "happy": ["merry", "jolly"]
        doubt = f"the words may be keys such as {quoted(keys[0])}, or may be in their arrays"
        raise BadInput(f"{name}: {doubt}; choose with jq 'keys' or jq '[.[][]]'")
    return [value[key] for key in filterfalse(REMARKS.search, value)]


def _is_heading(row: object) -> bool:
    return isinstance(row, list) and any(str(cell).lower() in WORD_NAMES for cell in row)


def _as_record(item: object) -> Fields | None:
    """The item, if it tells of one word. The fields of a row are named by their places."""
    if isinstance(item, list) and any(map(_is_number_or_date, item)):
        item = {f"column {place}": cell for place, cell in enumerate(item, 1)}
    if not isinstance(item, dict):
        return None
    has_array = any(isinstance(item[key], list) for key in filterfalse(REMARKS.search, item))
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
        elif not any(_is_word(child) or isinstance(child, list) for child in children):
            yield from ((key, {"value": child}) for key, child in value.items())


def _is_number_or_date(value: object) -> bool:
    return value[:1].isdigit() if isinstance(value, str) else isinstance(value, int | float)


def _is_word(value: object) -> bool:
    return isinstance(value, str) and is_word(spelt(value))
