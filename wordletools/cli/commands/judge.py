"""wordle-judge: check and score a strategy or a bot made elsewhere."""

import argparse
import os
import select
import signal
import subprocess
import time
from contextlib import suppress
from random import SystemRandom

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import Arguments, Parser, execute, exit_on_signals
from wordletools.draw.charts import HEADINGS, summary, table
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.word import spelt
from wordletools.game.languages import language
from wordletools.game.lists import HIDDEN
from wordletools.solver.referee import Line, Referee
from wordletools.solver.tree import Tree, read_strategy
from wordletools.terms import Word
from wordletools.wording import counted, quoted

MAX_SHOWN = 5  # faults
LONGEST_WAIT = 86400  # seconds
LONGEST_LINE = 1000
GRACE = 1  # seconds for the bot to end by itself


class Bot:
    """A program that cannot be trusted to answer, to listen, or to stop.

    Use it in a `with`, which ends its whole process group. A broken rule is raised as NoAnswer.
    """

    def __init__(self, command: str, timeout: float) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", command], stdin=pipe, stdout=pipe, start_new_session=True
        )
        assert self._process.stdin and self._process.stdout
        self._to = self._process.stdin
        self._from = self._process.stdout
        os.set_blocking(self._to.fileno(), False)
        self._timeout = timeout
        self._heard = b""

    def __enter__(self) -> "Bot":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            self._to.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0 if failure else GRACE)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def hear(self) -> str:
        """The bot's next line."""
        deadline = time.monotonic() + self._timeout
        while b"\n" not in self._heard:
            if len(self._heard) > LONGEST_LINE:
                raise NoAnswer(f"the bot printed over {LONGEST_LINE:,} bytes with no end of line")
            readable, _, _ = select.select(
                [self._from], [], [], max(0, deadline - time.monotonic())
            )
            if not readable:
                raise NoAnswer(
                    f"the bot gave no guess for {self._timeout:g} s (does it flush its output?)"
                )
            more = os.read(self._from.fileno(), 4096)
            if not more:
                raise NoAnswer("the bot ended early")
            self._heard += more
        line, _, self._heard = self._heard.partition(b"\n")
        return spelt(line.decode(errors="replace").strip())

    def tell(self, line: str) -> None:
        _, writable, _ = select.select([], [self._to], [], self._timeout)
        if not writable:
            raise NoAnswer(f"the bot read no row for {self._timeout:g} s")
        with suppress(BrokenPipeError):  # if that matters, its next guess will be missing
            os.write(self._to.fileno(), f"{line}\n".encode())


def play_bot(command: str, timeout: float, referee: Referee) -> list[list[Word]]:
    """A game for each answer, in the list's order. They are played in a random order."""
    answers = referee.rules.answers
    exit_on_signals()
    with Bot(command, timeout) as bot:
        shuffled = SystemRandom().sample(answers, len(answers))
        games = {answer: referee.play(answer, bot.hear, bot.tell) for answer in shuffled}
    return [games[answer] for answer in answers]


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
    parser.flag("--games", help="print the guesses of each game instead")
    options.add(parser, *options.MODE_FLAGS, "turns", *options.LISTS)
    return parser


def seconds(text: str) -> float:
    if text.replace(".", "", 1).isdecimal() and 0 < float(text) <= LONGEST_WAIT:
        return float(text)
    raise argparse.ArgumentTypeError(
        f"{quoted(text)} is not a number of seconds above 0, up to {LONGEST_WAIT:,}"
    )


def checked_games(lines: list[Line], referee: Referee, name: str) -> list[list[Word]]:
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
    if args.bot is not None:
        rules = inputs.game(args, inputs.no_rows(args), HIDDEN).rules
        played = play_bot(args.bot, args.timeout, Referee(rules))
    else:
        path = inputs.strategy_file(args.operands)
        inputs.one_stdin(strategy=path, **inputs.named_lists(args))
        source = inputs.Input(path)
        lines = list(read_strategy(source))
        own_length = len(language(args.lang).in_tiles(lines[0].guesses[0])) if lines else None
        rules = inputs.game(args, inputs.no_rows(args, args.length or own_length), HIDDEN).rules
        played = checked_games(lines, Referee(rules), source.name)

    tree = Tree(played, rules.turns)
    openers = {game[0] for game in played}
    cells = summary(openers.pop() if len(openers) == 1 else "*", tree)
    if args.games:
        streams.write_lines([str(tree)])
    elif os.isatty(streams.STDOUT):
        streams.draw(table([HEADINGS, cells]))
    else:
        streams.write_lines(["\t".join(cells)])
    return 0


def main() -> int:
    return execute(parser(), run)
