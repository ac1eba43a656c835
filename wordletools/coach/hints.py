"""Hints, in three levels: how many words are left, which letters to try, and a guess.

The first two give no word away. Even a sentence could name one by accident, since `words`, `first`
and `board` are all answers. So each has a second wording, which shares no length of word with the
first: if "words" is left, "6 words left" becomes "6 possibilities".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress

from wordletools.coach.belief import only_likely, rarer_words
from wordletools.errors import NoAnswer, check_number
from wordletools.formats.word import capitals, without_accents, without_finals
from wordletools.game import languages
from wordletools.game.clues import AT, COPIES, all_clues
from wordletools.game.game import Game, leading
from wordletools.game.scoring import by_reply
from wordletools.terms import NORMAL, Row, Word, by_board
from wordletools.wording import counted, listed

COUNT_LEVEL = 1
GUESS_LEVEL = 3

MOST_LETTERS = 3
WORDS_FOR_A_LETTER = 3  # one more letter is named for every so many words
NEAR_THE_END = 5  # words. Among so few, letters of any but the advised word would mislead
SMALLEST_TRAP = 3  # words. Two are best just guessed in turn
SHORTEST_WITH_PAIRS = 4  # of a shorter word, two letters are nearly all
VOWELS = "aeiou"
CONSONANTS = "bcdfghjklmnpqrstvwxz"  # y is neither

Left = Mapping[int, Sequence[Word]]  # the words that are left on each open board, from 1
Wordings = list[str]  # of one sentence, the best first


def hint(game: Game, level: int, best: Callable[[Game], Word]) -> str:
    """The hint of a level, for a game that some word fits. `best` gives the solver's guess."""
    check_number("level", level, COUNT_LEVEL, GUESS_LEVEL)
    left = game.candidates_by_board
    if game.is_won:
        return "The puzzle is solved already."
    if level == GUESS_LEVEL:
        words = game.candidates
        return _guess(game, left, words[0] if len(words) == 1 else best(game))
    if level == COUNT_LEVEL:
        sentences = [_count(game, left), *_doubts(game, left, "That is")]
    else:
        sentences = _nudge(game, left, best)
    return " ".join(_safest(wordings, left) for wordings in sentences)


def _doubts(game: Game, left: Left, lead: str) -> list[Wordings]:
    """A sentence for each board that has one word left, which need not be the answer."""
    sentences = []
    for board, words in left.items():
        rarer = len(words) == 1 and len(rarer_words(game, board))
        if rarer:
            where = f" of board {board}" if game.rules.boards > 1 else ""
            plain = f"{lead} {only_likely(rarer, where)}."
            sentences.append([plain, f"Improbable alternatives: {rarer}."])
    return sentences


def _count(game: Game, left: Left) -> Wordings:
    sizes = {board: len(words) for board, words in left.items()}
    first, *others = sizes
    plain = f"{counted(sizes[first], 'word')} left"
    formal = counted(sizes[first], "possibility", "possibilities")
    if game.rules.boards > 1:
        plain += f" on board {first}"
        plain += "".join(f", {sizes[board]} on board {board}" for board in others)
        formal = "Possibilities: " + ", ".join(f"{sizes[board]} (#{board})" for board in sizes)
    return [f"{plain}.", f"{formal}."]


def _guess(game: Game, left: Left, guess: Word) -> str:
    """'Try HORNY.' It names the boards that the guess may win, else all that are open."""
    winnable = {board: words for board, words in left.items() if guess in words}
    where = ""
    if game.rules.boards > 1:
        boards = [str(board) for board in winnable or left]
        where = f" for {'board' if len(boards) == 1 else 'boards'} {listed(boards)}"
    doubts = "".join(f" {plain}" for plain, _ in _doubts(game, winnable, "It is"))
    return f"Try {capitals(guess)}{where}.{doubts or _excuse(game, left, guess)}"


