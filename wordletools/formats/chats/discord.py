"""DiscordChatExporter's JSON, with the daily recap of Discord's own Wordle app:

Your group is on a 3 day streak! Here are yesterday's results:
👑 3/6: @Ann @Bo Li
X/6: <@12>
"""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from wordletools.errors import BadInput
from wordletools.formats.chats.message import Message, People, Sender
from wordletools.formats.days import PUZZLE_ZERO, puzzle_of_day
from wordletools.formats.text import visible
from wordletools.wording import quoted

APP = "Discord"
WORDLE_APP = "Wordle"
UNKNOWN = "Unknown"  # what the exporter writes for anyone whom it cannot look up

# These stay strings until they are used, since compiling them would slow every start.
RECAP = "(?i)yesterday['\u2019\u02bc]s results"
SCORE = r"(?<!\d)(?P<score>[1-6X]/6)[*_]{0,3}:"
BEFORE_MENTION = r"(?=<@!?\d)|(?<=[\s>*])(?=@\S)"
MENTION_BY_ID = r"<@!?(?P<account>\d+)>"
MARKDOWN_ESCAPE = r"\\(?=[\W_])"  # as in bo\_7


def recognises(export: Any) -> bool:
    """Whether this is an object whose messages have an author and a content."""
    if not isinstance(export, dict) or "messages" not in export:
        return False
    return "guild" in export or any(map(_is_discords, export["messages"]))


def messages(export: dict[str, Any], people: People) -> Iterator[Message]:
    """What people wrote, and a message for each result in a recap."""
    members = _members(export["messages"], people)
    for item in export["messages"]:
        author = item["author"]
        content = item.get("content") or ""
        if not author.get("isBot"):
            yield Message(_person(author, people), str(content))
        elif WORDLE_APP in _names(author) and re.search(RECAP, content):
            yield from _recap(item, members, people)


def _is_discords(item: Any) -> bool:
    return isinstance(item.get("author"), dict) and isinstance(item.get("content"), str)


def _person(user: Any, people: People) -> Sender:
    name = user.get("nickname") or user["name"]
    return people.meet(str(name), APP, str(user.get("id") or ""))


def _names(user: Any) -> set[str]:
    return {visible(str(user[key])) for key in ("nickname", "name") if user.get(key)}


def _members(items: list[Any], people: People) -> dict[str, Sender]:
    """Those who write or are mentioned, by each of their names."""
    users = {}
    for item in items:
        for user in item["author"], *_mentioned(item):
            users[user.get("id"), user.get("nickname"), user.get("name")] = user

    members: dict[str, Sender] = {}
    for user in users.values():
        if not user.get("isBot"):
            for name in _names(user):
                members.setdefault(name, _person(user, people))
    return members


def _mentioned(item: Any) -> list[Any]:
    return item.get("mentions") or []


def _recap(item: Any, members: dict[str, Sender], people: People) -> Iterator[Message]:
    number = _yesterdays_puzzle(str(item.get("timestamp") or ""))
    # Two people may have one nickname. Each takes the next of those whom this message mentions.
    namesakes: dict[str, list[Sender]] = {}
    for user in reversed(_mentioned(item)):
        person = _person(user, people)
        namesakes.setdefault(person.name, []).append(person)

    for line in visible(item["content"]).splitlines():
        score = re.search(SCORE, line)
        if not score:
            continue
        for mention in _mentions(line[score.end() :], members):
            sender = _meant_by(mention, namesakes, members)
            yield Message(sender, f"Wordle {number} {score['score']}", is_recap=True)


def _yesterdays_puzzle(timestamp: str) -> int:
    """In 2025-06-02T00:10:11.12+01:00 the date is the local one already, so the rest can go."""
    written_day = timestamp[: len("YYYY-MM-DD")]
    try:
        day = date.fromisoformat(written_day)
    except ValueError:
        day = date.min
    if day <= PUZZLE_ZERO:
        raise BadInput(f"a recap of Discord's Wordle app has the bad timestamp {quoted(timestamp)}")
    return puzzle_of_day(day) - 1


def _mentions(text: str, members: dict[str, Sender]) -> list[str]:
    """Cut ` @Ann @Bo Li <@12>` before each mention, but not inside a member's name: @Al @home."""
    mentions: list[str] = []
    text = re.sub(MARKDOWN_ESCAPE, "", text)
    for piece in re.split(BEFORE_MENTION, f" {text}")[1:]:
        if mentions and _name_in(mentions[-1] + piece) in members:
            mentions[-1] += piece
        else:
            mentions.append(piece)
    return mentions


def _name_in(mention: str) -> str:
    return mention.removeprefix("@").strip()


def _meant_by(
    mention: str, namesakes: dict[str, list[Sender]], members: dict[str, Sender]
) -> Sender | None:
    by_id = re.match(MENTION_BY_ID, mention)
    if by_id:
        return Sender("", APP, by_id["account"])
    name = _name_in(mention)
    if namesakes.get(name):
        return namesakes[name].pop()
    if name in members:
        return members[name]
    if name == UNKNOWN:
        return None
    return Sender(name, APP)
