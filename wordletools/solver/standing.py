"""Where a game stands: the position of each board that is still open, or why there is none."""

from typing import NamedTuple

from wordletools.errors import NoAnswer
from wordletools.game.game import Game
from wordletools.solver.setting import Position, Setting
from wordletools.terms import Row, by_board, is_solved


class Standing(NamedTuple):
    positions: dict[
        int, Position
    ]  # by the board, from 1. If all are won, the one that was won last
    notes: list[str]  # a sentence for each list that ran dry


class DeadEnd(NoAnswer):
    """No word fits some board. `fixes` are the likeliest corrections of a single row."""

    fixes: tuple[Row, ...] = ()


def standing(setting: Setting, game: Game) -> Standing:
    """Raises DeadEnd if no word fits an open board."""
    boards = dict(enumerate(by_board(game.rows, game.rules.boards), 1))
    numbers = [number for number, rows in boards.items() if not is_solved(rows)]
    if not numbers:
        numbers = [max(boards, key=lambda number: len(boards[number]))]
    names = game.rules.pool_names
    positions = {}
    notes = []
    for number in numbers:
        which = f" board {number}" if len(boards) > 1 else ""
        position = setting.position(boards[number])
        if position is None:
            raise _dead_end(setting, boards[number], which)
        positions[number] = position
        for pool in range(setting.first_pool, position.pool):
            notes.append(f"no word in {names[pool]} fits{which}; widening to {names[pool + 1]}")
    return Standing(positions, notes)


def _dead_end(setting: Setting, rows: list[Row], which: str) -> DeadEnd:
    from wordletools.solver.coaching.corrections import corrections

    found = corrections(setting, rows)
    if not found:
        return DeadEnd(f"no word fits{which}, and no change to a single tile would make one fit")
    error = DeadEnd(f"no word fits{which}; check tile {found[0].tile} of row {found[0].turn}")
    error.fixes = tuple(correction.row for correction in found)
    return error