def _excuse(game: Game, left: Left, guess: Word) -> str:
    """Why a little known word is advised. Only the words of a bundled list can be judged so."""
    rules = game.rules
    levels = languages.obscurities(rules.lang, rules.length)
    if rules.guesses_name != "all" or guess in levels:
        return ""
    words = game.candidates
    if [guess] in left.values() or (guess in words and levels.keys().isdisjoint(words)):
        return " It is little known, but no better known word is left."
    split = f"splits the {len(words)} words into {counted(len(by_reply([guess], words)), 'group')}"
    if guess in words:
        return f" It is little known, but it may be the answer, and it {split}."
    return f" It is little known, but it {split}."


class Nudge:
    """What level 2 may tell of one board's words."""

    def __init__(self, game: Game, rows: Sequence[Row], words: Sequence[Word]) -> None:
        self._answers = game.rules.answers
        self._rows = rows
        self._leaders = list(map(without_finals, leading(game.rules, words)))
        self._odds = {without_finals(word): game.rules.all_odds.get(word, 1) for word in words}
        tried = set(without_finals("".join(guess for guess, _ in rows)))
        self._new = {word: set(word) - tried for word in self._odds}  # the letters that it lacks
        self._named: set[str] = set()
        self.words = list(self._odds)  # likeliest first
        # A test is a guess that is not meant to win, so it needs a turn to spare.
        self.may_test = game.rules.turns - len(game.rows) > len(game.candidates_by_board)
        self.may_probe = self.may_test and game.rules.mode == NORMAL

    def letters(self, advised: Word | None) -> Wordings:
        """New letters of the likeliest words, by their chance of being in the answer.

        If the next hint will advise one of those words, they are all of that one.
        """
        leaders = self._leaders
        if advised in leaders:
            leaders = [advised]
        elif not self.may_test:  # then the letters must all go into one guess
            leaders = leaders[:1]
        chances: dict[str, float] = defaultdict(float)
        for word, new in self._new.items():
            for letter in new:
                chances[letter] += self._odds[word]
        wanted = min(MOST_LETTERS, 1 + len(self.words) // WORDS_FOR_A_LETTER)
        letters: list[str] = []
        of_leaders = {letter for word in leaders for letter in self._new[word]}
        for letter in sorted(of_leaders, key=lambda letter: (-chances[letter], letter)):
            if len(letters) < wanted and self._may_name(letter):
                self._named.add(letter)
                letters.append(capitals(letter))
        if not letters:
            return _about_missing(list(self._new.values()))
        noun = "letter" if len(letters) == 1 else "letters"
        return [f"Try the {noun} {listed(letters)}.", f"Consider {', '.join(letters)}."]

    def trait(self) -> Wordings:
        """The most telling thing to watch for that the rows do not show already, if any."""
        words = self.words
        shown = [fact for fact, holds in all_clues(self._rows) if holds]
        open_places = [letters for letters in zip(*words, strict=True) if len(set(letters)) > 1]
        if len(words) >= SMALLEST_TRAP and len(open_places) == 1:
            advice = ", so test a few at once" if self.may_probe else ""
            formal = "Eliminate simultaneously." if self.may_probe else "Lookalikes."
            return [f"The words differ in only one place{advice}.", formal]
        shows_repeat = any(kind == COPIES and copies > 1 for kind, _, copies in shown)
        repeating = self._telling(lambda word: len(set(word)) < len(word))
        if repeating and not shows_repeat:
            return _about_repeats(repeating, len(words))
        if len(words) == 1:
            return []  # a letter in its place would begin to spell the word
        return self._run(greens={place for kind, _, place in shown if kind == AT})

    def _run(self, greens: set[int]) -> Wordings:
        """An ending or a start that most of the words share, else a letter in its place."""
        length = len(self.words[0])
        pairs = [slice(length - 2, length), slice(0, 2)] if length >= SHORTEST_WITH_PAIRS else []
        singles = [slice(place, place + 1) for place in range(length)]
        for spans in pairs, singles:
            runs = [self._run_at(span) for span in spans if greens.isdisjoint(range(length)[span])]
            count, letters, place = max(runs, key=lambda run: run[0], default=(0, "", 0))
            if count:
                return _about_run(letters, place, length, count, len(self.words))
        return []

    def _run_at(self, span: slice) -> tuple[int, str, int]:
        """How many words have the commonest letters of some places, if that may be told."""
        [(letters, _)] = Counter(word[span] for word in self.words).most_common(1)
        count = self._may_name(letters) and self._telling(lambda word: word[span] == letters)
        return count, letters, span.start

    def _telling(self, holds: Callable[[Word], bool]) -> int:
        """How many words a trait is true of, or 0 if it would tell nothing or mislead.

        It must be true of most of them, by their number and by their odds. And it must be news:
        most words of eight letters repeat one, so that is no hint there.
        """
        some = list(filter(holds, self.words))
        is_usual = 2 * len(some) > len(self.words)
        is_likely = 2 * sum(map(self._odds.__getitem__, some)) > sum(self._odds.values())
        if is_usual and is_likely and 2 * sum(map(holds, self._answers)) <= len(self._answers):
            return len(some)
        return 0

    def _may_name(self, letters: str) -> bool:
        """Whether no word is given away. After crane ccccw, naming K would spell out crank."""
        named = self._named | set(letters)
        return not any(new and new <= named for new in self._new.values())


def _nudge(game: Game, left: Left, best: Callable[[Game], Word]) -> list[Wordings]:
    """The sentences of level 2, about the board with the fewest words."""
    board = min(left, key=lambda board: len(left[board]))
    nudge = Nudge(game, by_board(game.rows, game.rules.boards)[board - 1], left[board])
    advised = None
    if 1 < len(game.candidates) <= NEAR_THE_END or not nudge.may_test:
        with suppress(NoAnswer):  # a proof may have no guess
            advised = without_finals(best(game))
    sentences = [nudge.letters(advised), nudge.trait()]
    sentences += _doubts(game, {board: left[board]}, "That is for")
    if game.rules.boards > 1:
        sentences.insert(0, [f"Board {board}:", f"#{board}:"])
    return [wordings for wordings in sentences if wordings]


def _about_missing(new: list[set[str]]) -> Wordings:
    """What can be said of each word's new letters when none may be named."""
    fewest, most = min(map(len, new)), max(map(len, new))
    if most == 0:
        return ["You have found every letter that you need.", "Rearrange."]
    if most > 1 or fewest == 0:
        amount = "one new letter is" if most == 1 else f"{most} new letters are"
        return [f"At most {amount} needed.", f"Undiscovered: 0-{most}."]
    bare = set(without_accents("".join(set().union(*new))))
    if bare <= set(VOWELS):
        return ["Just one new letter is needed: a vowel.", "Missing: A/E/I/O/U."]
    if bare <= set(CONSONANTS):
        return ["Just one new letter is needed: a consonant.", "Incomplete."]
    return ["Just one new letter is needed.", "Incomplete."]


def _about_repeats(repeating: int, total: int) -> Wordings:
    figures = f"Repetitions: {repeating}/{total}."
    if total == 1:
        return ["Watch for a repeated letter.", figures]
    return [f"{_so_many(repeating, total)} have a repeated letter.", figures]


def _about_run(run: str, place: int, length: int, count: int, total: int) -> Wordings:
    letters = capitals(run)
    subject = _so_many(count, total)
    figures = f"({count}/{total})"
    if place == 0:
        return [f"{subject} start with {letters}.", f"Beginning: {letters} {figures}."]
    if place + len(run) == length:
        return [f"{subject} end in {letters}.", f"Finishing: {letters} {figures}."]
    return [
        f"{subject} have {letters} in place {place + 1}.",
        f"Position {place + 1}: {letters} {figures}.",
    ]


def _so_many(some: int, total: int) -> str:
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
    said = re.findall(r"[^\W\d]+", sentence.lower())
    return any(each in words or each.removesuffix("s") in words for each in said)
