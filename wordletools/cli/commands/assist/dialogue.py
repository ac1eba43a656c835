"""The assistant's side of a conversation: what it says, and what it makes of each reply."""

import textwrap
from collections.abc import Sequence

from wordletools.cli import options, solving
from wordletools.cli.command import Arguments
from wordletools.cli.display.game import draw_boards
from wordletools.cli.display.keyboard import keyboard
from wordletools.cli.progress import LiveWorkers
from wordletools.cli.streams import draw
from wordletools.errors import BadInput
from wordletools.formats.rows import is_pattern
from wordletools.formats.word import folded, parse_word
from wordletools.game.boards import by_board, is_solved
from wordletools.game.clues import objection
from wordletools.game.transcript import Transcript
from wordletools.solver.player import Position, Solver
from wordletools.solver.strategies import SEARCH
from wordletools.terms import Row, Word
from wordletools.wording import counted, printable, quoted

FEW = 40  # words that are worth listing unasked
HELP = (
    "Type each guess and its colours, as in crane wmwcw (c green, m yellow, w grey), or the colours alone "
    "if you played the suggestion. -u undoes, -l lists the words, -r resets, -q quits."
)
ORDERS = {
    "undo": "-u",
    "list": "-l",
    "reset": "-r",
    "quit": "-q",
    "exit": "-q",
    "help": "?",
    "-h": "?",
    "--help": "?",
}


