"""Lines of `NAME: text`, as copied from any app. A line with no name goes on with the message."""

import re
from collections.abc import Iterable, Iterator

from wordletools.formats.chats.message import Message, sender_named
from wordletools.formats.results import PASTED

NAMED = re.compile(
    r"""
    (?P<name> [^\s:<>] [^:\t]{0,59}? )      # not a quotation, nor HTML
    (?: : (?= \s | $ | Wordle ) | \uff1a )  # not the colon of 08:12, https:// or :tada:
    """,
    re.VERBOSE,
)
CLOCK = re.compile(r"\d:\d\d")
HEADER_LINES = 20
# Other apps' text exports start with lines such as `From: Ann` and `Sent: Monday`.
FIELDS = frozenset(
    """
    author body channel chat content conversation date exported from guild message name received
    sender sent subject text time timestamp to type user
    """.split()
)


def recognises(head: list[str]) -> bool:
    """Whether the text starts with a name, or with a title, and its first result has a sender."""
    fields = {_name_on(line).strip('"').lower() for line in head[:HEADER_LINES]} & FIELDS
    if len(fields) > 1 or head[0].lstrip().startswith("<"):
        return False
    starts_with_name = bool(_name_on(head[0]))
    for line, message in zip(head, messages(head), strict=True):
        if PASTED.search(line):
            return bool(_name_on(line)) or (starts_with_name and message.sender is not None)
    return starts_with_name


def messages(lines: Iterable[str]) -> Iterator[Message]:
    """Each line, with the sender of the message that it is part of."""
    sender = None
    for line in lines:
        name = _name_on(line)
        if name:
            sender = sender_named(name)
            line = line.lstrip()[len(name) + 1 :]
        elif CLOCK.search(line):
            sender = None  # a message in some other layout, such as `[08:12] Bo: hello`
        yield Message(sender, line)


def _name_on(line: str) -> str:
    """What stands before the line's colon, if that can be a name."""
    named = NAMED.match(line.lstrip())
    if not named or PASTED.search(named["name"]):
        return ""
    return named["name"]
