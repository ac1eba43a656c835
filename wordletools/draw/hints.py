"""Hints as sentences, for wordle-hint and the assistant.

A sentence could name a word that is left by accident: `words`, `first` and `board` are all answers.
So each has a second wording, and no two words of the two wordings are equally long. All the words
that are left have one length, so one of the wordings is always safe.
"""

import re
from collections.abc import Collection

from wordletools.formats.word import capitals, without_accents
from wordletools.game.game import Game
from wordletools.solver.coaching.hints import NOTABLE_REPEATS, REPEAT, TRAP, Nudge, Trait, nudge
from wordletools.solver.coaching.remainder import Left
from wordletools.terms import Word
from wordletools.wording import counted, listed

Wordings = list[str]  # of one sentence, the best first

LETTER_RUN = re.compile(r"[^\W\d]+")
VOWELS = "aeiou"
CONSONANTS = "bcdfghjklmnpqrstvwxz"  # y is neither


def count_hint(game: Game, left: Left) -> str:
    """Level 1: '4 words left.'"""
    sizes = {board: len(words) for board, words in left.items()}
    first, *others = sizes
    plain = f"{counted(sizes[first], 'word')} left"
    formal = counted(sizes[first], "possibility", "possibilities")
    if game.rules.boards > 1:
        plain += f" on board {first}"
        plain += "".join(f", {sizes[board]} on board {board}" for board in others)
        formal = "Possibilities: " + ", ".join(f"{sizes[board]} (#{board})" for board in sizes)
    return _safest([f"{plain}.", f"{formal}."], left)


def letters_hint(game: Game, left: Left) -> str:
    """Level 2: 'Try the letters O and U. Most of the words end in -ND.'"""
    board = min(left, key=lambda board: len(left[board]))
    words = left[board]
    found = nudge(game, board, words)
    sentences = [_about_letters(found)]
    if game.rules.boards > 1:
        sentences.insert(0, [f"Board {board}:", f"#{board}:"])
    if found.trait:
        sentences.append(_about_trait(found.trait, len(words), game.rules.length))
    return " ".join(_safest(wordings, left) for wordings in sentences)


def guess_hint(game: Game, left: Left, guess: Word) -> str:
    """Level 3: 'Try HORNY.' It names the boards that the guess may win, else all that are open."""
    if game.rules.boards == 1:
        return f"Try {capitals(guess)}."
    boards = [board for board, words in left.items() if guess in words] or list(left)
    noun = "board" if len(boards) == 1 else "boards"
    return f"Try {capitals(guess)} for {noun} {listed([str(board) for board in boards])}."


def _about_letters(found: Nudge) -> Wordings:
    letters = [capitals(letter) for letter in found.letters]
    if letters:
        noun = "letter" if len(letters) == 1 else "letters"
        return [f"Try the {noun} {listed(letters)}.", f"Consider {', '.join(letters)}."]
    if not found.withheld:
        return ["You have found every letter that you need.", "Rearrange."]
    bare = without_accents(found.withheld)
    if bare in VOWELS:
        return ["Just one new letter is needed: a vowel.", "Missing: A/E/I/O/U."]
    if bare in CONSONANTS:
        return ["Just one new letter is needed: a consonant.", "Incomplete."]
    return ["Try a letter that you have not used yet.", "Incomplete."]


def _about_trait(trait: Trait, total: int, length: int) -> Wordings:
    if trait.kind == TRAP:
        return [
            "The words differ in only one place, so test a few at once.",
            "Eliminate simultaneously.",
        ]
    if trait.kind == REPEAT:
        return _about_repeats(trait.words, total)
    letters = capitals(trait.letters)
    share = _share(trait.words, total)
    figures = f"({trait.words}/{total})"
    if trait.place == 0:
        return [f"{share} start with {letters}.", f"Beginning: {letters} {figures}."]
    if trait.place + len(letters) == length:
        return [f"{share} end in {letters}.", f"Finishing: {letters} {figures}."]
    place = trait.place + 1
    return [f"{share} have {letters} in place {place}.", f"Position {place}: {letters} {figures}."]


def _about_repeats(repeating: int, total: int) -> Wordings:
    figures = f"Repetitions: {repeating}/{total}."
    if repeating == 0:
        return ["No letter is repeated.", figures]
    if total == 1:
        return ["Watch for a repeated letter.", figures]
    if repeating < NOTABLE_REPEATS * total:
        return [f"{_share(total - repeating, total)} have no repeated letter.", figures]
    verb = "has" if repeating == 1 else "have"
    return [f"{_share(repeating, total)} {verb} a repeated letter.", figures]


def _share(some: int, total: int) -> str:
    if some < total:
        return f"{some} of the {total} words"
    if total == 2:
        return "Both words"
    return f"All {total} words"


def _safest(wordings: Wordings, left: Left) -> str:
    words = {word for board in left.values() for word in board}
    return min(wordings, key=lambda wording: _names_any(wording, words))


def _names_any(sentence: str, words: Collection[Word]) -> bool:
    """Whether one of the words is in the sentence, even as a plural."""
    said = LETTER_RUN.findall(sentence.lower())
    return any(each in words or each.removesuffix("s") in words for each in said)
