"""How sure we can be of the words that are left.

When someone else hid the word, the default list is only a belief. After slate, crony and madam it
may have just kappa left, while the answer is babka. A list that was named is certain.
"""

from collections.abc import Sequence

from wordletools.game.clues import words_that_fit
from wordletools.game.game import Game, leading
from wordletools.game.languages import offensive
from wordletools.game.rules import Rules
from wordletools.terms import Word, by_board


def rarer_words(game: Game, board: int = 1) -> list[Word]:
    """The legal words that fit a board and are no candidates, unless the list is certain."""
    rules = game.rules
    if "answers" in rules.given:
        return []
    legal = words_that_fit(rules.guesses, by_board(game.rows, rules.boards)[board - 1])
    return sorted(set(legal) - set(game.candidates_by_board[board]))


def polite(words: Sequence[Word], game: Game) -> list[Word]:
    """The words, less the offensive ones that are no answers."""
    rude = offensive(game.rules.lang)
    return [word for word in words if word not in rude or word in game.rules.answers]


def only_likely(rarer: int, where: str = "") -> str:
    """What to call the last candidate, in place of "the answer", while so many others fit."""
    others = "1 rarer one fits" if rarer == 1 else f"{rarer} rarer ones fit"
    return f"the only likely word{where}, but {others}"


def by_likelihood(rules: Rules, words: Sequence[Word], heading: str) -> list[str]:
    """Some words that come likeliest first, in a line for each kind.

    >>> by_likelihood(Rules(past=["pesky"]), ["jetty", "besom", "pesky"], "Left")
    ['Left: jetty', 'Less likely: besom', 'Used before: pesky']
    """
    likely = leading(rules, words)
    others = words[len(likely) :]
    kinds = {
        heading: likely,
        "Less likely": [word for word in others if word not in rules.past],
        "Used before": [word for word in others if word in rules.past],
    }
    return [f"{kind}: {' '.join(some)}" for kind, some in kinds.items() if some]
