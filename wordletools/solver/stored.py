"""The stored first guesses of advice, which take minutes to find, and the games that they suit."""

from itertools import takewhile

from wordletools.game import languages
from wordletools.game.lists import SOUGHT
from wordletools.game.rules import Rules
from wordletools.terms import USUAL_TURNS, Word


def stored_openers(rules: Rules) -> list[Word]:
    """The best first guesses, best first, if the language's file `openers` has these rules."""
    answers = rules.given.get("answers", "usual")
    guesses = rules.given.get("guesses", "known")
    is_bundled = isinstance(answers, str) and isinstance(guesses, str)
    if not is_bundled or rules.turns < USUAL_TURNS or rules.adversary:
        return []
    if not rules.past:
        return _line(rules, f"{answers} {guesses}")
    openers = _line(rules, f"{answers}+past {guesses}")
    return [word for word in openers if rules.boards == 1 and _is_real_past(rules, word)]


def safe_openers(rules: Rules) -> list[Word]:
    """The usual opener, where it is known to lose least: on any part of `likely`, at any odds."""
    if not rules.has_usual_guesses or rules.turns < USUAL_TURNS:
        return []
    likely = languages.shipped_text(rules.lang, SOUGHT, rules.length).split()
    return _line(rules, "usual known")[:1] if set(likely).issuperset(rules.answers) else []


def _line(rules: Rules, lists: str) -> list[Word]:
    stored = languages.shipped_table(rules.lang, "openers", rules.length)
    for boards in range(rules.boards, 0, -1):  # a line serves from its number of boards on
        if line := stored.get(f"{lists} {rules.mode} {boards}"):
            return line.split()
    return []


def _is_real_past(rules: Rules, opener: Word) -> bool:
    """Whether the past is that of some day of the real puzzle, for which the opener was chosen.

    Half of it or more must be the real answers from the first day on. The rest may be the player's
    later games, but not, say, all the words with an s: each letter of the opener must still be in
    a fair share of the fresh answers. In the real past the shares run from a quarter to a half.
    """
    from datetime import date  # advice without a past starts faster without these

    from wordletools.game.past import past

    real = set(takewhile(rules.past.__contains__, past(date.max)))
    fresh = [word for word in rules.answers if word not in rules.past]
    counts = [sum([letter in word for word in fresh]) for letter in opener]
    is_fair = len(fresh) / 6 < min(counts) and max(counts) < len(fresh) * 2 / 3
    return 2 * len(real) >= len(rules.past) and is_fair
