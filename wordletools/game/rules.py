"""Rules: everything about a game that is settled before the first guess."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, partial
from types import MappingProxyType

from wordletools.errors import BadInput, check_number
from wordletools.formats.text import Source
from wordletools.formats.word import without_finals
from wordletools.game import lists
from wordletools.game.lists import BUNDLED, BUNDLED_LENGTHS, WordList
from wordletools.terms import (
    LONGEST,
    MAX_BOARDS,
    MAX_TURNS,
    MODES,
    NORMAL,
    SHORTEST,
    USUAL_LENGTH,
    Word,
    usual_turns,
)
from wordletools.value import Value
from wordletools.wording import counted

CLASSIC_ODDS = 4  # by default, against 1 for any other word of `likely`
FRESH_ODDS = 20  # against 1 for a word that was an answer before


class Rules(Value):
    """The lists, the mode, the turns and the boards of a game. Immutable, and checked when made.

    answers  what may be hidden. By default `likely`, with the words of `classic` four times as
             likely as the rest
    guesses  what may be typed besides. By default `all`; or, for answers that are not all in
             that list, just the answers
    odds     in place of `answers`: a map from each answer to a count or a probability
    past     answers that were used already. They stay possible, at a twentieth of their odds
    mode     "normal", "hard" or "strict"
    turns    by default five more than the boards
    """

    mode: str
    turns: int
    boards: int
    length: int
    past: frozenset[Word]
    notes: tuple[str, ...]  # what was doubtful in the files, such as a heading that was skipped

    # The arguments, as they were read. The solver tells a default from a choice by these.
    given_answers: Given
    given_guesses: Given
    given_odds: tuple[tuple[Word, float], ...]
    answers_name: str  # for messages
    guesses_name: str

    def __init__(  # noqa: PLR0913 - one argument for each rule
        self,
        answers: WordList | None = None,
        guesses: WordList | None = None,
        *,
        odds: GivenOdds | None = None,
        past: WordList = (),
        mode: str = NORMAL,
        turns: int | None = None,
        boards: int = 1,
        length: int | None = None,
    ) -> None:
        _check_settings(mode, turns, boards, length)
        if answers is not None and odds is not None:
            raise BadInput("give answers or odds, not both: the odds name the answers")
        reader = ListReader(length)
        given_odds = reader.read_odds(odds)
        given_answers = tuple(given_odds) or reader.read_answers(answers)
        given_guesses = reader.read_guesses(guesses)
        used = reader.read_past(past)
        self._set(
            mode=mode,
            turns=turns or usual_turns(boards),
            boards=boards,
            length=reader.length,
            past=used,
            notes=tuple(reader.notes),
            given_answers=given_answers,
            given_guesses=given_guesses,
            given_odds=tuple(given_odds.items()),
            answers_name=_first_name(odds, answers, "classic"),
            guesses_name=_first_name(guesses, odds, answers, "all"),
        )

    @property
    def answers(self) -> Words:
        """What the answer is taken to be among, until none of these fits the rows."""
        return self.pools[self.first_pool]

    @cached_property
    def targets(self) -> Words:
        """What a game or a simulation hides: the answers, but by default just `classic`."""
        return self._words(self.given_answers or "classic")

    @cached_property
    def guesses(self) -> Words:
        """Every word that may be typed."""
        if self.given_guesses is not None:
            return tuple(dict.fromkeys(self._words(self.given_guesses) + self.targets))
        if not isinstance(self.given_answers, tuple):
            return self._words("all")
        # Answers that are not all English words of five letters get no English guesses.
        if self.length == USUAL_LENGTH and set(self._words("all")).issuperset(self.targets):
            return self._words("all")
        return self.targets

    @cached_property
    def pools(self) -> tuple[Words, ...]:
        """The lists to look for the answer in, narrowest first. When one runs dry, try the next."""
        if self.given_answers is None:
            return tuple(map(self._words, BUNDLED))
        return self.targets, self.guesses

    @property
    def pool_names(self) -> tuple[str, ...]:
        """The pools, as messages name them."""
        if self.given_answers is None:
            return BUNDLED
        return self.answers_name, "the legal guesses"

    @property
    def first_pool(self) -> int:
        """The pool to start from. The default odds reach past `classic`, to `likely`."""
        if self.given_answers is None:
            return BUNDLED.index("likely")
        return 0

    @cached_property
    def odds(self) -> Mapping[Word, float]:
        """How likely each answer is against the others. A word that is missing counts 1."""
        odds: dict[Word, float] = dict(self.given_odds)
        if self.given_answers is None:
            odds = dict.fromkeys(self.targets, CLASSIC_ODDS)
        if self.past:
            fresh = [word for word in self.pools[-1] if word not in self.past]
            odds |= {word: FRESH_ODDS * odds.get(word, 1) for word in fresh}
        return MappingProxyType(odds)

    @property
    def has_own_odds(self) -> bool:
        """Whether `odds` or `past` was given."""
        return bool(self.given_odds or self.past)

    def likeliest_first(self, words: Iterable[Word]) -> list[Word]:
        """The words by their odds. Those of equal odds keep their order."""
        odds = self.odds
        if not odds:
            return list(words)
        return sorted(words, key=lambda word: -odds.get(word, 1))

    def spelling(self, word: Word) -> Word:
        """The word as the lists spell it, which may differ in a Greek or Hebrew final form."""
        if word.isascii():
            return word
        return self._spellings.get(without_finals(word), word)

    @cached_property
    def _spellings(self) -> dict[Word, Word]:
        return {without_finals(word): word for word in self.guesses}

    def _words(self, given: str | Words) -> Words:
        if isinstance(given, str):
            return _bundled(given, self.length)
        return given

    def _arguments(self) -> dict[str, object]:
        """What would make these rules again, less the defaults."""
        answers = None if self.given_odds else self.given_answers
        arguments: list[tuple[str, object, object]] = [  # each name, its value and its default
            ("answers", answers, None),
            ("guesses", self.given_guesses, None),
            ("odds", dict(self.given_odds), {}),
            ("past", sorted(self.past), []),
            ("mode", self.mode, NORMAL),
            ("turns", self.turns, usual_turns(self.boards)),
            ("boards", self.boards, 1),
            ("length", self.length, USUAL_LENGTH),
        ]
        return {name: value for name, value, default in arguments if value != default}

    def _identity(self) -> tuple[object, ...]:
        given = self.given_answers, self.given_guesses, self.given_odds, self.past
        return *given, self.mode, self.turns, self.boards, self.length

    def __reduce__(self) -> tuple[object, ...]:
        make = partial(Rules, **self._arguments())  # type: ignore[arg-type]
        from_files = {name: vars(self)[name] for name in ("notes", "answers_name", "guesses_name")}
        return make, (), from_files

    def __repr__(self) -> str:
        shown = []
        for name, value in self._arguments().items():
            if isinstance(value, tuple | list | dict):
                shown.append(f"{name}=<{counted(len(value), 'word')}>")
            else:
                shown.append(f"{name}={value!r}")
        return f"Rules({', '.join(shown)})"


def _check_settings(mode: str, turns: int | None, boards: int, length: int | None) -> None:
    if mode not in MODES:
        raise BadInput(f"the mode is one of {', '.join(MODES)}, not {mode!r}")
    check_number("boards", boards, 1, MAX_BOARDS)
    if turns is not None:
        check_number("turns", turns, 1, MAX_TURNS)
    if length is not None:
        check_number("length", length, SHORTEST, LONGEST)
    if boards > 1 and mode != NORMAL:
        raise BadInput(f"{mode} mode takes one board, not {boards}", f"leave out --{mode}")


def _first_name(*sources: WordList | None) -> str:
    """The name of the first list that was given."""
    return next(lists.name_of(source) for source in sources if source is not None)


@cache
def _bundled(name: str, length: int) -> Words:
    return tuple(lists.load(name, length))


# Reading the lists that Rules are made from, so that all have one length and one spelling.

Words = tuple[Word, ...]
Given = str | Words | None  # a list once it is read: a bundled name, its words, or the default
GivenOdds = Mapping[str, float] | str | os.PathLike[str] | Source


class ListReader:
    """Reads the odds or the answers first. They settle the length and the spelling for the rest."""

    def __init__(self, length: int | None) -> None:
        self.length = length
        self.notes: list[str] = []
        self._spellings: dict[Word, Word] = {}  # by a word without its final forms

    def read_odds(self, odds: GivenOdds | None) -> dict[Word, float]:
        """The answers with their numbers. Two spellings of one word get the sum."""
        if odds is None:
            return {}
        from wordletools.formats.odds import checked_odds, read_odds

        if isinstance(odds, str | os.PathLike):
            odds = Source(os.fspath(odds))
        if isinstance(odds, Source):
            found = read_odds(odds, self.length)
            self.notes += odds.notes
        else:
            found = checked_odds(odds, self.length)
        sums: dict[Word, float] = {}
        for word, number in zip(self._respelt(list(found)), found.values(), strict=True):
            sums[word] = sums.get(word, 0) + number
        return sums

    def read_answers(self, source: WordList | None) -> Given:
        if source is not None:
            return self._read(source)
        self._settle_bundled("classic", remedy="name a list with --answers")
        return None

    def read_guesses(self, source: WordList | None) -> Given:
        if source is None:
            return None
        return self._read(source)

    def read_past(self, source: WordList | None) -> frozenset[Word]:
        """A file must hold a word. From Python, no words at all just means no past."""
        if source is None:
            return frozenset()
        if isinstance(source, str | os.PathLike | Source):
            return frozenset(self._load(source))
        found = lists.load(source, self.length)
        return frozenset(self._respelt(found))

    def _read(self, source: WordList) -> str | Words:
        if lists.is_bundled(source):
            self._settle_bundled(str(source))
            return str(source)  # it is known to be sound, so it is read only when needed
        return self._load(source)

    def _settle_bundled(self, name: str, remedy: str = "") -> None:
        self.length = self.length or USUAL_LENGTH
        if self.length not in BUNDLED_LENGTHS:
            raise BadInput(lists.holds_no_word(name, self.length), remedy)

    def _load(self, source: WordList) -> Words:
        source = lists.as_source(source)
        found = lists.words(source, length=self.length)
        if isinstance(source, Source):
            self.notes += source.notes
        return tuple(dict.fromkeys(self._respelt(found)))

    def _respelt(self, found: list[Word]) -> list[Word]:
        """Each word as it was first spelt, with or without its final form."""
        if found:
            self.length = len(found[0])
        if "".join(found).isascii():
            return found
        return [self._spellings.setdefault(without_finals(word), word) for word in found]
