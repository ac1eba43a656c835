"""Telegram's JSON: one chat, or a whole account with the chats that it is in and has left."""

from collections.abc import Iterator
from typing import Any

from wordletools.chats.message import Message, Sender, sender_named

APP = "Telegram"
LISTS_OF_CHATS = ("chats", "left_chats")
KEYS_OF_A_CHAT = {"name", "type", "id", "messages"}


def recognises(export: dict[str, Any]) -> bool:
    """Whether this is an object with Telegram's lists of chats, or with its messages."""
    if any(key in export for key in LISTS_OF_CHATS):
        return True
    if not export["messages"]:
        return set(export) <= KEYS_OF_A_CHAT
    return any(map(_is_telegrams, export["messages"]))


def messages(export: dict[str, Any]) -> Iterator[Message]:
    """What people sent, in every chat."""
    chats = [chat for key in LISTS_OF_CHATS if key in export for chat in export[key]["list"]]
    for chat in export, *chats:
        if chat.get("type") == "bot_chat":  # the only place where an export marks a bot
            yield Message(Sender("", APP, f"user{chat.get('id')}", is_bot=True), "")
        for item in chat.get("messages", []):
            if item.get("type") != "message":
                continue
            sender = sender_named(str(item.get("from") or ""), APP, str(item.get("from_id") or ""))
            yield Message(sender, _text(item.get("text") or ""), is_forward=_is_anothers(item))


def _is_telegrams(item: Any) -> bool:
    has_sender = "from_id" in item or isinstance(item.get("from"), str)
    return item.get("type") == "service" or (has_sender and "type" in item and "text" in item)


def _is_anothers(item: Any) -> bool:
    """Whether a message was forwarded from someone else. Older exports give only their name."""
    if item.get("forwarded_from_id") and item.get("from_id"):
        return str(item["forwarded_from_id"]) != str(item["from_id"])
    return "forwarded_from" in item and item["forwarded_from"] != item.get("from")


def _text(text: Any) -> str:
    """A text, with > before each line that it quotes. A formatted one is a list of pieces."""
    if isinstance(text, str):
        return text
    if isinstance(text, list):
        return "".join(map(_text, text))
    if text.get("type") == "blockquote":
        return "".join(f"\n> {line}\n" for line in text["text"].splitlines())
    return str(text["text"])
