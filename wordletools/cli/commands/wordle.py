"""wordle: the game. It is a loop over the other commands: ask, check, score, log, render.

The whole game is one transcript, with its settings in its comment, and each command gets that on
stdin. The driver settles which game is played, counts its hints, and stops when it is over.
"""

import os
import signal
import sys
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

from wordletools.cli import command, inputs, options, streams
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text, exclusive
from wordletools.cli.shell import Options, Shell
from wordletools.errors import BadInput, NoAnswer
from wordletools.game.lists import BUNDLED, HIDDEN
from wordletools.game.transcript import Transcript, check_nyt, parse_game
from wordletools.terms import BOARD_SIGN
from wordletools.wording import counted, quoted

HINT_SIGN = "?"
NEXT_HINTS = ["? again for letters.", "? again for a guess.", ""]  # after a hint of each level
LEAVING_WORD = "exit"  # unless it is a legal guess
LONGEST_GUESS = 100  # more could overflow a command line, and is no word anyway
ON_STDIN = {"transcript": "-"}
NO_SECRET = "--nyt needs the day's word as --secret; man wordle has a recipe that fetches it unseen"


def parser() -> Parser:
    parser = Parser(
        "wordle",
        "[--daily | --date DAY | --seed TEXT | --adversary] [options]\n"
        "--secret WORD [--nyt [--date DAY]] [options]\n"
        "NAME [ARG...]",
        "Play Wordle. ? gives a hint; Ctrl-D leaves.\n\n"
        "wordle NAME runs wordle-NAME: ask, assist, chat, check, completion, define,\n"
        "dodge, filter, groups, hint, judge, log, nyt, pick, rank, render, review,\n"
        "score, sim, solve, stats, tree, words, or one on PATH.",
        "wordle --daily --hard",
        operands=False,
    )
    parser.add_argument("--secret", metavar="WORD", help="hide this word, or several: abbey/round")
    parser.flag("--nyt", help="the secret is the New York Times's word of the day")
    parser.flag("--adversary", help="play against an opponent that dodges")
    options.add(parser, "seed", "daily", "date", "boards", *options.LISTS)
    options.add(parser, *options.MODE_FLAGS, "turns", *options.LOOKS)
    parser.flag("-x", "--trace", help="show each command as it is run")
    parser.conflicts += ["secret seed daily adversary", "date seed daily adversary", "nyt answers"]
    return parser


def kind(game: Transcript) -> dict[str, object]:
    """The options that say which words are meant, for a command that reads no transcript."""
    return {"length": game.length, "lang": game.settings.lang}


def clean_copy(shell: Shell, game: Transcript, name: str | None, path: str) -> str | None:
    """A list for the commands to share. Many will read it, and a pipe can be read only once."""
    if name is None or name in BUNDLED:
        return name
    with open(path, "w", encoding="utf-8") as file:
        file.write(shell.run("words", kind(game), "--", name))
    return path


def first_game(args: Arguments, shell: Shell, scratch: str) -> tuple[Transcript, Options]:
    """The game that the arguments ask for, with its secret; and its lists, as options."""
    game = inputs.no_rows(args)
    if args.secret is not None:
        game = game.hiding(as_text(args.secret))
    answers = None
    if args.nyt:  # someone else hid the word, so its list is the solver's default
        check_nyt(game)
    else:
        answers = clean_copy(shell, game, args.answers, f"{scratch}/answers") or HIDDEN
        game = game.under(answers=answers if answers in BUNDLED else "own")
    if args.secret is None:
        choice = {"seed": args.seed, "date": game.settings.date, "boards": args.boards}
        game = game.hiding(shell.run("pick", {"words": answers, **choice, **kind(game)}))
    guesses = clean_copy(shell, game, args.guesses, f"{scratch}/guesses")
    return game, {"answers": answers, "guesses": guesses}


