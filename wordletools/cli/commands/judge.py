"""wordle-judge: check and score a strategy or a bot made elsewhere."""

import argparse
import os
from collections.abc import Sequence
from random import SystemRandom

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import execute, exit_on_signals
from wordletools.cli.parser import Arguments, Parser
from wordletools.cli.program import Program
from wordletools.draw.charts import table
from wordletools.draw.strategy import HEADINGS, summary
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.strategies import GameLine, read_strategy
from wordletools.game.game import Game
from wordletools.game.languages import language
from wordletools.game.lists import HIDDEN
from wordletools.solver.referee import Referee
from wordletools.solver.targets import targets_of
from wordletools.solver.tree import Tree
from wordletools.terms import Word
from wordletools.wording import counted, quoted

MAX_SHOWN = 5  # faults
LONGEST_WAIT = 86400  # seconds


def play_bot(args: Arguments, game: Game) -> list[tuple[Word, ...]]:
    """A game for each target, in their order. They are played in a random order."""
    referee = Referee(game.rules)
    named = inputs.optional_list(args.targets)
    targets = [word for [word] in targets_of(game, named, set(game.rules.guesses))]
    shuffled = SystemRandom().sample(targets, len(targets))
    exit_on_signals()
    with Program(args.bot, args.timeout) as bot:
        games = {word: referee.play([word], lambda _: bot.hear(), bot.tell) for word in shuffled}
    return [games[word] for word in targets]


def parser() -> Parser:
    parser = Parser(
        "wordle-judge",
        "[FILE | --bot COMMAND] [options]",
        "Check a strategy against every answer. Print the line of wordle-sim, or name\n"
        "its faults and exit 1.",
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
    parser.add_argument(
        "--targets", metavar="LIST", help="the words to hide from the bot (default: the answers)"
    )
    parser.flag("--games", help="print the guesses of each game instead")
    options.add(parser, *options.MODE_FLAGS, "turns", *options.LISTS)
    parser.needs = {"targets": "bot"}
    return parser


def seconds(text: str) -> float:
    if text.replace(".", "", 1).isdecimal() and 0 < float(text) <= LONGEST_WAIT:
        return float(text)
    raise argparse.ArgumentTypeError(
        f"{quoted(text)} is not a number of seconds above 0, up to {LONGEST_WAIT:,}"
    )


def checked_games(lines: list[GameLine], referee: Referee, name: str) -> list[list[Word]]:
    """The games of a file, in the order of the answers, if it has no fault."""
    faults = list(referee.faults(lines))
    for fault in faults[:MAX_SHOWN]:
        streams.note(f"{name}: {fault}")
    if faults:
        raise NoAnswer(f"{counted(len(faults), 'fault')} in all")
    by_answer = {line.guesses[-1]: line.guesses for line in map(referee.respelt, lines)}
    return [by_answer[answer] for answer in referee.rules.answers]


def run(args: Arguments) -> int:
    if args.bot is not None and args.operands:
        raise BadInput("name a FILE or --bot, not both")
    played: Sequence[Sequence[Word]]
    if args.bot is not None:
        game = inputs.game(args, inputs.no_rows(args), HIDDEN)
        rules = game.rules
        played = play_bot(args, game)
    else:
        source = inputs.strategy_file(args)
        lines = list(read_strategy(source))
        in_tiles = language(inputs.lang(args)).in_tiles
        own_length = len(in_tiles(lines[0].guesses[0])) if lines else None
        rules = inputs.game(args, inputs.no_rows(args, args.length or own_length), HIDDEN).rules
        played = checked_games(lines, Referee(rules), source.name)

    tree = Tree(played, rules.turns)
    openers = {guesses[0] for guesses in played}
    cells = summary(openers.pop() if len(openers) == 1 else "*", tree)
    if args.games:
        streams.write_lines([str(tree)])
    elif os.isatty(streams.STDOUT):
        streams.draw(table([HEADINGS[: len(cells)], cells]))
    else:
        streams.write_lines(["\t".join(cells)])
    return 0


def main() -> int:
    return execute(parser(), run)
