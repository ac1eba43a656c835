"""Rules: everything about a game that is settled before the first guess, its one list above all.

What hard and strict mode ask of a guess is in modes.py.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache, cached_property, partial
from itertools import filterfalse
from types import MappingProxyType

from wordletools.errors import BadInput, check_number
from wordletools.formats.text import Source
from wordletools.formats.word import as_typed, spelt, without_finals
from wordletools.game import lists
from wordletools.game.languages import ENGLISH, known_words, language, shipped_text
from wordletools.game.lists import HIDDEN, SOUGHT, WordList
from wordletools.terms import (
    LONGEST,
    MAX_BOARDS,
    MAX_TURNS,
    MODES,
    NORMAL,
    SHORTEST,
    USUAL_LENGTH,
    Value,
    Word,
    usual_turns,
)
from wordletools.wording import counted

CLASSIC_ODDS = 4  # by default, against 1 for a word that is not in `classic`
FRESH_ODDS = 20  # against 1 for a word that was an answer before

Words = tuple[Word, ...]
GivenOdds = Mapping[str, float] | str | os.PathLike[str] | Source


class Rules(Value):
    """The lists, the mode, the turns and the boards of a game. Immutable, and checked when made.

    answers    what may be hidden. By default `likely`, with the words of `classic` four times as
               likely as the rest
    guesses    what may be typed besides. By default `all`; or, for answers that are not all in
               that list, just the answers
    odds       in place of `answers`: a map from each answer to a count or a probability
    past       answers that were used already. They stay possible, at a twentieth of their odds
    mode       "normal", "hard" or "strict"
    turns      by default five more than the boards
    lang       whose bundled lists are meant, such as "es"
    adversary  no word is hidden, and each reply keeps the most answers, by default of `classic`

    >>> len(Rules("classic", mode="hard").answers)
    2315
    """

    mode: str
    turns: int
    boards: int
    length: int
    lang: str
    adversary: bool
    past: frozenset[Word]
    notes: tuple[str, ...]  # what was doubtful in the files

    # The lists that were named, each as a bundled name or as its words.
    given: Mapping[str, str | Words]
    _names: dict[str, str]  # what messages call them
    _odds: tuple[float, ...]  # of the given answers, if they have any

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
        lang: str | None = None,
        adversary: bool = False,
    ) -> None:
        _check_settings(mode, turns, boards, length)
        _check_answers(answers, odds)
        if adversary and answers is None:
            answers = HIDDEN
        reader = _ListReader(length, language(lang).code)
        own_odds = {} if odds is None else reader.odds(odds)
        given = {
            "answers": tuple(own_odds) or reader.answers(answers),
            "guesses": None if guesses is None else reader.words(guesses),
        }
        used = reader.past(past)
        sources = {"answers": answers if odds is None else odds, "guesses": guesses}
        self._set(
            mode=mode,
            turns=turns or usual_turns(boards),
            boards=boards,
            length=reader.length,
            lang=reader.lang,
            adversary=bool(adversary),
            past=used,
            notes=tuple(reader.notes),
            given={name: words for name, words in given.items() if words},
            _names={
                name: lists.name_of(each) for name, each in sources.items() if each is not None
            },
            _odds=tuple(own_odds.values()),
        )
        _check_adversary(self)

    @cached_property
    def answers(self) -> Words:
        """What the answer is taken to be among, until none of these fits the rows."""
        return self._words(self.given.get("answers", SOUGHT))

    @cached_property
    def guesses(self) -> Words:
        """Every word that may be typed."""
        if self.has_usual_guesses:
            return self._words("all")
        return tuple(dict.fromkeys(self._words(self.given.get("guesses", ())) + self.answers))

    @cached_property
    def has_usual_guesses(self) -> bool:
        """Whether the guesses are `all` by default. A Spanish list gets no English guesses."""
        if "guesses" in self.given:
            return False
        if not isinstance(self.given.get("answers"), tuple):
            return True
        return self.length == USUAL_LENGTH and set(self._words("all")).issuperset(self.answers)

    @cached_property
    def odds(self) -> Mapping[Word, float]:
        """How likely each answer is against the others."""
        return MappingProxyType({word: self.all_odds.get(word, 1) for word in self.answers})

    @cached_property
    def all_odds(self) -> Mapping[Word, float]:
        """The odds of any legal word, since a list may widen. A word that is missing counts 1."""
        odds: dict[Word, float] = {}
        if self._odds:
            odds = dict(zip(self.answers, self._odds, strict=True))
        elif self.given.get("answers", SOUGHT) in (HIDDEN, SOUGHT):
            favoured = () if "answers" in self.given else self._words(HIDDEN)
            # These count only once the list has widened, and then against the obscure words.
            known = filterfalse(set(self.answers).__contains__, known_words(self.lang, self.length))
            odds = dict.fromkeys([*favoured, *known], CLASSIC_ODDS)
        if self.past:
            fresh = [word for word in self.guesses if word not in self.past]
            odds |= {word: FRESH_ODDS * odds.get(word, 1) for word in fresh}
        return MappingProxyType(odds)

    @property
    def has_own_odds(self) -> bool:
        """Whether `odds` or `past` was given."""
        return bool(self._odds or self.past)

    @property
    def is_english(self) -> bool:
        """Whether the words are English ones. A list of one's own may be in any language."""
        is_bundled = not isinstance(self.given.get("answers"), tuple)
        return self.lang == ENGLISH and (is_bundled or self.has_usual_guesses)

    @property
    def answers_name(self) -> str:
        """What messages call the answers."""
        return self._names.get("answers", SOUGHT)

    @property
    def guesses_name(self) -> str:
        """What messages call the guesses."""
        return "all" if self.has_usual_guesses else self._names.get("guesses", self.answers_name)

    def spelling(self, word: str) -> Word:
        """A word as the lists spell it, whatever its case, its accents or its final form.

        >>> Rules(["λόγος"]).spelling("ΛΌΓΟΣ"), Rules().spelling(" Crane")
        ('λόγος', 'crane')
        """
        word = spelt(as_typed(word).strip())
        if word.isascii():
            return word
        word = language(self.lang).in_tiles(word)
        return self._spellings.get(without_finals(word), word)

    @cached_property
    def _spellings(self) -> dict[Word, Word]:
        return {without_finals(word): word for word in self.guesses}

    def _words(self, given: str | Words) -> Words:
        if isinstance(given, str):
            return _bundled(given, self.length, self.lang)
        return given

    def _arguments(self) -> dict[str, object]:
        """What would make these rules again, less the defaults."""
        arguments: list[tuple[str, object, object]] = [  # each name, its value and its default
            ("answers", None if self._odds else self.given.get("answers"), None),
            ("guesses", self.given.get("guesses"), None),
            ("odds", dict(zip(self.given.get("answers", ()), self._odds, strict=False)), {}),
            ("past", sorted(self.past), []),
            ("mode", self.mode, NORMAL),
            ("turns", self.turns, usual_turns(self.boards)),
            ("boards", self.boards, 1),
            ("length", self.length, USUAL_LENGTH),
            ("lang", self.lang, ENGLISH),
            ("adversary", self.adversary, False),
        ]
        return {name: value for name, value, default in arguments if value != default}

    def _identity(self) -> tuple[object, ...]:
        words = tuple(self.given.items()), self._odds, self.past, self.length, self.lang
        return *words, self.mode, self.turns, self.boards, self.adversary

    def __reduce__(self) -> tuple[object, ...]:
        make = partial(Rules, **self._arguments())  # type: ignore[arg-type]
        return make, (), {"notes": self.notes, "_names": self._names}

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


