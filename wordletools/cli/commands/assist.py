"""wordle-assist: talk a player through a puzzle."""

import os
import textwrap
from collections.abc import Callable
from datetime import date

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import HELP_WIDTH, Arguments, Parser, execute
from wordletools.cli.solving import ProgressLine
from wordletools.coach.adviser import Adviser, conclusion, words_left
from wordletools.coach.draft import Draft
from wordletools.draw.style import Style
from wordletools.errors import BadInput, DeadEnd, Unanswered
from wordletools.formats.word import is_pattern, spelt
from wordletools.game.corrections import dead_end
from wordletools.game.game import Game
from wordletools.game.transcript import check_one_game, fields, format_row
from wordletools.terms import by_board, winners
from wordletools.wording import paragraph, quoted

SUGGESTIONS = 4
UNDO = "-u"
LIST = "-l"
RESET = "-r"
QUIT = "-q"
HELP = "?"
HINT = "hint"
ORDERS = {  # by each of their spellings
    **dict.fromkeys([UNDO, "undo"], UNDO),
    **dict.fromkeys([LIST, "list"], LIST),
    **dict.fromkeys([RESET, "reset"], RESET),
    **dict.fromkeys([QUIT, "q", "quit", "exit"], QUIT),
    **dict.fromkeys([HELP, "help", "-h", "--help"], HELP),
    HINT: HINT,
}
HELD_BACK = (
    "That row is held back. Type it again, or retype an earlier row; "
    "-u drops the one before it too."
)
STUCK = "Type a row again to correct it, or -u to undo."


def parser() -> Parser:
    parser = Parser(
        "wordle-assist",
        "[GUESS PATTERN]... [--hints] [--nyt [--date DAY]] [options]",
        "Talk a player through a puzzle that is open elsewhere.\n\n"
        + textwrap.fill(instructions(), HELP_WIDTH),
        "wordle-assist --hard",
    )
    parser.flag("--hints", help="give only hints, and a stronger one when asked")
    parser.flag("--nyt", help="record the game as the New York Times's puzzle")
    options.add(parser, "date", "transcript")
    options.count(parser, SUGGESTIONS)
    options.add(parser, "scores")
    solving.add_options(parser)
    options.add(parser, *options.LOOKS)
    return parser


def instructions(gives_hints: bool = False, boards: int = 1) -> str:
    text = "Type each guess and its colours, as in crane wmwcw (c green, m yellow, w grey)"
    if gives_hints:
        text += ", or hint for a stronger hint."
    else:
        text += ", or the colours alone if you played the suggestion."
    if boards > 1:
        text += " Put / between the boards."
    spoiler = " (a spoiler)" if gives_hints else ""
    return text + f" -u undoes, -l lists the words{spoiler}, -r resets, q quits."


