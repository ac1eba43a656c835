"""The name under which each sender of a chat is listed."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from wordletools.chats.message import Message, Sender

LONGEST_NAME = 200
FORMULA_STARTS = tuple('=+-@"\uff1d\uff0b\uff0d\uff20')  # a spreadsheet looks inside quotes too
JOINERS = "\u200c\u200d"  # not printable, but part of emoji and of Persian
UNASSIGNED = "Cn"  # Unicode's category for, among others, an emoji that is newer than Python
# Phones write a number with special hyphens, and an emoji with or without its style mark.
AS_TYPED = str.maketrans({"\u2010": "-", "\u2011": "-", "\ufe0f": None})


class People:
    """The players' names. Ask only after all the messages are read: a name may come last."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self._aliases = {typed_name(old): player_name(new) for old, new in aliases.items()}
        self.unused_aliases = set(self._aliases)
        self._names: dict[tuple[str, str], str] = {}  # by app and account
        self._accounts: dict[tuple[str, str], str] = {}  # by app and name
        self._bots: set[tuple[str, str]] = set()
        self._namesakes: dict[tuple[str, str], dict[str, int]] = {}  # by app and name

    def met_in(self, messages: Iterable[Message]) -> Iterator[Message]:
        """Pass the messages on, and learn of accounts. The last name of each holds."""
        for message in messages:
            if message.sender and message.sender.account:
                name, app, account, is_bot = message.sender
                if name:
                    self._names[app, account] = name
                    self._accounts[app, name] = account
                if is_bot:
                    self._bots.add((app, account))
            yield message

    def player(self, sender: Sender | None) -> str | None:
        """The name under which a sender's results are listed: "" for no sender, None for a bot."""
        if not sender:
            return ""
        name, app, account, _ = sender
        if (app, account) in self._bots:
            return None
        account = account or self._accounts.get((app, name), "")
        name = player_name(self._names.get((app, account), account or name))
        numbers = self._namesakes.setdefault((app, name), {})
        if numbers.setdefault(account, len(numbers) + 1) > 1 and account:
            name = f"{name} ({numbers[account]})"  # the second account that is called Sam
        self.unused_aliases.discard(typed_name(name))
        return self._aliases.get(typed_name(name), name)


def player_name(text: str) -> str:
    """A name that can neither steer a terminal nor start a formula."""
    name = " ".join("".join(map(_harmless, text)).split())[:LONGEST_NAME]
    name = unicodedata.normalize("NFC", name)
    if name.startswith(FORMULA_STARTS):
        return f"'{name}"
    return name or "?"


def _harmless(character: str) -> str:
    is_unassigned = unicodedata.category(character) == UNASSIGNED
    return character if character.isprintable() or character in JOINERS or is_unassigned else " "


def typed_name(name: str) -> str:
    """A name as someone would type it, which is without the apostrophe that guards a formula."""
    return player_name(name.translate(AS_TYPED)).removeprefix("'")


def alike_names(games: Counter[str]) -> Iterator[tuple[str, str]]:
    """Names that differ only in case, emoji or spaces, each before the one with the most games.

    >>> list(alike_names(Counter({"mum 🌷": 1, "Mum": 9, "Al": 4})))
    [('mum 🌷', 'Mum')]
    """
    usual: dict[str, str] = {}
    for name, _ in games.most_common():
        # Letters, digits, and marks such as accents.
        signs = typed_name(name).casefold()
        bare = "".join(sign for sign in signs if unicodedata.category(sign)[0] in "LNM")
        if bare and usual.setdefault(bare, name) != name:
            yield name, usual[bare]
