"""wordle-judge: check and score a strategy or a bot made elsewhere."""

import argparse
import os

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.commands.judge.bot import Bot, Fault, play_all
from wordletools.cli.display.charts import table
from wordletools.cli.terminal import exit_on_signals
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.strategy import HEADINGS, Line, read_strategy, summary
from wordletools.formats.text import label
from wordletools.game import lists
from wordletools.solver.referee import Referee
from wordletools.terms import Word
from wordletools.wording import counted, quoted

SHOWN = 5  # faults
LONGEST_WAIT = 86400


def parser() -> Parser:
    parser = Parser(
        "wordle-judge",
        "[FILE | --bot COMMAND] [options]",
        "Check a strategy against every answer. Print the line of wordle-sim, or name\nits faults and exit 1.",
        "wordle-sim --by entropy --games crane | wordle-judge",
    )
    parser.add_argument(
        "--bot", metavar="COMMAND", help="play this program: it prints guesses and reads rows"
    )
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=seconds,
        default=60,
        help="the bot's longest silence (60)",
    )
    parser.flag("--games", help="print the guesses of each game instead")
    options.add(parser, "hard", "turns", *options.LISTS)
    return parser


def seconds(text: str) -> float:
    if text.replace(".", "", 1).isdecimal() and 0 < float(text) <= LONGEST_WAIT:
        return float(text)
    raise argparse.ArgumentTypeError(
        f"{quoted(text)} is not a number of seconds above 0, up to {LONGEST_WAIT:,}"
    )


def checked(lines: list[Line], referee: Referee, name: str) -> list[list[Word]]:
    """The games of a file, in the order of the answers, if it has no fault."""
    if faults := list(referee.faults(lines)):
        for fault in faults[:SHOWN]:
            streams.note(f"{name}: {fault}")
        raise NoAnswer(f"{counted(len(faults), 'fault')} in all")
    games = {line.guesses[-1]: line.guesses for line in lines}
    return [games[answer] for answer in referee.answers]


def played(referee: Referee, args: Arguments) -> list[list[Word]]:
    exit_on_signals()
    try:
        with Bot(args.bot, args.timeout) as bot:
            return play_all(bot, referee)
    except Fault as fault:
        raise NoAnswer(str(fault)) from None


def run(args: Arguments) -> int:
    if args.bot is not None and args.operands:
        raise BadInput("name a FILE or --bot, not both")
    path = inputs.strategy_source(args) if args.bot is None else None
    inputs.one_stdin(strategy=path, **inputs.named_lists(args))
    options.settle(args, 1)
    lines = [] if path is None else list(read_strategy(path))
    answers = lists.answers(
        args.answers, args.length or (len(lines[0].guesses[0]) if lines else None)
    )
    legal = lists.legal_guesses(answers, args.guesses, args.answers)
    referee = Referee(answers, legal, args.hard)
    games = played(referee, args) if path is None else checked(lines, referee, label(path))
    openers = {game[0] for game in games}
    cells = summary(openers.pop() if len(openers) == 1 else "*", games, args.turns)
    if args.games:
        streams.write_lines(map(" ".join, games))
    elif os.isatty(streams.STDOUT):
        streams.draw(table([HEADINGS, cells]))
    else:
        streams.write_lines(["\t".join(cells)])
    return 0


def main() -> int:
    return execute(parser(), run)
