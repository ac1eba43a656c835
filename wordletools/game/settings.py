"""Settings: what a transcript says of its game besides the rows, and the comment that says it.

# 2024-03-20 --turns 6 --hard --nyt
"""

from __future__ import annotations

import re
from collections import namedtuple

from wordletools.errors import BadInput
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import HIDDEN
from wordletools.terms import (
    HARD,
    LONGEST,
    MAX_BOARDS,
    MAX_TURNS,
    NORMAL,
    STRICT,
    USUAL_LENGTH,
    usual_turns,
)
from wordletools.wording import quoted

# The comment has them in this order, each spelt as an option.
FLAGS = ("nyt", "daily", "adversary")
VALUES = ("answers", "lang", "secret", "length", "boards", "hints", "score")

UNSAID = {"lang": ENGLISH, "length": USUAL_LENGTH, "boards": 1}  # a comment leaves these out
MOST = {  # of each setting that is a number
    "turns": MAX_TURNS,
    "length": LONGEST,
    "boards": MAX_BOARDS,
    "hints": 3 * MAX_TURNS,  # a turn has three hints
}
COMMENT = r"# (?:(?P<date>\d{4}-\d\d-\d\d) )?(?P<options>--[a-z].*)"
OPTION = r"--([a-z]+)(?: ([\w/][\w/-]*))?"


# Not a dataclass: importing that would slow every turn of a game.
_Fields = namedtuple(
    "_Fields",
    "date turns mode nyt daily adversary answers lang secret length boards hints score",
    defaults=[None, None, None, None, None, None, None, None, None, None, None, None, None],
)


class Settings(_Fields):
    """Each is None where nothing is said. `str()` gives the comment.

    >>> print(Settings(turns=6, mode="hard", lang="es"))
    # --turns 6 --hard --lang es
    """

    __slots__ = ()
    date: str | None  # YYYY-MM-DD: of the puzzle, or else of the recording
    turns: int | None
    mode: str | None
    nyt: bool | None  # it is the New York Times's puzzle of the date
    daily: bool | None  # it is our own puzzle of the date
    adversary: bool | None
    answers: str | None  # a bundled list's name, or for a file a hash of its words: bc8c96e33308
    lang: str | None
    secret: str | None  # the answer, or those of several boards: abbey/round
    length: int | None
    boards: int | None
    hints: int | None  # how many were taken
    score: str | None  # the result of a game whose rows are not known: 4, or X for a loss

    @property
    def is_of_a_day(self) -> bool:
        """Whether it is some day's puzzle: ours, or the New York Times's."""
        return bool(self.daily or self.nyt)

    def over(self, others: Settings) -> Settings:
        """These settings, and the others where these say nothing.

        >>> print(Settings(turns=4).over(Settings(turns=6, mode="hard")))
        # --turns 4 --hard
        """
        pairs = zip(self, others, strict=True)
        return Settings(*(mine or theirs or None for mine, theirs in pairs))

    def __str__(self) -> str:
        parts = ["#", self.date, "--turns", self.turns or usual_turns(self.boards or 1)]
        if self.mode in (HARD, STRICT):
            parts.append(f"--{self.mode}")
        parts += [f"--{name}" for name in FLAGS if getattr(self, name)]
        for name in VALUES:
            value = getattr(self, name)
            if value and value != UNSAID.get(name):
                parts += [f"--{name}", value]
        return " ".join(map(str, filter(None, parts)))


NO_SETTINGS = Settings()


def parse_comment(line: str) -> Settings:
    """The settings on a line. One that is no comment of settings says nothing."""
    comment = re.fullmatch(COMMENT, line.rstrip())
    if not comment:
        return NO_SETTINGS
    found: dict[str, object] = {"date": comment["date"], "mode": NORMAL, "lang": ENGLISH}
    for name, value in re.findall(OPTION, comment["options"]):
        if name in (HARD, STRICT):
            found["mode"] = name
        elif name in FLAGS:
            found[name] = True
        elif name in MOST:
            found[name] = _number(name, value)
        elif name in VALUES:
            found[name] = value
    if "adversary" in found:
        found.setdefault("answers", HIDDEN)
    return Settings(**found)


def _number(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text) or int(text) > MOST[name]:
        raise BadInput(f"the comment gives {quoted(text)} for the {name}")
    return int(text)
