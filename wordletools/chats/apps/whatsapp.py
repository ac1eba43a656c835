"""WhatsApp's text: a time stamp, the sender and the message, which may go on for more lines.

    20/03/2024, 08:12 - Ann: Wordle 1,005 4/6       from Android
    [20.03.24, 08:12:33] Ann: Wordle 1,005 4/6      from iOS

Stamps differ with every locale. They are recognised, and never parsed.
"""

import re
from collections.abc import Iterable, Iterator

from wordletools.chats.message import Message, Sender, sender_named
from wordletools.formats.results import has_wordle

# In some calendars a year has its era before it: R6, 令和6 or 民國113.
NUMBER = r"(?:[^\W\d_]{1,2}\.?)?\d{1,4}"
DATE = rf"{NUMBER}(?:[^\w:]{{1,3}}|[年년] ?)\d{{1,2}}(?:[^\w:]{{1,3}}|[月월] ?){NUMBER}"
TIME = r"\d{1,2}(?:[:.]|\s?h\s?)\d\d(?:(?:[:.]|\s?min\s?)\d\d)?"
MOMENT = rf"\W?\[?(?:{DATE}\D{{1,20}}{TIME}|{TIME}\D{{1,12}}{DATE})"
AFTER_TIME = r"[^\d\],:]{0,20}?"  # such as " PM" or " da manhã"
HALF_OF_DAY = r"\s?(?:[AP]M|[ap]m|[AaPp]\.\s?[Mm]\.?|Uhr|[صم])"
ABBREVIATION = r"\s?[^\d\s:]{1,6}\."  # such as "nachm."

BRACKET_OR_DASH = rf"{AFTER_TIME}(?:\]\s?|\s[-\u2013](?:\s|$))"
COLON = rf"(?:{HALF_OF_DAY}|{ABBREVIATION})?\s?:\s"  # from older iPhones
SPACE = rf"(?:{HALF_OF_DAY})?\s"
COPIED = rf"\[\d\d?[./-]\d\d?\.?,? {TIME}[^\d\]]{{0,8}}\]\s"  # a copied message has no year

# These stay strings until they are used, since compiling them would slow every start.
MARKED_STAMP = f"{MOMENT}(?:{BRACKET_OR_DASH}|{COLON})|{COPIED}"
ANY_STAMP = f"{MOMENT}(?:{BRACKET_OR_DASH}|{COLON}|{SPACE})|{COPIED}"

STAMP_START = re.compile(rf"\W{{0,2}}{NUMBER}")
QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb'
SENDER = re.compile(
    rf"""
    # A colon inside quotes is a notice's: Ann changed the subject to "Wordle: 2024"
    (?! [^:]{{0,100}} \s [{QUOTES}] [^:{QUOTES}]{{0,100}} : [^{QUOTES}]* [{QUOTES}] [^{QUOTES}]* $ )
    (?: ~\s )? (?P<name> .{{1,100}}? ) (?: : (?: \s | $ ) | \uff1a )
    """,
    re.VERBOSE,
)


def recognises(head: list[str]) -> bool:
    """Whether a line has a stamp and a sender, or there are only notices, which hold no result."""
    if any(message.sender for message in messages(head)):
        return True
    return bool(re.match(ANY_STAMP, head[0])) and not any(map(has_wordle, head))


def messages(lines: Iterable[str]) -> Iterator[Message]:
    """Each line, with the sender of the message that it is part of."""
    stamps = None
    sender = None
    for number, line in enumerate(lines):
        stamps = stamps or _kind_of_stamp(line, is_first=number == 0)
        stamp = stamps and stamps.match(line)
        if stamp:
            sender, line = _sender_and_text(line[stamp.end() :])
        yield Message(sender, line, not stamp)


def _kind_of_stamp(line: str, is_first: bool) -> re.Pattern[str] | None:
    """The stamps of an export that starts here. A mere space ends one only if it ends the first.

    In other exports, `20/03/2024 18:00 Dinner: at mine` is a line inside a message.
    """
    if not STAMP_START.match(line):
        return None
    for kind in MARKED_STAMP, ANY_STAMP:
        stamp = re.match(kind, line)
        if stamp and (is_first or SENDER.match(line, stamp.end())):
            return re.compile(kind)
    return None


def _sender_and_text(line: str) -> tuple[Sender | None, str]:
    """Split what follows a stamp. A notice has no sender."""
    start = SENDER.match(line)
    if not start or has_wordle(start["name"]):  # Wordle 1,005 4/6: phew
        return None, line
    return sender_named(start["name"]), line[start.end() :]
