"""One game: its options and its transcript, and the commands that are asked about them."""

import os
from datetime import date

from wordletools.cli.command import Arguments, as_text
from wordletools.cli.driver.shell import Secret, Shell
from wordletools.errors import BadInput
from wordletools.game.boards import usual_turns
from wordletools.wording import counted, quoted

LONGEST_GUESS = 100  # more could overflow a command line, and is no word anyway


class Session:
    """The rows are the only state that changes, except that a daily game resumes under its first rules."""

    def __init__(self, sh: Shell, args: Arguments, scratch: str) -> None:
        self.sh, self.args, self.rows = sh, args, list[str]()
        self.date = date.today().isoformat() if args.daily else args.date  # fixed before midnight
        given = (
            []
            if args.secret is None
            else [Secret(word) for word in as_text(args.secret).split("/")]
        )
        # Scoring the secret against itself checks it, and gives it as the commands spell it.
        secret = sh("score", "--", Secret("/".join(given)), *given).split()[::2] if given else []
        if secret and args.boards not in (None, len(secret)):
            raise BadInput(
                f"the secret has {counted(len(secret), 'word')}, but --boards is {args.boards}"
            )
        args.boards = len(secret) or args.boards or 1
        args.turns = args.turns or usual_turns(args.boards)
        for name in "hard", "adversary":
            if args.boards > 1 and getattr(args, name):
                raise BadInput(f"--{name} takes one board, not {args.boards}")
        self.boards = args.boards if args.boards > 1 else None
        length = len(secret[0]) if secret else args.length
        answers = self._copy("answers", length, scratch)
        self.words = answers or "classic"
        self.hidden = secret or sh(
            "pick",
            words=self.words,
            length=length,
            boards=self.boards,
            seed=args.seed,
            date=self.date,
        ).split("/")
        args.length = len(self.hidden[0])
        self.lists = {
            "answers": answers,
            "guesses": self._copy("guesses", args.length, scratch),
            "length": args.length,
        }
        if stray := [word for word in secret if sh("check", Secret(word), **self.lists)]:
            raise BadInput(f"the secret {quoted(stray[0])} is not a legal guess")
        self.alphabet = (
            sh("check", alphabet=True, **self.lists) if answers or args.guesses else None
        )

    def _copy(self, role: str, length: int | None, scratch: str) -> str | None:
        """A clean copy of a list. Many commands will read it, and a pipe can be read only once."""
        name: str | None = getattr(self.args, role)
        if name == "-":
            raise BadInput(f"--{role} cannot be '-': stdin holds the guesses")
        if name in (None, "classic", "likely", "all"):
            return name
        with open(path := os.path.join(scratch, role), "w", encoding="utf-8") as file:
            file.write(self.sh("words", "--", str(name), length=length))
        return path

    @property
    def transcript(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)

    @property
    def unsolved(self) -> list[int]:
        """The boards, from 1, that have had no row all of c."""
        patterns = [row.split()[1].split("/") for row in self.rows]
        return [
            at + 1
            for at in range(self.args.boards)
            if all(set(each[at]) != {"c"} for each in patterns)
        ]

    @property
    def is_over(self) -> bool:
        return not self.unsolved or len(self.rows) >= self.args.turns

    @property
    def counts(self) -> bool:
        """Whether it goes on the record: only random and daily games do."""
        return self.args.secret is None and self.args.seed is None and not self.args.adversary

    def left(self, board: int, words: str) -> list[str]:
        """The words of a list that fit a board."""
        return self.sh(
            "filter", *self.transcript.split(), words=words, length=self.args.length, board=board
        ).split()

    def refusal(self, guess: str) -> str:
        """Why the guess may not be played; nothing if it may."""
        word = guess[:LONGEST_GUESS].replace("\0", " ")
        return self.sh(
            "check", "--", word, *self.transcript.split(), hard=self.args.hard, **self.lists
        )

    def play(self, guess: str) -> None:
        if self.args.adversary:
            self.rows = self.sh(
                "dodge", *self.transcript.split()[::2], guess, answers=self.words
            ).splitlines()
        else:
            self.rows.append(self.sh("score", Secret("/".join(self.hidden)), guess))
        if self.date or (self.counts and self.is_over):
            self._log(
                "saved", stdin=self.transcript, add=True, turns=self.args.turns, hard=self.args.hard
            )

    def resume(self) -> bool:
        """Take up a daily game's rows from the record, if it is ahead of us."""
        settings, *rows = self._log("resumed").split("\n") if self.date else [""]
        if not settings or rows == self.rows or len(rows) < len(self.rows):
            return False
        self.rows, self.args.hard, self.args.turns = (
            rows,
            "--hard" in settings,
            int(settings.split()[3]),
        )
        return True

    def _log(self, failure: str, stdin: str = "", **options: object) -> str:
        puzzle = (
            {"date": self.date, "answers": self.words, "length": self.args.length}
            if self.date
            else {}
        )
        try:
            return self.sh("log", stdin=stdin, boards=self.boards, **puzzle, **options)
        except BadInput as error:
            self.sh.warn(f"{error}; this game is not {failure}")
            return ""
