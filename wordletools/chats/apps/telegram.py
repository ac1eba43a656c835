"""Telegram's JSON: one chat, or a whole account with the chats that it is in and has left."""

from collections.abc import Iterator
from typing import Any

from wordletools.chats.message import Message, Sender, sender_named

APP = "Telegram"
LISTS_OF_CHATS = ("chats", "left_chats")
KEYS_OF_A_CHAT = {"name", "type", "id", "messages"}


def recognises(export: Any) -> bool:
    """Whether this is an object with Telegram's lists of chats, or with its messages."""
    if not isinstance(export, dict):
        return False
    if _is_account(export):
        return True
    if not export.get("messages"):
        return "messages" in export and set(export) <= KEYS_OF_A_CHAT
    return any(map(_is_telegrams, export["messages"]))


def messages(export: dict[str, Any]) -> Iterator[Message]:
    """What people sent, in every chat."""
    for chat in _chats(export):
        if chat.get("type") == "bot_chat":  # the only place where an export marks a bot
            yield Message(Sender("", APP, f"user{chat.get('id')}", is_bot=True), "")
        for item in chat.get("messages", []):
            if item.get("type") != "message":
                continue
            sender = sender_named(str(item.get("from") or ""), APP, str(item.get("from_id") or ""))
            yield Message(sender, _text(item.get("text") or ""), is_forward=_is_anothers(item))


def _is_account(export: dict[str, Any]) -> bool:
    return any(key in export for key in LISTS_OF_CHATS)


def _is_telegrams(item: Any) -> bool:
    if item.get("type") == "service":
        return True
    has_sender = "from_id" in item or isinstance(item.get("from"), str)
    return item.get("type") == "message" and has_sender and "text" in item


def _chats(export: dict[str, Any]) -> Iterator[Any]:
    if not _is_account(export):
        yield export
    for key in LISTS_OF_CHATS:
        if key in export:
            yield from export[key]["list"]


def _is_anothers(item: Any) -> bool:
    """Whether a message was forwarded from someone else. Older exports give only their name."""
    if item.get("forwarded_from_id") and item.get("from_id"):
        return str(item["forwarded_from_id"]) != str(item["from_id"])
    if "forwarded_from" in item:
        return bool(item["forwarded_from"] != item.get("from"))
    return False


def _text(text: Any) -> str:
    """A text, with > before each line that it quotes. A formatted one is a list of pieces."""
    if isinstance(text, str):
        return text
    if isinstance(text, list):
        return "".join(map(_text, text))
    if text.get("type") == "blockquote":
        return "".join(f"\n> {line}\n" for line in text["text"].splitlines())
    return str(text["text"])
