"""Noticing a chat that has not been through wordle-chat, so that a group is not taken for one."""

import re

from wordletools.formats.chats import plain, whatsapp

JSON_KEY = re.compile(r'[\s\[{]{0,200}"\w{1,60}": ?["\[{\d]')


def is_chat(line: str, holds_result: bool) -> bool:
    """Whether a line gives a chat away. A name counts only before a result."""
    if stamped_sender(line):
        return True
    return holds_result and (is_json(line) or bool(named_sender(line)))


def is_json(line: str) -> bool:
    return bool(JSON_KEY.match(line))


def stamped_sender(line: str) -> str:
    """The Ann of `20/03/2024, 08:12 - Ann: hello`, or "" for a line of another kind."""
    stamp = whatsapp.ANY_STAMP.match(line)
    sender = whatsapp.SENDER.match(line, stamp.end()) if stamp else None
    return _as_name(sender)


def named_sender(line: str) -> str:
    """The Ann of `Ann: hello`. What holds a digit is more likely the date in someone's diary."""
    name = _as_name(plain.NAMED.match(line.lstrip()))
    if any(map(str.isdecimal, name)):
        return ""
    return name


def _as_name(match: re.Match[str] | None) -> str:
    if match is None or "Wordle " in match["name"]:
        return ""  # as in "Wordle 1,005 4/6: phew"
    return match["name"]
