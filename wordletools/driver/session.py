"""One game: its options and its transcript, and the commands that are asked about them."""

import os
import re
import shlex
from datetime import date

from wordletools.cli.command import Arguments
from wordletools.cli.options import DEFAULT_TURNS
from wordletools.driver.shell import Secret, Shell
from wordletools.errors import BadInput, quoted

LONGEST_GUESS = 100  # more could overflow a command line, and is no word anyway


class Session:
    """The transcript is the only state that changes."""

    def __init__(self, sh: Shell, args: Arguments, scratch: str) -> None:
        self.sh, self.args = sh, args
        self.rows: list[str] = []
        self.date: str | None = date.today().isoformat() if args.daily else args.date  # fixed before midnight
        self.hard: list[str] = ["--hard"] if args.hard else []
        self.turns: int = args.turns
        # The secret as the commands spell it. Its length, or else that of the answers, is the game's.
        secret = "" if args.secret is None else sh("score", "--", *[Secret(args.secret)] * 2).text.split()[0]
        self.answers = _copy(sh, args.answers, len(secret) or args.length, scratch, "answers") or "classic"
        word = secret or self._pick()
        self.length = len(word)
        self._answer = Secret("" if args.adversary else word)
        self.guesses = _copy(sh, args.guesses, self.length, scratch, "guesses")
        self._lists = _options(answers=args.answers and self.answers, guesses=self.guesses, length=self.length)
        if secret and sh("check", *self._lists, self._answer).status:
            raise BadInput(f"the secret {quoted(args.secret)} is not a legal guess")

    @property
    def fields(self) -> list[str]:
        """The transcript as arguments."""
        return " ".join(self.rows).split()

    @property
    def transcript(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)

    @property
    def is_won(self) -> bool:
        return bool(self.rows) and set(self.fields[-1]) == {"c"}

    @property
    def is_over(self) -> bool:
        return self.is_won or len(self.rows) >= self.turns

    @property
    def counts(self) -> bool:
        """Whether it goes on the record: only random and daily games do."""
        return self.args.secret is None and self.args.seed is None and not self.args.adversary

    def answer(self) -> str:
        """The hidden word; for the adversary, one that it could have meant."""
        return self._answer or self.sh("filter", "--words", self.answers, *self.fields).lines[0]

    def refusal(self, guess: str) -> str:
        """Why the guess may not be played; nothing if it may."""
        return self.sh(
            "check", *self.hard, *self._lists, "--", guess[:LONGEST_GUESS].replace("\0", " "), *self.fields
        ).text

    def play(self, guess: str) -> None:
        if self.args.adversary:
            self.rows = self.sh("dodge", "--answers", self.answers, *self.fields[::2], guess).lines
        else:
            self.rows += self.sh("score", self._answer, guess).lines
        if self.date or (self.counts and self.is_over):
            self._log("not saved", "--add", "--turns", str(self.turns), *self.hard, stdin=self.transcript)

    def resume(self) -> bool:
        """Take up the daily game where it was left, under its first rules. False if it is new."""
        if not (saved := self._log("not resumed") if self.date else []):
            return False
        settings, *rows = saved
        if len(rows) < len(self.rows):  # a save failed
            return False
        self.rows = rows
        self.hard = ["--hard"] if "--hard" in settings else []
        self.turns = int(re.findall(r"--turns (\d+)", settings)[0])
        return True

    def review_command(self) -> str:
        """A line that reviews this game."""
        turns = None if self.turns == DEFAULT_TURNS else self.turns
        options = _options(answers=self.args.answers, guesses=self.args.guesses, turns=turns)
        score = shlex.join(["wordle-score", self.answer(), *self.fields[::2]])
        return f"{score} | {shlex.join(['wordle-review', *self.hard, *options])}"

    def _log(self, failure: str, *arguments: str, stdin: str | None = None) -> list[str]:
        puzzle = _options(date=self.date, answers=self.answers) if self.date else []
        try:
            return self.sh("log", *puzzle, *arguments, stdin=stdin).lines
        except BadInput as error:
            self.sh.warn(f"{error}; this game is {failure}")
            return []

    def _pick(self) -> str:
        options = _options(words=self.answers, length=self.args.length, seed=self.args.seed, date=self.date)
        return self.sh("pick", *options).lines[0]


def _copy(sh: Shell, name: str | None, length: int | None, scratch: str, role: str) -> str | None:
    """A clean copy of a list. Many commands will read it, and a pipe can be read only once."""
    if name is None:
        return None
    if name == "-":
        raise BadInput(f"--{role} cannot be '-': stdin holds the guesses")
    path = os.path.join(scratch, role)
    words = sh("words", *_options(length=length), "--", name).text
    with open(path, "w", encoding="utf-8") as file:
        file.write(words)
    return path


def _options(**values: str | int | None) -> list[str]:
    """--name=value for each value that is set."""
    return [f"--{name}={value}" for name, value in values.items() if value is not None]
