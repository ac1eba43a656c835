"""A recorded game as a Game again. The record has its rows, but only a mark of its list."""

from collections.abc import Sequence

from wordletools.game.game import Game
from wordletools.game.rules import Rules
from wordletools.record.entry import Entry
from wordletools.record.puzzles import NYT, bundled_series, series_of


def length_of(entry: Entry) -> int:
    """The length of the words of an entry that has rows."""
    guess, _ = entry.rows[0]
    return len(guess)


def played_with(entries: Sequence[Entry], rules: Rules) -> Entry | None:
    """The entry that was played with these answers, else one that any answers may judge."""
    entries = [entry for entry in entries if length_of(entry) == rules.length]
    series = series_of(rules.targets)
    own = [entry for entry in entries if entry.puzzle.name == series]
    usual = [entry for entry in entries if _is_usual(entry, rules)]
    return next(iter(own + usual), None)


def replay(entry: Entry, lists: Rules, mode: str, turns: int) -> Game:
    """The entry's rows, under the lists of some rules."""
    odds = dict(lists.given_odds) or None
    answers = None if odds else lists.given_answers
    rules = Rules(
        answers,
        lists.given_guesses,
        odds=odds,
        past=lists.past,
        mode=mode,
        turns=turns,
        length=lists.length,
    )
    return Game(rules, entry.rows)


def _is_usual(entry: Entry, rules: Rules) -> bool:
    """Whether nothing shows that the game had a list of its own."""
    puzzle = entry.puzzle
    if puzzle.is_daily:
        return puzzle.name in (NYT, bundled_series("classic", rules.length))
    if rules.given_answers is not None or rules.given_guesses is not None:
        return True  # any other game has no mark, so the lists that were named are trusted
    return all(guess in rules.guesses for guess, _ in entry.rows)
