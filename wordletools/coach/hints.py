"""What a hint may tell of the words that are left, without giving any of them away."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordletools.coach.review import Left
from wordletools.formats.word import capitals, without_accents, without_finals
from wordletools.game.clues import AT, COPIES, all_clues
from wordletools.game.game import Game
from wordletools.terms import NORMAL, Row, Word, by_board
from wordletools.wording import counted, listed

COUNT_LEVEL = 1  # how many words are left
LETTERS_LEVEL = 2  # which letters to try, and what to watch for
GUESS_LEVEL = 3  # the solver's guess

MOST_LETTERS = 3
WORDS_FOR_A_LETTER = 3  # one more letter is named for every so many words
SMALLEST_TRAP = 3  # words. Two are best just guessed in turn
SHORTEST_WITH_PAIRS = 4  # of a shorter word, two letters are nearly all
NOTABLE_REPEATS = 0.4  # of the words. About a third of all English ones repeat a letter

# The kinds of trait.
TRAP = "trap"  # the words differ in one place only, as fight, light and night do
REPEAT = "repeat"  # some letter comes twice
RUN = "run"  # certain letters stand at a certain place


class Trait(NamedTuple):
    """A pattern to watch for, and how many of the words have it. That may be none."""

    kind: str
    words: int
    letters: str = ""  # of a RUN
    place: int = 0  # of a RUN's first letter, from 0


class Nudge(NamedTuple):
    """The hint of level 2, for one board."""

    letters: list[str]  # not played yet, the likeliest first
    withheld: str  # an unplayed letter that is not to be named, for it would complete the word
    trait: Trait | None


def nudge(game: Game, board: int, words: Sequence[Word]) -> Nudge:
    """What to tell of the words that are left on a board, which counts from 1."""
    rows = by_board(game.rows, game.rules.boards)[board - 1]
    spellings = [without_finals(word) for word in words]
    weights = [game.rules.odds.get(word, 1) for word in words]
    untried = _untried_letters(rows, spellings, weights)
    trait = _trait(rows, spellings, game.rules.mode)
    if len(words) == 1 and len(untried) == 1:
        return Nudge([], untried[0], trait)
    letters = untried[: min(MOST_LETTERS, 1 + len(words) // WORDS_FOR_A_LETTER)]
    while any(_spells(letters, word) for word in spellings):
        letters.pop()
    return Nudge(letters, "", trait)


def _spells(letters: list[str], word: Word) -> bool:
    """As E, A and T spell tea."""
    return len(word) <= len(letters) and Counter(word) <= Counter(letters)


def _untried_letters(rows: list[Row], words: list[Word], weights: list[float]) -> list[str]:
    """The words' letters that no guess has had, by their chance of being in the answer."""
    tried = {letter for guess, _ in rows for letter in without_finals(guess)}
    chances: dict[str, float] = {}
    for word, weight in zip(words, weights, strict=True):
        for letter in set(word) - tried:
            chances[letter] = chances.get(letter, 0) + weight
    return sorted(chances, key=lambda letter: (-chances[letter], letter))


def _trait(rows: list[Row], words: list[Word], mode: str) -> Trait | None:
    """The most telling pattern that the rows do not show already."""
    shown = [fact for fact, holds in all_clues(rows) if holds]
    greens = {place for kind, _, place in shown if kind == AT}
    shows_repeat = any(kind == COPIES and copies > 1 for kind, _, copies in shown)
    repeats = Trait(REPEAT, sum(len(set(word)) < len(word) for word in words))
    if mode == NORMAL and _is_trap(words):  # the other modes allow no way round it
        return Trait(TRAP, len(words))
    if not shows_repeat and repeats.words >= NOTABLE_REPEATS * len(words):
        return repeats
    run = _usual_run(words, greens)
    if run or shows_repeat:
        return run
    return repeats


def _is_trap(words: list[Word]) -> bool:
    open_places = [letters for letters in zip(*words, strict=True) if len(set(letters)) > 1]
    return len(words) >= SMALLEST_TRAP and len(open_places) == 1


def _usual_run(words: list[Word], greens: set[int]) -> Trait | None:
    """An ending or a start that most of the words share, else a letter in its place."""
    if len(words) == 1:
        return None  # it would begin to spell the word
    length = len(words[0])
    singles = [range(place, place + 1) for place in range(length)]
    pairs = [range(length - 2, length), range(2)] if length >= SHORTEST_WITH_PAIRS else []
    for spans in pairs, singles:
        runs = [_commonest_run(words, span) for span in spans if greens.isdisjoint(span)]
        usual = [run for run in runs if 2 * run.words > len(words)]
        if usual:
            return max(usual, key=lambda run: run.words)
    return None


def _commonest_run(words: list[Word], span: range) -> Trait:
    counts = Counter(word[span.start : span.stop] for word in words)
    [(letters, count)] = counts.most_common(1)
    return Trait(RUN, count, letters, span.start)


# Hints as sentences, for wordle-hint and the assistant.
#
# A sentence could name a word that is left by accident: `words`, `first` and `board` are all answers.
# So each has a second wording, and no two words of the two wordings are equally long. All the words
# that are left have one length, so one of the wordings is always safe.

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