class Dialogue:
    """The game so far, and every earlier state of it for -u."""

    def __init__(
        self, solver: Solver, workers: LiveWorkers, rows: list[Row], args: Arguments
    ) -> None:
        self.solver, self.workers, self.args = solver, workers, args
        self.style = options.style(args)
        self.states = [rows[:count] for count in range(len(rows) + 1)]
        self.has_quit = False
        self.suggestion: Word | None = None
        self.pending: Word | None = None  # a guess whose pattern is still to come
        self.refused: Row | None = (
            None  # a row that left no word, to add once an earlier one is corrected
        )

    @property
    def rows(self) -> list[Row]:
        return self.states[-1]

    def say(self, text: str) -> None:
        draw(textwrap.wrap(printable(text), self.style.width - 1 or 1, break_on_hyphens=False))

    def advise(self) -> None:
        """Show the boards, what is left and what to play."""
        rows, self.suggestion = self.rows, None
        if rows:
            boards = by_board(rows)
            draw(["", *draw_boards(boards, len(rows[0][0]), len(rows), self.style)])
            draw(keyboard(boards, self.style) if self.args.keys and not is_solved(rows) else [])
        if is_solved(rows):
            answers = ", ".join(board[-1][0] for board in boards)
            self.say(f"Solved in {counted(len(rows), 'guess', 'guesses')}: {answers}.")
        elif found := self.locate(rows, "Type a row again to correct it, or -u to undo."):
            for sentence in solving.widenings(self.solver, found):
                self.say(f"Note: {sentence}.")
            for board, position in found.items():
                self.list_words(board, position, FEW if len(found) == 1 else FEW // 2)
            if len(rows) >= self.args.turns:
                self.say("The turns are used up, but we can play on.")
            self.suggest(list(found.values()))

    def locate(self, rows: list[Row], advice: str) -> dict[int, Position]:
        """Each unsolved board's position. At a dead end there is none, and the player is told why."""
        try:
            return solving.positions(self.solver, rows)
        except solving.DeadEnd as end:
            self.say(end.sentence[0].upper() + end.sentence[1:])
            draw(f"  {fix}" for fix in end.fixes)
            self.say(advice)
            return {}

    def list_words(self, board: int, position: Position, most: int) -> None:
        """The words left, likeliest first, with those apart that have under half the best odds."""
        words, odds = position.candidates, self.solver.setting.odds
        likeliest = [word for word in words if 2 * odds.get(word, 1) > odds.get(words[0], 1)]
        others, left = words[len(likeliest) :], f"{counted(len(words), 'word')} left"
        left = f"Board {board}: {left}" if self.args.boards > 1 else left
        if len(words) > most:
            self.say(
                f"{left}{f', {len(others)} of them less likely' if others else ''}; -l lists them."
            )
            return
        self.say(f"{left}: {' '.join(likeliest)}")
        if others:
            self.say(f"Less likely: {' '.join(others)}")

    def list_all(self) -> None:
        """Also the legal words outside the odds, since a real puzzle may stray there."""
        setting, boards = self.solver.setting, by_board(self.rows, self.args.boards)
        for board, position in self.locate(self.rows, "").items():
            self.list_words(board, position, len(position.candidates))
            widest = self.solver.position(boards[board - 1], len(setting.sources) - 1) or position
            listed = {*position.candidates, *setting.avoided}
            rare = [word for word in widest.candidates if word not in listed]
            if self.args.answers is self.args.odds is None and 0 < len(rare) <= FEW:
                self.say(f"Legal, but unlikely: {' '.join(rare)}")

    def suggest(self, found: list[Position]) -> None:
        with self.workers:
            ranking = solving.advice(self.solver, found, self.args)
        if not ranking:
            self.say(
                f"Alas, {solving.no_sure_win(self.args.turns)}. This is the best that search finds."
            )
            ranking = self.solver.rank(found[0], self.args.count, self.args.scores, SEARCH)
        self.suggestion, possible = (
            ranking[0][0],
            {word for position in found for word in position.candidates},
        )
        shown = {
            word: f"{word} ({score:.4f})" if self.args.scores else word for word, score in ranking
        }
        best = shown.pop(self.suggestion)
        if self.suggestion not in possible:
            self.say(f"Play {best}, which only narrows the field.")
        else:
            self.say(f"Play {best}, which may be the answer.")
        if shown:
            others = ", ".join(
                f"{text}*" if word in possible else text for word, text in shown.items()
            )
            self.say(
                f"Runners-up: {others}"
                + ("." if possible.isdisjoint(shown) else " (* may be the answer).")
            )

    def hear(self, parts: list[str]) -> None:
        """Act on a line. Raises BadInput, with nothing changed, if it makes no sense."""
        first = folded(parts[0])
        is_guess = first in self.solver.setting.guesses
        awaited = self.pending or self.suggestion
        if first in ORDERS and len(parts) == 1 and not is_guess:
            self.obey(ORDERS[first])
        elif first == "?" or (first.startswith("-") and not is_pattern("".join(parts))):
            self.obey(" ".join(parts).lower())
        elif awaited and is_pattern("".join(parts)) and not self.starts_with_guess(parts, is_guess):
            self.take([awaited, self.joined(awaited, parts) or "".join(parts)])
        elif len(parts) > 1:
            self.take([parts[0], joined] if (joined := self.joined(first, parts[1:])) else parts)
        elif is_guess:
            self.pending = first
        else:
            raise BadInput(
                f"{quoted(parts[0])} is neither a legal guess nor a pattern of c, m and w; ? gives help"
            )

    def joined(self, guess: str, parts: list[str]) -> str:
        """A row's patterns, if these are one for each of several boards, or for each that is still open."""
        typed, boards = "/".join(parts).split("/"), self.args.boards
        if boards == 1 or min(map(len, typed)) < 2:
            return ""
        before = self.rows[: self.turn_of(guess)]
        is_open = [
            len(typed) == boards or not is_solved(board) for board in by_board(before, boards)
        ]
        return (
            "/".join(typed.pop(0) if each else "" for each in is_open)
            if len(typed) == sum(is_open)
            else ""
        )

    def turn_of(self, guess: str) -> int:
        """Where its row goes, from 0: where it was played already, else after the last."""
        return next((turn for turn, row in enumerate(self.rows) if row[0] == guess), len(self.rows))

    def starts_with_guess(self, parts: list[str], is_guess: bool) -> bool:
        """Settles a word that is spelt like a pattern, such as cwm."""
        return is_guess and (len(parts) > 1 or not self.pending)

    def obey(self, order: str) -> None:
        if order == "-q":
            self.has_quit = True
        elif order == "-l":
            self.list_all()
        elif order == "-u" and self.pending and not self.refused:
            self.pending = None
        elif order == "-u":
            if len(self.states) == 1:
                raise BadInput("there is nothing to undo")
            self.states.pop()
            self.pending = self.refused = None
            self.advise()
        elif order == "-r":
            self.enter([])
        elif order == "?":
            self.say(HELP)
        else:
            raise BadInput(f"{quoted(order)} is none of -u, -l, -r and -q")

    def take(self, parts: Sequence[str]) -> None:
        """Add a row, or correct the row of a guess that was played already."""
        guess = parse_word(parts[0], self.solver.alphabet.length)
        turn = self.turn_of(guess)
        is_new = turn == len(self.rows)
        rows = self.transcript([*self.rows[:turn], parts, *self.rows[turn + 1 :]])
        if not self.is_possible(rows):
            advice = "That row is held back. Type it again, or retype an earlier row; -u drops the one before it too."
            if self.locate(rows, advice):
                self.say(f"That win does not agree with the other rows. {advice}")
            if is_new:
                self.refused, self.pending = rows[-1], guess
            return
        if guess not in self.solver.setting.guesses:
            self.say(f"Note: {guess} is not a legal guess here. If it is a typo, -u takes it back.")
        elif is_new and self.args.hard and objection(guess, self.rows, hard=True):
            self.say(f"Note: {guess} breaks hard mode. If it is a typo, -u takes it back.")
        if (
            self.refused
            and not is_new
            and self.is_possible(longer := self.transcript([*rows, self.refused]))
        ):
            rows = longer
        self.enter(rows)

    def transcript(self, rows: Sequence[Sequence[str]]) -> list[Row]:
        """The rows, checked."""
        return Transcript(rows, self.solver.alphabet.length, self.args.boards)

    def is_possible(self, rows: list[Row]) -> bool:
        """Whether some word fits each board. A winning word need not be in any list."""
        return not is_solved(rows[:-1]) and all(
            not objection(board[-1][0], board) if is_solved(board) else self.solver.position(board)
            for board in by_board(rows)
        )

    def enter(self, rows: list[Row]) -> None:
        self.states.append(rows)
        self.pending = self.refused = None
        self.advise()
