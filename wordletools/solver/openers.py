"""An opener as it is typed, such as crane, parse+clint or crane+, held to the rules of a game."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from wordletools.engine.facts import Alphabet, Facts, bits
from wordletools.errors import BadInput
from wordletools.formats.word import OPENING_SIGN, parse_opening
from wordletools.game.clues import objection
from wordletools.game.game import Game
from wordletools.game.rows import format_row
from wordletools.game.scoring import reply
from wordletools.solver.chooser import Chooser
from wordletools.terms import NORMAL, Word
from wordletools.wording import quoted


class Opener(NamedTuple):
    """Words that are played in order, whatever the replies short of a win."""

    words: tuple[Word, ...]
    wants_next: bool  # it ends in +, so the best next word is to be added
    required: Facts  # of that word, by all the replies that there may be


def checked_opener(text: str, game: Game, chooser: Chooser, hidden: set[Word]) -> Opener:
    """The opener of a text, if it can be played next whichever of these words is hidden."""
    rules = game.rules
    text = rules.spelling(text)
    fixed = text.removesuffix(OPENING_SIGN)
    words = tuple(map(rules.spelling, parse_opening(fixed or text)))
    played = [guess for guess, _ in game.rows]
    for turn, word in enumerate(words):
        if word not in chooser.legal:
            raise BadInput(f"the opener {quoted(word)} is not a legal guess")
        if word in played:
            raise BadInput(f"the opener {quoted(word)} was played already")
        played.append(word)
        if rules.mode != NORMAL:
            _check_mode(word, game, words[:turn], hidden)
    if fixed == text:
        return Opener(words, False, 0)

    required = _required(played, hidden, chooser.alphabet) if rules.mode != NORMAL else 0
    allowed = map(chooser.probes.words.__getitem__, bits(chooser.probes.matching(required)))
    if all(word in played for word in allowed):
        raise BadInput(f"in {rules.mode} mode, no one word can follow every reply to {fixed}")
    return Opener(words, True, required)


def _required(played: Sequence[Word], hidden: set[Word], alphabet: Alphabet) -> Facts:
    required = 0
    for word, answer in product(played, hidden.difference(played)):
        required |= alphabet.required_after(alphabet[word], alphabet[answer])
    return required


def _check_mode(word: Word, game: Game, earlier: Sequence[Word], hidden: set[Word]) -> None:
    mode = game.rules.mode
    answers = hidden.difference(earlier)
    possible_rows = {(guess, reply(guess, answer)) for guess, answer in product(earlier, answers)}
    broken = objection(word, [*game.rows, *sorted(possible_rows)], mode)
    if broken:
        row, demand = broken
        raise BadInput(f"{mode} mode forbids {word} after {format_row(row)}: {demand}")
