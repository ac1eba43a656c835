"""DiscordChatExporter's JSON, with the posts of Discord's own Wordle app:

Ann was playing

Your group is on a 3 day streak! Here are yesterday's results:
👑 3/6: @Ann @Bo Li
X/6: <@12>

Nobody got yesterday's Wordle... but today is a new day @Ann @Bo Li 🌞
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from wordletools.chats.message import Message, Recap, Sender, sender_named
from wordletools.errors import BadInput
from wordletools.formats.days import puzzle_of_day
from wordletools.formats.text import visible
from wordletools.wording import quoted

APP = "Discord"
WORDLE_APP = "Wordle"
UNKNOWN = "Unknown"  # what the exporter writes for anyone whom it cannot look up

# These stay strings until they are used, since compiling them would slow every start.
YESTERDAYS = "yesterday['\u2019\u02bc]s"
RESULTS = f"(?i){YESTERDAYS} results"
NOBODY_WON = f"(?i)no ?(?:body|one) (?:got|solved) {YESTERDAYS} Wordle"
STREAK = r"(?P<days>\d[\d,]{0,6})[\s*-]+days? streak"
PLAYING = r"(?P<name>.+) (?:is|was) playing\W*"
RECAP_LINE = r"(?<!\d)(?P<guesses>[1-6X])/6[*_]{0,3}:(?P<mentions>.*)"
LAST_FLOURISH = r"(?m)\s+(?:🌞|:sun_with_face:|but today is a new day)\W*$"
# A name ends before the next mention, unless a member's name goes on there, as `Al @home` may.
MENTION = r"""(?mx) <@!? (?P<account> \d+ ) >
  | (?<! [^\s>*] ) @ (?=\S) (?P<name> {members} | .+? ) (?= \s* (?: <@ | [\s*]@\S | $ ) )
"""
QUOTED_REST = r"(?ms)^>{3}.*"  # this mark quotes all the lines after it
MARKDOWN_ESCAPE = r"\\(?=[\W_])"  # as in bo\_7

Members = dict[str, dict[str, Sender]]  # by account, all who have had a name; the latest is last


def recognises(export: dict[str, Any]) -> bool:
    """Whether this is an object whose messages have an author and a content."""
    return "guild" in export or any(map(_is_discords, export.get("messages", [])))


def messages(export: dict[str, Any]) -> Iterator[Message]:
    """What people wrote, and a message for each score in a recap."""
    channel = str(export.get("channel", {}).get("id") or export.get("guild"))
    members: Members = {}
    for item in reversed(export["messages"]):  # some appear only after their recap
        _meet(item, members)
    for name, bearers in members.items():  # another export may know them by this name alone
        for person in bearers.values():
            yield Message(person._replace(name=name), "")
            yield Message(person, "")

    for item in export["messages"]:
        author = item["author"]
        if not author.get("isBot"):
            text = re.sub(QUOTED_REST, lambda rest: rest[0].replace("\n", "\n> "), _content(item))
            yield Message(_person(author), text)
            if item.get("forwardedMessage"):
                yield Message(_person(author), _content(item["forwardedMessage"]), is_forward=True)
        elif WORDLE_APP in (author.get("name"), author.get("nickname")):
            _meet(item, members)
            yield from _recapped(item, channel, members)


def _is_discords(item: Any) -> bool:
    return isinstance(item.get("author"), dict) and isinstance(item.get("content"), str)


def _content(item: Any) -> str:
    return str(item.get("content") or "")


def _as_shown(item: Any) -> str:
    return re.sub(MARKDOWN_ESCAPE, "", visible(_content(item)))


def _person(user: Any) -> Sender:
    name = user.get("nickname") or user["name"]
    return sender_named(str(name), APP, str(user.get("id") or ""))


def _meet(item: Any, members: Members) -> None:
    """Learn the names of whoever wrote a post, is mentioned in it or plays in it.

    The exporter gives everyone's present nickname, but the post's text keeps that of the time.
    """
    users = [item["author"], *(item.get("mentions") or [])]
    namings = [(user.get(key), user) for user in users for key in ("name", "nickname")]
    player = (item.get("interaction") or {}).get("user") or {}
    playing = player and re.fullmatch(PLAYING, _as_shown(item))
    if playing:
        namings += [(playing["name"], player), (player.get("nickname"), player)]
    for name, user in reversed(namings):  # so that of two namesakes the first is the latest
        if name and not user.get("isBot"):
            person = _person(user)
            bearers = members.setdefault(visible(str(name)), {})
            bearers.pop(person.account, None)
            bearers[person.account] = person


def _recapped(item: Any, channel: str, members: Members) -> Iterator[Message]:
    """A message for each person whom a post of the app gives a score."""
    text = _as_shown(item)
    if re.search(RESULTS, text):
        stated = re.search(STREAK, text)
        streak = int(stated["days"].replace(",", "")) if stated else None
        lines = re.findall(RECAP_LINE, text)
    elif re.search(NOBODY_WON, text):
        streak = 0
        lines = [("X", re.sub(LAST_FLOURISH, "", text))]
    else:
        return

    timestamp = str(item.get("timestamp") or "")
    recap = Recap(channel, timestamp, _puzzle_before(timestamp), streak)
    named: set[str] = set()  # by account, or else by name
    mention = MENTION.format(members="|".join(re.escape(name) for name in members if "@" in name))
    for guesses, mentions in lines:
        for account, name in re.findall(mention, mentions):
            sender = Sender("", APP, account) if account else _bearer(name, members, named)
            if sender:
                named.add(sender.account or sender.name)
            yield Message(sender, f"Wordle {recap.puzzle} {guesses}/6", recap=recap)


def _puzzle_before(timestamp: str) -> int:
    """In 2025-06-02T00:10:11.12+01:00 the date is the local one already, so the rest can go."""
    with suppress(ValueError):
        today = puzzle_of_day(date.fromisoformat(timestamp[: len("YYYY-MM-DD")]))
        if today > 0:
            return today - 1
    raise BadInput(f"a recap of Discord's Wordle app has the bad timestamp {quoted(timestamp)}")


def _bearer(name: str, members: Members, named: set[str]) -> Sender | None:
    """The latest bearer of a name who has no score yet in this recap."""
    strangers = {} if name == UNKNOWN else {"": Sender(name, APP)}
    bearers = reversed(members.get(name, strangers).values())
    return next((each for each in bearers if (each.account or each.name) not in named), None)
