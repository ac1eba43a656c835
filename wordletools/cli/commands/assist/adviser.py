"""The assistant's side of the conversation: the board, the words left, and a guess or a hint.

Hints and drawings are imported where they are used, so that the first advice comes quickly.
"""

from typing import NamedTuple

from wordletools.cli.commands.assist import sentences
from wordletools.cli.solving import ProgressLine
from wordletools.cli.streams import draw
from wordletools.coach.assistant import Offer, offer
from wordletools.coach.review import remainder, unlikely_words, words_left
from wordletools.draw.style import Style
from wordletools.game.game import Game
from wordletools.game.transcript import format_row
from wordletools.solver.solver import Solver, no_sure_win
from wordletools.solver.standing import DeadEnd, Standing, standing
from wordletools.terms import Word, by_board
from wordletools.wording import counted, paragraph

LISTED = 40  # words that are worth listing unasked
LISTED_OF_SEVERAL = 20  # and of each board, while several are open


class Manner(NamedTuple):
    """How much the player wants to be told."""

    gives_hints: bool  # in place of the words and the guesses
    suggestions: int
    with_scores: bool
    with_keyboard: bool


class Adviser:
    def __init__(self, solver: Solver, line: ProgressLine, manner: Manner, style: Style) -> None:
        self.manner = manner
        self.suggestion: Word | None = None  # the guess that was named for the present rows
        self._solver = solver
        self._line = line
        self._style = style
        self._has_told_letters = False

    def say(self, *texts: str) -> None:
        for text in texts:
            draw(paragraph(text, self._style.width - 1))

    def advise(self, game: Game) -> None:
        """Show the boards, what is left and what to play."""
        self.suggestion = None
        self._has_told_letters = False
        self._draw(game)
        found = self._locate(game)
        if found is None:
            return
        self.say(*(f"Note: {note}." for note in found.notes))
        if self.manner.gives_hints:
            from wordletools.draw import hints

            self.say(hints.count_hint(game, words_left(found)))
        else:
            self._list(game, found, LISTED if len(found.positions) == 1 else LISTED_OF_SEVERAL)
        if game.is_over:
            self.say("The turns are used up, but we can play on.")
        if not self.manner.gives_hints:
            guesses = self._offer(game, self.manner.suggestions, self.manner.with_scores)
            self.say(*sentences.about_guesses(guesses, words_left(found), game.rules.boards))

    def hint_further(self, game: Game) -> None:
        """Give the next level of hint, or the last one again."""
        from wordletools.draw import hints

        found = self._locate(game)
        if found is None:
            return
        left = words_left(found)
        if not self._has_told_letters:
            self._has_told_letters = True
            self.say(hints.letters_hint(game, left))
        else:
            [guess] = self._offer(game, count=1, with_scores=False).words
            self.say(hints.guess_hint(game, left, guess))

    def list_all(self, game: Game) -> None:
        """Also a few legal words outside the usual answers, since a real puzzle may stray there."""
        found = self._locate(game)
        if found is None:
            return
        setting = self._solver.player(game).setting
        boards = by_board(game.rows, game.rules.boards)
        for board, position in found.positions.items():
            left = remainder(setting, position)
            self.say(*sentences.about_words(left, len(left.words), _label(game, board)))
            unlikely = unlikely_words(setting, boards[board - 1])
            if game.rules.given_answers is None and 0 < len(unlikely) <= LISTED:
                self.say(f"Legal, but unlikely: {' '.join(unlikely)}")

    def conclude(self, game: Game) -> None:
        """Show the boards of a game that has ended, and how it went."""
        self._draw(game)
        guesses = counted(len(game.rows), "guess", "guesses")
        if not game.is_won:
            self.say(f"Not solved in {guesses}.")
            return
        winners = [guess for *_, (guess, _) in by_board(game.rows)]
        self.say(f"Solved in {guesses}: {', '.join(winners)}.")

    def explain_dead_end(self, end: DeadEnd, advice: str) -> None:
        reason = str(end)
        sentence = reason[0].upper() + reason[1:] + "."
        if end.fixes:
            sentence += " Corrections, likeliest first:"
        self.say(sentence)
        draw(f"  {format_row(row)}" for row in end.fixes)
        self.say(advice)

    def _draw(self, game: Game) -> None:
        if not game.rows:
            return
        from wordletools.draw.board import draw_boards
        from wordletools.draw.keyboard import keyboard

        boards = by_board(game.rows)
        draw(["", *draw_boards(boards, game.rules.length, len(game.rows), self._style)])
        if self.manner.with_keyboard and not game.is_won:
            draw(keyboard(boards, self._style))

    def _locate(self, game: Game) -> Standing | None:
        """Where the game stands. At a dead end the player is told why, and there is nothing."""
        try:
            return standing(self._solver.player(game).setting, game)
        except DeadEnd as end:
            self.explain_dead_end(end, "Type a row again to correct it, or -u to undo.")
            return None

    def _list(self, game: Game, found: Standing, most: int) -> None:
        setting = self._solver.player(game).setting
        for board, position in found.positions.items():
            left = remainder(setting, position)
            self.say(*sentences.about_words(left, most, _label(game, board)))

    def _offer(self, game: Game, count: int, with_scores: bool) -> Offer:
        with self._line:
            guesses = offer(self._solver, game, count, with_scores)
        if guesses.is_second_best:
            self.say(f"Alas, {no_sure_win(game.rules)}. This is the best that search finds.")
        self.suggestion = guesses.words[0]
        return guesses


def _label(game: Game, board: int) -> str:
    if game.rules.boards == 1:
        return ""
    return f"Board {board}: "
