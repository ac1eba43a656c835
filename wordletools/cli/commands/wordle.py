"""wordle: the game. It runs the other commands and shows what they say."""

import os
import signal
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from wordletools.cli import options, streams
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.cli.driver import messages
from wordletools.cli.driver.session import Session
from wordletools.cli.driver.shell import Shell, locate
from wordletools.cli.prompt import Prompt
from wordletools.cli.terminal import ERASE_BELOW, SHOW_CURSOR, Held, exit_on_signals


def parser() -> Parser:
    parser = Parser(
        "wordle",
        "[--secret WORD | --seed TEXT | --daily | --date YYYY-MM-DD |\n        --adversary] [options]\nNAME [ARG...]",
        "Play Wordle. ? gives a hint; Ctrl-D leaves.\n\n"
        "wordle NAME runs wordle-NAME: ask, assist, chat, check, completion, dodge,\n"
        "filter, groups, judge, log, pick, rank, render, review, score, sim, solve,\n"
        "stats, tree, words, or one on PATH.",
        "wordle --daily --hard",
        operands=False,
    )
    parser.add_argument("--secret", metavar="WORD", help="hide this word, or several: abbey/round")
    parser.flag("--adversary", help="play against an opponent that dodges")
    options.add(
        parser, "seed", "daily", "date", "boards", *options.LISTS, "hard", "turns", *options.LOOKS
    )
    parser.flag("-x", "--trace", help="show each command as it is run")
    return parser


def draw(game: Session, command: str, **more: object) -> str:
    """Run wordle-ask or wordle-render on the rows so far."""
    looks = {name: getattr(game.args, name) for name in (*options.LOOKS, "turns", "length")}
    return game.sh(
        command, stdin=game.transcript, **looks, alphabet=game.alphabet, boards=game.boards, **more
    )


def play(game: Session, prompt: Prompt, is_live: bool) -> int:
    """`is_live` means that the player types into the board; otherwise boards and messages follow one another."""
    message = (
        messages.resumed(game)
        if game.resume()
        else messages.welcome(game)
        if prompt.is_interactive
        else ""
    )
    shown, typed, hints = 0 if not game.rows and not prompt.is_interactive else -1, "", 0
    while not game.is_over:
        if is_live:
            line = draw(game, "ask", transcript="-", message=message, text=typed) or None
        else:
            board = draw(game, "render", keyboard=True) if shown != len(game.rows) else ""
            prompt.say(message.replace("\n", " "), above=board)
            shown, line = len(game.rows), prompt.ask(f"{len(game.rows) + 1}/{game.args.turns}> ")
        guess, typed, message = (line or "").strip(), "", ""
        if guess and game.resume():  # another terminal has played on
            message = messages.resumed(game)
        if guess and not game.is_over:
            if not guess.strip("?"):
                message = messages.hint(game, hints := hints + len(guess))
            elif refusal := game.refusal(guess):
                message, typed = refusal, guess
            else:
                game.play(guess)
                hints = 0
        if line is None or typed.lower() == "exit":
            streams.write(ERASE_BELOW if is_live else "")
            prompt.say(
                f"The puzzle of {game.date} will wait for you."
                if game.date
                else messages.answer(game)
            )
            return 1
    board = draw(game, "ask", transcript="-") if is_live else draw(game, "render")
    verdict = ["Game over :(", messages.answer(game)] if game.unsolved else ["Winner"]
    if not prompt.is_interactive:
        streams.draw([board, "", *filter(None, [message, *verdict])])
        return 1 if game.unsolved else 0
    prompt.say(
        "  ".join([*verdict, messages.streak(game) if game.date else "", message]), above=board
    )
    share = draw(game, "render", share=True, title=messages.title(game), hard=game.args.hard)
    gap = (
        [""] if len(game.rows) < 5 or streams.terminal_size().lines > 26 else []
    )  # the board should stay in view
    streams.draw([*gap, share, *gap])
    prompt.say(
        "wordle-review judges this game."
        if game.counts and not game.boards and not game.alphabet
        else ""
    )
    return 1 if game.unsolved else 0


def run(args: Arguments) -> int:
    exclusive(args, "secret", "seed", "daily", "date", "adversary")
    exit_on_signals()
    prompt = Prompt()
    args.color = "always" if streams.wants_color(args.color) else "never"
    # A screen reader follows new lines better than changed ones.
    is_live = prompt.is_interactive and args.color == "always" and args.theme != "text"
    erase = ERASE_BELOW if is_live else ""  # between turns, the cursor is on the board
    has_lists = (args.answers, args.guesses) != (None, None)
    with ExitStack() as stack:
        if is_live:
            stack.enter_context(Held(streams.STDOUT, parting=erase + SHOW_CURSOR))
        scratch = stack.enter_context(TemporaryDirectory(prefix="wordle-")) if has_lists else ""
        return play(Session(Shell(args.trace, erase), args, scratch), prompt, is_live)


def become(name: str, arguments: list[str]) -> int:
    command = locate(name)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that would be inherited
    os.execv(command[0], command + arguments)


def main() -> int:
    if len(sys.argv) > 1 and not sys.argv[1].startswith("-"):
        return execute(parser(), lambda _: become(sys.argv[1], sys.argv[2:]), argv=[])
    return execute(parser(), run)
