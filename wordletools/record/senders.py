"""Noticing a chat that has not been through wordle-chat, so that a group is not taken for one."""

import re

from wordletools.formats.chats import plain, whatsapp
from wordletools.formats.chats.plain import Message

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
    if line[:1].isalpha():
        return ""  # no stamp starts so, and most lines do
    (message,) = whatsapp.messages([line])
    return _sender_of(message)


def named_sender(line: str) -> str:
    """The Ann of `Ann: hello`. What holds a digit is more likely the date in someone's diary."""
    (message,) = plain.messages([line])
    name = _sender_of(message)
    if any(map(str.isdecimal, name)):
        return ""
    return name


def _sender_of(message: Message) -> str:
    if message.sender is None or "Wordle " in message.sender.name:
        return ""  # as in "Wordle 1,005 4/6: phew"
    return message.sender.name
