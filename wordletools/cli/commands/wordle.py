"""wordle: the game. It runs the other commands and shows what they say."""

import os
import signal
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from wordletools.cli import options, streams
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.driver.dialogue import play
from wordletools.cli.driver.puzzle import Puzzle, Wish
from wordletools.cli.driver.session import Session
from wordletools.cli.driver.shell import Shell, locate
from wordletools.cli.driver.views import LineView, LiveView
from wordletools.cli.prompt import Prompt
from wordletools.cli.terminal import ERASE_BELOW, SHOW_CURSOR, Held, exit_on_signals
from wordletools.formats.days import parse_day


def parser() -> Parser:
    parser = Parser(
        "wordle",
        "[--secret WORD | --seed TEXT | --daily | --date DAY |\n"
        "        --adversary] [options]\n"
        "NAME [ARG...]",
        "Play Wordle. ? gives a hint; Ctrl-D leaves.\n\n"
        "wordle NAME runs wordle-NAME: ask, assist, chat, check, completion, dodge,\n"
        "filter, groups, hint, judge, log, pick, rank, render, review, score, sim,\n"
        "solve, stats, tree, words, or one on PATH.",
        "wordle --daily --hard",
        operands=False,
    )
    parser.add_argument("--secret", metavar="WORD", help="hide this word, or several: abbey/round")
    parser.flag("--adversary", help="play against an opponent that dodges")
    options.add(parser, "seed", "daily", "date", "boards", *options.LISTS)
    options.add(parser, *options.MODES, "turns", *options.LOOKS)
    parser.flag("-x", "--trace", help="show each command as it is run")
    return parser


def run(args: Arguments) -> int:
    exclusive(args, "secret", "seed", "daily", "date", "adversary")
    day = "today" if args.daily else args.date
    wish = Wish(
        secret=None if args.secret is None else as_text(args.secret),
        seed=args.seed,
        date=None if day is None else parse_day(day).isoformat(),  # midnight will not change it
        is_adversary=args.adversary,
        boards=args.boards,
        length=args.length,
        answers=args.answers,
        guesses=args.guesses,
    )
    has_color = streams.wants_color(args.color)
    looks = {"theme": args.theme, "keys": args.keys, "contrast": args.contrast}
    looks["color"] = "always" if has_color else "never"
    prompt = Prompt()
    # A screen reader follows new lines better than changed ones.
    is_live = prompt.is_interactive and has_color and args.theme != "text"
    shell = Shell(args.trace, erase=ERASE_BELOW if is_live else "")

    exit_on_signals()
    with ExitStack() as stack:
        if is_live:
            stack.enter_context(Held(streams.STDOUT, parting=ERASE_BELOW + SHOW_CURSOR))
        scratch = ""
        if args.answers is not None or args.guesses is not None:
            scratch = stack.enter_context(TemporaryDirectory(prefix="wordle-"))
        game = Session(shell, Puzzle(shell, wish, scratch), options.mode(args), args.turns)
        view = LiveView if is_live else LineView
        is_won = play(game, view(game, prompt, looks))
    return 0 if is_won else 1


def become(name: str, arguments: list[str]) -> int:
    """Turn into wordle-NAME."""
    command = locate(name)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that would be inherited
    os.execv(command[0], command + arguments)


def main() -> int:
    arguments = sys.argv[1:]
    if arguments and not arguments[0].startswith("-"):
        name, *rest = arguments
        return execute(parser(), lambda _: become(name, rest), argv=[])
    return execute(parser(), run)
