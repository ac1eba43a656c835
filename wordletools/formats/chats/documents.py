"""Loading an export's JSON. It is held in memory whole, so it has limits."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from wordletools.errors import BadInput
from wordletools.formats.chats.message import NotAnExport
from wordletools.formats.text import BLOCK, MIB

LONGEST_JSON = 512 * MIB
MOST_MEMORY = 1400 * MIB
# Size alone says little: a megabyte of [[[]]] takes 40 in memory, and one of messages about 5.
# So we add up roughly how many bytes each object, array and further value will take. The
# sum errs low, so as to refuse no export that would fit.
MEMORY_FOR_SIGN = {"{": 180, "[": 90, ",": 50}

JSON_START = re.compile(r"""\s* (?: \{ | \[ \s* (?: [\]\[{"] | $ ) )""", re.VERBOSE)
BEYOND_ASCII = r"[^\x00-\x7f]+"


def is_json(first_block: str) -> bool:
    """Whether a text starts as JSON does. A stamp in brackets does not."""
    return bool(JSON_START.match(first_block))


def load(blocks: Iterable[str], name: str) -> Any:
    """The value that the blocks spell."""
    try:
        text = "".join(_within_limits(blocks, name))
        return json.loads(text)
    except MemoryError:  # the sum was too low, or the machine is small
        raise too_large(name) from None
    except BadInput:
        raise
    except (ValueError, RecursionError) as error:
        if str(error).startswith("Extra data"):  # a value on each line, as other apps write
            raise NotAnExport(name) from None
        raise BadInput(f"{name}: broken JSON: {error}") from None


def too_large(name: str) -> BadInput:
    """The refusal of JSON that is past a limit."""
    limits = f"{LONGEST_JSON // MIB} MiB of text and {MOST_MEMORY // MIB:,} MiB of memory"
    advice = "export a shorter period"
    return BadInput(f"{name}: the JSON is too large to hold (at most {limits}); {advice}")


def _within_limits(blocks: Iterable[str], name: str) -> Iterator[str]:
    """The text in ASCII, up to a refusal. One emoji would make all of it 4 bytes a character."""
    size = 0
    memory = 0
    for piece in _pieces(blocks):
        escaped = piece if piece.isascii() else re.sub(BEYOND_ASCII, _escaped, piece)
        size += len(piece)
        memory += _memory_for(escaped)
        if size > LONGEST_JSON or memory > MOST_MEMORY:
            raise too_large(name)
        yield escaped


def _pieces(blocks: Iterable[str]) -> Iterator[str]:
    """The blocks, cut short: an export may be all one line."""
    for block in blocks:
        for start in range(0, len(block), BLOCK):
            yield block[start : start + BLOCK]


def _escaped(characters: re.Match[str]) -> str:
    return json.dumps(characters[0]).strip('"')


def _memory_for(text: str) -> int:
    signs = sum(text.count(sign) * memory for sign, memory in MEMORY_FOR_SIGN.items())
    return len(text) + signs
