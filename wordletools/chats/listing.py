"""The lines that wordle-chat prints: PLAYER, DATE and RESULT, with tabs between them."""

import re
from collections.abc import Iterable, Iterator

from wordletools.chats.message import Message, sender_named
from wordletools.formats.days import ISO_DATE
from wordletools.formats.results import Pasted

LINE = re.compile(rf"(?P<player>[^\t]+)\t{ISO_DATE}\t(?P<result>[^\t]+)(?:\t.*)?")


def line_of(player: str, result: Pasted) -> str:
    return f"{player}\t{result.day}\t{result.text}"


def messages(lines: Iterable[str]) -> Iterator[Message]:
    """Each such line as a message of its player. Any other line has no sender."""
    for line in lines:
        fields = LINE.fullmatch(line)
        if fields:
            yield Message(sender_named(fields["player"]), fields["result"])
        else:
            yield Message(None, line)
