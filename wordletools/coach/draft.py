"""The player's side of the assistant: a game as it is typed in, slips and all."""

from collections.abc import Sequence

from wordletools.errors import BadInput, DeadEnd
from wordletools.formats.word import is_pattern, parse_word
from wordletools.game.corrections import dead_end
from wordletools.game.game import Game, fitting
from wordletools.game.modes import breaches, objection
from wordletools.terms import BOARD_SIGN, SHORTEST, Row, Word, by_board, is_solved
from wordletools.wording import quoted


class Draft:
    """The game so far, and every earlier state of it. A method that raises changes no row."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.legal = set(game.rules.guesses)
        self.pending: Word | None = None  # a guess whose pattern is still to come
        self._held: Row | None = None  # a row that left no word, until an earlier one is corrected
        self._states = [game.rows[:count] for count in range(len(game.rows) + 1)]

    def row_in(self, parts: list[str], suggestion: Word | None) -> list[str]:
        """The guess that the fields of a line stand for, and then any pattern that they give."""
        first = self.game.rules.spelling(parts[0])
        is_guess = first in self.legal
        is_alone = len(parts) == 1
        # A word such as cwm is spelt like a pattern. It is one only if it comes alone, when due.
        is_due = is_alone and self.pending is not None
        if is_pattern("".join(parts)) and (is_due or not is_guess):
            awaited = self.pending or suggestion
            if awaited:
                return [awaited, *parts]
            if is_alone:
                raise BadInput(f"{quoted(parts[0])} needs its guess before it")
        if is_alone and not is_guess:
            raise BadInput(
                f"{quoted(parts[0])} is neither a legal guess nor a pattern of c, m and w"
            )
        return [first, *parts[1:]]

    def take(self, parts: Sequence[str]) -> list[str]:
        """Add a row, or correct the row of a guess that was played already.

        Returns remarks on whatever is surprising. Raises DeadEnd if no word would fit.
        """
        rules = self.game.rules
        rows = self.game.rows
        guess = parse_word(rules.spelling(parts[0]), rules.length)
        played = [word for word, _ in rows]
        turn = played.index(guess) if guess in played else len(rows)
        is_new = turn == len(rows)
        game = Game(
            rules, [*rows[:turn], [guess, *self._patterns(parts[1:], turn)], *rows[turn + 1 :]]
        )
        if not _is_possible(game):
            if is_new:
                self._held = game.rows[-1]
                self.pending = guess
            if all(game.candidates_by_board.values()):
                raise DeadEnd("that win does not agree with the other rows")
            raise dead_end(game)
        remarks = self._remarks(game.rows[turn], turn)
        if self._held and not is_new:
            longer = Game(rules, [*game.rows, self._held])
            if _is_possible(longer):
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

    def _remarks(self, row: Row, turn: int) -> list[str]:
        guess, pattern = row
        rows = self.game.rows
        if turn < len(rows):
            _, before = rows[turn]
            change = "stays" if before == pattern else f"is changed from {before} to"
            return [f"{guess} was played already, so row {turn + 1} {change} {pattern}"]
        if guess not in self.legal:
            return [f"{guess} is not a legal guess here"]
        if self.game.rules.boards == 1:
            return breaches(guess, rows, self.game.rules.mode)
        return []


def _is_possible(game: Game) -> bool:
    """Whether some word fits each board, and no row follows the win."""
    for board in by_board(game.rows):
        winner, _ = board[-1]  # it need not be in any list
        fits = objection(winner, board) is None if is_solved(board) else fitting(game.rules, board)
        if not fits:
            return False
    return not is_solved(game.rows[:-1])
