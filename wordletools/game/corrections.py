"""When no word fits the rows: the single tiles that were most likely mistyped."""

import re
from collections.abc import Iterator, Sequence

from wordletools.errors import DeadEnd
from wordletools.game.game import Game, fitting
from wordletools.game.rules import Rules
from wordletools.game.scoring import impossibility
from wordletools.terms import MARKS, Row, Word, by_board

MAX_SHOWN = 5
MAX_ROWS = 30  # each change is tried against all the rows, and no real game is longer

Correction = tuple[int, int, Row]  # a turn and a tile, both from 1, and the row as it is changed


def dead_end(game: Game) -> DeadEnd:
    """The error for a game in which no word fits some board."""
    number = next(number for number, words in game.candidates_by_board.items() if not words)
    which = f" board {number}" if game.rules.boards > 1 else ""
    found = _corrections(game.rules, by_board(game.rows)[number - 1])
    if not found:
        return DeadEnd(f"no word fits{which}, and no change to a single tile would make one fit")
    turn, tile, _ = found[0]
    error = DeadEnd(f"no word fits{which}; check tile {tile} of row {turn}")
    error.fixes = tuple(row for _, _, row in found)
    return error


def _corrections(rules: Rules, rows: Sequence[Row]) -> list[Correction]:
    """The changes after which a word fits, likeliest first.

    A guess that is no word is the first suspect. Then the change that leaves the likeliest answers
    wins, and a later row beats an earlier one.
    """
    if len(rows) > MAX_ROWS:
        return []
    answers = set(rules.answers)
    found = []
    for turn, old in enumerate(rows):
        for tile, new in _changes(old, rules.guesses):
            if impossibility(*new):
                continue
            words = fitting(rules, [*rows[:turn], new, *rows[turn + 1 :]])
            if words:
                is_same_guess = new[0] == old[0]
                odds = sum(rules.all_odds.get(word, 1) for word in words)
                doubt = is_same_guess, words[0] not in answers, -odds, -turn
                found.append((doubt, (turn + 1, tile + 1, new)))
    return [correction for _, correction in sorted(found)[:MAX_SHOWN]]


def _changes(row: Row, legal: Sequence[Word]) -> Iterator[tuple[int, Row]]:
    """The row with another mark on one tile, or, if its guess is no word, another letter."""
    guess, pattern = row
    legal_lines = "" if guess in legal else "\n".join(legal)
    for tile, old_mark in enumerate(pattern):
        for mark in MARKS:
            if mark != old_mark:
                yield tile, (guess, pattern[:tile] + mark + pattern[tile + 1 :])
        any_letter_here = f"(?m)^{guess[:tile]}.{guess[tile + 1 :]}$"
        for word in re.findall(any_letter_here, legal_lines):
            yield tile, (word, pattern)