def _check_answers(answers: WordList | None, odds: GivenOdds | None) -> None:
    if answers is not None and odds is not None:
        raise BadInput("give answers or odds, not both: the odds name the answers")
    if isinstance(answers, Mapping):
        raise BadInput("a map gives each answer a number, so pass it as odds=, not as the answers")


def _check_adversary(rules: Rules) -> None:
    if rules.adversary and rules.boards > 1:
        fault = f"the adversary takes one board, not {rules.boards}"
        raise BadInput(fault, "leave out --adversary")
    if rules.adversary and rules.has_own_odds:
        fault = "the adversary chooses no word, so it takes no odds and no past answers"
        raise BadInput(fault, "leave out --adversary")


@cache
def _bundled(name: str, length: int, lang: str) -> Words:
    return tuple(lists.load(name, length, lang))


class _ListReader:
    """Reads the odds or the answers first. They settle the length and the spelling for the rest."""

    def __init__(self, length: int | None, lang: str) -> None:
        self.length = length
        self.lang = lang
        self.notes: list[str] = []
        self._spellings: dict[Word, Word] = {}  # by a word without its final forms

    def odds(self, odds: GivenOdds) -> dict[Word, float]:
        """The answers with their numbers. Two spellings of one word get the sum."""
        from wordletools.formats.odds import checked_odds, read_odds

        in_tiles = language(self.lang).in_tiles
        if isinstance(odds, str | os.PathLike):
            odds = Source(os.fspath(odds))
        if isinstance(odds, Source):
            found = read_odds(odds, self.length, in_tiles)
            self.notes += odds.notes
        else:
            found = checked_odds(odds, self.length, in_tiles)
        self.length = len(next(iter(found)))
        sums: dict[Word, float] = {}
        for word, number in zip(self._respelt(list(found)), found.values(), strict=True):
            sums[word] = sums.get(word, 0) + number
        return sums

    def answers(self, source: WordList | None) -> str | Words | None:
        """The answers that were named, or None for the default."""
        if source is not None:
            return self.words(source)
        self._settle_bundled(SOUGHT)
        return None

    def words(self, source: WordList) -> str | Words:
        """The words of a list. A bundled one stays a name, to be read only when it is needed."""
        if lists.is_bundled(source):
            self._settle_bundled(str(source))
            return str(source)
        return self._load(source)

    def past(self, source: WordList | None) -> frozenset[Word]:
        """A file must hold a word. From Python, no words at all just means no past."""
        if isinstance(source, str | os.PathLike | Source):
            return frozenset(self._load(source))
        found = lists.load(() if source is None else source, self.length, self.lang)
        return frozenset(self._respelt(found))

    def _settle_bundled(self, name: str) -> None:
        self.length = self.length or USUAL_LENGTH
        if not shipped_text(self.lang, HIDDEN, self.length):
            raise BadInput(
                lists.holds_no_word(name, self.length, self.lang), "name a list with --answers"
            )

    def _load(self, source: WordList) -> Words:
        source = lists.as_source(source)
        found = lists.words(source, length=self.length, lang=self.lang)
        self.length = len(found[0])
        if isinstance(source, Source):
            self.notes += source.notes
        return tuple(dict.fromkeys(self._respelt(found)))

    def _respelt(self, found: list[Word]) -> list[Word]:
        """Each word in tiles, and as it was first spelt: with or without its final form."""
        text = " ".join(found)
        if text.isascii():
            return found
        in_tiles = language(self.lang).in_tiles(text).split()
        return [self._spellings.setdefault(without_finals(word), word) for word in in_tiles]
