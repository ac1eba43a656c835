"""Chat exports: who wrote what. Time stamps are recognised, never parsed."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.source import Source
from wordletools.formats.text import read_blocks, visible

LONGEST_JSON = 1 << 29
KNOWN = "WhatsApp's text, or the JSON of Telegram, Slack or DiscordChatExporter"
DATE = r"\d{1,4}(?:[^\w:]{1,3}|[年년] ?)\d{1,2}(?:[^\w:]{1,3}|[月월] ?)\d{1,4}"
TIME = r"\d{1,2}(?:[:.]|\s?h\s?)\d\d(?:(?:[:.]|\s?min\s?)\d\d)?"
# In any locale: a date and a time with a few words about them, in brackets (iOS) or before a dash (Android).
STAMP = re.compile(
    rf"\W?\[?(?:{DATE}\D{{1,20}}{TIME}|{TIME}\D{{1,12}}{DATE})[^\d\],]{{0,20}}?(?:\]\s?|\s[-\u2013]\s|:\s)"
    rf"|\[\d\d?[./-]\d\d?\.?,? {TIME}[^\d\]]{{0,8}}\]\s"  # a copied message has no year
)
SENDER = re.compile(r"(?:~\s)?(.{1,100}?)(?::(?:\s|$)|\uff1a)")
QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb'


class Message(NamedTuple):
    sender: str  # a name, or in Slack an id that `names` may know
    text: str
    service: str = ""
    account: str = ""  # its id there, which tells namesakes apart


def read_messages(source: Source, names: dict[str, str]) -> Iterator[Message]:
    """The messages of an export. Slack's names for its ids, which only some messages carry, go into `names`."""
    blocks = read_blocks(source, longest_json=LONGEST_JSON)
    start = next((block for block in blocks if block.strip()), "")
    if not re.match(r"\s*(?:\{|\[\s*(?:[]{]|$))", start):
        return _whatsapp(chain([start], blocks), source.name) if start else iter(())
    try:
        export = json.loads("".join([start, *blocks]))
        return iter(
            list(
                _slack(export, names) if isinstance(export, list) else _telegram_or_discord(export)
            )
        )
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source.name}: broken JSON: {error}") from None
    except (KeyError, TypeError, AttributeError):
        raise BadInput(f"{source.name} is not a chat export: {KNOWN}") from None


def players(messages: Iterable[Message], names: dict[str, str]) -> Iterator[str]:
    """Who sent each. On one service, the second account of a name is `Sam (2)`."""
    accounts: dict[tuple[str, str], dict[str, int]] = {}
    for message in messages:
        name = names.get(message.sender, message.sender)
        known = accounts.setdefault((message.service, name), {})
        number = known.setdefault(message.account, len(known) + 1) if message.account else 1
        yield name if number == 1 else f"{name} ({number})"


def unquoted(text: str) -> Iterator[str]:
    """The lines of a message that are its sender's own."""
    for line in visible(text).splitlines():
        if line.startswith(">>>"):  # quotes all that follows
            return
        if not line.lstrip().startswith(">"):
            yield line


def _whatsapp(blocks: Iterable[str], name: str) -> Iterator[Message]:
    sender, has_stamp = "", False
    for line in (line for block in blocks for line in block.split("\n")):
        if stamp := STAMP.match(line):
            said, has_stamp = SENDER.match(line, stamp.end()), True
            # A notice, such as of a new subject, has no sender, but may have a colon inside its quotes.
            is_notice = not said or sum(map(said[1].count, QUOTES)) % 2
            sender, line = (said[1], line[said.end() :]) if said and not is_notice else ("", "")
        if sender:
            yield Message(sender, line)
    if not has_stamp:
        raise BadInput(f"{name} is not a chat export: {KNOWN}")


def _slack(export: list[Any], names: dict[str, str]) -> Iterator[Message]:
    for item in export:
        profile = (
            item.get("user_profile") or item.get("profile") or {}
        )  # the second is in users.json
        user = str(item.get("user") or item.get("username") or item.get("id") or "")
        if name := profile.get("real_name") or profile.get("display_name") or profile.get("name"):
            names[user] = str(name)
        if not (user or item["type"]):
            raise KeyError(user)
        yield Message(user, (item.get("text") or "").replace("&gt;", ">"), "Slack", user)


def _telegram_or_discord(export: dict[str, Any]) -> Iterator[Message]:
    for chat in export["chats"]["list"] if "chats" in export else [export]:
        for item in chat["messages"]:
            if author := item.get("author") if "content" in item else None:
                name = author.get("nickname") or author["name"]
                yield Message(str(name), str(item["content"]), "Discord", str(author.get("id", "")))
            elif item["type"] == "message" and item.get(
                "forwarded_from", item.get("from")
            ) == item.get("from"):
                pieces = (
                    item["text"] if isinstance(item.get("text"), list) else [item.get("text", "")]
                )
                account = str(item.get("from_id", ""))
                yield Message(
                    str(item.get("from") or account),
                    "".join(map(_own_text, pieces)),
                    "Telegram",
                    account,
                )


def _own_text(piece: Any) -> str:
    return (
        piece
        if isinstance(piece, str)
        else "\n"
        if piece.get("type") == "blockquote"
        else str(piece["text"])
    )
