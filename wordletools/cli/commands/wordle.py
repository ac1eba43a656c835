"""wordle: the game. It is a loop over the other commands: ask, check, score, log, render.

The whole game is one transcript, with its settings in its comment, and each command gets that on
stdin. The driver settles which game is played, counts its hints, and stops when it is over.
"""

import os
import shlex
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryDirectory

from wordletools.cli import command, inputs, options, streams
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.days import parse_day
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import BUNDLED, HIDDEN
from wordletools.game.transcript import Transcript, parse_game
from wordletools.terms import BOARD_SIGN, USUAL_LENGTH
from wordletools.wording import counted, printable, quoted

HINT_SIGN = "?"
NEXT_HINTS = ["? again for letters.", "? again for a guess.", ""]  # after a hint of each level
LEAVING_WORD = "exit"  # unless it is a legal guess
LONGEST_GUESS = 100  # more could overflow a command line, and is no word anyway
PATIENCE = 2  # seconds, after which a command may have said what it is waiting for
MASK = "*****"
NYT_KIND = 1, USUAL_LENGTH, ENGLISH  # its boards, length and language
ON_STDIN = {"transcript": "-"}

Options = Mapping[str, object]  # True is a flag; None and False are left out


def parser() -> Parser:
    parser = Parser(
        "wordle",
        "[--daily | --date DAY | --seed TEXT | --adversary] [options]\n"
        "--secret WORD [--nyt [--date DAY]] [options]\n"
        "NAME [ARG...]",
        "Play Wordle. ? gives a hint; Ctrl-D leaves.\n\n"
        "wordle NAME runs wordle-NAME: ask, assist, chat, check, completion, define,\n"
        "dodge, filter, groups, hint, judge, log, pick, rank, render, review, score,\n"
        "sim, solve, stats, tree, words, or one on PATH.",
        "wordle --daily --hard",
        operands=False,
    )
    parser.add_argument("--secret", metavar="WORD", help="hide this word, or several: abbey/round")
    parser.flag("--nyt", help="the secret is the New York Times's word of the day")
    parser.flag("--adversary", help="play against an opponent that dodges")
    options.add(parser, "seed", "daily", "date", "boards", *options.LISTS)
    options.add(parser, *options.MODE_FLAGS, "turns", *options.LOOKS)
    parser.flag("-x", "--trace", help="show each command as it is run")
    return parser


class Shell:
    """Runs commands. Their warnings, each once, and the trace of -x go to stderr."""

    def __init__(self, is_tracing: bool) -> None:
        self.erase = ""  # the code that clears the live board out of the way
        self.secrets: set[str] = set()  # the trace shows none of these, even as a guess
        self._is_tracing = is_tracing
        self._warned: set[str] = set()

    def run(
        self, name: str, flags: Options, *operands: str, stdin: object = "", is_quiet: bool = False
    ) -> str:
        """What wordle-NAME prints. Its exit status 1 is raised as NoAnswer, and 2 as BadInput."""
        return self._wait_for(self._command(name, flags, operands), str(stdin), PIPE, is_quiet)

    def show(self, name: str, flags: Options, stdin: object) -> None:
        """Let wordle-NAME print on our own output, whose colours and width it can then see."""
        self._wait_for(self._command(name, flags, ()), str(stdin), None, is_quiet=False)

    def warn(self, *messages: str) -> None:
        for message in messages:
            if message and message not in self._warned:
                self._warned.add(message)
                self._tell(f"wordle: {message}")

    def _command(self, name: str, flags: Options, operands: Sequence[str]) -> list[str]:
        arguments = [*command.as_flags(flags), *operands]
        if self._is_tracing:
            shown = [MASK if part in self.secrets else shlex.quote(part) for part in arguments]
            self._tell(" ".join([f"+ wordle-{name}", *shown]))
        return command.locate(name) + arguments

    def _wait_for(self, line: list[str], stdin: str, stdout: int | None, is_quiet: bool) -> str:
        argv = list(map(command.as_argument, line))
        # Descriptors stay open, because a list that is given as <(...) is one.
        with Popen(argv, stdin=PIPE, stdout=stdout, stderr=PIPE, close_fds=False) as child:
            try:
                output, errors = child.communicate(stdin.encode(), timeout=PATIENCE)
            except TimeoutExpired as slow:
                self.warn(*_notes(b"" if is_quiet else slow.stderr))
                output, errors = child.communicate()
            finally:
                child.terminate()
        printed = (output or b"").decode(errors="replace").rstrip("\n")
        if -child.returncode in (signal.SIGINT, signal.SIGPIPE):
            raise KeyboardInterrupt if -child.returncode == signal.SIGINT else BrokenPipeError
        if child.returncode == 1:
            raise NoAnswer(printed)
        notes = _notes(errors)
        if child.returncode != 0:
            self.warn(*notes[:-1])  # they may say why
            raise BadInput(notes[-1] if notes else "one of the game's commands failed")
        if not is_quiet:
            self.warn(*notes)
        return printed

    def _tell(self, line: str) -> None:
        streams.write(self.erase)
        streams.write_stderr(printable(line) + "\n")


