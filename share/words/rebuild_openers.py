"""Find the best first guesses of a language, by playing every game with this clone's solver.

usage: rebuild_openers.py CODE...

The most informative words are played in each mode, against `classic` and against the default list
at its odds. Those that lose the fewest games, and then take the fewest guesses, are stored. A
language takes a few minutes. English tries more words and has more lines, so it takes an hour.
"""

import sys
from collections import Counter
from datetime import date
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent.parent))
from wordletools import Game, Rules, Solver, past, rank  # noqa: E402
from wordletools.game.languages import ENGLISH, known_words  # noqa: E402
from wordletools.terms import HARD, MODES, NORMAL, USUAL_LENGTH  # noqa: E402

HEADING = """\
# The best first guesses of the strategy `search`, best first. rebuild_openers.py derives them.
# A line serves for its number of boards, and for more until another line does.
# answers guesses mode boards: openers
"""
ANSWERS = {"classic": "classic", "usual": None}  # by their names in the file

# The days whose pasts choose the opener of the real puzzle. No answer after 2025 has a say.
DAYS = [date(2022, 1, 1), date(2024, 1, 1), date(2026, 1, 1)]

# On many boards, the project Ballpark-Figures/wordle found tamed and filet. This compares them with
# their runners-up: wordle-sim --boards 16 tamed brute flirt filet
MANY_BOARDS = {12: ["tamed", "brute", "flirt", "filet"], 24: ["filet", "diner", "brute", "flirt"]}

Lines = dict[str, list[str]]


class Contest(NamedTuple):
    """How the lines of one language, length and list of guesses are found."""

    lang: str
    length: int = USUAL_LENGTH
    guesses: str | None = None  # or else the known words
    modes: tuple[str, ...] = MODES
    tried: int = 20
    finalists: int = 6  # that go on from the first round of hard mode, whose games take longer
    stored: int = 4


def best_first(openers: list[str], all_rules: list[Rules]) -> list[str]:
    """The openers, sorted by the games that they lose and then by the guesses that they take."""
    losses: Counter[str] = Counter()
    means = dict.fromkeys(openers, 0.0)
    for rules in all_rules:
        for opener, tree in zip(openers, Solver().compare(Game(rules), openers), strict=True):
            assert tree, "search plays on regardless"
            losses[opener] += tree.losses
            means[opener] += tree.weighted_mean
    return sorted(openers, key=lambda opener: (losses[opener], means[opener]))


def most_informative(contest: Contest) -> list[str]:
    """The guesses that tell most about a word of `likely`."""
    known = set(known_words(contest.lang, contest.length))
    ranked = rank("likely", by="entropy", guesses="all", length=contest.length, lang=contest.lang)
    return [word for word, _ in ranked if contest.guesses or word in known][: contest.tried]


def winners(contest: Contest) -> Lines:
    """A line for each mode and each list of answers."""
    lines = {}
    openers = most_informative(contest)
    for mode in contest.modes:
        for name, answers in ANSWERS.items():
            rules = Rules(
                answers, contest.guesses, mode=mode, length=contest.length, lang=contest.lang
            )
            openers = best_first(openers, [rules])
            lines[f"{name} {contest.guesses or 'known'} {mode} 1"] = openers[: contest.stored]
            if mode != NORMAL:
                openers = openers[: contest.finalists]
    return lines


def for_the_past(usual: Lines) -> Lines:
    """For each mode, that one of the usual openers which does best with the real puzzle's past."""
    lines = {}
    for mode in MODES:
        days = [Rules(past=past(day), mode=mode) for day in DAYS]
        best, *_ = best_first(usual[f"usual known {mode} 1"], days)
        lines[f"usual+past known {mode} 1"] = [best]
    return lines


def english() -> Lines:
    """Five letters have lines for obscure guesses, for the real puzzle and for many boards too."""
    lines = winners(Contest(ENGLISH, tried=40, finalists=40, stored=8))
    lines |= for_the_past(lines)
    lines |= winners(
        Contest(ENGLISH, guesses="all", modes=(NORMAL, HARD), tried=200, finalists=200, stored=8)
    )
    for guesses in "known", "all":
        for boards, openers in MANY_BOARDS.items():
            lines[f"classic {guesses} normal {boards}"] = openers
    return lines


def write(path: Path, lines: Lines) -> None:
    text = "".join(f"{kind}: {' '.join(openers)}\n" for kind, openers in sorted(lines.items()))
    path.write_text(HEADING + text, "utf-8")
    print(f"{path.relative_to(HERE)}: written")


def rebuild_openers(code: str) -> None:
    """Write the file `openers` of a language whose lists are in place."""
    if code == ENGLISH:
        write(HERE / code / "openers", english())
        write(HERE / code / "openers-4", winners(Contest(code, length=4, tried=30, finalists=30)))
    else:
        write(HERE / code / "openers", winners(Contest(code)))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        rebuild_openers(argument)
