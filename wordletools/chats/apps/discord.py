"""DiscordChatExporter's JSON, with the posts of Discord's own Wordle app:

Ann was playing

Your group is on a 3 day streak! Here are yesterday's results:
👑 3/6: @Ann @Bo Li
X/6: <@12>

Nobody got yesterday's Wordle... but today is a new day @Ann @Bo Li 🌞
"""

import re
from collections.abc import Iterable, Iterator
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
SCORE = r"(?<!\d)(?P<score>[1-6X])/6[*_]{0,3}:"
LAST_FLOURISH = r"\s+(?:🌞|:sun_with_face:|but today is a new day)\W*$"
BEFORE_MENTION = r"(?=<@!?\d)|(?<=[\s>*])(?=@\S)"
MENTION_BY_ID = r"<@!?(?P<account>\d+)>"
MARKDOWN_ESCAPE = r"\\(?=[\W_])"  # as in bo\_7

Naming = tuple[str, Sender]  # a name, and someone who has had it
Members = dict[str, list[Sender]]  # all who have had a name, with its latest bearer first


def recognises(export: Any) -> bool:
    """Whether this is an object whose messages have an author and a content."""
    if not isinstance(export, dict) or "messages" not in export:
        return False
    return "guild" in export or any(map(_is_discords, export["messages"]))


def messages(export: dict[str, Any]) -> Iterator[Message]:
    """What people wrote, and a message for each score in a recap."""
    channel = str(export.get("channel", {}).get("id") or export.get("guild"))
    members: Members = {}
    yield from _meet(_everyone(export["messages"]), members)  # some appear only after their recap
    for item in export["messages"]:
        if _is_by_the_app(item):
            yield from _meet(_named_by_the_app(item), members)
            yield from _scores(item, channel, members)
        elif not item["author"].get("isBot"):
            sender = _person(item["author"])
            said, mark, quotation = _content(item).partition(">>> ")  # which quotes all the rest
            yield Message(sender, said + mark + quotation.replace("\n", "\n> "))
            if item.get("forwardedMessage"):
                yield Message(sender, _content(item["forwardedMessage"]), is_forward=True)


def _is_discords(item: Any) -> bool:
    return isinstance(item.get("author"), dict) and isinstance(item.get("content"), str)


def _is_by_the_app(item: Any) -> bool:
    author = item["author"]
    return bool(author.get("isBot")) and WORDLE_APP in (author.get("name"), author.get("nickname"))


def _content(item: Any) -> str:
    return str(item.get("content") or "")


def _person(user: Any) -> Sender:
    name = user.get("nickname") or user["name"]
    return sender_named(str(name), APP, str(user.get("id") or ""))


def _names(users: Iterable[Any]) -> Iterator[Naming]:
    for user in users:
        if not user.get("isBot"):
            for name in filter(None, (user.get("name"), user.get("nickname"))):
                yield visible(str(name)), _person(user)


def _everyone(items: list[Any]) -> Iterator[Naming]:
    """The names of all who write, are mentioned or play."""
    users = {}
    for item in items:
        for user in item["author"], *(item.get("mentions") or []):
            users[user.get("id"), user.get("nickname"), user.get("name")] = user
    yield from _names(users.values())
    for item in filter(_is_by_the_app, items):
        yield from _named_by_the_app(item)


def _named_by_the_app(item: Any) -> Iterator[Naming]:
    """The names that a post of the app ties to accounts.

    The exporter gives everyone's present nickname, but the post's text keeps that of the time.
    """
    yield from _names(item.get("mentions") or [])
    player = (item.get("interaction") or {}).get("user")
    if player:
        yield from _names([player])
        playing = re.fullmatch(PLAYING, _as_shown(item))
        if playing:
            yield playing["name"], _person(player)


def _meet(namings: Iterable[Naming], members: Members) -> Iterator[Message]:
    """Put each person first among the bearers of a name, and introduce them under it."""
    namings = list(namings)
    for name, person in reversed(namings):  # of several, the first ends up in front
        others = [other for other in members.get(name, []) if other.account != person.account]
        members[name] = [person, *others]
    for name, person in namings:
        yield Message(sender_named(name, APP, person.account), "")
        yield Message(person, "")


def _as_shown(item: Any) -> str:
    return re.sub(MARKDOWN_ESCAPE, "", visible(_content(item)))


def _scores(item: Any, channel: str, members: Members) -> Iterator[Message]:
    """A message for each person whom a post of the app gives a score."""
    text = _as_shown(item)
    if re.search(RESULTS, text):
        stated = re.search(STREAK, text)
        streak = int(stated["days"].replace(",", "")) if stated else None
        lines = text.splitlines()
    elif re.search(NOBODY_WON, text):
        streak = 0
        lines = [f"X/6: {re.sub(LAST_FLOURISH, '', line)}" for line in text.splitlines()]
    else:
        return

    timestamp = str(item.get("timestamp") or "")
    recap = Recap(channel, timestamp, _puzzle_before(timestamp), streak)
    scored: set[str] = set()  # by account, or else by name
    for line in lines:
        score = re.search(SCORE, line)
        if not score:
            continue
        for mention in _mentions(line[score.end() :], members):
            sender = _meant_by(mention, members, scored)
            if sender:
                scored.add(sender.account or sender.name)
            yield Message(sender, f"Wordle {recap.puzzle} {score['score']}/6", recap=recap)


def _puzzle_before(timestamp: str) -> int:
    """In 2025-06-02T00:10:11.12+01:00 the date is the local one already, so the rest can go."""
    with suppress(ValueError):
        today = puzzle_of_day(date.fromisoformat(timestamp[: len("YYYY-MM-DD")]))
        if today > 0:
            return today - 1
    raise BadInput(f"a recap of Discord's Wordle app has the bad timestamp {quoted(timestamp)}")


def _mentions(text: str, members: Members) -> list[str]:
    """Cut ` @Ann @Bo Li <@12>` before each mention, but not inside a member's name: @Al @home."""
    mentions: list[str] = []
    for piece in re.split(BEFORE_MENTION, f" {text}")[1:]:
        if mentions and _name_in(mentions[-1] + piece) in members:
            mentions[-1] += piece
        else:
            mentions.append(piece)
    return mentions


def _name_in(mention: str) -> str:
    return mention.removeprefix("@").strip()


def _meant_by(mention: str, members: Members, scored: set[str]) -> Sender | None:
    """The first bearer of a mention's name who has no score yet in this recap."""
    by_id = re.match(MENTION_BY_ID, mention)
    if by_id:
        return Sender("", APP, by_id["account"])
    name = _name_in(mention)
    if name == UNKNOWN and name not in members:
        return None
    bearers = members.get(name, [Sender(name, APP)])
    return next((each for each in bearers if (each.account or each.name) not in scored), None)
