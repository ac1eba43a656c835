"""The colours that a guess gets, and the *groups* of words that give it the same ones.

Every faster way to score is tested against `reply`.
"""

from collections.abc import Sequence

from wordletools.formats.word import (
    OPENING_SIGN,
    as_typed,
    parse_answers,
    parse_opening,
    parse_word,
    spelt,
    without_finals,
)
from wordletools.game import lists
from wordletools.game.languages import language
from wordletools.game.lists import WordList
from wordletools.terms import BOARD_SIGN, CORRECT, MISPLACED, WRONG, Pattern, Word


def score(guess: str, answer: str) -> Pattern:
    """The pattern that a guess gets: c for correct, m for misplaced and w for wrong.

    An answer such as "abbey/round" is several boards.

    >>> score("speed", "abide")
    'wwmwm'
    """
    answers = parse_answers(answer)
    word = parse_word(as_typed(guess), length=len(answers[0]))
    return reply_of_boards(word, answers)


def reply(guess: Word, answer: Word) -> Pattern:
    """Greens first, then yellows from the left while the answer has a spare copy."""
    tiles = list(zip(without_finals(guess), without_finals(answer), strict=True))
    spare = [hidden for tried, hidden in tiles if tried != hidden]
    pattern = ""
    for tried, hidden in tiles:
        if tried == hidden:
            pattern += CORRECT
        elif tried in spare:
            spare.remove(tried)
            pattern += MISPLACED
        else:
            pattern += WRONG
    return pattern


def reply_of_boards(guess: Word, answers: Sequence[Word]) -> Pattern:
    """The pattern of a row, with an answer on each board."""
    return BOARD_SIGN.join([reply(guess, answer) for answer in answers])


def impossibility(guess: Word, pattern: Pattern) -> str | None:
    """Why no string of letters could give this pattern, or None if one could."""
    tiles = zip(guess, pattern, strict=True)
    not_green = [(letter, mark) for letter, mark in tiles if mark != CORRECT]
    for letter in dict.fromkeys(guess):
        marks = "".join(mark for other, mark in not_green if other == letter)
        if WRONG + MISPLACED in marks:
            return f"yellows go from left to right, so a grey {letter} cannot precede a yellow one"
        other_places = len(not_green) - len(marks)
        if marks.count(MISPLACED) > other_places:
            return f"a yellow {letter} has no other place to go"
    return None


def groups(guess: str, words: WordList, *, lang: str | None = None) -> dict[str, list[Word]]:
    """The words, under the pattern that each gives the guess: largest group first, then by pattern.

    Several guesses are joined as in "parse+clint", and so are their patterns.

    >>> groups("belch", ["batch", "catch", "hatch"])
    {'wwwcc': ['catch', 'hatch'], 'cwwcc': ['batch']}
    """
    guesses = opening_in_tiles(guess, lang)
    candidates = lists.candidates(words, len(guesses[0]), lang)
    found = by_reply(guesses, candidates)
    patterns = sorted(found, key=lambda pattern: (-len(found[pattern]), pattern))
    return {pattern: found[pattern] for pattern in patterns}


def opening_in_tiles(text: str, lang: str | None) -> list[Word]:
    """The guesses of a text such as "parse+clint", as the language's tiles have them."""
    letters = spelt(as_typed(text))
    return parse_opening(language(lang).in_tiles(letters))


def by_reply(guesses: Sequence[Word], words: Sequence[Word]) -> dict[Pattern, list[Word]]:
    """The words, under the replies that each gives to one guess or to several.

    Only the guesses' own letters bear on a reply. With the others blanked, many words have one
    shape, which is scored once: to crane, both round and ruing are r..n.
    """
    text = without_finals(" ".join(words))
    unasked = set(text) - set(without_finals(" ".join(guesses) + " "))
    shapes = text.translate(dict.fromkeys(map(ord, unasked), ".")).split()
    replies = {
        shape: OPENING_SIGN.join([reply(guess, shape) for guess in guesses])
        for shape in set(shapes)
    }
    found: dict[Pattern, list[Word]] = {}
    for word, shape in zip(words, shapes, strict=True):
        found.setdefault(replies[shape], []).append(word)
    return found
