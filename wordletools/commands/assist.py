"""wordle-assist: talk a player through a puzzle."""

import textwrap

from wordletools.cli import inputs, looks, options, solving
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.progress import LiveCrew
from wordletools.cli.prompt import Prompt
from wordletools.display.board import BOARDS
from wordletools.engine.solver import Position, Solver
from wordletools.errors import BadInput, counted, printable, quoted
from wordletools.formats.transcript import fields, is_pattern, parse_pattern, parse_row
from wordletools.formats.word import folded
from wordletools.rules import Row, Word, is_solved
from wordletools.streams import draw

FEW = 12  # words that are worth listing unasked
SUGGESTIONS = 4
HELP = (
    "Type each guess and its colours, as in crane wmwcw (c green, m yellow, w grey), or the colours alone "
    "if you played the suggestion. -u undoes, -l lists the words, -r resets, -q quits."
)


def parser() -> Parser:
    parser = Parser(
        "wordle-assist",
        "[GUESS PATTERN]... [options]",
        "Talk a player through a puzzle that is open elsewhere.\n\n" + textwrap.fill(HELP, 78),
        "wordle-assist --hard",
    )
    options.transcript(parser)
    options.count(parser, SUGGESTIONS)
    options.scores(parser)
    solving.add_options(parser)
    options.looks(parser)
    return parser


class Dialogue:
    """The game so far, and every earlier state of it for -u."""

    def __init__(self, solver: Solver, crew: LiveCrew, rows: list[Row], args: Arguments) -> None:
        self.solver, self.crew, self.args = solver, crew, args
        self.style = looks.style(args)
        self.states = [rows[:count] for count in range(len(rows) + 1)]
        self.suggestion: Word | None = None
        self.pending: Word | None = None  # a guess whose pattern is still to come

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
            words = position.candidates
            self.say(f"{counted(len(words), 'word')} left" + (f": {' '.join(words)}" if len(words) <= FEW else "."))
            self.suggest(position)
        else:
            self.explain_dead_end(rows, "Type a row again to correct it, or -u to undo.")

    def suggest(self, position: Position) -> None:
        with self.crew:
            if self.args.scores:
                ranking = self.solver.rank(position, self.args.count)
            else:
                ranking = [(word, 0) for word in self.solver.guesses_at(position, self.args.count)]
        if not ranking:
            self.say(f"Alas, {solving.no_sure_win(self.args.turns)}. This is the best that search finds.")
            ranking = self.solver.rank(position, self.args.count, "search")
        self.suggestion = ranking[0][0]
        best, *others = (f"{word} ({score:.4f})" if self.args.scores else word for word, score in ranking)
        self.say(f"Play {best}." + f" Runners-up: {', '.join(others)}." * bool(others))

    def explain_dead_end(self, rows: list[Row], advice: str) -> None:
        sentence, fixes = solving.dead_end(self.solver, rows)
        self.say(sentence[0].upper() + sentence[1:])
        draw(f"  {fix}" for fix in fixes)
        self.say(advice)

    def hear(self, parts: list[str]) -> None:
        """Act on a line. Raises BadInput, with nothing changed, if it makes no sense."""
        first = folded(parts[0])
        is_guess = first in self.solver.guesses.words
        awaited = self.pending or self.suggestion
        if first.startswith("-") or first == "?":
            self.obey(" ".join(parts))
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
        if order == "-l":
            position = self.solver.position(self.rows)
            self.say(" ".join(position.candidates) if position else "No word fits.")
        elif order == "-u" and self.pending:
            self.pending = None
        elif order == "-u":
            if len(self.states) == 1:
                raise BadInput("there is nothing to undo")
            self.states.pop()
            self.advise()
        elif order == "-r":
            self.enter([])
        elif order in ("?", "-h", "--help"):
            self.say(HELP)
        else:
            raise BadInput(f"{quoted(order)} is none of -u, -l, -r and -q")

    def take(self, row: Row) -> None:
        """Add a row, or correct the row of a guess that was played already."""
        rows = list({**dict(self.rows), row[0]: row[1]}.items())
        if not is_solved(rows) and not self.solver.position(rows):
            self.explain_dead_end(rows, "That row was not taken. Typing an earlier row again corrects it.")
            return
        if row[0] not in self.solver.guesses.words:
            self.say(f"Note: {row[0]} is not a legal guess here. If it is a typo, -u takes it back.")
        self.enter(rows)

    def enter(self, rows: list[Row]) -> None:
        self.states.append(rows)
        self.pending = None
        self.advise()


def run(args: Arguments) -> int:
    inputs.one_stdin(replies="-", rows=args.transcript, answers=args.answers, guesses=args.guesses)
    rows, crew, prompt = inputs.rows(args, args.operands), LiveCrew(args.jobs), Prompt()
    solver = solving.solver(args, inputs.length_in_play(args, rows), crew, args.by)
    dialogue = Dialogue(solver, crew, rows, args)
    if prompt.is_interactive:
        dialogue.say(HELP)
        draw([""])
    dialogue.advise()
    leaving = {"-q", "exit"}.difference(solver.guesses.words)
    while not is_solved(dialogue.rows):
        line = prompt.ask(f"{dialogue.pending} colours> " if dialogue.pending else f"{len(dialogue.rows) + 1}> ")
        if line is None or line.strip().lower() in leaving:
            break
        try:
            if parts := fields(line):
                dialogue.hear(parts)
        except BadInput as error:
            dialogue.say(f"Not taken: {error}.")
    return 0


def main() -> int:
    return execute(parser(), run)
