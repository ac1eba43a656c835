"""wordle-assist: talk a player through a puzzle."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Callable, Iterator

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import execute
from wordletools.cli.parser import HELP_WIDTH, Arguments, Parser
from wordletools.cli.progress import ProgressLine
from wordletools.coach.adviser import Adviser, conclusion, words_left
from wordletools.coach.draft import Draft
from wordletools.draw.style import Style
from wordletools.errors import BadInput, DeadEnd
from wordletools.formats.text import fields
from wordletools.formats.word import is_pattern, spelt
from wordletools.game.corrections import dead_end
from wordletools.game.game import Game
from wordletools.game.rows import format_row
from wordletools.game.transcript import Transcript, check_one_game
from wordletools.terms import winners
from wordletools.wording import paragraph, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordletools.record.entry import Entry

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
        "Talk a player through a puzzle that is open elsewhere.\n"
        "With --nyt the game is recorded; with --hints too, each turn as it comes.\n\n"
        + textwrap.fill(instructions(), HELP_WIDTH),
        "wordle-assist --hard",
    )
    parser.flag("--hints", help="give only hints, and a stronger one when asked")
    options.count(parser, SUGGESTIONS)
    options.add(parser, "scores")
    solving.add_options(parser)
    options.add(parser, *options.LOOKS)
    return parser


def instructions(gives_hints: bool = False, boards: int = 1) -> str:
    text = "Type each guess and its colours, as in crane wmwcw (c green, m yellow, w grey)"
    if gives_hints:
        text += ", or ? for a stronger hint."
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

    def hold(self, may_play_on: bool) -> Iterator[Game]:
        """Talk until the game ends or the player leaves. Gives it at first, and after each change.

        A hint is a change too. If it may play on, the last turn is not the end.
        """
        if streams.is_interactive():
            self.say(self._instructions)
            streams.draw([""])
        is_changed = True
        hints = 0
        while not self._has_quit:
            game = self._draft.game
            if is_changed or hints < self._adviser.hints_taken:
                hints = self._adviser.hints_taken
                yield game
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

        played = Transcript(game.rows).under(turns=len(game.rows))
        streams.draw(["", *draw_boards(played, self._style)])
        if self._with_keys and not game.is_won:
            streams.draw(keyboard(played.by_board, self._style))

    def _listen(self) -> bool:
        """Act on the next line. Returns whether the rows changed."""
        draft = self._draft
        line = streams.ask(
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
                self.say(f"Not taken: {error}; -h gives help.")
        return False

    def _hear(self, parts: list[str]) -> bool:
        """A legal word such as reset is a guess. With --hints, ? and hint ask for a hint."""
        text = spelt(" ".join(parts))
        if text in (HINT, HELP) and self._adviser.gives_hints:
            return self._obey(HINT)
        if text in ORDERS and text not in self._draft.legal:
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


def outcome(entry: Entry | None) -> str:
    """What to tell the player of the record, at the end."""
    if entry is None:
        return "This game is not recorded."
    return f"Recorded {entry.summary}."


def run(args: Arguments) -> int:
    inputs.stdin_for(args, "replies")
    played = solving.rows(args, or_stdin=False)
    check_one_game(played.rows)
    follower = None
    if args.nyt:
        from wordletools.record.following import Follower  # the record would slow other starts

        follower = Follower(played, streams.note)
        played = follower.start
    game = inputs.game(args, played)
    line = ProgressLine()
    adviser = Adviser(solving.solver(args, line), args.count, args.scores, args.hints)
    draft = Draft(game)
    style = options.style(args, lang=game.rules.lang)
    dialogue = Dialogue(draft, adviser, line, style, with_keys=bool(args.keys))
    entry = None
    for state in dialogue.hold(may_play_on=not args.nyt):
        if follower and (args.hints or state.is_over):
            entry = follower.save(state.rows, adviser.hints_taken)
    if follower:
        dialogue.say(outcome(entry))
    if draft.game.is_won and os.isatty(streams.STDOUT) and game.rules.is_english:
        from wordletools.coach.meanings import meaning_lines

        dialogue.say(*meaning_lines(winners(draft.game.rows), game.rules.lang))
    return 0


def main() -> int:
    return execute(parser(), run)
