"""wordle-nyt: a morning with the New York Times's puzzle. It runs log, assist, review and stats."""

from contextlib import suppress
from subprocess import call

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import as_flags, execute, locate
from wordletools.cli.parser import Arguments, Parser
from wordletools.cli.shell import Options, Shell
from wordletools.errors import BadInput, NoAnswer
from wordletools.game.languages import ENGLISH
from wordletools.game.transcript import Transcript, of_bare_words, parse_game
from wordletools.terms import NORMAL

TO_BRING_A_STREAK = "To bring a streak along, see --totals in: wordle log --help"


def parser() -> Parser:
    parser = Parser(
        "wordle-nyt",
        "[GUESS... ANSWER | GUESS PATTERN...] [options]",
        "Record your game of the New York Times's puzzle, review it, and show your\n"
        "streak. Give the words that you played, and after a loss the answer too.\n"
        "With no words, or with unfinished rows, it first gives hints as you play.",
        "wordle nyt crane tired hiker",
    )
    options.add(parser, "date", "hard", "normal", "replace")
    parser.set_defaults(nyt=True)
    parser.conflicts += ["hard normal"]
    return parser


def recorded(shell: Shell, which: Options) -> Transcript | None:
    """A game of the record, if it is there."""
    with suppress(NoAnswer):
        return parse_game(shell.run("log", which, is_quiet=True))
    return None


def usual_mode(shell: Shell) -> str:
    """That of the latest game. With an empty record, one hears how to bring a streak."""
    latest = recorded(shell, {"nyt": True, "last": True})
    if latest:
        return str(latest.settings.mode)
    if not shell.run("log", {}, is_quiet=True):
        streams.say(TO_BRING_A_STREAK)
    return NORMAL


def add(shell: Shell, flags: Options, game: Transcript) -> None:
    """Record a game. Six bare words may be a loss, so a player at a terminal is asked."""
    guesses = [guess for guess, _ in game.rows]
    if game.is_bare and len(guesses) == game.turns and streams.is_interactive():
        game = of_bare_words(guesses + answer_if_lost(shell, guesses[-1]))
        game = game._replace(is_bare=len(game.rows) > game.turns)
    words = [word for row in game.rows for word in (row[:1] if game.is_bare else row)]
    shell.run("log", {"add": True, **flags}, *words, is_quiet=not game.is_over)


def answer_if_lost(shell: Shell, last: str) -> list[str]:
    """The answer, unless the last guess won. After a slip, it asks again."""
    question = f"Did {last.upper()} win? Type y, or else the answer: "
    while (reply := streams.ask(question)) is not None:
        if reply.strip().lower() in ("y", "yes", last):
            return []
        with suppress(NoAnswer):
            return [shell.run("check", {"spell": True, "lang": ENGLISH}, "--", reply)]
        question = "What was the answer? It must be a legal word: "
    raise NoAnswer("the game is not recorded")


def learn_answer(shell: Shell, game: Transcript) -> None:
    """After a loss, the review and later advice gain by the word that the puzzle has shown."""
    while answer := (streams.ask("What was the answer? (Enter to skip) ") or "").strip():
        try:
            shell.run("log", {"add": True}, stdin=game.hiding(answer))
            return
        except BadInput as error:
            streams.note(str(error))


def run(args: Arguments) -> int:
    given = inputs.rows(args, args.operands, may_be_bare=True)
    day = {"nyt": True, "date": given.settings.date}
    shell = Shell()
    game = recorded(shell, day)
    usual = game.settings.mode if game else usual_mode(shell)
    mode = given.settings.mode or usual
    if given.rows or args.replace:
        flags = {**day, str(mode): True, "replace": args.replace}
        add(shell, flags, given if given.rows else game or given)
        game = given if given.is_over else recorded(shell, day)
    if not (game and game.is_over):
        flags = {"hints": True, **day, str(mode): mode != NORMAL}
        if call(locate("assist") + as_flags(flags)):  # it talks to the player, and tells any fault
            return 2
        game = recorded(shell, day)
        if not (game and game.is_over):
            return 1
        if not game.is_won_in_time and streams.is_interactive():
            learn_answer(shell, game)
        streams.draw([""])
    try:
        shell.show("review", {"explain": True, **day}, is_quiet=True)  # its notes are old news
    except NoAnswer as error:  # only its result is on record
        streams.note(str(error))
    streams.draw([""])
    shell.show("stats", {"brief": True, "nyt": True})
    return 0


def main() -> int:
    return execute(parser(), run)