def _notes(errors: bytes | None) -> list[str]:
    """The lines of a command's stderr, less the name that starts each."""
    lines = (errors or b"").decode(errors="replace").splitlines()
    return [line.partition(": ")[2] for line in lines]


class Session:
    """One game, and the commands that are asked about it."""

    def __init__(self, args: Arguments, shell: Shell, scratch: str) -> None:
        self.shell = shell
        self.game = Transcript(settings=inputs.settings(args))
        self.level = 0  # of the strongest hint since the last row
        is_random = args.secret is None and args.seed is None and not args.adversary
        self.is_recorded = is_random or args.nyt
        said = self.game.settings
        if args.nyt or args.daily or args.date is not None:  # midnight must not change the date
            day = parse_day(args.date, args.nyt)
            said.fill({"date": str(day), "nyt": args.nyt, "daily": not args.nyt})
        if args.secret is not None:
            self.game.hide(as_text(args.secret))
        if args.nyt and (said.boards, said.length, said.lang or ENGLISH) != NYT_KIND:
            raise BadInput("--nyt needs --secret with that day's word: 5 letters, and no --lang")

        answers = None  # someone else hid the word of --nyt, so its list is the solver's default
        if not args.nyt:
            answers = self._copy(args.answers, scratch, "answers") or HIDDEN
            said.answers = answers if answers in BUNDLED else "own"
        if args.secret is None:
            choice = {"words": answers, "seed": args.seed, "date": said.date, "boards": said.boards}
            self.game.hide(shell.run("pick", choice | self.kind))
        shell.secrets = {str(said.secret), *str(said.secret).split(BOARD_SIGN)}
        self.lists = {"answers": answers, "guesses": self._copy(args.guesses, scratch, "guesses")}
        self.series = {"answers": answers, "nyt": args.nyt, "boards": said.boards, **self.kind}
        self.looks = {name: vars(args)[name] for name in options.LOOKS}
        self.looks["alphabet"] = self.consult("check", {"alphabet": True})
        if args.secret is not None:
            self.game.hide(BOARD_SIGN.join(map(self._legal, str(said.secret).split(BOARD_SIGN))))

    @property
    def kind(self) -> dict[str, object]:
        """The options that say which words are meant, for a command that reads no transcript."""
        return {"length": self.game.settings.length, "lang": self.game.settings.lang}

    def consult(self, name: str, flags: Options, *operands: str, is_quiet: bool = False) -> str:
        """Run a command on the game so far, under its lists."""
        flags = {**ON_STDIN, **self.lists, **flags}
        return self.shell.run(name, flags, *operands, stdin=self.game, is_quiet=is_quiet)

    def play(self, entered: str) -> None:
        """Add the row of a guess. Raises NoAnswer with the reason if it may not be played."""
        typed = entered[:LONGEST_GUESS].replace("\0", " ")
        guess = self.consult("check", {"spell": True}, "--", typed)
        if self.game.settings.adversary:
            guesses = [*(played for played, _ in self.game), guess]
            flags = {"answers": self.lists["answers"], **self.kind}
            rows = self.shell.run("dodge", flags, *guesses)
        else:
            rows = self.shell.run("score", {}, str(self.game.settings.secret), guess)
        self.game.add(rows.splitlines()[-1].split())
        self.level = 0

    def hint(self, steps: int) -> str:
        """A hint that is so many levels stronger than the last. To see one again costs nothing."""
        level = min(len(NEXT_HINTS), self.level + steps)
        self.game.settings.hints = (self.game.settings.hints or 0) + level - self.level
        self.level = level
        # The solver's notes would give away more than the hint does.
        hint = self.consult("hint", {"level": level}, is_quiet=True)
        return f"Hint: {hint}\n{NEXT_HINTS[level - 1]}".strip()

    def log(self) -> str:
        """Save the game, or take up the record's if that is ahead. Says so if it was."""
        mine = self.game
        if not (self.is_recorded and (mine.settings.date or mine.is_over)):
            return ""
        try:
            flags = {"resume": True, "date": mine.settings.date, **self.series}
            self.game = parse_game(self.shell.run("log", flags, stdin=mine))
        except BadInput as error:
            self.shell.warn(str(error), "this game is not saved")
        self.game.settings.fill(vars(mine.settings))
        if self.game == mine:
            return ""
        self.level = 0
        if self.game.is_over:
            return f"You have finished the puzzle of {mine.settings.date} already."
        rules = f"{counted(self.game.turns, 'turn')}, {self.game.settings.mode} mode"
        return f"Resuming the puzzle of {mine.settings.date} ({rules})."

    def end(self) -> None:
        """Show how the game went, with the streak of a daily one."""
        said = self.game.settings
        if said.adversary:  # it could have meant any word that still fits
            words = {**ON_STDIN, "words": self.lists["answers"]}
            said.secret = self.shell.run("filter", words, stdin=self.game).split()[0]
        chart = None
        if (said.daily or said.nyt) and self.game.is_over and os.isatty(streams.STDOUT):
            flags = {"brief": True, "color": "always", "contrast": self.looks["contrast"]}
            with suppress(BadInput):  # the player was told when the game could not be saved
                chart = self.shell.run("stats", {**flags, "daily": said.daily, **self.series})
        self.shell.show("render", {"ending": True, "beside": chart, **self.looks}, self.game)

    def _legal(self, secret: str) -> str:
        try:
            return self.consult("check", {"spell": True}, secret)
        except NoAnswer:
            raise BadInput(f"the secret {quoted(secret)} is not a legal guess") from None

    def _copy(self, name: str | None, scratch: str, option: str) -> str | None:
        """A clean copy of a list. Many commands will read it, and a pipe can be read only once."""
        if name is None or name in BUNDLED:
            return name
        if name == "-":
            raise BadInput(f"--{option} cannot be '-': stdin holds the guesses")
        path = os.path.join(scratch, option)
        with open(path, "w", encoding="utf-8") as file:
            file.write(self.shell.run("words", self.kind, "--", name))
        return path


def welcome(game: Transcript) -> str:
    how = f"Type a {game.settings.length}-letter word.\n? gives a hint. Ctrl-D leaves."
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
    if is_new and (game or streams.is_interactive()):
        session.shell.show("render", {"keyboard": True, **session.looks}, game)
    streams.say(message.replace("\n", " "))
    return inputs.ask(f"{len(game) + 1}/{game.turns}> ")


def play(session: Session) -> bool:
    """Play until the game ends or the player leaves. Returns whether it was won."""
    message = session.log() or (welcome(session.game) if streams.is_interactive() else "")
    refused = ""
    rows_shown = None
    while not session.game.is_over:
        line = ask(session, message, refused, is_new=rows_shown != len(session.game))
        rows_shown = len(session.game)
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
    choices = ["secret", "seed", "daily", "adversary"]
    exclusive(args, *choices, *([] if args.nyt else ["date"]))
    exclusive(args, "nyt", "answers")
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
