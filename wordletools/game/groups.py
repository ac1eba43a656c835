"""How a guess splits the words. Those that give it the same reply are a *group*."""

from collections.abc import Iterable, Sequence

from wordletools.formats.word import OPENING_SIGN, parse_opening
from wordletools.game import lists
from wordletools.game.lists import WordList
from wordletools.game.scoring import reply
from wordletools.terms import Pattern, Word


def groups(guess: str, words: WordList) -> dict[str, list[Word]]:
    """The words, under the pattern that each gives the guess: largest group first, then by pattern.

    Several guesses are joined as in "parse+clint", and so are their patterns.
    """
    guesses = parse_opening(guess)
    candidates = lists.candidates(words, length=len(guesses[0]))
    found = by_reply(guesses, candidates)
    patterns = sorted(found, key=lambda pattern: (-len(found[pattern]), pattern))
    return {pattern: found[pattern] for pattern in patterns}


def by_reply(guesses: Sequence[Word], words: Iterable[Word]) -> dict[Pattern, list[Word]]:
    """The words, under the replies that each gives to one guess or to several."""
    found: dict[Pattern, list[Word]] = {}
    for word in words:
        replies = OPENING_SIGN.join([reply(guess, word) for guess in guesses])
        found.setdefault(replies, []).append(word)
    return found
