"""Messages, which every reader gives, and their plainest form: text copied from any app.

Mum: Wordle 1,005 4/6       a line with no name goes on with the message above it

Mum:                        Apple's Messages copies a name,
<TAB>Wordle 1,005 4/6       and then each of that person's messages after a tab
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wordletools.formats.results import DISOWNING, MONTH, PASTED, is_json, read_lead

HEADER_LINES = 20

NAMED = re.compile(
    r"""
    \s* (?P<name> [^\s:<>] [^:\t]{0,59}? )  # not a quotation, nor HTML
    (?: : (?= \s | $ | Wordle ) | \uff1a )  # not the colon of 08:12, https:// or :tada:
    """,
    re.VERBOSE,
)
# These stay strings until they are used, since compiling them would slow every start.
CLOCK = r"\d:\d\d"
DIARY_DATE = rf"""(?ix)
    \b (?: {MONTH} | day | puzzle ) \W+ \d
  | ^ \d\d? (?: st | nd | rd | th | \. )? \s [^\W\d]
  | \b \d{{1,4}} [./-] \d\d? \b
  | ^ \#? [\d,]{{1,5}} $
  | ^ (?: mon | tues | wednes | thurs | fri | satur | sun | to | yester ) day $
"""

# Other apps' text exports start with lines such as `From: Ann` and `Sent: Monday`.
FIELDS = frozenset(
    """
    author body channel chat content conversation date exported from guild message name received
    sender sent subject text time timestamp to type user
    """.split()
)
# A heading that ends in one of these, as `Final score:` does, names no one.
LABELS = frozenset(
    """
    answer archive average edit guesses hint luck mistakes morning note one opener points ps puzzle
    rank result results score scores skill streak time today tonight total wordle yesterday
    """.split()
)


class Sender(NamedTuple):
    """Someone in a chat, as one message names them."""

    name: str
    app: str = ""
    account: str = ""  # their id in that app, which outlasts a name and tells namesakes apart
    is_bot: bool = False


class Recap(NamedTuple):
    """A post in which Discord's Wordle app sums up a puzzle, whose number it does not give."""

    channel: str
    timestamp: str
    day: date  # of the post, in the time zone of the export
    streak: int | None  # 0 if nobody won, and None if it states none


class Message(NamedTuple):
    """A message, or in a text one line of it. One with no text may just introduce its sender."""

    sender: Sender | None  # None for a notice, such as of a new subject
    text: str
    goes_on: bool = False  # it is a further line of the message before
    is_forward: bool = False
    recap: Recap | None = None  # the app posted it, and the text is only the sender's score


@lru_cache(maxsize=4096)
def sender_named(name: str, app: str = "", account: str = "") -> Sender:
    """A sender, made only once: a few people send all the messages."""
    return Sender(name, app, account)


def recognises(head: list[str]) -> bool:
    """Whether the first result has a sender or, if there is none, the text starts with a name."""
    fields = {_heading(line).lower() for line in head[:HEADER_LINES]} & FIELDS
    if len(fields) > 1 or head[0].lstrip().startswith("<"):
        return False
    for message in messages(head):
        if PASTED.search(message.text):
            return message.sender is not None
    return _is_name(_heading(head[0]))


def messages(lines: Iterable[str]) -> Iterator[Message]:
    """Each line, with the sender of the message that it is part of. No line may be blank."""
    sender = None
    # Whether any name starts a message. Until the text shows that, a result has to follow it.
    is_by_line = False
    name_above = ""  # on the line before, if it stood alone there
    for number, line in enumerate(lines):
        if name_above and line.startswith("\t"):
            sender = sender_named(name_above)
            is_by_line = False
        name_above = ""
        if sender and not is_by_line and line.startswith("\t"):
            yield Message(sender, line)
            continue

        name = _heading(line)
        text = line.lstrip()[len(name) + 1 :]
        is_name = _is_name(name)
        is_by_tabs = sender and not is_by_line  # then even `Jo Luck` and `50 Cent` are names
        if (is_name or is_by_tabs) and not text.strip():
            name_above = name
        if is_name and (is_by_line or number == 0 or PASTED.search(text)):
            sender = sender_named(name)
            is_by_line = True
            yield Message(sender, text)
            continue

        if is_by_line and ":" in line and re.search(CLOCK, line):
            sender = None  # a message in some other layout, such as `[08:12] Bo: hello`
        yield Message(sender, line, goes_on=True)


def _heading(line: str) -> str:
    """What stands before the line's colon."""
    if ":" not in line and "\uff1a" not in line:
        return ""
    named = NAMED.match(line)
    if not named or ('"' in line and is_json(line)):
        return ""
    return named["name"]


@lru_cache(maxsize=4096)
def _is_name(heading: str) -> bool:
    """Whether a heading can be a person's, unlike `Final score`, `20 March` and `Mum got`."""
    words = heading.lower().split()
    if not words or words[-1] in LABELS or heading.lower() in FIELDS:
        return False
    if PASTED.search(heading) or re.search(DIARY_DATE, heading):
        return False
    return read_lead(f"{heading}: ") not in DISOWNING
