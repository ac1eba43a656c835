"""wordle-chat: find who shared which result in a chat export."""

import shlex
from collections import Counter
from itertools import chain

from wordletools.chats.exports import read_messages
from wordletools.chats.listing import line_of
from wordletools.chats.people import alike_names, typed_name
from wordletools.chats.shares import find_shares
from wordletools.cli import streams
from wordletools.cli.command import execute
from wordletools.cli.inputs import STDIN_PATH, Input
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.errors import BadInput, NoAnswer
from wordletools.wording import quoted

EXPORTER = "You"  # what some exports call the person who made them


def parser() -> Parser:
    parser = Parser(
        "wordle-chat",
        "[--alias OLD=NEW]... [FILE...]",
        "Print PLAYER, DATE and RESULT for each result shared in a group chat.\n"
        "A FILE is an export of WhatsApp, Slack, Telegram or DiscordChatExporter,\n"
        "as a file, a zip or a folder, or it has lines of 'NAME: text'.",
        "wordle-chat chat.txt | wordle-stats --players",
    )
    parser.add_argument(
        "--alias",
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="list the player OLD as NEW; may be repeated",
    )
    return parser


def run(args: Arguments) -> int:
    aliases = parse_aliases(args.alias)
    paths = args.operands
    if not paths and not streams.is_fed():
        raise BadInput("no chat to read: name an export, or give one on stdin")

    messages = chain.from_iterable(read_messages(Input(path)) for path in paths or [STDIN_PATH])
    shares = find_shares(messages, streams.note, aliases, needs_player=True)
    if not shares:
        raise NoAnswer("the chat holds no player's result, such as 'Wordle 1,005 4/6'")
    suggest_aliases(Counter(share.player for share in shares))
    streams.write_lines(line_of(share.player, share.result) for share in shares)
    return 0


def parse_aliases(values: list[str]) -> dict[str, str]:
    """The new name for each old one. The last = divides them, since an old name may hold one."""
    aliases: dict[str, str] = {}
    for value in map(as_text, values):
        old, _, new = map(str.strip, value.rpartition("="))
        if not old or not new:
            raise BadInput(f"--alias takes OLD=NEW, not {quoted(value)}")
        if aliases.setdefault(typed_name(old), new) != new:
            raise BadInput(f"--alias gives {quoted(old)} two new names")
    return aliases


def suggest_aliases(games: Counter[str]) -> None:
    """Give the options to type, for players who may be listed under the wrong name."""
    pairs = [f"{typed_name(old)}={typed_name(new)}" for old, new in alike_names(games)]
    if pairs:
        options = " ".join(f"--alias {shlex.quote(pair)}" for pair in pairs)
        streams.note("some names may be of one person", f"to join them, add {options}")
    if EXPORTER in games:
        remedy = f"to name them, add --alias {EXPORTER}=NAME"
        streams.note(f"'{EXPORTER}' is whoever made the export", remedy)


def main() -> int:
    return execute(parser(), run)
