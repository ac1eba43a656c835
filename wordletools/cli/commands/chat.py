"""wordle-chat: find who shared which result in a chat export."""

from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.inputs import Input
from wordletools.cli.streams import is_fed, write_lines
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.chats import players, read_messages, unquoted
from wordletools.formats.results import format_listed, parse_results


def parser() -> Parser:
    return Parser(
        "wordle-chat",
        "[FILE...]",
        "Print PLAYER, DATE and RESULT for each result in exports of WhatsApp (text),\n"
        "or of Telegram, Slack or DiscordChatExporter (JSON).",
        "wordle-chat chat.txt | wordle-stats --players",
    )


def run(args: Arguments) -> int:
    if not args.operands and not is_fed():
        raise BadInput("no chat to read: name an export, or give one on stdin")
    names: dict[str, str] = {}
    found = [
        (message, result)
        for path in args.operands or ["-"]
        for message in read_messages(Input(path), names)
        if "/" in message.text
        for line in unquoted(message.text)
        for result in parse_results(line)
    ]
    if not found:
        raise NoAnswer("the chat holds no result such as 'Wordle 1,005 4/6'")
    messages, results = zip(*found, strict=True)
    write_lines(map(format_listed, players(messages, names), results))
    return 0


def main() -> int:
    return execute(parser(), run)
