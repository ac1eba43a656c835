"""Reading the lists that Rules are made from, so that all have one length and one spelling."""

import os
from collections.abc import Mapping

from wordletools.errors import BadInput
from wordletools.formats.source import Source
from wordletools.formats.word import without_finals
from wordletools.game import lists
from wordletools.game.lists import BUNDLED_LENGTHS, WordList
from wordletools.terms import USUAL_LENGTH, Word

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
        self._settle_bundled("classic", remedy="answers")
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
