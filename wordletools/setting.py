"""From the names of lists and rules to a solver's setting: which lists are in play, and which openers are known."""

from wordletools.engine.solver import Setting
from wordletools.engine.strategies import SEARCH, Strategy
from wordletools.formats.text import label
from wordletools.rules import USUAL_TURNS
from wordletools.storage import lists

# The best first guesses of `search`, which take minutes to find. wordle(7) has the command that derives them.
OPENERS = ("tarse", "salet", "reast", "slate", "trace")
HARD_OPENERS = ("salet", "least", "reast", "crate", "trape")


def load_setting(
    answers: str | None, guesses: str | None, length: int | None, strategy: Strategy, hard: bool, turns: int
) -> Setting:
    """A list that is None is left to its default."""
    name = "classic" if answers is None else answers
    hidden = lists.answers(answers, length)
    legal = lists.legal_guesses(hidden, guesses)
    if strategy.compares:
        lists.comparable(hidden, name)
        lists.comparable(legal, guesses or name)
    wider = [("the legal guesses", legal)]
    if answers is None:
        wider = [("likely", lists.load("likely")), ("all", legal if guesses is None else lists.load("all"))]
    is_usual = strategy is SEARCH and name == "classic" and guesses in (None, "all") and turns >= USUAL_TURNS
    known = (HARD_OPENERS if hard else OPENERS) if is_usual else ()
    return Setting([(label(name), hidden), *wider], legal, strategy, hard, turns, known)
