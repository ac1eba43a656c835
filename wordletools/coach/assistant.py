"""Draft: a game as a player types it in to the assistant, with slips, corrections and undoing."""

from collections.abc import Sequence
from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.word import parse_word
from wordletools.game.clues import breaches, objection
from wordletools.game.game import Game
from wordletools.solver.player import Setting
from wordletools.solver.solver import Solver
from wordletools.solver.standing import DeadEnd, standing
from wordletools.terms import BOARD_SIGN, SHORTEST, Row, Word, by_board, is_solved


class Draft:
    """The game so far, and every earlier state of it. A method that raises changes no row."""

    def __init__(self, setting: Setting, game: Game) -> None:
        self.setting = setting
        self.pending: Word | None = None  # a guess whose pattern is still to come
        self._held: Row | None = None  # a row that left no word, until an earlier one is corrected
        counts = range(len(game.rows) + 1)
        self._states = [game.rows[:count] for count in counts]
        self.game = game

    def take(self, parts: Sequence[str]) -> list[str]:
        """Add a row, or correct the row of a guess that was played already.

        Returns a remark if the guess is against the rules. Raises DeadEnd if no word would fit.
        """
        rules = self.game.rules
        rows = self.game.rows
        guess = rules.spelling(parse_word(parts[0], rules.length))
        turn = self._turn_of(guess)
        is_new = turn == len(rows)
        row = [guess, *self._patterns(parts[1:], turn)]
        game = Game(rules, [*rows[:turn], row, *rows[turn + 1 :]])
        if not self._is_possible(game):
            if is_new:
                self._held = game.rows[-1]
                self.pending = guess
            standing(self.setting, game)  # this says which tile to check, if it can
            raise DeadEnd("that win does not agree with the other rows")
        remarks = self._remarks(guess, rows[:turn], is_new)
        if self._held and not is_new:
            longer = Game(rules, [*game.rows, self._held])
            if self._is_possible(longer):
                game = longer
        self._states.append(game.rows)
        self._settle()
        return remarks

    def undo(self) -> bool:
        """Take back a lone guess, or else the last change. Returns whether the rows changed."""
        if self.pending and not self._held:
            self.pending = None
            return False
        if len(self._states) == 1:
            raise BadInput("there is nothing to undo")
        self._states.pop()
        self._settle()
        return True

    def reset(self) -> None:
        """Start again. This too can be undone."""
        self._states.append(())
        self._settle()

    def _settle(self) -> None:
        self.game = Game(self.game.rules, self._states[-1])
        self.pending = None
        self._held = None

    def _turn_of(self, guess: Word) -> int:
        """Where its row goes, from 0: where it was played already, else after the last."""
        played = [word for word, _ in self.game.rows]
        if guess in played:
            return played.index(guess)
        return len(played)

    def _patterns(self, pieces: Sequence[str], turn: int) -> Sequence[str]:
        """The patterns as a transcript has them. One may type just those of the open boards."""
        count = self.game.rules.boards
        typed = BOARD_SIGN.join(pieces).split(BOARD_SIGN)
        if count == 1 or min(map(len, typed)) < SHORTEST:
            return pieces  # there are gaps for the won boards already, or the tiles stand apart
        if len(typed) == count:
            return [BOARD_SIGN.join(typed)]
        boards = by_board(self.game.rows[:turn], count)
        open_boards = [number for number, board in enumerate(boards) if not is_solved(board)]
        if len(typed) != len(open_boards):
            return pieces
        by_number = dict(zip(open_boards, typed, strict=True))
        return [BOARD_SIGN.join(by_number.get(number, "") for number in range(count))]

    def _is_possible(self, game: Game) -> bool:
        return not is_solved(game.rows[:-1]) and all(map(self._has_answer, by_board(game.rows)))

    def _has_answer(self, board: list[Row]) -> bool:
        if is_solved(board):
            winner, _ = board[-1]  # it need not be in any list
            return objection(winner, board) is None
        return self.setting.position(board) is not None

    def _remarks(self, guess: Word, earlier: Sequence[Row], is_new: bool) -> list[str]:
        rules = self.game.rules
        if guess not in self.setting.legal:
            return [f"{guess} is not a legal guess here"]
        if is_new and rules.boards == 1:
            return breaches(guess, earlier, rules.mode)
        return []


# The guesses that the assistant offers.

ENDGAME = 2  # with no more words left, any other guess only wastes a chance to win


class Offer(NamedTuple):
    words: list[Word]  # best first, and never none
    scores: dict[Word, float]  # empty, unless they were asked for
    is_second_best: bool  # the strategy found no sure win, so these come from `search`


def offer(solver: Solver, game: Game, count: int, with_scores: bool) -> Offer:
    """Up to `count` guesses. Of one or two last words, just those."""
    setting = solver.player(game).setting
    position, *other_boards = standing(setting, game).positions.values()
    is_endgame = not other_boards and len(position.candidates) <= ENDGAME
    if is_endgame:
        count = min(count, len(position.candidates))

    words, scores, _ = solver.advise(game, count, with_scores)
    is_second_best = not words
    if is_second_best:
        choices = solver.player(game).by_search(position, count)
        words = [word for word, _ in choices]
        scores = [score for _, score in choices]
    scored = dict(zip(words, scores, strict=True)) if with_scores else {}

    if is_endgame:
        advised = [word for word in words if word in position.candidates]
        others = [word for word in position.candidates if word not in advised]
        words = [*advised, *others][:count]
    return Offer(words, scored, is_second_best)