class Dialogue:
    """Reads a line, changes the draft, and has the adviser speak."""

    def __init__(
        self, draft: Draft, adviser: Adviser, line: ProgressLine, style: Style, with_keys: bool
    ) -> None:
        self._draft = draft
        self._adviser = adviser
        self._line = line
        self._style = style
        self._with_keys = with_keys
        self._has_quit = False
        self._instructions = instructions(adviser.gives_hints, draft.game.rules.boards)

    def hold(self, may_play_on: bool) -> None:
        """Talk until the game ends or the player leaves. It may go on past its last turn."""
        if streams.is_interactive():
            self.say(self._instructions)
            streams.draw([""])
        is_changed = True
        while not self._has_quit:
            game = self._draft.game
            if is_changed:
                self._draw(game)
            if game.is_won or (game.is_over and not may_play_on):
                self.say(conclusion(game))
                return
            if is_changed:
                self._speak(self._adviser.advise)
            is_changed = self._listen()

    def say(self, *texts: str) -> None:
        for text in texts:
            streams.draw(paragraph(text, self._style.width - 1))

    def _speak(self, sentences_of: Callable[[Game], list[str]]) -> None:
        """Say something of the game so far, or else why no word fits it."""
        game = self._draft.game
        if not all(game.candidates_by_board.values()):
            self._explain(dead_end(game), STUCK)
            return
        with self._line:
            sentences = sentences_of(game)
        self.say(*sentences)

    def _explain(self, end: DeadEnd, advice: str) -> None:
        reason = str(end)
        fixes = " Corrections, likeliest first:" if end.fixes else ""
        self.say(f"{reason[0].upper()}{reason[1:]}.{fixes}")
        streams.draw(f"  {format_row(row)}" for row in end.fixes)
        self.say(advice)

    def _draw(self, game: Game) -> None:
        if not game.rows:
            return
        from wordletools.draw.board import draw_boards  # the first advice comes sooner without
        from wordletools.draw.keyboard import keyboard

        boards = by_board(game.rows)
        streams.draw(["", *draw_boards(boards, game.rules.length, len(game.rows), self._style)])
        if self._with_keys and not game.is_won:
            streams.draw(keyboard(boards, self._style))

    def _listen(self) -> bool:
        """Act on the next line. Returns whether the rows changed."""
        draft = self._draft
        line = inputs.ask(
            f"{draft.pending} colours> " if draft.pending else f"{len(draft.game.rows) + 1}> "
        )
        if line is None:
            self._has_quit = True
        elif fields(line):
            try:
                return self._hear(fields(line))
            except DeadEnd as end:
                self._explain(end, HELD_BACK)
            except BadInput as error:
                self.say(f"Not taken: {error}; ? gives help.")
        return False

    def _hear(self, parts: list[str]) -> bool:
        """A legal word such as reset is a guess. With --hints, hint always asks for a hint."""
        text = spelt(" ".join(parts))
        is_hint = text == HINT and self._adviser.gives_hints
        if is_hint or (text in ORDERS and text not in self._draft.legal):
            return self._obey(ORDERS[text])
        if text.startswith(("-", HELP)) and not is_pattern("".join(parts)):
            raise BadInput(f"{quoted(text)} is none of -u, -l, -r and -q")
        guess, *pattern = self._draft.row_in(parts, self._adviser.suggestion)
        if not pattern:
            self._draft.pending = guess
            return False
        for remark in self._draft.take([guess, *pattern]):
            self.say(f"Note: {remark}. If it is a typo, -u takes it back.")
        return True

    def _obey(self, order: str) -> bool:
        if order == UNDO:
            return self._draft.undo()
        if order == RESET:
            self._draft.reset()
            return True
        if order == QUIT:
            self._has_quit = True
        elif order == LIST:
            self._speak(words_left)
        elif order == HINT:
            self._speak(self._adviser.hint)
        else:
            self.say(self._instructions)
        return False


def day_of(text: str | None, game: Game) -> date:
    """The puzzle's day. A game that could not be recorded is refused now, before it is played."""
    from wordletools.formats.days import parse_day  # the record would slow every start
    from wordletools.record.puzzles import latest_day, nyt_puzzle

    day = parse_day(text, is_nyt=True)
    if day > latest_day():
        raise BadInput(f"the New York Times has no puzzle of {day}")
    rules = game.rules
    return nyt_puzzle(day, rules.length, rules.boards, rules.lang).day


def record(day: date, game: Game) -> str:
    """Record the game if it is over. Returns what to tell the player."""
    from wordletools.record import Record

    if not game.is_over:
        return "The game is unfinished, so it is not recorded."
    try:
        entry = Record(streams.note).add_nyt(day, game)
    except Unanswered as error:
        streams.note(str(error), error.remedy)
        return "This game is not recorded."
    return f"Recorded {entry.summary}."


def run(args: Arguments) -> int:
    if args.date is not None and not args.nyt:
        raise BadInput("--date needs --nyt, for it names the day to record the game under")
    inputs.one_stdin(replies=inputs.STDIN_PATH, rows=args.transcript, **inputs.named_lists(args))
    game = inputs.game(args, inputs.rows(args, args.operands))
    check_one_game(game.rows)
    line = ProgressLine()
    adviser = Adviser(solving.solver(args, line), args.count, args.scores, args.hints)
    draft = Draft(game)
    style = options.style(args, lang=game.rules.lang)
    dialogue = Dialogue(draft, adviser, line, style, with_keys=bool(args.keys))
    day = day_of(args.date, game) if args.nyt else None
    dialogue.hold(may_play_on=not args.nyt)
    if day:
        dialogue.say(record(day, draft.game))
    if draft.game.is_won and os.isatty(streams.STDOUT) and game.rules.is_english:
        from wordletools.coach.meanings import meaning_lines

        dialogue.say(*meaning_lines(winners(draft.game.rows), game.rules.lang))
    return 0


def main() -> int:
    return execute(parser(), run)
