"""Any text as messages: a diary, a piece of a chat, the lines of wordle-chat, or a mix."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from wordletools.chats import listing
from wordletools.chats.apps import plain, whatsapp
from wordletools.chats.message import Message

FIELD_QUOTE = r'(^|[,;\t\[{=]|":) *"'  # opens a field of CSV, JSON or HTML, and quotes no one

Reader = Callable[[Iterable[str]], Iterator[Message]]


def messages(lines: Iterable[str]) -> Iterator[Message]:
    """Each reader in turn gets the lines to which those before it gave no sender."""
    found = listing.messages(filter(str.strip, lines))
    for reader in whatsapp.messages, plain.messages:
        found = _read_again(found, reader)
    return map(_unquoted, found)


def _read_again(lines: Iterable[Message], reader: Reader) -> Iterator[Message]:
    for has_sender, run in groupby(lines, key=lambda line: bool(line.sender)):
        if has_sender:
            yield from run
        else:
            yield from reader(line.text for line in run)


def _unquoted(line: Message) -> Message:
    if line.sender or '"' not in line.text:
        return line
    return line._replace(text=re.sub(FIELD_QUOTE, r"\1\n", line.text))
