"""wordle: the game. It knows no rule: it runs the other commands and shows what they say."""

import signal
import sys
from contextlib import nullcontext
from tempfile import TemporaryDirectory

from wordletools import streams
from wordletools.cli import options
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.driver import scenes
from wordletools.driver.hints import hint
from wordletools.driver.screen import Screen
from wordletools.driver.session import Session
from wordletools.driver.shell import Shell, become

REMINDER = "? gives a hint. Ctrl-D leaves."


def parser() -> Parser:
    parser = Parser(
        "wordle",
        "[--secret WORD | --seed TEXT | --daily | --date YYYY-MM-DD |\n        --adversary] [options]\nNAME [ARG...]",
        "Play Wordle, one guess to a line. ? gives a hint; exit or Ctrl-D leaves.\n\n"
        "wordle NAME runs wordle-NAME: words, pick, check, score, filter, rank, render,\n"
        "solve, assist, sim, dodge, review, log, stats, completion, or one on PATH.",
        "wordle --daily --hard",
        operands=False,
    )
    parser.add_argument("--secret", metavar="WORD", help="hide this word")
    options.add(parser, "seed", "daily", "date")
    parser.flag("--adversary", help="play against an opponent that dodges")
    options.add(parser, *options.LISTS, "hard", "turns", *options.LOOKS)
    parser.flag("-x", "--trace", help="show each command as it is run")
    return parser


def take_turn(game: Session, screen: Screen, message: str) -> bool:
    """Show the board and read lines until one is played. False if the player leaves."""
    board = scenes.board(game, screen) if game.rows or screen.is_interactive else []
    screen.show([*board, screen.wrap(message)])
    hints = 0
    while (line := screen.ask(f"{len(game.rows) + 1}/{game.turns}> ")) is not None:
        guess = line.strip()
        if guess and not guess.strip("?"):
            hints += len(guess)
            message = hint(game, hints)
        elif guess:
            if game.resume() and game.is_over:  # another terminal may have played on
                return True
            if not (message := game.refusal(guess)):
                game.play(guess)
                return True
            if guess.lower() == "exit":
                break
        if screen.redraws or guess:
            screen.show([*(board if screen.redraws else []), screen.wrap(message)])
    farewell = f"The puzzle of {game.date} will wait for you." if game.date else f"The word was {game.answer()}."
    screen.show([*(board if screen.redraws else []), screen.wrap(farewell)], is_last=True)
    return False


def play(game: Session, screen: Screen) -> int:
    resumed = scenes.resumed(game) if game.resume() else ""
    message = resumed or (scenes.welcome(game) if screen.is_interactive else "")
    while not game.is_over:
        if not take_turn(game, screen, message):
            return 1
        resumed, message = "", REMINDER if screen.redraws else ""
    verdict = "Winner" if game.is_won else f"Game over :(\nThe word was {game.answer()}."
    if screen.is_interactive:
        lines = screen.wrap(f"{verdict}\n{resumed}".replace("\n", "  "))
        screen.show(scenes.finale(game, screen, lines), is_last=True)
    else:
        screen.show([*scenes.board(game, screen, keyboard=False), screen.wrap(resumed), screen.wrap(verdict)])
    return 0 if game.is_won else 1


def run(args: Arguments) -> int:
    exclusive(args, "secret", "seed", "daily", "date", "adversary")
    for ending in signal.SIGHUP, signal.SIGTERM:  # unwind, to restore the terminal and remove the copies
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    has_lists = args.answers is not None or args.guesses is not None
    # A screen reader follows new lines better than changed ones.
    may_redraw = streams.wants_color(args.color) and args.theme != "text"
    with (
        Screen(may_redraw) as screen,
        TemporaryDirectory(prefix="wordle-") if has_lists else nullcontext("") as scratch,
    ):
        return play(Session(Shell(args.trace, screen.tell), args, scratch), screen)


def main() -> int:
    if len(sys.argv) > 1 and not sys.argv[1].startswith("-"):
        return execute(parser(), lambda _: become(sys.argv[1], sys.argv[2:]), argv=[])
    return execute(parser(), run)
