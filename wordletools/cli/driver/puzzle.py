"""What is settled before the first guess: the lists, and the hidden words."""

import os
from types import SimpleNamespace

from wordletools.cli.driver.shell import Secret, Shell
from wordletools.errors import BadInput
from wordletools.formats.word import FINAL_FORMS, folded
from wordletools.terms import BOARD_SIGN, CORRECT, Word
from wordletools.wording import counted, quoted

USUAL_ANSWERS = "classic"
BUNDLED = ("classic", "likely", "all")


class Wish(SimpleNamespace):
    """The puzzle that the command line asks for. What it leaves open is None."""

    secret: str | None
    seed: str | None
    date: str | None  # as YYYY-MM-DD
    is_adversary: bool
    boards: int | None
    length: int | None
    answers: str | None
    guesses: str | None


class Puzzle:
    """A wish, made definite. The player's own lists are copied into the folder `scratch`."""

    def __init__(self, shell: Shell, wish: Wish, scratch: str) -> None:
        self._shell = shell
        self._scratch = scratch
        self.date = wish.date
        self.is_adversary = wish.is_adversary
        # Only random and daily games go on the record.
        self.is_recorded = wish.secret is None and wish.seed is None and not wish.is_adversary

        secrets = self._read_secrets(wish)
        self.boards = len(secrets) or wish.boards or 1
        length = len(secrets[0]) if secrets else wish.length
        self.own_answers = self._copy("answers", wish.answers, length)
        self.answers = self.own_answers or USUAL_ANSWERS
        picked = [] if secrets else self._pick(wish.seed, length)
        self.length = length or len(picked[0])
        self.own_guesses = self._copy("guesses", wish.guesses, self.length)

        for secret in secrets:
            if shell.run("check", self.lists, Secret(secret)):
                raise BadInput(f"the secret {quoted(secret)} is not a legal guess")
        self.hidden = [self.as_listed(Secret(secret)) for secret in secrets] or picked
        self.alphabet = None  # the letters of a list that is not the usual one
        if self.own_answers or self.own_guesses:
            self.alphabet = shell.run("check", {"alphabet": True, **self.lists})

    @property
    def lists(self) -> dict[str, object]:
        """The options that tell a command which words may be typed."""
        return {"answers": self.own_answers, "guesses": self.own_guesses, "length": self.length}

    @property
    def boards_option(self) -> int | None:
        """The value of --boards, which a game on one board leaves out."""
        return self.boards if self.boards > 1 else None

    def as_listed(self, word: Word) -> Word:
        """A legal word as its list spells it: λογοσ may be typed for λογος."""
        if set(folded(word)).isdisjoint(FINAL_FORMS.values()):
            return word
        all_correct = CORRECT * self.length
        for words in filter(None, [self.own_guesses, self.own_answers]):
            found = self._shell.run("filter", {"words": words}, word, all_correct).split()
            if found:
                return found[0]
        return word

    def _read_secrets(self, wish: Wish) -> list[Word]:
        if wish.secret is None:
            return []
        # Scoring the secret against itself checks it, and gives it as the commands spell it.
        guesses = map(Secret, wish.secret.split(BOARD_SIGN))
        rows = self._shell.run("score", {}, "--", Secret(wish.secret), *guesses).splitlines()
        if wish.boards not in (None, len(rows)):
            count = counted(len(rows), "word")
            raise BadInput(f"the secret has {count}, but --boards is {wish.boards}")
        return [row.split()[0] for row in rows]

    def _pick(self, seed: str | None, length: int | None) -> list[Word]:
        words = {"words": self.answers, "length": length, "boards": self.boards_option}
        picked = self._shell.run("pick", {**words, "seed": seed, "date": self.date})
        return picked.split(BOARD_SIGN)

    def _copy(self, option: str, name: str | None, length: int | None) -> str | None:
        """A clean copy of a list. Many commands will read it, and a pipe can be read only once."""
        if name is None or name in BUNDLED:
            return name
        if name == "-":
            raise BadInput(f"--{option} cannot be '-': stdin holds the guesses")
        path = os.path.join(self._scratch, option)
        with open(path, "w", encoding="utf-8") as file:
            file.write(self._shell.run("words", {"length": length}, "--", name))
        return path
