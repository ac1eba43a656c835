"""The best first guesses of `search`, which take minutes to find.

wordle-method(7) has the commands that derive them.
"""

from wordletools.game.rules import Rules
from wordletools.terms import HARD, NORMAL, STRICT, USUAL_LENGTH, USUAL_TURNS, Word

# By the answers, the guesses and the mode. None is the default: the usual odds, or known words.
OPENERS = {
    (None, None, NORMAL): "crane trace crate slate least leant stale stare",
    (None, None, HARD): "least stale tales roast slate leant reals tears",
    (None, None, STRICT): "least leant slate stale roast aisle tales reals",
    (None, "all", NORMAL): "tarse salet reast slate carle trace crane carne",
    (None, "all", HARD): "least palet slart setal toile roast tinea alose",
    ("classic", "all", NORMAL): "tarse salet reast slate trace crate crane carle",
    ("classic", "all", HARD): "salet least reast crate trape slane prate crane",
}


def stored_openers(rules: Rules) -> list[Word]:
    """Those for these rules, best first. Most rules have none."""
    if rules.length != USUAL_LENGTH or rules.turns < USUAL_TURNS:
        return []
    answers = rules.given_answers
    guesses = rules.given_guesses
    if isinstance(answers, tuple) or isinstance(guesses, tuple):
        return []
    if answers is not None:
        guesses = guesses or "all"
    return OPENERS.get((answers, guesses, rules.mode), "").split()
