"""Slack's JSON: an array of messages for each channel and day, and one of users."""

from collections.abc import Iterator
from typing import Any

from wordletools.chats.message import Message, Sender, sender_named

APP = "Slack"
SLACKBOT = "USLACKBOT"
# Every other subtype is a bot's message or a notice, such as channel_join and channel_topic.
WRITTEN_BY_PEOPLE = (None, "thread_broadcast", "reply_broadcast", "file_share", "me_message")
# The rest of an export, which a pattern such as *.json takes along.
SIDE_FILES = frozenset(
    """
    canvases.json channels.json content_flags.json dms.json file_conversations.json groups.json
    huddle_transcripts.json integration_logs.json lists.json mpims.json
    """.split()
)


def recognises(export: Any) -> bool:
    """Whether this is an array of Slack's messages or users."""
    return isinstance(export, list) and (not export or any(map(_is_slacks, export)))


def messages(export: list[Any]) -> Iterator[Message]:
    """What people wrote, and an introduction of each user: only some messages carry a name."""
    for item in export:
        if _is_user(item):
            name = _name_in(item.get("profile")) or _name_in(item)
            yield Message(Sender(name, APP, str(item["id"]), bool(item.get("is_bot"))), "")
        elif _is_by_a_person(item):
            sender = sender_named(_name_in(item.get("user_profile")), APP, str(item["user"]))
            yield Message(sender, str(item.get("text")))
            for attachment in item.get("attachments") or []:
                if attachment.get("is_share"):
                    yield Message(sender, str(attachment.get("text")), is_forward=True)


def _is_slacks(item: Any) -> bool:
    if item.get("type") == "message" and ("ts" in item or "subtype" in item):
        return True
    return (isinstance(item.get("user"), str) and "text" in item) or _is_user(item)


def _is_user(item: Any) -> bool:
    return "id" in item and ("profile" in item or "real_name" in item)


def _is_by_a_person(item: Any) -> bool:
    if item.get("bot_id") or item.get("user") in (None, SLACKBOT):
        return False
    return item.get("subtype") in WRITTEN_BY_PEOPLE


def _name_in(profile: Any) -> str:
    if not profile:
        return ""
    name = profile.get("real_name") or profile.get("display_name") or profile.get("name")
    return str(name or "")
