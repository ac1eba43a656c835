"""wordle-chat: find who shared which result in a chat export."""

from collections import Counter

from wordletools.cli import streams
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.inputs import STDIN, Input
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.chats import read_chats
from wordletools.formats.results import format_listed
from wordletools.wording import counted


def parser() -> Parser:
    return Parser(
        "wordle-chat",
        "[FILE...]",
        "Print PLAYER, DATE and RESULT for each result shared in a group chat.\n"
        "A FILE is an export of WhatsApp, Slack, Telegram or DiscordChatExporter,\n"
        "as a file, a zip or a folder, or it has lines of 'NAME: text'.",
        "wordle-chat chat.txt | wordle-stats --players",
    )


def run(args: Arguments) -> int:
    paths = args.operands
    if not paths and not streams.is_fed():
        raise BadInput("no chat to read: name an export, or give one on stdin")

    results, left_out = read_chats(map(Input, paths or [STDIN]))
    if left_out:
        streams.note(describe(left_out))
    if not results:
        raise NoAnswer("the chat holds no player's result, such as 'Wordle 1,005 4/6'")
    streams.write_lines(format_listed(player, result) for player, result in results)
    return 0


def describe(left_out: Counter[str]) -> str:
    """Such as: left out 3 results: 2 of another game, 1 with no sender."""
    total = counted(left_out.total(), "result")
    if len(left_out) == 1:
        (reason,) = left_out
        return f"left out {total} {reason}"
    reasons = ", ".join(f"{count} {reason}" for reason, count in left_out.most_common())
    return f"left out {total}: {reasons}"


def main() -> int:
    return execute(parser(), run)
