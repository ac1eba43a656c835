"""What the reader of every app gives: messages, and the people who sent them."""

from functools import lru_cache
from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.results import player_name

KNOWN = (
    "WhatsApp's text or zip, the JSON of Slack, Telegram or DiscordChatExporter, "
    "or lines of 'NAME: text'"
)


class NotAnExport(BadInput):
    """A file of an app that has no reader here, or no chat at all."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is not a chat export that can be read; give {KNOWN}")


class Sender(NamedTuple):
    """Someone in a chat, as one message names them."""

    name: str
    app: str = ""
    account: str = ""  # their id in that app, which tells namesakes apart


@lru_cache(maxsize=4096)
def sender_named(name: str, app: str = "", account: str = "") -> Sender:
    """A sender, made only once: a few people send all the messages."""
    return Sender(name, app, account)


class Message(NamedTuple):
    """A message, or in a text export one line of it."""

    sender: Sender | None  # None for a notice, such as of a new subject
    text: str
    is_recap: bool = False  # the sender did not write it: Discord's Wordle app reported it


class People:
    """What the exports tell of accounts. Ask only after reading them all: it may come last."""

    def __init__(self) -> None:
        self._names: dict[tuple[str, str], str] = {}  # by app and account
        self._bots: set[tuple[str, str]] = set()
        self._namesakes: dict[tuple[str, str], dict[str, int]] = {}  # by app and name

    def meet(self, name: str, app: str, account: str) -> Sender:
        """A sender. Of the names that an account is met with, the last holds."""
        if account and name:
            self._names[app, account] = name
        return sender_named(name, app, account)

    def add_bot(self, bot: Sender) -> None:
        """Learn that an account is no person."""
        self._bots.add((bot.app, bot.account))

    def is_bot(self, sender: Sender) -> bool:
        """Whether any export said so."""
        return (sender.app, sender.account) in self._bots

    def player(self, sender: Sender) -> str:
        """The sender's name. In one app, the second account to be asked about is `Sam (2)`."""
        known_name = self._names.get((sender.app, sender.account))
        name = player_name(known_name or sender.name or sender.account)
        if not sender.account:
            return name
        numbers = self._namesakes.setdefault((sender.app, name), {})
        number = numbers.setdefault(sender.account, len(numbers) + 1)
        if number == 1:
            return name
        return f"{name} ({number})"
