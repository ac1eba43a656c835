"""The assistant's side of a conversation: what it says, and what it makes of each reply."""

import textwrap

from wordletools.cli import options, solving
from wordletools.cli.command import Arguments
from wordletools.cli.progress import LiveWorkers
from wordletools.clues import objection
from wordletools.display.board import BOARDS
from wordletools.engine.solver import Position, Solver
from wordletools.engine.strategies import SEARCH
from wordletools.errors import BadInput, counted, printable, quoted
from wordletools.formats.transcript import is_pattern, parse_pattern, parse_row
from wordletools.formats.word import folded
from wordletools.rules import Row, Word, is_solved
from wordletools.streams import draw

FEW = 40  # words that are worth listing unasked
HELP = (
    "Type each guess and its colours, as in crane wmwcw (c green, m yellow, w grey), or the colours alone "
    "if you played the suggestion. -u undoes, -l lists the words, -r resets, -q quits."
)
ORDERS = {"undo": "-u", "list": "-l", "reset": "-r", "quit": "-q", "exit": "-q", "help": "?", "-h": "?", "--help": "?"}


class Dialogue:
    """The game so far, and every earlier state of it for -u."""

    def __init__(self, solver: Solver, workers: LiveWorkers, rows: list[Row], args: Arguments) -> None:
        self.solver, self.workers, self.args = solver, workers, args
        self.style = options.style(args)
        self.states = [rows[:count] for count in range(len(rows) + 1)]
        self.has_quit = False
        self.suggestion: Word | None = None
        self.pending: Word | None = None  # a guess whose pattern is still to come
        self.refused: Row | None = None  # a row that left no word, to add once an earlier one is corrected

    @property
    def rows(self) -> list[Row]:
        return self.states[-1]

    def say(self, text: str) -> None:
        draw(textwrap.wrap(printable(text), self.style.width - 1 or 1, break_on_hyphens=False))

    def advise(self) -> None:
        """Show the board, what is left and what to play."""
        rows, self.suggestion = self.rows, None
        if rows:
            draw(["", *BOARDS[self.args.theme](rows, len(rows[0][0]), len(rows), self.style)])
        if is_solved(rows):
            self.say(f"Solved in {counted(len(rows), 'guess', 'guesses')}: {rows[-1][0]}.")
        elif position := self.solver.position(rows):
            for sentence in solving.widenings(self.solver, position):
                self.say(f"Note: {sentence}.")
            self.list_words(position, FEW)
            if len(rows) >= self.args.turns:
                self.say("The turns are used up, but we can play on.")
            self.suggest(position)
        else:
            self.explain_dead_end(rows, "Type a row again to correct it, or -u to undo.")

    def list_words(self, position: Position, most: int) -> None:
        """The words left, likeliest first, with those apart that have under half the best odds."""
        words, odds = position.candidates, self.solver.setting.odds
        likeliest = [word for word in words if 2 * odds.get(word, 1) > odds.get(words[0], 1)]
        others, left = words[len(likeliest) :], f"{counted(len(words), 'word')} left"
        if len(words) > most:
            self.say(f"{left}{f', {len(others)} of them less likely' if others else ''}; -l lists them.")
            return
        self.say(f"{left}: {' '.join(likeliest)}")
        if others:
            self.say(f"Less likely: {' '.join(others)}")

    def list_all(self) -> None:
        """Also the legal words outside the odds, since a real puzzle may stray there."""
        if not (position := self.solver.position(self.rows)):
            self.say("No word fits.")
            return
        self.list_words(position, len(position.candidates))
        widest = self.solver.position(self.rows, len(self.solver.setting.sources) - 1)
        listed = {*position.candidates, *self.solver.setting.avoided}
        rare = [word for word in (widest or position).candidates if word not in listed]
        if self.solver.setting.first_source and 0 < len(rare) <= FEW:
            self.say(f"Legal, but hardly ever an answer: {' '.join(rare)}")

    def suggest(self, position: Position) -> None:
        with self.workers:
            ranking = self.solver.rank(position, self.args.count, self.args.scores)
        if not ranking:
            self.say(f"Alas, {solving.no_sure_win(self.args.turns)}. This is the best that search finds.")
            ranking = self.solver.rank(position, self.args.count, self.args.scores, SEARCH)
        self.suggestion, possible = ranking[0][0], set(position.candidates)
        shown = {word: f"{word} ({score:.4f})" if self.args.scores else word for word, score in ranking}
        best = shown.pop(self.suggestion)
        if self.suggestion not in possible:
            self.say(f"Play {best}, which only narrows the field.")
        else:
            self.say(f"Play {best}, which may be the answer.")
        if shown:
            others = ", ".join(f"{text}*" if word in possible else text for word, text in shown.items())
            self.say(f"Runners-up: {others}" + ("." if possible.isdisjoint(shown) else " (* may be the answer)."))

    def explain_dead_end(self, rows: list[Row], advice: str) -> None:
        sentence, fixes = solving.dead_end(self.solver, rows)
        self.say(sentence[0].upper() + sentence[1:])
        draw(f"  {fix}" for fix in fixes)
        self.say(advice)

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
            self.take((awaited, parse_pattern("".join(parts), awaited)))
        elif len(parts) > 1:
            self.take(parse_row(parts, self.solver.alphabet.length))
        elif is_guess:
            self.pending = first
        else:
            raise BadInput(f"{quoted(parts[0])} is neither a legal guess nor a pattern of c, m and w; ? gives help")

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

    def take(self, row: Row) -> None:
        """Add a row, or correct the row of a guess that was played already."""
        guess, is_new = row[0], row[0] not in dict(self.rows)
        rows = list({**dict(self.rows), guess: row[1]}.items())
        if not self.is_possible(rows):
            self.explain_dead_end(rows, "That row is held back. Type it again, or retype an earlier row to fix that.")
            if is_new:
                self.refused, self.pending = row, guess
            return
        if guess not in self.solver.setting.guesses:
            self.say(f"Note: {guess} is not a legal guess here. If it is a typo, -u takes it back.")
        elif is_new and self.args.hard and objection(guess, self.rows, hard=True):
            self.say(f"Note: {guess} breaks hard mode. If it is a typo, -u takes it back.")
        if self.refused and not is_new and self.is_possible([*rows, self.refused]):
            rows.append(self.refused)
        self.enter(rows)

    def is_possible(self, rows: list[Row]) -> bool:
        """Whether some word fits. A winning word need not be in any list."""
        if is_solved(rows):
            return not is_solved(rows[:-1]) and not objection(rows[-1][0], rows)
        return self.solver.position(rows) is not None

    def enter(self, rows: list[Row]) -> None:
        self.states.append(rows)
        self.pending = self.refused = None
        self.advise()
