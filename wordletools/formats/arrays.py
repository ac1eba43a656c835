"""The words in JSON, and in the arrays of source code."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

from wordletools.errors import BadInput
from wordletools.formats.source import Source
from wordletools.formats.word import is_word, spelt
from wordletools.formats.wordlist import WORD_NAMES

LONGEST_FILE = 128 << 20
TOKEN = r"""(?sx) //[^\n]* | /\*.*?\*/ | \#[^\n]* | "{3}.*?"{3} | '{3}.*?'{3}
    | ( "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' | `[^`]*` | [][(){}:,;=] | [\w.+-]+ )"""
ARRAY_MAKER = r"(?i)list|of$|set|array|vec|^c$"  # calls whose arguments are an array

Record = dict[str, object]
Entry = tuple[str, Record]  # a word, and what is said of it


class Bare(str):
    """A token of source code that is not a string."""


def read_entries(blocks: Iterable[str], source: Source) -> Iterator[Entry]:
    """The words of a file, in its order. Maps count only where there is no array."""
    text = ""
    for block in blocks:
        text += block
        if len(text) > LONGEST_FILE:
            raise BadInput(
                f"{source.name}: more than the limit of {LONGEST_FILE >> 20} MiB of JSON or source code"
            )
    try:
        try:
            value = json.loads(text)
        except ValueError:
            value = _literals(text, source)
        entries = list(_in_arrays(value, source)) or list(_in_maps(value, source))
    except RecursionError:
        entries = []
    if not entries:
        raise BadInput(
            f"{source.name} holds no array or map of words; take them out with jq or grep -o"
        )
    return iter(entries)


def _in_arrays(value: object, source: Source) -> Iterator[Entry]:
    if isinstance(value, dict):
        if not _named(value):
            for child in value.values():
                yield from _in_arrays(child, source)
    elif isinstance(value, list):
        # A row such as ["plant", 12] is a record whose fields have no names.
        items = [
            dict(zip(map(str, range(len(item))), item, strict=True)) if _is_row(item) else item
            for item in value
        ]
        records = [item for item in items if isinstance(item, dict) and _is_record(item)]
        if records and (len(records) == len(items) or any(map(_named, records))):
            yield from _in_records(records, source)
            return
        for item in value:
            yield from [(item, {})] if isinstance(item, str) else _in_arrays(item, source)


def _in_maps(value: object, source: Source) -> Iterator[Entry]:
    if isinstance(value, dict) and value:
        values = list(value.values())
        if _named(value):
            yield from _in_records([value], source)
        elif all(
            key[:1].isdigit() or key[-1:].isdigit() for key in value
        ):  # dates, or the numbers of puzzles
            yield from _in_arrays(values, source)
        elif all(isinstance(each, dict) and _named(each) for each in values):
            yield from _in_records(values, source)
        elif not any(_is_text_word(each) or isinstance(each, dict | list) for each in values):
            yield from ((key, {"value": each}) for key, each in value.items())
        else:
            inner = [list(_in_maps(each, source)) for each in values]
            if (
                len({tuple(word for word, _ in found) for found in inner}) == 1 < len(values)
                and inner[0]
            ):
                yield from value.items()  # the inner keys are the same each time, so they name fields
            else:
                yield from (entry for found in inner for entry in found)
    elif isinstance(value, list):
        yield from (entry for each in value for entry in _in_maps(each, source))


def _in_records(records: list[Record], source: Source) -> Iterator[Entry]:
    if not (found := next(filter(None, map(_named, records)), [])):
        held = {
            key: [each[key] for each in records if _is_text_word(each.get(key))]
            for key in records[0]
        }
        found = [key for key, words in held.items() if 2 * len(set(words)) > len(records)]
        if len(found) > 1:
            raise BadInput(
                f"{source.name}: the fields {' and '.join(found[:2])} both hold words; choose one with jq"
            )
    return (
        (word, each)
        for key in found[:1]
        for each in records
        if isinstance(word := each.get(key), str)
    )


def _named(record: Record) -> list[str]:
    return [
        key
        for name in WORD_NAMES
        for key in record
        if key.lower() == name and isinstance(record[key], str)
    ]


def _is_record(item: Record) -> bool:
    return bool(_named(item)) or (
        any(map(_is_text_word, item.values())) and list not in map(type, item.values())
    )


def _is_row(item: object) -> bool:
    return (
        isinstance(item, list)
        and any(map(_is_number_or_date, item))
        and any(map(_is_text_word, item))
    )


def _is_number_or_date(value: object) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and value[:1].isdigit())


def _is_text_word(value: object) -> bool:
    return isinstance(value, str) and is_word(spelt(value))


def _literals(text: str, source: Source) -> list[object]:
    """The arrays and maps in source code, or in JSON that is not strict, as json would give them."""
    stack: list[list[object]] = [[]]
    tokens = [*filter(None, re.findall(TOKEN, text))]
    has_strings = any(token[0] in "\"'`" for token in tokens)  # a shell's array needs no quotes
    for token in tokens:
        if token in "[({":
            stack.append([Bare(token)])
        elif token not in "])}":
            is_item = not has_strings and token.isalpha() and stack[-1][:1] in (["["], ["("])
            stack[-1] += [token, Bare(",")] if is_item else [_scalar(token)]
        elif len(stack) > 1:
            _close(stack)
    if len(stack) > 1:
        source.note(f"{source.name}: a bracket is never closed, so the file may be cut short")
    while len(stack) > 1:
        _close(stack)
    return [item for item in stack[0] if isinstance(item, dict | list)]


def _scalar(token: str) -> object:
    if token[0] in "\"'`":
        with suppress(ValueError):
            return json.loads(f'"{token[1:-1]}"')
        return token[1:-1]
    with suppress(ValueError):
        return float(token) if token[-1].isdigit() else Bare(token)
    return Bare(token)


def _close(stack: list[list[object]]) -> None:
    """Turn the tokens since the last open bracket into a value."""
    bracket, *tokens = stack.pop()
    items = [
        list(item) for is_comma, item in groupby(tokens, lambda token: token == ",") if not is_comma
    ]
    before = stack[-1][-1] if stack[-1] else None
    follows_name = (
        isinstance(before, Bare) and before.replace(".", "").isidentifier() and before != "default"
    )
    is_call = bracket == "(" and follows_name and not re.search(ARRAY_MAKER, str(before))
    is_index = bracket == "[" and follows_name and len(items) == 1
    if items and all(len(item) == 3 and item[1] in (":", "=") for item in items):
        stack[-1].append(
            {str(key): None if isinstance(value, Bare) else value for key, _, value in items}
        )
    else:
        lone = [] if is_call or is_index else [item[0] for item in items if len(item) == 1]
        strings = [token for token in lone if not isinstance(token, Bare | dict | list)]
        stack[-1].append(strings + [token for token in tokens if isinstance(token, dict | list)])
