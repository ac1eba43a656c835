"""Messages, which every reader gives."""

from functools import lru_cache
from typing import NamedTuple


class Sender(NamedTuple):
    """Someone in a chat, as one message names them."""

    name: str
    app: str = ""
    account: str = ""  # their id in that app, which outlasts a name and tells namesakes apart
    is_bot: bool = False


sender_named = lru_cache(maxsize=4096)(Sender)  # a few people send all the messages


class Recap(NamedTuple):
    """A post in which Discord's Wordle app sums up a puzzle, whose number it does not give."""

    channel: str
    timestamp: str
    puzzle: int  # that of the day before the post, in the time zone of the export
    streak: int | None  # 0 if nobody won, and None if it states none


class Message(NamedTuple):
    """A message, or in a text one line of it. One with no text may just introduce its sender."""

    sender: Sender | None  # None for a notice, such as of a new subject
    text: str
    goes_on: bool = False  # it is a further line of the message before
    is_forward: bool = False
    recap: Recap | None = None  # the app posted it, and the text is the sender's result in it
