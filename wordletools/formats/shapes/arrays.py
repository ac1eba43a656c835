"""The words in JSON, and in the arrays of source code.

An array may hold three kinds of thing:

    strings    ["crane", "slate"]
    records    [{"word": "crane", "count": 12}, {"word": "slate", "count": 7}]
    rows       [["crane", 12], ["slate", 7]]

Where no array gives a word, the maps are read. MAP_SHAPES, at the end, has their kinds.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.shapes.lines import WORD_NAMES
from wordletools.formats.shapes.literals import parse_literals
from wordletools.formats.text import MIB, Source
from wordletools.formats.word import is_word, spelt

LONGEST_JSON = 128 * MIB
MAX_VALUES = 5_000_000  # each takes up to 200 bytes of memory, however short its text is
LONGEST_CODE = 8 * MIB  # this is parsed in Python, far more slowly than JSON

Record = dict[str, Any]
Entry = tuple[str, Record]  # a word, and what is said of it


def read_entries(blocks: Iterable[str], source: Source) -> Iterator[Entry]:
    """The words of a file, in its order."""
    value = _parsed(_whole_text(blocks, source), source)
    for find in _in_arrays, _in_maps:
        entries = find(value, source)
        try:
            first = next(entries, None)
            if first:
                yield from chain([first], entries)
                return
        except RecursionError:
            raise BadInput(f"{source.name} is nested too deeply; flatten it with jq") from None
    raise BadInput(
        f"{source.name} holds no array or map of words; take them out with jq or grep -o. "
        "Digits are not letters, but tr can turn them into letters"
    )


def _whole_text(blocks: Iterable[str], source: Source) -> str:
    kept = []
    size = 0
    values = 0
    for block in blocks:
        kept.append(block)
        size += len(block)
        values += sum(map(block.count, ",[{"))
        if size > LONGEST_JSON or values > MAX_VALUES:
            limit = f"{LONGEST_JSON // MIB} MiB of JSON, or of {MAX_VALUES:,} values"
            raise BadInput(f"{source.name}: more than the limit of {limit}")
    return "".join(kept)


def _parsed(text: str, source: Source) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        if len(text) > LONGEST_CODE:
            limit = f"{LONGEST_CODE // MIB} MiB of source code or loose JSON"
            advice = "take the words out with jq or grep -o"
            raise BadInput(f"{source.name}: more than the limit of {limit}; {advice}") from None
    return parse_literals(text, source)


def _in_arrays(value: object, source: Source) -> Iterator[Entry]:
    """The words of every array, at any depth."""
    if isinstance(value, list):
        yield from _in_array(value, source)
    elif isinstance(value, dict) and not _word_field(value):  # a word's own arrays are its tags
        for child in value.values():
            yield from _in_arrays(child, source)


def _in_array(items: list[Any], source: Source) -> Iterator[Entry]:
    records = list(filter(None, map(_as_record, items)))
    if records and (len(records) == len(items) or any(map(_word_field, records))):
        yield from _in_records(records, source)
        return
    for item in items:
        if isinstance(item, str):
            yield item, {}
        else:
            yield from _in_arrays(item, source)


def _as_record(item: object) -> Record | None:
    """The item as a record of one word, if it is that. A row's fields are named by their places."""
    if isinstance(item, list) and any(map(_is_number_or_date, item)):
        item = {str(place): value for place, value in enumerate(item)}
    if not isinstance(item, dict):
        return None
    if _word_field(item):
        return item
    has_word = any(map(_is_word, item.values()))
    has_array = any(isinstance(value, list) for value in item.values())
    if has_word and not has_array:
        return item
    return None


def _in_records(records: list[Record], source: Source) -> Iterator[Entry]:
    field = next(filter(None, map(_word_field, records)), None) or _varied_field(records, source)
    if field is None:
        return
    for record in records:
        if isinstance(record.get(field), str):
            yield record[field], record


def _word_field(record: Record) -> str | None:
    """The key that is named as the word."""
    for name in WORD_NAMES:
        for key, value in record.items():
            if key.lower() == name and isinstance(value, str):
                return key
    return None


def _varied_field(records: list[Record], source: Source) -> str | None:
    """The one key under which most records have a different word."""
    words_by_key: dict[str, set[str]] = {key: set() for key in records[0]}
    for record in records:
        for key, value in record.items():
            if key in words_by_key and _is_word(value):
                words_by_key[key].add(value)
    varied = [key for key, words in words_by_key.items() if 2 * len(words) > len(records)]
    if len(varied) > 1:
        both = " and ".join(varied[:2])
        raise BadInput(f"{source.name}: the fields {both} both hold words; choose one with jq")
    return varied[0] if varied else None


def _is_number_or_date(value: object) -> bool:
    if isinstance(value, str):
        return value[:1].isdigit()
    return isinstance(value, int | float)


def _is_word(value: object) -> bool:
    return isinstance(value, str) and is_word(spelt(value))


def _in_maps(value: object, source: Source) -> Iterator[Entry]:
    """The words of every map, each read as the first of MAP_SHAPES that fits it."""
    if isinstance(value, list):
        for item in value:
            yield from _in_maps(item, source)
    elif isinstance(value, dict) and value:
        readings = (shape.read(value, source) for shape in MAP_SHAPES)
        yield from next(entries for entries in readings if entries is not None)


def _one_record(mapping: Record, source: Source) -> Iterable[Entry] | None:
    if _word_field(mapping):
        return _in_records([mapping], source)
    return None


def _from_dates(mapping: Record, source: Source) -> Iterable[Entry] | None:
    if all(key[:1].isdigit() or key[-1:].isdigit() for key in mapping):
        return _in_array(list(mapping.values()), source)
    return None


def _to_records(mapping: Record, source: Source) -> Iterable[Entry] | None:
    if all(isinstance(value, dict) and _word_field(value) for value in mapping.values()):
        return _in_records(list(mapping.values()), source)
    return None


def _from_words(mapping: Record, source: Source) -> Iterable[Entry] | None:
    if any(_is_word(value) or isinstance(value, dict | list) for value in mapping.values()):
        return None
    return ((key, {"value": value}) for key, value in mapping.items())


def _to_maps(mapping: Record, source: Source) -> Iterable[Entry]:
    """If the inner maps all have the same keys, those name fields, and the words are outside."""
    inner = [list(_in_maps(value, source)) for value in mapping.values()]
    inner_keys = {tuple(key for key, _ in entries) for entries in inner}
    if len(mapping) > 1 and len(inner_keys) == 1 and inner[0]:
        return ((key, _as_fields(value)) for key, value in mapping.items())
    return chain.from_iterable(inner)


def _as_fields(value: object) -> Record:
    if isinstance(value, dict):
        return value
    return {}


class MapShape(NamedTuple):
    """A kind of map. A test reads each example, which gives crane, and slate if it has two."""

    name: str
    read: Callable[[Record, Source], Iterable[Entry] | None]
    example: str


MAP_SHAPES = (
    MapShape("one record", _one_record, '{"id": 7, "solution": "crane"}'),
    MapShape("from dates or puzzles", _from_dates, '{"2024-01-01": "crane", "day 2": "slate"}'),
    MapShape("to records", _to_records, '{"old": {"word": "crane"}, "new": {"word": "slate"}}'),
    MapShape("from words", _from_words, '{"crane": 12, "slate": "a smooth stone"}'),
    MapShape("to other maps", _to_maps, '{"crane": {"count": 12}, "slate": {"count": 7}}'),
)