class Session:
    """One game, and the commands that are asked about it."""

    def __init__(self, args: Arguments, shell: Shell, scratch: str) -> None:
        self.shell = shell
        self.game, self.lists = first_game(args, shell, scratch)
        self.level = 0  # of the strongest hint since the last row
        is_chosen = args.secret is not None or args.seed is not None or args.adversary
        self.is_recorded = args.nyt or not is_chosen
        secret = str(self.game.settings.secret)
        shell.secrets = {secret, *secret.split(BOARD_SIGN)}
        self.looks = {name: vars(args)[name] for name in options.LOOKS}
        self.looks["alphabet"] = self.consult("check", {"alphabet": True})
        if args.secret is not None:
            spelt = BOARD_SIGN.join(map(self._legal, secret.split(BOARD_SIGN)))
            self.game = self.game.under(secret=spelt)

    def consult(self, name: str, flags: Options, *operands: str, is_quiet: bool = False) -> str:
        """Run a command on the game so far, under its lists."""
        flags = {**ON_STDIN, **self.lists, **flags}
        return self.shell.run(name, flags, *operands, stdin=self.game, is_quiet=is_quiet)

    def play(self, entered: str) -> None:
        """Add the row of a guess. Raises NoAnswer with the reason if it may not be played."""
        typed = entered[:LONGEST_GUESS].replace("\0", " ")
        guess = self.consult("check", {"spell": True}, "--", typed)
        said = self.game.settings
        if said.adversary:
            guesses = [*(played for played, _ in self.game.rows), guess]
            flags = {"answers": self.lists["answers"], **kind(self.game)}
            rows = self.shell.run("dodge", flags, *guesses)
        else:
            rows = self.shell.run("score", {"lang": said.lang}, str(said.secret), guess)
        self.game = self.game.after(rows.splitlines()[-1].split())
        self.level = 0

    def hint(self, steps: int) -> str:
        """A hint that is so many levels stronger than the last. To see one again costs nothing."""
        level = min(len(NEXT_HINTS), self.level + steps)
        self.game = self.game.under(hints=(self.game.settings.hints or 0) + level - self.level)
        self.level = level
        # The solver's notes would give away more than the hint does.
        hint = self.consult("hint", {"level": level}, is_quiet=True)
        return f"Hint: {hint}\n{NEXT_HINTS[level - 1]}".strip()

    def log(self) -> str:
        """Save the game. If the record has rows that we lack, take those and give the news."""
        mine = self.game
        if not (self.is_recorded and (mine.settings.date or mine.is_over)):
            return ""
        try:
            flags = {"resume": True, "answers": self.lists["answers"]}
            saved = parse_game(self.shell.run("log", flags, stdin=mine))
            self.game = Transcript(saved.rows, saved.settings.over(mine.settings))
        except BadInput as error:
            self.shell.warn(str(error), "this game is not saved")
        if self.game.rows == mine.rows:
            return ""
        self.level = 0
        if self.game.is_over:
            return f"You have finished the puzzle of {mine.settings.date} already."
        rules = f"{counted(self.game.turns, 'turn')}, {self.game.settings.mode} mode"
        return f"Resuming the puzzle of {mine.settings.date} ({rules})."

    def end(self) -> None:
        """Show how the game went, with the streak of a daily one."""
        game = self.game
        answers = self.lists["answers"]
        if game.settings.adversary:  # it could have meant any word that still fits
            left = self.shell.run("filter", {**ON_STDIN, "words": answers}, stdin=game)
            game = game.under(secret=left.split()[0])
        chart = None
        if game.settings.is_of_a_day and game.is_over and os.isatty(streams.STDOUT):
            flags = {"brief": True, "color": "always", "contrast": self.looks["contrast"]}
            ours = {"daily": True, "answers": answers, "boards": game.boards, **kind(game)}
            with suppress(BadInput):  # the player was told when the game could not be saved
                chart = self.shell.run("stats", flags | (ours if answers else {"nyt": True}))
        self.shell.show("render", {"ending": True, "beside": chart, **self.looks}, game)

    def _legal(self, secret: str) -> str:
        try:
            return self.consult("check", {"spell": True}, secret)
        except NoAnswer:
            raise BadInput(f"the secret {quoted(secret)} is not a legal guess") from None


def welcome(game: Transcript) -> str:
    how = f"Type a {game.length}-letter word.\n? gives a hint. Ctrl-D leaves."
    if game.settings.date:
        return f"The puzzle of {game.settings.date}.\n{how}"
    return f"{how}\n--daily plays today's word."


def ask(session: Session, message: str, refused: str, is_new: bool) -> str | None:
    """What the player enters after a message, or None if they leave."""
    game = session.game
    if session.shell.erase:  # they type into the board, where a refused guess stays to be corrected
        flags = {**ON_STDIN, **session.looks, "message": message, "text": refused}
        with suppress(NoAnswer):
            return session.shell.run("ask", flags, stdin=game)
        return None
    if is_new and (game.rows or streams.is_interactive()):
        session.shell.show("render", {"keyboard": True, **session.looks}, game)
    streams.say(message.replace("\n", " "))
    return streams.ask(f"{len(game.rows) + 1}/{game.turns}> ")


def play(session: Session) -> bool:
    """Play until the game ends or the player leaves. Returns whether it was won."""
    message = session.log() or (welcome(session.game) if streams.is_interactive() else "")
    refused = ""
    rows_shown = None
    while not session.game.is_over:
        line = ask(session, message, refused, is_new=rows_shown != len(session.game.rows))
        rows_shown = len(session.game.rows)
        if line is not None:
            message, refused = respond(session, line.strip())
        if line is None or refused.lower() == LEAVING_WORD:
            message = ""
            break
    streams.write(session.shell.erase)
    streams.say(message)
    session.end()
    return session.game.is_won_in_time


def respond(session: Session, entered: str) -> tuple[str, str]:
    """Act on a line. Returns what to say, and the line again if it was refused."""
    news = session.log() if entered else ""  # another terminal may have played on
    if not entered or session.game.is_over:
        return news, ""
    try:
        if entered.strip(HINT_SIGN):
            session.play(entered)
        else:
            news = session.hint(steps=len(entered))
    except NoAnswer as refusal:
        return str(refusal), entered
    return session.log() or news, ""


def run(args: Arguments) -> int:
    if not args.nyt:
        exclusive(args, "secret", "date")
    if args.nyt and args.secret is None:
        raise BadInput(NO_SECRET, "for a game that you play elsewhere, use wordle nyt")
    inputs.stdin_for(args, "guesses")
    shell = Shell(args.trace)
    command.exit_on_signals()
    with ExitStack() as stack:
        # A screen reader follows new lines better than changed ones.
        if streams.is_interactive() and streams.wants_color(args.color) and args.theme != "text":
            from wordletools.cli.terminal import ERASE_BELOW, SHOW_CURSOR, Held

            shell.erase = ERASE_BELOW
            stack.enter_context(Held(streams.STDOUT, parting=ERASE_BELOW + SHOW_CURSOR))
        scratch = ""
        if args.answers is not None or args.guesses is not None:
            scratch = stack.enter_context(TemporaryDirectory(prefix="wordle-"))
        return 0 if play(Session(args, shell, scratch)) else 1


def become(name: str, arguments: list[str]) -> int:
    """Turn into wordle-NAME."""
    program = command.locate(name)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that would be inherited
    os.execv(program[0], program + arguments)


def main() -> int:
    arguments = sys.argv[1:]
    if arguments and not arguments[0].startswith("-"):
        name, *rest = arguments
        return execute(parser(), lambda _: become(name, rest), argv=[])
    return execute(parser(), run)
